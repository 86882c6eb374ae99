package locate

import (
	"net/url"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// containerTests know each kind of container by its role, or else by what its markup calls it.
var containerTests = map[step.Role]func(*element.Node) bool{
	step.Dialog:  isDialog,
	step.Message: isMessage,
	step.Table:   isTable,
	step.List:    isList,
	step.Form: func(n *element.Node) bool {
		return hasRole(n, "form", "search") || strings.HasSuffix(strings.ToLower(n.ID+n.Class), "form") && n.Find(IsField) != nil
	},
	step.Menu: func(n *element.Node) bool {
		return hasRole(n, "menu", "menubar", "listbox", "navigation") || n.Tag != "select" && marked(n, "menu", "submenu") && n.Text() != "" && !isPressable(n)
	},
	step.Suggestions: func(n *element.Node) bool {
		return n.Tag != "select" && n.Text() != "" && (hasRole(n, "listbox", "menu") || !IsField(n) && marked(n, "suggestions", "autocomplete", "typeahead") && n.Find(IsField) == nil ||
			n.Is(element.Floating) && (n.Role == "list" || marked(n, "dropdown", "menu", "results", "options")))
	},
	step.Calendar: func(n *element.Node) bool {
		return (n.Role == "grid" || strings.Contains(strings.ToLower(n.Class+n.ID+n.AriaLabel), "calendar") || strings.Contains(strings.ToLower(n.Class), "datepicker")) &&
			n.End-n.Index > 40 && n.Parent != nil
	},
	step.Navigation: func(n *element.Node) bool {
		return hasRole(n, "navigation", "menubar") || marked(n, "navbar", "nav", "navigation", "topbar") && !isPressable(n) && n.Parent != nil
	},
	step.Pagination: calledAny("pagination", "paginator", "pager", "paging", "pages"),
	step.Breadcrumb: calledAny("breadcrumb", "breadcrumbs"),
	step.Toolbar:    func(n *element.Node) bool { return n.Role == "toolbar" || marked(n, "toolbar") },
	step.Header: func(n *element.Node) bool {
		return n.Role == "banner" || n.Tag == "header" || n.Parent != nil && (marked(n, "masthead", "topbar", "navbar", "appbar") || marked(n, "header") && n.Role != "heading")
	},
	step.Footer: func(n *element.Node) bool {
		return n.Role == "contentinfo" || n.Tag == "footer" || n.Parent != nil && marked(n, "footer")
	},
	step.Sidebar: func(n *element.Node) bool {
		column := n.Role == "navigation" && n.Box.Height > n.Box.Width
		narrow := n.Box.Width < n.Tree.Viewport.Width/2 && n.Text() != "" && !isPressable(n)
		return n.Role == "complementary" || column || narrow && marked(n, "sidebar", "sidenav", "aside", "sider")
	},
	step.Main: func(n *element.Node) bool {
		return n.Role == "main" || n.ID == "content" || n.ID == "main" || n.ID == "main-content"
	},
	step.Frame: func(n *element.Node) bool { return n.Tag == "iframe" || n.Tag == "frame" },
	step.Tooltip: func(n *element.Node) bool {
		return n.Text() != "" && (n.Role == "tooltip" || n.Is(element.Floating) && marked(n, "tooltip", "popover", "tippy"))
	},
}

func calledAny(names ...string) func(*element.Node) bool {
	return func(n *element.Node) bool {
		return n.Parent != nil && (marked(n, names...) || n.AriaLabel != "" && slices.ContainsFunc(words.Split(n.AriaLabel), func(word string) bool { return slices.Contains(names, word) }))
	}
}

// Words that describe a container without telling it from any other.
var genericWords = []string{"main", "result", "search", "data", "confirmation", "confirm", "open", "top", "left", "right", "side", "page", "site", "item", "popup", "modal", "dropdown", "context"}

// containers finds the parts of the page that a target may mean.
func (p *Page) containers(scope Match, target *step.Target, use Use) []Match {
	role, test := target.Role, containerTests[target.Role]
	if len(target.Name) > 0 && use != Contain && use != Read { // "the Sort menu" is opened by its button
		if openers := p.named(scope, &step.Target{Name: target.Name}, use); len(openers) > 0 {
			return openers
		}
	}
	if role == step.Column {
		if cells := p.cells(scope, target); len(cells) > 0 && isCell(cells[0].Node) {
			return cells
		}
		return p.sections(scope, &step.Target{Name: slices.Concat(target.Column, target.Name), Role: role})
	}
	if test == nil {
		return p.sections(scope, target)
	}
	matches := collect(scope, func(n *element.Node) bool {
		return present(n, use) && test(n) && (n != scope.Node || scope.Target == nil || role == step.List)
	})
	for i, m := range matches {
		if !statesItsKind(m.Node) || role == step.Menu && m.Node.Role == "navigation" {
			matches[i].fit = suitable
		}
	}
	if role == step.Table {
		matches = slices.DeleteFunc(matches, func(m Match) bool { return isDetachedHeader(m.Node) })
	}
	if role == step.Message {
		matches = slices.DeleteFunc(matches, func(m Match) bool { return !hasTone(m.Node, target.Noun) })
	}
	if len(target.Name) == 0 {
		if role == step.List {
			matches = slices.DeleteFunc(matches, func(m Match) bool { return scope.Target == nil && isLinkBar(m.Node) })
		}
		return outermost(matches, role)
	}
	graded := p.gradeContainers(matches, target)
	if len(graded) == 0 && (role == step.List || role == step.Form || role == step.Menu || role == step.Sidebar || role == step.Navigation) {
		return p.sections(scope, target)
	}
	return outermost(graded, role)
}

func statesItsKind(n *element.Node) bool {
	return n.Tag == "header" || n.Tag == "footer" || !hasRole(n, "", "region", "group", "presentation", "none")
}

// present reports whether a container is there. A list with nothing in it has no height, but can still be counted in.
func present(n *element.Node, use Use) bool {
	return Shown(n) || use == Contain && !n.Is(element.Transparent|element.Clipped) && n.Box.Width > 0 && n.Parent != nil && !n.Parent.Is(element.Hidden) && n.Tag != "select"
}

func (p *Page) gradeContainers(matches []Match, target *step.Target) []Match {
	wanted := p.phrase(target.Name)
	alone := len(slices.DeleteFunc(outermost(slices.Clone(matches), target.Role), func(m Match) bool { return isLinkBar(m.Node) })) == 1
	for i, m := range matches {
		n := m.Node
		grade, title := None, titleOf(n)
		for _, text := range []string{n.AriaLabel, n.Label, n.Title, title} {
			grade = max(grade, wanted.grade(text))
		}
		said := append(marks(n), splitIdentifier(n.FieldName+" "+n.AriaLabel+" "+title)...)
		if n.Parent != nil && n.Parent.Parent != nil {
			said = append(said, marks(n.Parent)...)
		}
		speaks := target.Role == step.Dialog || target.Role == step.Message || target.Role == step.Tooltip
		switch {
		case speaks && wanted.grade(n.Text()) == Whole:
			grade = Whole
		case grade != None:
		case speaks && wanted.in(n.Text()):
			grade = Part
		case target.Role == step.Table && isLinkBar(n):
		case wanted.coveredBy(append(said, insideWords(n, target.Role)...)):
			grade = Hinted
		case target.Role == step.Message:
			if wanted.coveredBy([]string{"flash", "toast", "alert", "status", "notification", "error", "success", "confirmation", "warning"}) && hasTone(n, wanted.String()) {
				grade = Implied
			}
		case !isLinkBar(n) && alone && wanted.coveredBy(slices.Concat(said, genericWords, p.topic(speaks))), wanted.coveredBy(genericWords):
			grade = Implied
		}
		matches[i].Grade = grade
	}
	return slices.DeleteFunc(matches, func(m Match) bool { return m.Grade == None })
}

// hasTone reports whether a message is bad or good news, as a word such as "error" or "success" asks.
// Its markup says so first, then its words, then its role.
func hasTone(n *element.Node, asked string) bool {
	wantsBad := slices.ContainsFunc(words.Split(asked), func(word string) bool { return synonymous("error", words.Singular(word)) || word == "warning" })
	if !wantsBad && !strings.Contains(asked, "success") && !strings.Contains(asked, "confirmation") {
		return true
	}
	says := func(list ...string) bool {
		return n.Find(func(inner *element.Node) bool { return marked(inner, list...) }) != nil || n.Parent != nil && marked(n.Parent, list...)
	}
	said := words.Split(n.Text())
	worded := func(list ...string) bool {
		return slices.ContainsFunc(said, func(word string) bool { return slices.Contains(list, word) })
	}
	switch {
	case says("error", "errors", "errorlist", "errornote", "danger", "negative", "invalid", "warning", "fail", "failure", "destructive"):
		return wantsBad
	case says("success", "positive"):
		return !wantsBad
	case worded("error", "failed", "invalid", "incorrect", "wrong", "required", "cannot", "unable", "denied", "must", "not", "sorry"):
		return wantsBad
	case worded("success", "successfully", "saved", "created", "updated", "added", "deleted", "sent", "thank", "thanks"):
		return !wantsBad
	}
	return wantsBad == (n.Role == "alert") && hasRole(n, "alert", "status") && !says("info")
}

// insideWords is the words in a container that say what it is for.
func insideWords(n *element.Node, role step.Role) (said []string) {
	if role == step.Dialog || role == step.Message {
		said = words.Split(n.Text())
	}
	for _, inner := range n.Subtree()[:min(200, n.End-n.Index)] {
		switch {
		case role == step.Form && inner.Role == "button":
			said = append(append(said, words.Split(inner.Text())...), squash(words.Fold(inner.Text())))
		case role == step.Table && inner.Role == "columnheader" && isHeaderRow(inner.Parent):
			said = append(said, words.Split(inner.Text())...)
		case role == step.Message, role == step.List && inner.Parent == n:
			said = append(said, marks(inner)...)
		}
	}
	return said
}

// topic is the words that say what the whole page is about. A dialog is about something of its own.
func (p *Page) topic(ownSubject bool) (said []string) {
	if ownSubject {
		return nil
	}
	if address, err := url.Parse(p.URL); err == nil {
		said = splitIdentifier(address.Path + " " + address.Fragment)
	}
	for _, n := range p.Nodes {
		if n.Tag == "h1" {
			said = append(said, words.Split(n.Text())...)
		}
	}
	return append(said, words.Split(p.Title)...)
}

// titleOf returns a container's caption or first heading, or else the heading that stands just before it.
func titleOf(n *element.Node) string {
	for _, inner := range n.Subtree()[1:min(60, n.End-n.Index)] {
		if (inner.Role == "heading" || inner.Tag == "caption" || inner.Tag == "legend") && !isList(n) && inner.Text() != "" {
			return inner.Text()
		}
		if isText(inner) && inner.Closest(IsControl) == nil {
			break
		}
	}
	if isDialog(n) || isMessage(n) {
		return ""
	}
	for i := n.Index - 1; i >= max(0, n.Index-80); i-- {
		before := n.Tree.Nodes[i]
		switch {
		case before.Contains(n) || !before.Visible():
		case before.Role == "heading", isLabelTag(before) && (before.Control == nil || before.Control == n), before.Tag == "legend", before.Tag == "summary":
			return before.Text()
		case isTable(before), before.Role == "listbox", before.Role == "list" && !isLinkBar(before), isChrome(before):
			return ""
		}
	}
	return ""
}

// The kinds of container of which a part may have the role, while a person means all of it.
var takenWhole = []step.Role{step.Calendar, step.Header, step.Sidebar}

// outermost drops the matches that lie inside another that is no worse.
func outermost(matches []Match, role step.Role) (kept []Match) {
	for _, m := range matches {
		last := len(kept) - 1
		switch {
		case last < 0 || !kept[last].holds(m.Node):
			kept = append(kept, m)
		case m.Grade > kept[last].Grade, m.Grade == kept[last].Grade && m.fit > kept[last].fit && !slices.Contains(takenWhole, role):
			kept[last] = m
		}
	}
	return kept
}
