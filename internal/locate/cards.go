package locate

import (
	"slices"

	"sayso/internal/element"
	"sayso/internal/words"
)

// The first words of a button that chooses the card that it is on.
var choosingWords = []string{"select", "choose", "pick", "subscribe", "upgrade", "start", "get", "switch", "use"}

func isMereText(m Match) bool { return m.fit <= plain }

// choosers returns, for the title of each card that takes no click itself, the one control on it that chooses it.
func choosers(titles []Match) (controls []Match) {
	for _, m := range titles {
		card := repeatedRowOf(m.Node)
		if card == nil || isRow(card) || !isNamedFirst(card, m.Node) || m.Node.Closest(IsControl) != nil {
			continue
		}
		if found := collect(Match{Node: card}, choosesCard); len(found) == 1 {
			m.Node, m.fit = found[0].Node, suitable
			controls = append(controls, m)
		}
	}
	return controls
}

func choosesCard(n *element.Node) bool {
	if n.Role == "radio" {
		return usable(n)
	}
	said := words.Split(n.Text())
	return IsControl(n) && !IsField(n) && n.Visible() && len(said) > 0 && len(said) <= 4 && slices.Contains(choosingWords, said[0])
}

// orTheirCards gives the run of cards in place of the lists that each card has: it is the cards that are "the list".
func orTheirCards(scope Match, lists []Match) []Match {
	if len(lists) < 2 {
		return lists
	}
	holder := commonAncestor(lists[0].Node, lists[len(lists)-1].Node)
	cards := repeatedChildren(holder, false)
	hasList := func(card *element.Node) bool {
		return card.Find(isList) != nil && !isList(card) && card.Box.Height < 600
	}
	if len(cards) < 2 || !all(cards, hasList) || !scope.holds(holder) || len(cards) < len(childElements(holder))-1 {
		return lists
	}
	return append([]Match{{Node: holder, Grade: Whole, fit: stated}}, lists...)
}
