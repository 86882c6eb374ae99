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
	words []string
	slot  *slot
	name  string
	item  *node // of a list
	forks []*node
	next  *node // nil at the end
}

// term is a node before it is linked to what follows.
type term struct {
	node
	choices [][]term
	list    []term
}

type compiler struct {
	slots  map[string]*slot
	macros map[string]term
}

var patternSpacer = strings.NewReplacer("(", " ( ", ")", " ) ", "[", " [ ", "]", " ] ", "{", " { ", "}", " } ", "|", " | ")

func (c *compiler) parse(pattern string) term {
	symbols := strings.Fields(patternSpacer.Replace(pattern))
	return c.alternatives(&symbols)
}

// alternatives reads up to a closing bracket. Single words are gathered into one set.
func (c *compiler) alternatives(symbols *[]string) term {
	var choices [][]term
	var single []string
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
		return term{choices: choices}
	}
	if choices == nil {
		return term{node: node{words: single}}
	}
	return term{choices: append(choices, []term{{node: node{words: single}}})}
}

func (c *compiler) sequence(symbols *[]string) (terms []term, closer string) {
	for len(*symbols) > 0 {
		symbol := (*symbols)[0]
		*symbols = (*symbols)[1:]
		switch symbol[0] {
		case '|', ')', ']', '}':
			return terms, symbol
		case '(':
			terms = append(terms, c.alternatives(symbols))
		case '[':
			terms = append(terms, term{choices: [][]term{{c.alternatives(symbols)}, nil}})
		case '{':
			item, _ := c.sequence(symbols)
			terms = append(terms, term{list: item})
		case '$':
			terms = append(terms, c.macro(symbol[1:]))
		case '<':
			terms = append(terms, c.slot(strings.Trim(symbol, "<>")))
		default:
			terms = append(terms, term{node: node{words: inflect(symbol)}})
		}
	}
	return terms, ""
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
	return term{node: node{slot: c.slots[kind], name: name}}
}

// link joins terms into a graph that goes on to next.
func link(terms []term, next *node) *node {
	for _, t := range slices.Backward(terms) {
		n := t.node
		n.next = next
		if t.list != nil {
			n.item = link(t.list, nil)
		}
		for _, choice := range t.choices {
			n.forks = append(n.forks, link(choice, next))
		}
		next = &n
	}
	return next
}

// keywords returns words of which every match of terms holds one, or none if there are no such words.
// With leading set, the match must start with it.
func keywords(terms []term, leading bool) []string {
	var optional []string
	for _, t := range terms {
		found, mandatory := t.keywords(leading)
		switch {
		case mandatory:
			return append(optional, found...)
		case leading && found == nil:
			return nil
		case leading:
			optional = append(optional, found...)
		}
	}
	return nil
}

func (t term) keywords(leading bool) (found []string, mandatory bool) {
	if t.choices == nil {
		found = slices.Concat(t.words, keywords(t.list, leading))
		return found, len(found) > 0
	}
	mandatory = true
	for _, choice := range t.choices {
		inner := keywords(choice, leading)
		if choice != nil && inner == nil {
			return nil, false
		}
		found, mandatory = append(found, inner...), mandatory && choice != nil
	}
	return found, mandatory
}
