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
