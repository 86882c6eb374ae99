package locate

import (
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
)

// Called finds the control that goes by the earliest of several usual names, for a step that names none itself.
func (p *Page) Called(scope Match, usualNames ...string) []Match {
	scope.Target = nil
	for _, least := range []Grade{Piece, Hinted} {
		for _, name := range usualNames {
			best := p.FindIn([]Match{scope}, &step.Target{Name: step.Text(name), Role: step.Button}, Click).Best
			if len(best) > 0 && (best[0].Grade >= least && least == Piece || best[0].Grade == least) {
				return best
			}
		}
	}
	return nil
}

// SubmitButtons returns the buttons that may submit a form or confirm a dialog, in document order.
func (p *Page) SubmitButtons(form Match) []Match {
	buttons := collect(form, func(n *element.Node) bool {
		return n.Role == "button" && n.Visible() && n.Type != "file" && n.Type != "reset"
	})
	backs := p.Called(form, RefusalNames...)
	buttons = slices.DeleteFunc(buttons, func(m Match) bool {
		return !hasWords(Name(m.Node)) && m.Node.Type != "submit" || slices.ContainsFunc(backs, func(back Match) bool { return back.Node == m.Node }) || marked(m.Node, "close", "cancel")
	})
	for _, likelier := range []func(Match) bool{
		func(m Match) bool { return m.Node.Type == "submit" },
		func(m Match) bool { return marked(m.Node, "primary", "default", "submit", "confirm", "ok") },
	} {
		if slices.ContainsFunc(buttons, likelier) {
			buttons = slices.DeleteFunc(buttons, func(m Match) bool { return !likelier(m) })
		}
	}
	return buttons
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
		return n.Tag == "input" && n.Is(element.Editable) && n.Visible() && n.Index < end && !isSearchBox(n) && n.Type != "password"
	})
	for _, m := range slices.Backward(fields) {
		said := splitIdentifier(Name(m.Node) + " " + m.Node.FieldName + " " + m.Node.ID + " " + m.Node.Type)
		if slices.ContainsFunc(said, func(word string) bool { return slices.Contains(userWords, word) }) {
			return m.Node, passwords
		}
	}
	if len(fields) > 0 && len(passwords) > 0 {
		user = fields[len(fields)-1].Node
	}
	return user, passwords
}

var userWords = []string{"user", "username", "userid", "email", "mail", "login", "account", "identifier"}

// AccountMenus returns the controls that look as if they open the user's own menu.
func (p *Page) AccountMenus() []Match {
	return withoutWrappers(collect(Match{Node: p.Root()}, func(n *element.Node) bool {
		if !n.Visible() || !IsControl(n) || IsField(n) && n.Role != "combobox" || n.Role == "link" && sameDestination(n, new(*n)) && !n.Is(element.HasPopup|element.Collapsed) {
			return false
		}
		said := append(hints(n), splitIdentifier(Name(n)+" "+n.AriaLabel+" "+n.Title)...)
		return n.Closest(func(outer *element.Node) bool { return isChrome(outer) || containerTests[step.Header](outer) }) != nil && covers(said, "account")
	}))
}
