package locate

import (
	"fmt"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/words"
)

// longestLocatorName keeps a paragraph from becoming a name.
const longestLocatorName = 80

// aim is what a locator may and must say about its element.
type aim struct {
	said  string // the user's name for it
	row   string // the user's words for its row or neighbour, which its own name need not repeat
	blind bool   // its content is being checked, so only the user's words for that may be used
	set   bool   // it is one of a kind, so nothing that is its alone may be used
}

// namings lists the ways to find an element by a name, best first.
func (e *engine) namings(n *element.Node, a aim) (ways []Locator) {
	add := func(q Query, name string, isContent bool) {
		tail := Locator{{By: ByVisible}}
		if q.By == ByRole || n.Is(element.Hidden) {
			tail = nil
		}
		for _, way := range a.byName(q, name, isContent) {
			ways = append(ways, Locator{way}.then(tail...))
		}
	}
	if role := ariaRole(n); role != "" {
		isContent := n.AriaLabel+n.Label == "" && !IsField(n) && !isTable(n) && n.Role != "group"
		holdsItsChoice := n.Is(element.HasPopup) && n.Text() != "" && words.Contains(n.Spoken, n.Text())
		add(Query{By: ByRole, Role: role}, n.Spoken, isContent || holdsItsChoice)
	}
	add(Query{By: ByLabel}, n.AriaLabel, false)
	add(Query{By: ByLabel}, n.Label, false)
	if n.Tag == "input" || n.Tag == "textarea" {
		add(Query{By: ByPlaceholder}, n.Placeholder, false)
	}
	add(Query{By: ByAlt}, n.Alt, a.said == "")
	if !IsField(n) || !n.Is(element.Editable) && words.Contains(n.Text(), a.said) {
		ways = append(ways, e.byText(n, a)...)
	}
	if n.Title != "" && n.Tag != "svg" && (words.Contains(n.Title, a.said) || !a.blind && !a.set) {
		ways = append(ways, Locator{{By: ByTooltip, Text: n.Title}})
	}
	// Names in the user's words come before those that the element merely has.
	slices.SortStableFunc(ways, func(x, y Locator) int {
		return truthRank(words.Contains(y[0].Text, a.said)) - truthRank(words.Contains(x[0].Text, a.said))
	})
	return ways
}

// byName gives a query the whole of a name, and the part of it that the user said, in the order to try them.
func (a aim) byName(q Query, name string, isContent bool) (ways []Query) {
	whole, part := q, q
	whole.Text, part.Text, part.Part = trimName(name), a.said, true
	saidWhole := Query{Text: a.said}.fits(name)
	mayUseMore := !a.set && !(a.blind && isContent)
	if whole.Text != "" && len(whole.Text) <= longestLocatorName && (saidWhole || mayUseMore) {
		ways = append(ways, whole)
	}
	switch {
	case saidWhole || !words.Contains(name, a.said):
		return ways
	case !isContent && isSteady(name) && !words.Contains(name, a.row):
		return append(ways, part)
	}
	return append([]Query{part}, ways...)
}

// isSteady reports whether a label is likely to be the same on every run: it is short and counts nothing.
func isSteady(label string) bool {
	return len(label) <= 40 && !strings.ContainsAny(label, "0123456789")
}

// byText lists the ways to find an element by the words that it shows.
func (e *engine) byText(n *element.Node, a aim) (ways []Locator) {
	shown := e.textOf(n)
	if n.Find(func(part *element.Node) bool { return part.Unseen != "" }) != nil {
		shown = n.Text()
	}
	for _, q := range a.byName(Query{By: ByText}, shown, true) {
		ways = append(ways, Locator{q, {By: ByVisible}})
		if !q.Part && shown != e.textOf(n) {
			ways = append(ways, Locator{{By: ByOwnText, Text: words.Tidy(shown)}, {By: ByVisible}})
		}
	}
	return ways
}

func truthRank(holds bool) int { return map[bool]int{true: 1}[holds] }

// kinds lists the ways to find an element with no name: its role, then its markup.
func kinds(n *element.Node, a aim) (ways []Locator) {
	if n.TestID != "" && (!a.set || StableName(n.TestID) == n.TestID) {
		ways = append(ways, Locator{{By: ByTestID, Text: n.TestID}})
	}
	if role := ariaRole(n); role == "heading" && strings.HasPrefix(n.Tag, "h") && !a.set {
		ways = append(ways, Locator{{By: ByRole, Role: role, N: headingLevel(n)}})
	} else if role != "" && !(n.Tree.Thinned && n.Tag == "tr") { // working out the roles of thousands of rows takes seconds
		ways = append(ways, Locator{{By: ByRole, Role: role}})
	}
	for _, q := range selectorsOf(n, a) {
		if n.Is(element.Hidden) || strings.HasPrefix(q.Text, "#") {
			ways = append(ways, Locator{q})
		} else {
			ways = append(ways, Locator{q, {By: ByVisible}})
		}
	}
	return ways
}

