package export

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// reading is a look, with the scene's variables.
func (t *translator) reading(tree *element.Tree) *locate.Page {
	return &locate.Page{Tree: tree, Aliases: t.Settings.Aliases, Lookup: func(name string) (string, error) {
		if value, ok := t.scene.values[name]; ok {
			return value, nil
		}
		return cmp.Or(t.variable(name).String(), "{{"+name+"}}"), nil
	}}
}

// control is the element that an action goes to.
func (t *translator) control(n *element.Node, target *step.Target, use locate.Use) *member {
	if n == nil {
		return t.unseenElement(target, use)
	}
	path := t.reading(n.Tree).Semantic(n, target, false)
	if t.mayBeStale(n, path) {
		t.settle()
	}
	return t.element(n.Tree, path, n, target)
}

// mayBeStale reports whether a locator could act too soon: on a page that is still loading, on a list that is
// still filling, or on an element of the page as it was before the last action.
func (t *translator) mayBeStale(n *element.Node, path locate.Locator) bool {
	if t.acted == nil || t.acted == n.Tree {
		return false
	}
	if slices.ContainsFunc(path, func(q locate.Query) bool { return q.By == locate.ByPlace }) || t.acted.Root().Handle.Document != n.Tree.Root().Handle.Document {
		return true
	}
	return slices.ContainsFunc(t.reading(t.acted).Resolve(path), func(old *element.Node) bool { return n.Tree.Node(old.Handle) == nil })
}

// subject is the element that a check is about, found without what is expected of it.
func (t *translator) subject(nodes []*element.Node, target *step.Target) *member {
	if len(nodes) == 0 {
		return t.unseenElement(target, locate.Read)
	}
	page := t.reading(nodes[0].Tree)
	if len(nodes) > 1 {
		if path := page.SemanticSet(nodes, target); path != nil {
			return t.set(page.Tree, path, target)
		}
		if slices.ContainsFunc(nodes, func(n *element.Node) bool { return !words.Equal(n.Text(), nodes[0].Text()) }) {
			t.refuse("%s: no locator finds those %d elements alone", target, len(nodes))
		}
	}
	return t.element(page.Tree, page.Semantic(nodes[0], target, true), nodes[0], target)
}

// every is all the elements of a kind. If there are none now, the last look that had some says how to find them.
func (t *translator) every(nodes []*element.Node, target *step.Target) *member {
	now := t.reading(t.scene.page)
	if len(nodes) > 0 {
		if path := now.SemanticSet(nodes, target); path != nil {
			return t.set(now.Tree, path, target)
		}
		t.refuse("%s: no locator finds those %d elements alone", target, len(nodes))
	}
	for _, look := range slices.Backward(t.looks) {
		earlier := t.reading(look)
		var seen []*element.Node
		for _, m := range earlier.Find(target, locate.Read).Best {
			if m.Node.Tag != "" && m.Grade >= locate.Piece {
				seen = append(seen, m.Node)
			}
		}
		if len(seen) == 0 || routeOf(look.URL) != routeOf(now.URL) || target.Ordinal != 0 {
			continue
		}
		if path := earlier.SemanticSet(seen, target); path != nil && !slices.ContainsFunc(now.Resolve(path), locate.Shown) {
			return t.set(now.Tree, path, target)
		}
	}
	return t.unseenElement(target, locate.Read)
}

func (t *translator) unseenElement(target *step.Target, use locate.Use) *member {
	var path locate.Locator
	if target != nil {
		path = t.reading(t.scene.page).SemanticUnseen(target, use)
	}
	if path == nil {
		t.refuse("%q: its element was not on the page, and the words alone do not say how to find it", t.scene.Command)
		return &member{}
	}
	return t.element(t.scene.page, path, nil, target)
}

func (t *translator) set(tree *element.Tree, path locate.Locator, target *step.Target) *member {
	m := t.element(tree, path, nil, target)
	if len(target.Name) == 0 {
		m.noun += "s"
	}
	return m
}

// element makes a locator a member of its page's class.
func (t *translator) element(tree *element.Tree, path locate.Locator, n *element.Node, target *step.Target) *member {
	t.test.usesPage = true
	target = cmp.Or(target, &step.Target{})
	var said []step.Value
	for _, part := range []*step.Target{target, target.In, target.Near} {
		for ; part != nil; part = part.In {
			said = append(said, part.Name, part.Holding)
		}
	}
	m := &member{class: pageClass(tree.URL), noun: nounOf(n, target), verb: strings.TrimSpace(ordinalWord(target.Ordinal) + " " + string(target.State))}
	isData := n != nil && isRecord(n)
	if name := cmp.Or(t.value(target.Column).String(), t.value(target.Name).String()); name == "" && n != nil && locate.IsControl(n) && target.Role == step.AnyRole && target.Near == nil {
		m.label = t.traced(locate.Name(n))
	} else if !isData && !isRow(target) {
		m.label = t.traced(name, said...)
	}
	if in := target.In; in != nil && !isRow(in) {
		m.within = t.traced(cmp.Or(t.value(in.Name).String(), in.Noun, string(in.Role)), said...)
	} else if in != nil && in.Ordinal != 0 {
		m.within = plainText(ordinalWord(in.Ordinal) + " " + string(in.Role))
	}
	m.body = t.chain(code{thePage}, path, func(q locate.Query, held bool) parameter {
		if held {
			return parameter{t.traced(q.Text, said...), "text", isRow(target) || isRow(target.In) || target.Near != nil || n != nil && n.Closest(isRowElement) != nil}
		}
		return parameter{t.traced(q.Text, said...), "name", isData && q.By != locate.ByColumn}
	})
	return m
}

