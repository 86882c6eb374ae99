package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// byConvention finds the controls that people call by what they are for, whatever is written on them:
// "the next page", "the select all checkbox", "the user menu".
func (s sought) byConvention(scope Match) (matches []Match) {
	switch name := s.name.String(); {
	case slices.Contains(selectAllNames, name):
		matches = collect(scope, isSelectAll)
	case slices.Contains(accountMenuNames, name), s.noun == "menu" && slices.Contains(accountMenuNames, name+" menu"):
		matches = accountMenus(scope)
	case synonymous("remove", name) && isChip(scope):
		matches = withoutWrappers(collect(scope, func(n *element.Node) bool { return n != scope.Node && usable(n) && isCloser(n) }))
	case squash(name) == "emailaddress" && s.use != Fill:
		matches = innermost(scope, func(n *element.Node) bool { return isEmailAddress(n.Text()) })
	case slices.Contains(pageSizeNames, name):
		matches = withoutWrappers(collect(scope, isPageSizeChoice))
	default:
		matches = pagerControls(scope, name)
	}
	for i, m := range matches {
		matches[i].Grade, matches[i].fit = Hinted, fitOf(m.Node, s.role, s.use)
	}
	return slices.DeleteFunc(matches, func(m Match) bool { return m.fit == unfit })
}

var (
	selectAllNames   = []string{"select all", "select-all", "check all", "header", "select all rows"}
	pageSizeNames    = []string{"page size", "per page", "rows per page", "items per page", "results per page", "entries per page"}
	accountMenuNames = []string{"user menu", "account menu", "profile menu", "avatar menu", "user dropdown"}
)

func isEmailAddress(text string) bool {
	user, host, _ := strings.Cut(text, "@")
	return user != "" && strings.Contains(host, ".") && !strings.ContainsAny(text, " \n")
}

// isChip reports whether a container is a small tag, which its cross removes.
func isChip(m Match) bool { return m.Target != nil && m.Node.Box.Width < 300 && m.Node.Box.Height < 50 }

func isCloser(n *element.Node) bool {
	said := append(hints(n), words.Split(n.AriaLabel)...)
	return IsControl(n) && showsOnlyIcon(n) && (covers(said, "close") || covers(said, "remove"))
}

func isSelectAll(n *element.Node) bool {
	if n.Role != "checkbox" || !usable(n) {
		return false
	}
	row := n.Closest(isRow)
	return row != nil && isHeaderRow(row)
}

// AccountMenus returns the controls that look as if they open the user's own menu.
func (p *Page) AccountMenus() []Match { return accountMenus(Match{Node: p.Root()}) }

func accountMenus(scope Match) []Match {
	return withoutWrappers(collect(scope, func(n *element.Node) bool {
		if !n.Visible() || !mayOpenMenu(n) || !InChrome(n) && n.Closest(isHeader) == nil {
			return false
		}
		return covers(append(hints(n), splitIdentifier(Name(n)+" "+n.AriaLabel+" "+n.Title)...), "account")
	}))
}

func mayOpenMenu(n *element.Node) bool {
	switch {
	case IsField(n):
		return n.Role == "combobox"
	case n.Role == "link" && leadsSomewhere(n):
		return n.Is(element.HasPopup | element.Collapsed)
	}
	return IsControl(n)
}

// pagerControls finds the controls of a pager that a name such as "page 2", "next" or "current page" means.
func pagerControls(scope Match, name string) (matches []Match) {
	which := strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(name, "page "), " page"))
	if which == "prev" {
		which = "previous"
	}
	isPageNumber := which != name && isCount(which)
	if !isPageNumber && name != "current page" && pagerArrows[which] == nil {
		return nil
	}
	for _, pager := range outermost(collect(scope, func(n *element.Node) bool { return Shown(n) && n.Box.Height < 150 && n.Closest(isPager) != nil }), step.Pagination) {
		numbers := innermost(pager, func(n *element.Node) bool { return n.Tag != "" && isCount(n.Text()) && !IsField(n) })
		for _, m := range numbers {
			n := cmp.Or(m.Node.Closest(isPressable), m.Node)
			if n.Text() == which || which == "current" && isSelected(n) {
				matches = append(matches, Match{Node: n})
			}
		}
		if arrow := pagerArrow(pager, which); arrow != nil {
			matches = append(matches, Match{Node: arrow})
		}
	}
	if len(matches) == 0 && pagerArrows[which] != nil {
		return collect(scope, func(n *element.Node) bool { return isPageTurner(n, which) })
	}
	return matches
}

// pagerArrows has what a pager's arrows show, or are called in markup, the surest first.
var pagerArrows = map[string][][]string{
	"next":     {{"next"}, {"›", ">", "→", "❯", "right", "forward"}, {"»", ">>"}},
	"previous": {{"previous", "prev"}, {"‹", "<", "←", "❮", "left", "back"}, {"«", "<<"}},
}

// pagerArrow returns the one wordless control that leads that way. Beside a single arrow, a double one leads to the end.
func pagerArrow(pager Match, which string) *element.Node {
	arrows := withoutWrappers(collect(pager, func(n *element.Node) bool { return IsControl(n) && !IsField(n) && Shown(n) && !hasWords(n.Text()) }))
	for _, signs := range pagerArrows[which] {
		found := slices.DeleteFunc(slices.Clone(arrows), func(m Match) bool {
			said := append(hints(m.Node), marks(m.Node.Parent)...)
			return !anyIn(said, signs) || anyIn(said, []string{"first", "last", "double", "jump"})
		})
		if len(found) == 1 {
			return found[0].Node
		}
	}
	return nil
}

// framedContent finds the one frame of a page, for a name such as "the message body" or "the preview".
func framedContent(scope Match, wanted phrase) []Match {
	said := words.Split(wanted.String())
	if len(said) == 0 || !slices.Contains([]string{"body", "preview"}, said[len(said)-1]) {
		return nil
	}
	if frames := collect(scope, func(n *element.Node) bool { return isFrame(n) && n.Visible() }); len(frames) == 1 {
		return graded(Implied, frames)
	}
	return nil
}

// isPageSizeChoice reports whether the element is the dropdown that says how many rows a page has.
func isPageSizeChoice(n *element.Node) bool {
	if !isDropdown(n) || !usable(n) {
		return false
	}
	isSize := func(o element.Option) bool { return slices.Contains([]string{"25", "50", "100"}, o.Text) }
	inPager := orAbove(n, 4, isPager) || len(n.Options) < 10 && n.Label == "" && slices.ContainsFunc(n.Options, isSize)
	return inPager || slices.ContainsFunc(names(n), func(candidate name) bool { return words.Contains(candidate.text, "per page") })
}

// isPageTurner reports whether an icon outside any marked pager says that it leads to more rows: "View next 50 messages".
func isPageTurner(n *element.Node, which string) bool {
	if !isPressable(n) || !usable(n) || hasWords(n.Text()) {
		return false
	}
	said := words.Split(Name(n))
	at := slices.Index(said, which)
	return at >= 0 && (at == len(said)-1 || isCount(said[at+1]))
}
