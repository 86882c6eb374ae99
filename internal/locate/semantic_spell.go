package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/words"
)

// Spell notes how the page writes each whole name in a locator, where that is all that it goes by.
func (p *Page) Spell(l Locator) Locator { return p.engine().spell([]*element.Node{p.Root()}, l) }

func (e *engine) spell(found []*element.Node, l Locator) Locator {
	l = slices.Clone(l)
	for i, q := range l {
		if q.By == ByHolding {
			l[i].Inner = e.spell(e.follow(found, q), q.Inner)
		}
		found = e.follow(found, q)
		var spellings []string
		for _, n := range found {
			spellings = append(spellings, comparedOn(n, q))
		}
		if spellings = slices.Compact(spellings); len(spellings) == 1 && !q.Part && isSpellingOf(spellings[0], q.Text) {
			l[i].Spelt = spellings[0]
		}
	}
	return l
}

// isSpellingOf allows for case and a label's colon, but not for icons and other marks, which come and go.
func isSpellingOf(spelt, name string) bool {
	return name != "" && strings.EqualFold(strings.TrimSuffix(spelt, ":"), name)
}

// comparedOn is the string that a query compares on an element, or "" if a look does not tell it to the letter.
func comparedOn(n *element.Node, q Query) string {
	switch q.By {
	case ByRole:
		return n.Spoken
	case ByPlaceholder:
		return n.Placeholder
	case ByAlt:
		return n.Alt
	case ByLabel:
		if n.Spoken == n.AriaLabel || n.Spoken == n.Label {
			return n.Spoken
		}
	case ByText: // the spaces between elements are not all reported
		texts := slices.DeleteFunc(slices.Clone(n.Subtree()), func(part *element.Node) bool {
			return part.Unseen == "" && (part.Tag != "" || part.Value == " ")
		})
		if len(texts) == 1 && texts[0].Tag == "" {
			return words.Tidy(texts[0].Value)
		}
	}
	return ""
}