func isRow(target *step.Target) bool {
	return target != nil && (target.Role == step.Row || target.Role == step.Item)
}

func isRowElement(n *element.Node) bool { return n.Role == "row" || n.Role == "listitem" }

// isRecord reports whether an element's name is data, such as an option or the link that opens a table's row.
func isRecord(n *element.Node) bool {
	row := n.Closest(func(outer *element.Node) bool { return outer.Role == "row" })
	isText := n.Role == "" && !locate.IsControl(n) && n.Closest(func(outer *element.Node) bool { return outer.Role == "listitem" }) != nil
	return isText || n.Role == "option" || n.Role == "link" && row != nil && row.Parent.Tag != "thead" && words.Equal(locate.RowName(row), n.Text())
}

// chain prints a locator. The texts in it are what parameterOf makes of them.
func (t *translator) chain(at code, path locate.Locator, parameterOf func(q locate.Query, held bool) parameter) code {
	for _, q := range path {
		name := js(map[bool]string{false: "named(%v)", true: "phrase(%v)"}[q.Part], parameterOf(q, false))
		switch q.By {
		case locate.ByRole:
			var options []code
			if q.Text != "" {
				options = append(options, js("name: %v", name))
			}
			if q.N != 0 {
				options = append(options, js("level: %v", strconv.Itoa(q.N)))
			}
			at = js("%v.getByRole(%v)", at, arguments(code{constant(q.Role)}, object(options...)))
		case locate.ByLabel, locate.ByPlaceholder, locate.ByText, locate.ByAlt:
			at = js("%v.%v(%v)", at, map[locate.By]string{locate.ByLabel: "getByLabel", locate.ByPlaceholder: "getByPlaceholder", locate.ByText: "getByText", locate.ByAlt: "getByAltText"}[q.By], name)
		case locate.ByAnyName:
			at = js("anyNamed(%v, %v)", at, name)
		case locate.ByTooltip:
			at = js("withTooltip(%v, %v)", at, parameterOf(q, false))
		case locate.ByTestID:
			at = js("%v.getByTestId(%v)", at, plainText(q.Text))
		case locate.ByHolding:
			at = js("%v.filter({ has: %v })", at, t.chain(code{thePage}, q.Inner, func(q locate.Query, _ bool) parameter { return parameterOf(q, true) }))
		case locate.ByVisible:
			at = js("%v.visible()", at)
		case locate.ByFrame:
			at = js("%v.contentFrame()", at)
		case locate.ByPlace:
			at = js("%v.%v", at, cmp.Or(map[int]string{0: "first()", -1: "last()"}[q.N], "nth("+strconv.Itoa(q.N)+")"))
		default:
			prefix := map[locate.By]string{locate.ByColumn: "column=", locate.ByChild: "> ", locate.ByParent: "..", locate.ByNext: "+ *"}[q.By]
			at = js("%v.locator(%v)", at, plainText(prefix+q.Text))
		}
	}
	return at
}

func ordinalWord(ordinal int) string {
	switch names := []string{"", "first", "second", "third", "fourth", "fifth"}; {
	case ordinal >= len(names):
		return "number " + strconv.Itoa(ordinal)
	case ordinal >= 0:
		return names[ordinal]
	case ordinal == -1:
		return "last"
	}
	return ordinalWord(-ordinal) + " last"
}

func nounOf(n *element.Node, target *step.Target) string {
	role := target.Role
	if n != nil && (role == step.AnyRole || locate.IsControl(n)) {
		role = cmp.Or(locate.RoleOf(n), role)
	}
	return cmp.Or(map[step.Role]string{step.AnyRole: "text", step.Radio: "radio", step.Main: "main"}[role], string(role))
}

// routeOf is the path of an address, or of its fragment if that is one, with its ids folded into ":id".
func routeOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	path := parsed.Path
	if route, _, _ := strings.Cut(strings.TrimPrefix(parsed.Fragment, "!"), "?"); strings.HasPrefix(route, "/") {
		path += route
	}
	segments := strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
	for i, segment := range segments {
		if isID(segment) {
			segments[i] = ":id"
		}
	}
	return strings.Join(segments, "/")
}

// isID reports whether a segment of a path is a number, a hash or a code, and not a word such as "v2" or "oauth2".
func isID(segment string) bool {
	digits := len(segment) - len(strings.Map(func(r rune) rune { return map[bool]rune{true: -1, false: r}[r >= '0' && r <= '9'] }, segment))
	return digits == len(segment) || digits >= 3 || strings.Contains(segment, "@")
}

// pageClass names a route's class after its last words: /shop/product/7/change is ProductChangePage.
func pageClass(address string) class {
	var named []string
	segments := strings.Split(routeOf(address), "/")
	for i, segment := range segments {
		segment, _, _ = strings.Cut(segment, ".")
		switch {
		case segment == ":id" && i == len(segments)-1:
			named = append(named[max(0, len(named)-1):], "detail")
		case segment != ":id" && segment != "" && segment != "index":
			named = append(named, segment)
		}
	}
	name := typeName(cmp.Or(strings.Join(named[max(0, len(named)-2):], " "), "home") + " page")
	return class{name: cmp.Or(map[string]string{"BasePage": "BaseRoutePage", "Page": "OtherPage"}[name], name)}
}
