package locate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// pagerControls finds the controls of a pager that a name such as "page 2", "next" or "current page" means.
func pagerControls(scope Match, name string) (matches []Match) {
	which := strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(name, "page "), " page"))
	if which == "prev" {
		which = "previous"
	}
	isNumbered := which != name && isCount(which)
	if !isNumbered && name != "current page" && pagerArrows[which] == nil {
		return nil
	}
	inPager := func(n *element.Node) bool { return Shown(n) && n.Box.Height < 150 && n.Closest(isPager) != nil }
	pagers := outermost(collect(scope, inPager), step.Pagination)
	if len(pagers) == 0 {
		pagers = outermost(collect(scope, isRunOfPages), step.Pagination)
	}
	for _, pager := range pagers {
		numbers := innermost(pager, func(n *element.Node) bool { return n.Tag != "" && isCount(n.Text()) && !IsField(n) })
		for _, m := range numbers {
			n := cmp.Or(m.Node.Closest(isPressable), m.Node)
			if n.Text() == which || which == "current" && isSelected(n) {
				matches = append(matches, Match{Node: n})
			}
		}
		if pagerArrows[which] == nil {
			continue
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
			return !anyIn(said, signs) || anyIn(said, endSigns)
		})
		if len(found) == 1 {
			return found[0].Node
		}
	}
	return arrowByPlace(pager, arrows, which)
}

// arrowByPlace returns the control of a pager that says that way in a word, or else the one arrow on that side of its numbers.
func arrowByPlace(pager Match, arrows []Match, which string) *element.Node {
	worded := collect(pager, func(n *element.Node) bool {
		return looksPressable(n) && slices.Contains(pagerArrows[which][0], bare(words.Fold(n.Text())))
	})
	if worded = withoutWrappers(worded); len(worded) == 1 {
		return worded[0].Node
	}
	numbers := collect(pager, isPageNumber)
	if len(numbers) == 0 || len(arrows) != 2 || numbers[0].Node.Index < arrows[0].Node.Index || numbers[len(numbers)-1].Node.Index > arrows[1].Node.Index {
		return nil
	}
	return arrows[count(which == "next")].Node
}

func isPageNumber(n *element.Node) bool {
	return n.Text() != "" && isNumeral(n.Text()) && n.Visible() && (IsControl(n) || n.Is(element.Selected))
}

// isRunOfPages reports whether the element is a pager by its shape: page numbers from 1 on a line with a control at each end,
// or words such as "Page 2 of 9" between two controls.
func isRunOfPages(n *element.Node) bool {
	if len(n.Children) < 3 || n.Box.Height > 80 || !n.Visible() {
		return false
	}
	parts := childElements(n)
	if len(parts) < 3 || !IsControl(parts[0]) || !IsControl(parts[len(parts)-1]) || hasDigit(parts[0].Text()+parts[len(parts)-1].Text()) {
		return false
	}
	isStepper := StepperIn(Match{Node: n}) != nil
	return !isStepper && (tellsRange(n) || parts[1].Text() == "1" && isPageNumber(parts[1]) && (len(parts) == 3 || hasDigit(parts[2].Text()) || !hasWords(parts[2].Text())))
}

// endSigns mark the arrows that lead further than one page.
var endSigns = []string{"first", "last", "double", "jump"}

// isPageTurner reports whether an icon outside any marked pager says that it leads to more rows: "View next 50 messages".
func isPageTurner(n *element.Node, which string) bool {
	if !isPressable(n) || !usable(n) || hasWords(n.Text()) {
		return false
	}
	if anyIn(hints(n), pagerArrows[which][1]) && !anyIn(hints(n), endSigns) && orAbove(n, 3, tellsRange) {
		return true
	}
	said := words.Split(Name(n))
	at := slices.Index(said, which)
	return at >= 0 && (at == len(said)-1 || isCount(said[at+1]))
}

var rangeOfRows = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(\d\s*[-–]\s*\d+|page \d+)\s*(of|/)\s*\d`) })

// tellsRange reports whether a bar says which rows are on show, as in "1-50 of 200".
func tellsRange(n *element.Node) bool {
	return n.Box.Height < 80 && rangeOfRows().MatchString(n.Text())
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
