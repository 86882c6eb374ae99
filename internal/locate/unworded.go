package locate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// unworded finds a control that does not have the name in any words of its own.
func (s sought) unworded(scope Match) []Match {
	for _, find := range []func(Match) []Match{s.byConvention, s.drawnDropdowns, s.hinted, s.amidWords, s.aloneOnLine, s.aloneUnderTitle, s.underHeader, s.menuIcons, s.choiceInRow} {
		if matches := find(scope); len(matches) > 0 {
			return withoutWrappers(matches)
		}
	}
	return nil
}

// drawnDropdowns finds a dropdown that is a plain button with an arrow, by the label that leads up to it.
func (s sought) drawnDropdowns(scope Match) []Match {
	if s.role != step.Dropdown && s.use != Choose && s.use != Fill {
		return nil
	}
	return graded(Piece, collect(scope, func(n *element.Node) bool {
		if !IsControl(n) || !n.Visible() || !endsInArrow(n) {
			return false
		}
		_, label := labelBefore(n)
		return label != nil && s.name.is(firstLine(label.Text()))
	}))
}

// amidWords finds the field in the gap of a name such as "Show ... entries".
func (s sought) amidWords(scope Match) []Match {
	before, after, hasGap := strings.Cut(s.name.String(), " ... ")
	if !hasGap {
		return nil
	}
	return graded(Piece, collect(scope, func(n *element.Node) bool {
		if !isShownField(n) {
			return false
		}
		following := labelAfter(n)
		return following != nil && words.Contains(following.Text(), after) && words.Contains(lineLabel(n), before)
	}))
}

// endsInArrow reports whether a control has a small picture or a triangle after its words.
func endsInArrow(n *element.Node) bool {
	text := n.Find(isText)
	if text == nil || size(n) > 12 {
		return false
	}
	isSmallPicture := func(part *element.Node) bool {
		return part.Index > text.Index && (isPicture(part) || part.Glyph != "") && part.Box.Width <= 24
	}
	return n.Find(isSmallPicture) != nil || strings.ContainsAny(n.Text(), "▾▼⌄˅")
}

// underHeader finds a link or a button by the column that it stands in: "the id link in Ben's row".
func (s sought) underHeader(scope Match) []Match {
	if !s.placed || s.role != step.Link && s.role != step.Button && s.role != step.Icon {
		return nil
	}
	return graded(Hinted, collect(scope, func(n *element.Node) bool {
		return isPressable(n) && usable(n) && fitOf(n, s.role, s.use) == stated && s.name.is(strings.Join(wordsOver(n), " "))
	}))
}

// menuIcons finds the icons that open a menu, for a name that only says what such an icon looks like.
func (s sought) menuIcons(scope Match) []Match {
	if !s.placed || !s.name.coveredBy([]string{"more"}) && !s.name.coveredBy([]string{"cog"}) {
		return nil
	}
	return graded(Implied, collect(scope, func(n *element.Node) bool {
		isIcon := (IsControl(n) || isPicture(n)) && !IsField(n) && usable(n) && showsOnlyIcon(n)
		return isIcon && (n.Is(element.HasPopup) || marked(n, "menu", "dropdown"))
	}))
}

// choiceInRow finds the only dropdown of a row by what it is for, where nothing says that: "the role of Jack Lee".
func (s sought) choiceInRow(scope Match) []Match {
	if !s.placed || s.use != Choose && s.use != Fill {
		return nil
	}
	return graded(Implied, collect(scope, func(n *element.Node) bool {
		if n.Role != "combobox" || !n.Visible() || n.Is(element.Editable) || n.Label+n.AriaLabel != "" || len(wordsOver(n)) > 0 {
			return false
		}
		row := repeatedRowOf(n)
		return row != nil && !isFieldWithLabel(row) && !holdsAnother(row, n)
	}))
}

// aloneOnLine finds a checkbox by the words that begin its row of a form, when it has other words of its own:
// Membership [x] Anyone can register.
func (s sought) aloneOnLine(scope Match) (matches []Match) {
	if s.use != Tick {
		return nil
	}
	for _, label := range wholeAnchors(scope, s.name) {
		row := cmp.Or(label.Node.Closest(isRow), RowOf(label.Node))
		if row == nil || !firstTextIn(row, label.Node) || row.Box.Height > 120 {
			continue
		}
		if toggles := collect(Match{Node: row}, isToggle); len(toggles) == 1 && usable(toggles[0].Node) && fitOf(toggles[0].Node, s.role, Tick) != unfit {
			matches = append(matches, toggles[0])
		}
	}
	return graded(Hinted, matches)
}

