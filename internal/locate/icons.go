package locate

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// What icons are called in markup, and what testers call them. A glyph stands for its meaning too.
var iconWords = [][]string{
	{"delete", "remove", "trash", "trashcan", "trash can", "bin", "destroy", "garbage", "🗑"},
	{"close", "dismiss", "x", "times", "xmark", "cross", "×", "✕", "✖", "✗", "✘", "❌", "⨯"},
	{"edit", "pencil", "pen", "✎", "✏"},
	{"pencil", "pen", "rename"},
	{"search", "magnifier", "magnifying", "magnifying glass", "magnify", "🔍"},
	{"setting", "gear", "cog", "preference", "option", "options", "⚙"},
	{"add", "plus", "+", "➕"},
	{"plus", "+", "new", "create"},
	{"tick", "check", "checkmark", "check mark", "done", "✓", "✔"},
	{"filter", "funnel"},
	{"minus", "-", "➖"},
	{"menu", "hamburger", "burger", "bar", "☰"},
	{"more", "more options", "more actions", "ellipsis", "kebab", "meatballs", "dot", "dots", "three dots", "three dot", "overflow", "actions", "⋮", "⋯", "..."},
	{"cart", "shopping cart", "basket", "trolley", "🛒"},
	{"notification", "bell", "🔔"},
	{"profile", "avatar", "account", "user", "person"},
	{"favorite", "favourite", "star", "★", "☆", "⭐"},
	{"like", "heart", "♥", "♡", "❤"},
	{"refresh", "reload", "sync", "↻", "⟳"},
	{"copy", "clipboard"},
	{"help", "question", "?"},
	{"info", "information", "ⓘ"},
	{"view", "eye", "preview", "visibility", "👁"},
	{"show", "eye", "reveal", "visibility"},
	{"save", "floppy", "disk", "💾"},
	{"print", "printer"},
	{"send", "plane"},
	{"mail", "email", "envelope", "✉"},
	{"home", "house"},
	{"back", "←", "⬅", "↩"},
	{"lock", "padlock"},
	{"attach", "attachment", "paperclip", "📎"},
	{"duplicate", "copy", "clone"},
	{"calendar", "datepicker"},
	{"theme", "moon", "sun"},
	{"error", "danger", "negative", "errorlist", "errornote", "invalid", "validation"},
	{"success", "positive"},
	{"warning", "warn"},
	{"cookie", "consent", "gdpr"},
	{"login", "signin"},
	{"logout", "signout"},
	{"register", "registration", "signup"},
	{"nav", "navigation", "navbar"},
	{"logo", "brand"},
	{"like", "thumb", "thumbs up", "upvote", "👍"},
	{"password", "pass", "pwd", "pw"},
	{"strength", "meter"},
}

func synonymous(a, b string) bool {
	return slices.ContainsFunc(iconWords, func(group []string) bool { return slices.Contains(group, a) && slices.Contains(group, b) })
}

// hints returns what the markup says of an element that has no words of its own.
func hints(n *element.Node) []string {
	said := splitIdentifier(n.FieldName + " " + n.Type)
	for _, inner := range n.Subtree()[:min(12, n.End-n.Index)] {
		said = append(append(said, marks(inner)...), words.Split(inner.Shape)...)
		if inner.Tag == "use" || inner.Tag == "img" {
			said = append(said, splitIdentifier(inner.Href[strings.LastIndexAny(inner.Href, "/#")+1:])...)
		}
		if drawn := words.Fold(inner.Glyph + inner.Value); drawn != "" && !IsField(inner) && inner.Type != "file" {
			said = append(said, splitIdentifier(drawn)...)
			said = append(said, drawn, strings.TrimRight(drawn, " 0123456789"))
		}
	}
	if n.Find(isRoundPicture) != nil || showsInitials(n) {
		said = append(said, "avatar")
	}
	if anyIn(said, []string{"down", "up", "chart"}) { // "menu-down" is an arrow, and "bar-chart" no hamburger
		return slices.DeleteFunc(said, func(word string) bool { return word == "menu" || word == "bar" })
	}
	return said
}

func isRoundPicture(n *element.Node) bool {
	return n.Tag == "img" && n.Box.Width == n.Box.Height && (strings.Contains(n.Class, "circle") || strings.Contains(n.Class, "rounded-full"))
}

// Words for how an icon looks, as opposed to what it does.
var shapeWords = []string{
	"plus", "+", "minus", "gear", "cog", "pencil", "pen", "trash", "trash can", "bin", "x", "×", "cross", "bell", "tick", "check mark", "checkmark",
	"hamburger", "burger", "magnifier", "magnifying glass", "three dots", "dots", "kebab", "ellipsis", "funnel", "star", "heart", "eye",
	"...", "⋯", "⋮", "three dot", "thumbs up", "more", "more options", "more actions",
}

// isShape reports whether the name describes a picture, and so may stand for a control that is called something else.
func (w phrase) isShape() bool { return slices.Contains(shapeWords, w.String()) }

// hinted finds controls by their markup or icon. Only those with no words on them are found so.
func (s sought) hinted(scope Match) (matches []Match) {
	for _, n := range scope.Nodes() {
		if n.Tag == "" || !usable(n) || !IsControl(n) && !isContent(n, s.role) {
			continue
		}
		suits := fitOf(n, s.role, s.use)
		isLiveIcon := suits == plain && s.name.isShape() && scope.Target != nil && scope.Node.Is(element.Pointer) // in a row that takes clicks
		if (suits > plain || suits == plain && s.use == Read || isLiveIcon) && hintsAt(n, s.name) {
			matches = append(matches, Match{Node: n, Grade: Hinted, fit: suits})
		}
	}
	return matches
}

