package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Called finds the control that goes by the earliest of several usual names, for a step that names none itself.
// Words on a control come before what its markup says, and a part of a name will not do.
func (p *Page) Called(scope Match, usualNames ...string) (hinted []Match) {
	scope.Target = nil
	for _, name := range usualNames {
		switch best := p.FindIn([]Match{scope}, &step.Target{Name: step.Text(name), Role: step.Button}, Click).Best; {
		case len(best) == 0:
		case best[0].Grade >= Piece:
			return best
		case best[0].Grade == Hinted && hinted == nil:
			hinted = best
		}
	}
	return hinted
}

// SubmitButtons returns the buttons that may submit a form or confirm a dialog, in document order.
func (p *Page) SubmitButtons(form Match) []Match {
	backs := p.Called(form, RefusalNames...)
	buttons := collect(form, func(n *element.Node) bool {
		if n.Role != "button" || !n.Visible() || n.Type == "file" || n.Type == "reset" {
			return false
		}
		goesBack := marked(n, "close", "cancel") || (phrase{spell("cancel")}).is(n.Text()) || slices.ContainsFunc(backs, func(back Match) bool { return back.Node == n })
		said := words.Split(n.Text())
		goesBack = goesBack || len(said) > 0 && (said[0] == "no" || said[0] == "back")
		return !goesBack && (n.Type == "submit" || hasWords(Name(n)))
	})
	buttons = preferring(buttons, func(m Match) bool { return m.Node.Type == "submit" })
	buttons = preferring(buttons, func(m Match) bool { return marked(m.Node, "primary", "default", "submit", "confirm", "ok") })
	return withoutTwins(buttons)
}

// The usual names of controls that steps imply, the surest first.
var (
	RefusalNames = []string{"close", "dismiss", "cancel", "×", "no thanks", "not now", "maybe later", "no", "skip", "decline", "reject all", "reject"}
	ConsentNames = []string{"ok", "yes", "confirm", "accept", "accept all", "got it", "i understand", "agree", "i agree", "allow", "continue"}
	LogInNames   = []string{"log in", "sign in", "log on", "sign on"}
	LogOutNames  = []string{"log out", "sign out", "log off", "sign off"}
)

// LoginFields returns the user and password fields of the page's login form. Either may be missing, as some
// forms ask for one at a time. There is more than one password field only if several forms are equally likely.
func (p *Page) LoginFields() (user *element.Node, passwords []Match) {
	page := Match{Node: p.Root()}
	isPassword := func(n *element.Node) bool { return n.Type == "password" && n.Visible() }
	passwords = p.best(collect(page, isPassword), &step.Target{}, Read)
	if len(passwords) > 1 { // a form to register stands beside it
		passwords = slices.DeleteFunc(passwords, func(m Match) bool {
			form := FormOf(m.Node)
			return form == nil || len(p.Called(Match{Node: form}, LogInNames...)) == 0
		})
	}
	scope, end := page, p.Root().End
	if len(passwords) > 0 {
		if form := FormOf(passwords[0].Node); form != nil {
			scope = Match{Node: form}
		}
		end = passwords[0].Node.Index
	}
	fields := collect(scope, func(n *element.Node) bool {
		isTextBox := n.Tag == "input" && n.Is(element.Editable) && n.Type != "password"
		return isTextBox && n.Visible() && n.Index < end && !isSearchBox(n)
	})
	for _, m := range slices.Backward(fields) {
		said := splitIdentifier(Name(m.Node) + " " + m.Node.FieldName + " " + m.Node.ID + " " + m.Node.Type)
		if anyIn(said, userWords) {
			return m.Node, passwords
		}
	}
	if len(fields) > 0 && len(passwords) > 0 {
		user = fields[len(fields)-1].Node
	}
	return user, passwords
}

var userWords = []string{"user", "username", "userid", "email", "mail", "login", "account", "identifier"}

func (p *Page) filledForm() *element.Node {
	if field := p.Node(p.Filled); field != nil {
		return FormOf(field)
	}
	return nil
}

// FormOf returns a field's form: the form element, or else the smallest part around it that has a button.
func FormOf(field *element.Node) *element.Node {
	if form := field.Closest(func(n *element.Node) bool { return n.Role == "form" }); form != nil {
		return form
	}
	return field.Closest(func(outer *element.Node) bool {
		return outer.Find(func(n *element.Node) bool { return n.Role == "button" && n.Text() != "" }) != nil
	})
}

// Question returns the part of a page that asks "Are you sure…?" in place of a dialog, with its buttons, or nil.
func (p *Page) Question() *element.Node {
	asks := p.Root().Find(func(n *element.Node) bool { return isText(n) && strings.HasPrefix(words.Fold(n.Value), "are you sure") })
	if asks == nil {
		return nil
	}
	return asks.Closest(func(outer *element.Node) bool { return len(Answers(outer)) > 0 })
}

// Answers returns the controls that say yes to a dialog's question, or repeat the verb that it asks about.
func Answers(dialog *element.Node) []Match {
	_, asked, _ := strings.Cut(words.Fold(dialog.Text()), "want to ")
	verb, _, _ := strings.Cut(asked, " ")
	return withoutWrappers(collect(Match{Node: dialog}, func(n *element.Node) bool {
		said := words.Split(Name(n))
		return isPressable(n) && n.Visible() && len(said) > 0 && (said[0] == "yes" || said[0] == "confirm" || said[0] == strings.TrimRight(verb, "?"))
	}))
}
