package export

import (
	"cmp"
	"slices"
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
	page := t.reading(n.Tree)
	return t.element(page, page.Spell(page.Semantic(n, target, false)), n, target)
}

// subject is the element that a check is about, found without what is expected of it.
func (t *translator) subject(nodes []*element.Node, target *step.Target) *member {
	if len(nodes) == 0 {
		return t.unseenElement(target, locate.Read)
	}
	if target != nil && target.Zone != "" && target.In != nil {
		t.refuse("a check of where %s lies in its container", target)
	}
	page := t.reading(nodes[0].Tree)
	if len(nodes) > 1 {
		if path := page.SemanticSet(nodes, target); path != nil {
			return t.set(page, page.Spell(path), target)
		}
		if slices.ContainsFunc(nodes, func(n *element.Node) bool { return !words.Equal(n.Text(), nodes[0].Text()) }) {
			t.refuse("%s: no locator finds those %d elements alone", target, len(nodes))
		}
	}
	return t.element(page, page.Spell(page.Semantic(nodes[0], target, true)), nodes[0], target)
}

// every is all the elements of a kind. If there are none now, the last look that had some says how to find them.
func (t *translator) every(nodes []*element.Node, target *step.Target) *member {
	now := t.reading(t.scene.page)
	if len(nodes) > 0 {
		if path := now.SemanticSet(nodes, target); path != nil {
			return t.set(now, now.Spell(path), target)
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
			return anyOf(t.set(now, now.Spell(path), target), target)
		}
	}
	return anyOf(t.unseenElement(target, locate.Read), target)
}

// anyOf names the member that is the net for a check that nothing of some name is there.
func anyOf(m *member, target *step.Target) *member {
	if len(target.Name) > 0 && !isRow(target) {
		m.verb = "any " + m.verb
	}
	return m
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
	m := t.element(t.reading(t.scene.page), path, nil, target)
	if use != locate.Read && m.noun == "text" {
		m.noun = "control"
	}
	return m
}

func (t *translator) set(page *locate.Page, path locate.Locator, target *step.Target) *member {
	m := t.element(page, path, nil, target)
	if len(target.Name) == 0 {
		m.noun = plural(m.noun)
	}
	return m
}

// element makes a locator a member of its page's class. One that starts from a row starts from that row's member.
func (t *translator) element(page *locate.Page, path locate.Locator, n *element.Node, target *step.Target) *member {
	t.test.usesPage = true
	target = cmp.Or(target, &step.Target{})
	texts := locatorTexts{translator: t, said: saidIn(target), row: page.RowWords(target)}
	name := t.value(target.Name).String()
	if goesByItsRow := n != nil && n.Role == "checkbox"; !isRow(target) && !goesByItsRow {
		texts.label = name
	}
	if t.picking != "" && words.Equal(t.picking, name) {
		texts.record = t.picking
	} else if n != nil && isRecord(n, name) {
		texts.record = cmp.Or(name, locate.Name(n))
	}
	m, from := t.named(n, target, texts), code{thePage}
	m.class, m.unlike = pageClass(page.URL), t.traced(distinction(path))
	if end := texts.rowEnd(path); end > 0 {
		if words.Equal(path[end-1].Inner[0].Text, name) {
			m.label = nil
		}
		if m.suffix = "for"; end < len(path) {
			row := &member{class: m.class, noun: rowNoun(path[:end]), suffix: "for", unlike: t.traced(distinction(path[:end])), body: texts.chain(from, path[:end])}
			from, path = code{row}, path[end:]
		}
	}
	m.body = texts.chain(from, path)
	return m
}

// saidIn lists the names and texts in a target and in those around it.
func saidIn(target *step.Target) []step.Value {
	if target == nil {
		return nil
	}
	return slices.Concat([]step.Value{target.Name, target.Holding}, saidIn(target.In), saidIn(target.Near))
}

func isRow(target *step.Target) bool {
	return target != nil && (target.Role == step.Row || target.Role == step.Item)
}

// isRecord reports whether an element's name is data: an option, a number, or the text or link that stands for a row.
func isRecord(n *element.Node, name string) bool {
	if n.Role == "option" || name != "" && strings.Trim(name, "#0123456789") == "" {
		return true
	}
	isText := n.Role == "" && !locate.IsControl(n)
	row := locate.RowOf(n)
	if row == nil || !isText && n.Role != "link" || locate.InChrome(n) || row.Parent != nil && row.Parent.Tag == "thead" {
		return false
	}
	standsAlone := words.Equal(row.Text(), n.Text()) // as a menu's links do
	return isText && row.Role == "listitem" || words.Equal(locate.RowName(row), n.Text()) && !standsAlone && len(n.Text()) > 0
}
