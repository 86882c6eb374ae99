package locate

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/words"
)

func headingLevel(n *element.Node) int {
	if len(n.Tag) == 2 && n.Tag[0] == 'h' && n.Role == "heading" {
		return int(n.Tag[1] - '0')
	}
	return 2
}

// headsContent reports whether a heading belongs to this page, and not to the site around it.
// A top-level heading in the header may be either.
func (p *Page) headsContent(n *element.Node) bool {
	if isSiteName(n) || isFigure(n.Text()) && orAbove(n, 3, isRepeated) {
		return false
	}
	if !inFurniture(n) {
		return true
	}
	return n.Tag == "h1" && !inRole(n, "navigation", "complementary") && p.Root().Find(p.isNamedInTitle) == nil || p.beginsTitle(n)
}

// isSiteName reports whether a heading is the site's logo: it is marked so, or it is a link to a home page.
func isSiteName(n *element.Node) bool {
	wraps := func(outer *element.Node) bool { return outer.Parent != nil && outer.Text() == n.Text() }
	if orAbove(n, 2, func(outer *element.Node) bool {
		return wraps(outer) && marked(outer, "brand", "branding", "logo", "site", "sitename")
	}) {
		return true
	}
	link := cmp.Or(n.Closest(leadsSomewhere), n.Find(leadsSomewhere))
	if link == nil || n.Tag != "h1" || !strings.HasPrefix(n.Text(), link.Text()) {
		return false
	}
	address, err := url.Parse(link.Href)
	if err != nil {
		return false
	}
	leadsHome, leadsOffSite := address.Path == "/" && address.RawQuery == "" && address.Fragment == "" || address.Fragment == "/", address.IsAbs() && !strings.Contains(n.Tree.URL, address.Host)
	return leadsHome || leadsOffSite
}

// isNamedInTitle reports whether the element is a heading of the content with which the page's title begins.
func (p *Page) isNamedInTitle(n *element.Node) bool {
	return n.Role == "heading" && n.Visible() && p.beginsTitle(n) && !inFurniture(n)
}

func (p *Page) beginsTitle(heading *element.Node) bool {
	title := words.Fold(p.Title)
	return slices.ContainsFunc([]string{heading.Text(), ownWords(heading)}, func(text string) bool { return words.Index(title, words.Fold(text), 0) == 0 })
}

// headingRank orders headings by how likely each is to be "the heading".
func (p *Page) headingRank(n *element.Node) int {
	level := 2 * headingLevel(n)
	if n.Role != "heading" {
		level = 3 // it is offered only where it comes before all the others
	}
	return 2*count(!inFurniture(n)) + count(p.beginsTitle(n)) - 2*level
}

// withDrawnHeading adds the large words with which the content begins, on a page that marks no heading there.
func withDrawnHeading(scope Match, headings []Match) []Match {
	isWholePage := scope.Target == nil
	for _, n := range scope.Nodes() {
		standsOut := n.Role == "heading" || n.Is(element.Large) || !isWholePage && marked(n, "title")
		switch {
		case !standsOut, !n.Visible(), !strings.ContainsFunc(n.Text(), unicode.IsLetter), inFurniture(n):
		case inRole(n, "heading"):
			return headings
		case n.Closest(IsControl) != nil, len(n.Text()) >= 100, isLigature(n):
		case isWholePage && (n.Closest(isTopBar) != nil || repeatedRowOf(n) != nil):
		default:
			return distinct(append(headings, Match{Node: n, Grade: Whole, fit: stated}))
		}
	}
	return headings
}

// looksLikeTitle reports whether a person would take some text for a heading, whatever its tag.
func looksLikeTitle(n *element.Node) bool {
	if isTitle(n) || n.Role == "columnheader" || n.Is(element.Large) && n.Closest(IsControl) == nil {
		return true
	}
	for outer := n; outer != nil && outer.Text() == n.Text(); outer = outer.Parent {
		if outer.Role == "heading" || marked(outer, "title", "heading", "header", "headline") {
			return true
		}
	}
	return n.Is(element.Bold) && lineOf(n).Text() == n.Text() && n.Closest(IsControl) == nil && !isLabelTag(n)
}

// ownWords is an element's text without the asides in it: small print, badges, controls and what is struck out.
func ownWords(n *element.Node) string {
	return textWithout(Match{Node: n}, func(inner *element.Node) bool {
		isAside := inner.Tag == "small" || inner.Is(element.Struck) || marked(inner, "badge", "counter", "count") || isLigature(inner)
		return isAside || inner.Role == "button" || inner.Role == "link" && !hasWords(inner.Text())
	})
}
