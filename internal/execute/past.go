package execute

import (
	"slices"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/words"
)

// past is what the attempt has typed and seen.
type past struct {
	typed []string
	texts []string        // of the page before each action
	looks []*element.Tree // the last few of those pages
}

const mostLooksKept = 8

func (p *past) note(tree *element.Tree) {
	if tree == nil {
		return
	}
	if text := tree.Root().Text(); len(p.texts) == 0 || p.texts[len(p.texts)-1] != text {
		p.texts = append(p.texts, text)
		p.looks = append(p.looks[max(0, len(p.looks)+1-mostLooksKept):], tree)
	}
}

// knows reports whether the words were typed, or shown as text or as the name of a control.
func (p *past) knows(text string) bool {
	has := func(whole string) bool { return words.Contains(whole, text) }
	return p.wasTyped(text) || slices.ContainsFunc(p.texts, has) || slices.ContainsFunc(p.looks, func(tree *element.Tree) bool {
		return tree.Root().Find(func(n *element.Node) bool { return locate.IsControl(n) && has(locate.Name(n)) }) != nil
	})
}

func (p *past) wasTyped(text string) bool {
	return slices.ContainsFunc(p.typed, func(whole string) bool { return words.Contains(whole, text) })
}

// wasListed reports whether an earlier page had the text as an item of a list or a table, and not as a message.
func (s *Session) wasListed(text string) bool {
	return slices.ContainsFunc(s.past.looks, func(tree *element.Tree) bool {
		holder := textHolder([]locate.Match{{Node: tree.Root()}}, text, words.Count(tree.Root().Text(), text))
		if holder == nil || holder.Closest(isEntry) == nil {
			return false
		}
		return !inMessage(s.reading(tree), holder)
	})
}

// onAnotherPage reports whether the last action led to a new document, or to a page with nothing known before it.
func (s *Session) onAnotherPage() bool {
	return s.before == nil || s.page.Document().Serial != s.actedOn
}
