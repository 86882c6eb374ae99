package english

import (
	"fmt"
	"slices"
	"strings"
)

// A pattern is written with:
//
//	word      that word, in any case; word~ is any form of that verb
//	(a|b c)   one of several; [a|b] is one or none
//	$name     a macro
//	<kind>    a slot; <name:kind> when a pattern has two of a kind
//	{...}     a part that may be a list, giving one clause for each item
//
// It compiles to a graph of nodes, each of which is a set of words, a slot, a list or a fork.
type node struct {
	symbol
	item  *node // of a list
	forks []*node
	next  *node // nil at the end
	ahead outlook
}

// symbol is a set of words or a slot.
type symbol struct {
	words []wordID
	slot  *slot
	name  string
}

// outlook is what may come first from a node on, so that the matcher leaves most paths untried.
type outlook struct {
	words    [8]uint64 // one bit for each word, which several share
	classes  wordClass
	anything bool
	end      bool
}

func (o *outlook) bit(id wordID) (word *uint64, bit uint64) {
	return &o.words[int(id/64)%len(o.words)], 1 << (id % 64)
}

func (o *outlook) admits(t *token) bool {
	word, bit := o.bit(t.id)
	return o.anything || t.class&o.classes != 0 || t.id != 0 && *word&bit != 0
}

func (o *outlook) add(n *node) {
	if n == nil {
		o.end = true
		return
	}
	for i, word := range n.ahead.words {
		o.words[i] |= word
	}
	o.classes, o.anything, o.end = o.classes|n.ahead.classes, o.anything || n.ahead.anything, o.end || n.ahead.end
}

func (n *node) lookAhead() {
	for _, id := range n.words {
		word, bit := n.ahead.bit(id)
		*word |= bit
	}
	for _, fork := range n.forks {
		n.ahead.add(fork)
	}
	if n.ahead.anything = n.ahead.anything || n.item != nil; n.slot != nil {
		n.ahead.classes = n.slot.class | n.slot.first
		if n.ahead.anything = n.ahead.classes == 0; n.slot.optional {
			n.ahead.add(n.next)
		}
	}
}

// term is a node before it is linked to what follows.
type term struct {
	symbol
	choices  [][]term
	list     []term
	keywords []wordID // of which it always holds one, if there are such
}

func wordTerm(words []wordID) term { return term{symbol: symbol{words: words}, keywords: words} }

func choiceTerm(choices [][]term) term {
	return term{choices: choices, keywords: commonKeywords(choices)}
}

type compiler struct {
	slots        map[string]*slot
	macros       map[string]term
	ids          map[string]wordID
	signs, words map[string][]wordID
}

// wordID numbers the words of the patterns, from 1.
type wordID uint16

func (c *compiler) number(words []string) []wordID {
	ids := make([]wordID, len(words))
	for i, word := range words {
		if c.ids[word] == 0 {
			c.ids[word] = wordID(len(c.ids) + 1) //nolint:gosec // there are about two thousand
		}
		ids[i] = c.ids[word]
	}
	return ids
}

var patternSpacer = strings.NewReplacer("(", " ( ", ")", " ) ", "[", " [ ", "]", " ] ", "{", " { ", "}", " } ", "|", " | ")

func (c *compiler) parse(pattern string) term {
	symbols := strings.Fields(patternSpacer.Replace(pattern))
	return c.alternatives(&symbols)
}

// alternatives reads up to a closing bracket. Single words are gathered into one set.
func (c *compiler) alternatives(symbols *[]string) term {
	var choices [][]term
	var single []wordID
	for {
		sequence, closer := c.sequence(symbols)
		if len(sequence) == 1 && sequence[0].words != nil {
			single = append(single, sequence[0].words...)
		} else {
			choices = append(choices, sequence)
		}
		if closer != "|" {
			break
		}
	}
	if single == nil {
		return choiceTerm(choices)
	}
	if choices == nil {
		return wordTerm(single)
	}
	return choiceTerm(append(choices, []term{wordTerm(single)}))
}

func (c *compiler) sequence(symbols *[]string) (terms []term, closer string) {
	for len(*symbols) > 0 {
		text := (*symbols)[0]
		*symbols = (*symbols)[1:]
		switch text[0] {
		case '|', ')', ']', '}':
			return terms, text
		case '(':
			terms = append(terms, c.alternatives(symbols))
		case '[':
			terms = append(terms, term{choices: [][]term{{c.alternatives(symbols)}, nil}})
		case '{':
			item, _ := c.sequence(symbols)
			terms = append(terms, term{list: item})
		case '$':
			terms = append(terms, c.macro(text[1:]))
		case '<':
			terms = append(terms, c.slot(strings.Trim(text, "<>")))
		default:
			terms = append(terms, c.word(text))
		}
	}
	return terms, ""
}

func (c *compiler) word(text string) term {
	if c.words[text] == nil {
		c.words[text] = slices.Clip(c.number(inflect(text)))
	}
	return wordTerm(c.words[text])
}

func (c *compiler) macro(name string) term {
	if _, done := c.macros[name]; !done {
		if macros[name] == "" {
			panic(fmt.Sprintf("english: no macro $%s", name))
		}
		c.macros[name] = c.parse(macros[name])
	}
	return c.macros[name]
}

func (c *compiler) slot(text string) term {
	name, kind, renamed := strings.Cut(text, ":")
	if !renamed {
		kind = name
	}
	if c.slots[kind] == nil {
		panic(fmt.Sprintf("english: no slot <%s>", kind))
	}
	if c.signs[kind] == nil && c.slots[kind].signs != nil {
		c.signs[kind] = c.number(c.slots[kind].signs)
	}
	return term{symbol: symbol{slot: c.slots[kind], name: name}, keywords: c.signs[kind]}
}

// link joins terms into a graph that goes on to next.
func link(terms []term, next *node) *node {
	for _, t := range slices.Backward(terms) {
		n := node{symbol: t.symbol, next: next}
		if t.list != nil {
			n.item = link(t.list, nil)
		}
		for _, choice := range t.choices {
			n.forks = append(n.forks, link(choice, next))
		}
		n.lookAhead()
		next = &n
	}
	return next
}

// openers returns the words with which every match of terms starts, or none if a slot may come first.
func openers(terms []term) []wordID {
	var found []wordID
	for _, t := range terms {
		if t.choices == nil {
			if words := slices.Concat(t.words, openers(t.list)); words != nil {
				return append(found, words...)
			}
			return nil
		}
		optional := false
		for _, choice := range t.choices {
			inner := openers(choice)
			if choice != nil && inner == nil {
				return nil
			}
			found, optional = append(found, inner...), optional || choice == nil
		}
		if !optional {
			return found
		}
	}
	return nil
}

// keywords returns sets of words such that every match of terms holds a word of each.
func keywords(terms []term) (sets [][]wordID) {
	for _, t := range terms {
		if t.keywords != nil {
			sets = append(sets, t.keywords)
		}
		sets = append(sets, keywords(t.list)...)
	}
	return sets
}

// commonKeywords returns words of which every choice holds one. A choice's last keywords tend to be its rarest.
func commonKeywords(choices [][]term) (set []wordID) {
	for _, choice := range choices {
		sets := keywords(choice)
		if sets == nil {
			return nil
		}
		set = append(set, sets[len(sets)-1]...)
	}
	return set
}