func hintsAt(n *element.Node, wanted phrase) bool {
	switch {
	case hasOwnLabel(n):
		return false
	case IsField(n):
		asksForEmail := isEmailAddress(n.Placeholder) || n.Type == "email"
		return wanted.coveredBy(withoutFieldEndings(hints(n))) || asksForEmail && (wanted.is("email") || wanted.is("email address"))
	case isToggle(n):
		return !hasWords(Name(n)) && wanted.coveredBy(hints(n))
	case !showsOnlyIcon(n) && (!wanted.isShape() || len(n.Text()) >= 4):
		return false
	case wanted.isShape():
		return wanted.coveredBy(append(hints(n), words.Split(n.AriaLabel+" "+n.Title)...))
	}
	isNamed := hasWords(n.AriaLabel) || !hasWords(n.Text()) && hasWords(wordsIn(n)) // for screen readers
	if verb, rest, _ := strings.Cut(words.Fold(n.AriaLabel), " "); slices.Contains([]string{"show", "open", "toggle"}, verb) {
		return wanted.is(words.Singular(rest)) // "Show filters" is the filter button
	}
	if label := words.Split(cmp.Or(n.AriaLabel, n.Title)); len(label) == 3 && slices.Contains(dataKindNouns, label[1]) && wanted.is(label[0]+" "+label[2]) {
		return true // "Save ticket assignment" saves the assignment
	}
	return !isNamed && wanted.coveredBy(append(hints(n), destinationWords(n)...))
}

// showsOnlyIcon reports whether a control has no words on it. The count on a picture is not a word.
func showsOnlyIcon(n *element.Node) bool {
	text := wordsIn(n)
	return !hasWords(text) || !hasWords(n.Text()) || isCount(text) && n.Find(isPicture) != nil || isCountedEmoji(text)
}

// destinationWords is the last part of a link's path, which often says what its icon is for: /cart, /orders/7/edit.
func destinationWords(n *element.Node) []string {
	if n.Tag != "a" {
		return nil
	}
	address, _, _ := strings.Cut(n.Href, "?")
	return splitIdentifier(path.Base(address))
}

// withoutFieldEndings adds the first halves of words such as "titlebar" and "searchbox".
func withoutFieldEndings(said []string) []string {
	for _, word := range said {
		for _, ending := range []string{"bar", "box", "field", "input"} {
			if start, cut := strings.CutSuffix(word, ending); cut && len(start) > 2 {
				said = append(said, start)
			}
		}
	}
	return said
}

// isCountedEmoji reports whether a text is a picture with a count after it, as a reaction is.
func isCountedEmoji(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.Is(unicode.So, first) && isCount(bare(text))
}

// NamelessIcons returns the buttons in a target's container that have no words, not even for screen readers.
func (p *Page) NamelessIcons(target *step.Target) (icons []*element.Node) {
	anyIcon := *target
	anyIcon.Name, anyIcon.Ordinal, anyIcon.Noun = nil, 0, ""
	for _, m := range p.Find(&anyIcon, Click).All {
		if n := m.Node; isPressable(n) && n.Visible() && !n.Is(element.Disabled) && !hasWords(Name(n)) {
			icons = append(icons, n)
		}
	}
	return icons
}

// FreshTooltip is the text of the tooltip that the last action brought up or rewrote, if it did.
func (p *Page) FreshTooltip() string {
	for _, n := range p.Nodes {
		if !n.Visible() || !isTooltip(n) {
			continue
		}
		if old := p.Before.Node(n.Handle); old == nil || old.Text() != n.Text() {
			return n.Text()
		}
	}
	return ""
}

// BareDrawings returns the vector icons that are all that a control with no name shows.
func (p *Page) BareDrawings() (drawings []*element.Node) {
	for _, n := range p.Nodes {
		if n.Tag != "svg" || !n.Visible() || n.Box.Width > 64 {
			continue
		}
		if control := n.Closest(IsControl); control != nil && !takesInput(control) && !hasWords(Name(control)) {
			drawings = append(drawings, n)
		}
	}
	return drawings
}

// boxIconIn reports whether a control begins with the picture of a checkbox, and whether that is ticked.
func boxIconIn(n *element.Node) (isTick, isBox bool) {
	if !isPressable(n) || size(n) > 20 {
		return false, false
	}
	icon := n.Find(func(inner *element.Node) bool { return isPicture(inner) || isLigature(inner) || isText(inner) })
	if icon == nil || icon.Tag == "" || !icon.Visible() || icon.Box.Width > 40 {
		return false, false
	}
	said := hints(icon)
	isCheckbox := anyIn(said, []string{"checkbox"}) || anyIn(said, []string{"check"}) && anyIn(said, []string{"box", "square"})
	return isCheckbox && !anyIn(said, []string{"blank", "unchecked", "empty", "indeterminate"}), isCheckbox && !isButton(n) && n.Role != "link"
}

func hasBoxIcon(n *element.Node) bool {
	_, isBox := boxIconIn(n)
	return isBox
}

// showsInitials reports whether a small square control has only one or two capitals on it, and is drawn round.
func showsInitials(n *element.Node) bool {
	text := n.Text()
	isSquare := n.Box.Width >= 24 && n.Box.Width <= 64 && math.Abs(n.Box.Width-n.Box.Height) < 3
	return isSquare && text != "" && len(text) <= 2 && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" &&
		n.Find(func(inner *element.Node) bool { return marked(inner, "circle", "round", "rounded", "initials") }) != nil
}
