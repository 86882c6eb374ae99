package locate

import (
	"cmp"
	"math"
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
	case synonymous("remove", name) && (isChip(scope) || s.placed), synonymous("close", name) && (isChip(scope) || isMessage(scope.Node)):
		matches = s.removers(scope)
	case squash(name) == "emailaddress" && s.use != Fill:
		matches = innermost(scope, func(n *element.Node) bool { return isEmailAddress(n.Text()) })
	case s.name.is("quantity"):
		matches = collect(scope, isQuantity)
	case name == "start date", name == "end date":
		matches = rangeEnd(scope, 1+count(name == "end date"))
	case slices.Contains(revealNames, name):
		matches = withoutWrappers(collect(scope, revealsPassword))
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
	revealNames      = []string{"show password", "hide password", "reveal password", "password visibility"}
	accountMenuNames = []string{"user menu", "account menu", "profile menu", "avatar menu", "user dropdown"}
)

// removers finds the crosses that remove something, and the bins. A cross beside a bin only closes or cancels.
func (s sought) removers(scope Match) []Match {
	bins := s.hinted(scope)
	return withoutWrappers(distinct(append(bins, collect(scope, func(n *element.Node) bool {
		if n == scope.Node || !usable(n) || !isCloser(n) || n.Parent == nil {
			return false
		}
		row := cmp.Or(RowOf(n), n.Parent)
		hasBin := slices.ContainsFunc(bins, func(bin Match) bool { return row.Contains(bin.Node) })
		return !hasBin && (isChip(scope) || isMessage(scope.Node) || repeatedRowOf(n) != nil)
	})...)))
}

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
	if n.Role != "checkbox" && !isDrawnToggle(n) || !usable(n) {
		return false
	}
	row := n.Closest(isRow)
	return row != nil && isHeaderRow(row) || orAbove(n, 3, isDrawnTable) && orAbove(n, 2, isDrawnHeader)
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

// looksLikeSearchBox reports whether a field that does not say "search" has a magnifier on it, or says as much.
func looksLikeSearchBox(n *element.Node) bool {
	if n.Tag != "input" || n.Type != "text" || !n.Visible() {
		return false
	}
	if said := words.Split(Name(n)); len(said) > 0 && slices.Contains([]string{"find", "filter", "lookup"}, said[0]) {
		return true
	}
	if n.Label == "" && n.Placeholder != "" && headsTable(n) {
		return true
	}
	return frameAround(n).Find(func(icon *element.Node) bool { return isPicture(icon) && covers(hints(icon), "search") }) != nil
}

// headsTable reports whether a field stands in a bar just over a table, with no button there that would add a row.
func headsTable(field *element.Node) bool {
	bar := barOf(field)
	adds := func(n *element.Node) bool { return isPressable(n) && offersToAdd(n.Text()) }
	return bar.Next() != nil && bar.Next().Find(isTable) != nil && bar.Find(adds) == nil && !offersToAdd(field.Placeholder)
}

// rangeEnd finds the first or the second of two date fields that stand on one line.
func rangeEnd(scope Match, ordinal int) []Match {
	dates := collect(scope, func(n *element.Node) bool { return n.Type == "date" && n.Visible() })
	if len(dates) != 2 || !sameLine(dates[0].Node.Box, dates[1].Node.Box) || dates[0].Node.Label != "" && !words.Contains(dates[0].Node.Label, "from") {
		return nil
	}
	return nth(dates, ordinal)
}

// isQuantity reports whether a field that has no label holds a count: between a − and a +, or in a row with a price.
func isQuantity(n *element.Node) bool {
	if !n.Is(element.Editable) && n.Tag != "select" || !n.Visible() || hasOwnLabel(n) || n.Value == "" || !isNumeral(n.Value) {
		return false
	}
	row := repeatedRowOf(n)
	return StepperIn(Match{Node: n.Parent}) != nil || row != nil && wordsOver(n) == nil && row.Find(isPrice) != nil
}

// revealsPassword reports whether the element is the eye on a password's field.
func revealsPassword(n *element.Node) bool {
	if !IsControl(n) || takesInput(n) || !n.Visible() || !showsOnlyIcon(n) || !covers(hints(n), "eye") {
		return false
	}
	return orAbove(n, 3, func(frame *element.Node) bool { return frame.Box.Height < 80 && frame.Find(IsField) != nil })
}

var articleNames = []string{"article", "post", "content", "page content", "article body", "article text", "post body"}

// mainArticle finds what a page is there to show, for a name such as "the article".
func mainArticle(scope Match, wanted phrase) []Match {
	if !slices.Contains(articleNames, wanted.String()) {
		return nil
	}
	if articles := outermost(collect(scope, func(n *element.Node) bool { return n.Role == "article" && n.Visible() }), step.Section); len(articles) == 1 {
		return graded(Implied, articles)
	}
	if main := outermost(collect(scope, isMain), step.Section); len(main) > 0 {
		return graded(Implied, main)
	}
	return graded(Implied, outermost(collect(scope, isMiddleColumn), step.Section))
}

// isMiddleColumn reports whether the element is the wide column beside a narrow one.
func isMiddleColumn(n *element.Node) bool {
	window := n.Tree.Viewport.Width
	isNarrow := func(other *element.Node) bool {
		return other != nil && other.Box.Width > 100 && other.Box.Width < window/3 && math.Abs(other.Box.Y-n.Box.Y) < 20
	}
	return n.Box.Width > window*0.45 && n.Box.Height > 150 && (isNarrow(n.Next()) || isNarrow(n.Previous()))
}