// byIcon lists the ways to find a control that has no name by the markup of the icon in it.
func byIcon(n *element.Node) (ways []Locator) {
	if !IsControl(n) || n.Text() != "" {
		return nil
	}
	own := kinds(n, aim{set: true})[0]
	for _, icon := range n.Subtree()[1:] {
		for _, marks := range markupScopings(icon, aim{}) {
			ways = append(ways, own.then(holding(marks...)))
		}
	}
	return ways
}

func selectorsOf(n *element.Node, a aim) (all []Query) {
	add := func(text string, test func(*element.Node) bool) {
		all = append(all, Query{By: BySelector, Text: text, test: test})
	}
	if !a.set && isPlainName(n.ID) && StableName(n.ID) == n.ID {
		add("#"+n.ID, func(other *element.Node) bool { return other.ID == n.ID })
	}
	if name := n.FieldName; isPlainName(strings.NewReplacer("[", "", "]", "", ".", "").Replace(name)) && (!a.set || StableName(name) == name) {
		add(fmt.Sprintf("%s[name=%q]", tagOf(n), name), func(other *element.Node) bool { return other.Tag == n.Tag && other.FieldName == name })
	}
	if n.Type == "file" || n.Type == "password" {
		add(fmt.Sprintf("input[type=%q]", n.Type), func(other *element.Node) bool { return other.Type == n.Type })
	}
	for _, class := range classesOf(n) {
		if isPlainName(class) && StableName(class) == class && len(class) > 2 && !isStateWord(class) && len(all) < 5 {
			add("."+class, func(other *element.Node) bool {
				return strings.Contains(other.Class, class) && slices.Contains(strings.Fields(other.Class), class)
			})
		}
	}
	return append(all, tagQuery(n, BySelector))
}

// lookWords make up the classes that say how an element looks, and not what it is.
const lookWords = " absolute basic bg block bold border btn center centered clearfix col compact container dark default fade fixed flex fluid font full gap " +
	"grid huge icon inline inner large left lg light md medium mini outer primary relative right rounded secondary shadow sm small text tiny tw wrapper xl xs "

// classesOf lists an element's classes, first those that say what it is.
func classesOf(n *element.Node) []string {
	isLook := func(class string) int {
		return truthRank(!slices.ContainsFunc(words.SplitName(class), func(word string) bool { return len(word) > 2 && !strings.Contains(lookWords, " "+word+" ") }))
	}
	classes := strings.Fields(n.Class)
	slices.SortStableFunc(classes, func(a, b string) int { return isLook(a) - isLook(b) })
	return classes
}

func tagQuery(n *element.Node, by By) Query {
	return Query{By: by, Text: tagOf(n), test: func(other *element.Node) bool { return other.Tag == n.Tag }}
}

func tagOf(n *element.Node) string { return strings.ReplaceAll(n.Tag, ":", `\:`) }

// isPlainName reports whether a name stands in CSS with no escapes.
func isPlainName(name string) bool {
	isLetter := func(r rune) bool { return r == '_' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }
	return strings.IndexFunc(name, isLetter) == 0 && !strings.ContainsFunc(name, func(r rune) bool { return !isLetter(r) && r != '-' && (r < '0' || r > '9') })
}

// scopings lists the ways to find a container that say what it is, and not only how it is built.
func (e *engine) scopings(n *element.Node, a aim) (ways []Locator) {
	if role := ariaRole(n); role != "" && !namedByContent(n) {
		if name := trimName(n.Spoken); name != "" && len(name) <= longestLocatorName {
			ways = append(ways, Locator{{By: ByRole, Role: role, Text: name}})
		}
		if hasRole(n, "row", "listitem", "article") && !a.blind && !a.set {
			if name := trimName(RowName(n)); name != "" && len(name) <= longestLocatorName {
				ways = append(ways, Locator{{By: ByRole, Role: role}, holding(Query{By: ByText, Text: name})})
			}
		} else if hasRole(n, "dialog", "alertdialog", "main", "navigation", "complementary", "menu", "listbox", "tablist", "tabpanel", "search", "table", "grid") {
			ways = append(ways, Locator{{By: ByRole, Role: role}})
		}
	}
	if slices.Contains([]string{"header", "footer", "tbody", "thead"}, n.Tag) {
		ways = append(ways, Locator{tagQuery(n, BySelector)})
	}
	return ways
}

// markupScopings lists a container's test id, id and classes.
func markupScopings(n *element.Node, _ aim) (ways []Locator) {
	if n.TestID != "" {
		ways = append(ways, Locator{{By: ByTestID, Text: n.TestID}})
	}
	selectors := selectorsOf(n, aim{})
	for _, q := range selectors[:len(selectors)-1] {
		ways = append(ways, Locator{q})
	}
	return ways
}

func holding(inner ...Query) Query { return Query{By: ByHolding, Inner: inner} }

// containersOf yields what lies between an element and root, nearest first. What a shadow root wraps
// around a slot is left out: it is drawn around the element but does not hold it.
func containersOf(n, root *element.Node) (all []*element.Node) {
	slotted := false
	for outer := range n.Ancestors() {
		if outer == root || !root.Contains(outer) {
			break
		}
		if slotted = outer.Tag == "slot" || slotted && !strings.Contains(outer.Tag, "-"); !slotted {
			all = append(all, outer)
		}
	}
	return all
}
