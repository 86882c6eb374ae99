package locate

import (
	"slices"

	"sayso/internal/element"
)

// A look that counts keeps a few of the like rows in a very long list, and one of them stands for the rest.

// Tally returns how many elements some matches stand for.
func (p *Page) Tally(matches []Match) (total int) {
	if !p.Thinned {
		return len(matches)
	}
	for _, m := range matches {
		copies := 1 + m.Node.Omits
		for outer := range m.Node.Ancestors() {
			copies *= 1 + outer.Omits
		}
		total += copies
	}
	// Where a list is cut off, there is no telling how many of the rows that were left out still show.
	p.LacksRows = p.LacksRows || p.Root().Find(isCutOff) != nil
	return total
}

func isCutOff(n *element.Node) bool {
	return standsForMore(n) && slices.ContainsFunc(n.Parent.Children, func(row *element.Node) bool { return row.Is(element.Clipped) })
}

func standsForMore(n *element.Node) bool { return n.Omits > 0 }

// nth picks a match by its place, and notes if rows that were left out might come before it or lie in it.
func (p *Page) nth(matches []Match, ordinal int) []Match {
	picked := nth(matches, ordinal)
	if !p.Thinned {
		return picked
	}
	counted := matches[:min(len(matches), max(ordinal, 0))]
	if ordinal < 0 {
		counted = matches[max(0, len(matches)+ordinal):]
	}
	passesSample := slices.ContainsFunc(counted, func(m Match) bool { return m.Node.Closest(standsForMore) != nil })
	if len(picked) > 0 && len(picked[0].Target.Name)+len(picked[0].Target.Holding) == 0 { // the rows left out were not even sorted by kind
		passed := p.Nodes[:picked[0].Node.Index]
		if ordinal < 0 {
			passed = p.Nodes[picked[0].Node.Index:]
		}
		passesSample = passesSample || slices.ContainsFunc(passed, standsForMore)
	}
	holdsSample := len(picked) > 0 && slices.ContainsFunc(picked[0].Nodes(), standsForMore)
	p.LacksRows = p.LacksRows || passesSample || holdsSample || len(picked) == 0 || p.Root().Find(isCutOff) != nil
	return picked
}