// aloneUnderTitle finds the only field with no label in the section of that name.
func (s sought) aloneUnderTitle(scope Match) (matches []Match) {
	if s.role != step.Field && s.role != step.Dropdown && s.use != Choose {
		return nil
	}
	for _, section := range titledSections(scope, s.name) {
		fields := collect(section, func(n *element.Node) bool { return isShownField(n) && !hasOwnLabel(n) })
		fields = preferring(fields, func(m Match) bool { return isProseOrNothing(Name(m.Node)) })
		if section.Grade == Whole && len(fields) == 1 {
			matches = append(matches, Match{Node: fields[0].Node, Grade: Hinted, fit: fitOf(fields[0].Node, s.role, s.use)})
		}
	}
	return slices.DeleteFunc(matches, func(m Match) bool { return m.fit == unfit })
}

// unlessNameless keeps the fields whose names merely mention the words, unless the field that is meant may be one with
// no name: "the title field" is not "Title of this site" while the form has a bare box for a title.
func (p *Page) unlessNameless(scope Match, s sought, mentions []Match) (matches []Match, doubt string) {
	rivals := collect(scope, func(n *element.Node) bool {
		mentioned := slices.ContainsFunc(mentions, func(m Match) bool { return m.Node == n })
		takesText := n.Is(element.Editable) && !n.Is(element.ReadOnly|element.Disabled) && n.Visible()
		return takesText && !mentioned && n.Label == "" && fitOf(n, s.role, s.use) != unfit && p.layer(n) >= p.layer(mentions[0].Node)
	})
	for _, m := range rivals {
		switch n := m.Node; {
		case n.AriaLabel+n.Placeholder == "" && hintsAt(n, s.name):
			matches = append(matches, Match{Node: n, Grade: Part, fit: m.fit})
		case !hasWords(Name(n)) && !isSearchBox(n) && !isDropdown(n) && !inFurniture(n):
			doubt = fmt.Sprintf("%q is only a part of the name of %s, and may also mean a field that has no name; write the whole name, or say where the field is",
				s.name, Describe(mentions[0].Node))
		}
	}
	if len(matches) > 0 {
		return matches, ""
	}
	if doubt != "" {
		return nil, doubt
	}
	return mentions, ""
}

// standIn matches the widget that a script has drawn in place of a native select.
func (s sought) standIn(hidden *element.Node) Match {
	m := Match{Node: hidden, Grade: max(s.name.grade(hidden.Label), s.name.grade(hidden.AriaLabel)), fit: fitOf(hidden, s.role, s.use), source: own}
	if m.Grade == None && !hasOwnWords(hidden) && s.name.coveredBy(splitIdentifier(hidden.FieldName)) {
		m.Grade = Hinted
	}
	if m.Grade == None || m.fit == unfit {
		return Match{}
	}
	if hidden.Is(element.Transparent) && usable(hidden) { // laid over its styling, and still the thing to use
		return m
	}
	for _, widget := range []*element.Node{hidden.Next(), hidden.Parent, hidden.Previous()} {
		if widget == nil || !widget.Visible() || isLabelTag(widget) || widget == hidden.Parent && !isDropdown(widget) {
			continue
		}
		if m.Node = widget.Find(func(n *element.Node) bool { return IsControl(n) && n.Visible() }); m.Node != nil {
			m.Drawn = true
			return m
		}
	}
	return Match{}
}

// hasOwnWords reports whether a select's label says more than its options do.
func hasOwnWords(list *element.Node) bool {
	label := list.Label
	for _, option := range list.Options {
		label = strings.ReplaceAll(label, option.Text, "")
	}
	return hasWords(label + list.AriaLabel)
}

// Words for a field by what is written in it, which pages seldom print as its label.
var writingWords = []string{"message", "chat", "reply", "comment", "question", "prompt", "query", "text"}

// onlyCandidate finds the field that words describe and do not name, where no other could be meant: an editor with
// no name that the last action opened and put the cursor in, or the one box on the page.
func (p *Page) onlyCandidate(scope Match, target *step.Target) []Match {
	name := p.text(target.Name)
	if target.Quoted || name != strings.ToLower(name) {
		return nil
	}
	fields := collect(scope, func(n *element.Node) bool { return n.Is(element.Editable) && n.Visible() && !n.Is(element.ReadOnly) })
	if len(fields) == 1 && slices.Contains(writingWords, name) && target.Role == step.Field && !isSearchBox(fields[0].Node) && !showsLabel(fields[0].Node) {
		return graded(Hinted, fields)
	}
	if len(fields) == 1 && scope.Target != nil && slices.Contains([]string{"number", "value", "text"}, name) && !showsLabel(fields[0].Node) {
		return graded(Hinted, fields) // "the number in the popup"
	}
	return graded(Implied, slices.DeleteFunc(fields, func(m Match) bool {
		n := m.Node
		return !n.Is(element.Focused) || !p.Fresh(n) || n.Label+n.AriaLabel+n.Placeholder != "" || repeatedRowOf(n) == nil || name != "name" && name != "title"
	}))
}

func showsLabel(field *element.Node) bool {
	return field.Label != "" && field.Tree.Root().Find(func(n *element.Node) bool { return n.Control == field && hasWords(n.Text()) }) != nil
}
