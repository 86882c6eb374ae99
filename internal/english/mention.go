package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// part is what some words of a sentence were taken for.
type part uint16

const (
	pressed   part = 1 << iota // what is clicked, hovered, opened or dragged
	chosen                     // an option with no list named
	listed                     // an option of a named list
	ticked                     // a checkbox or a switch
	filled                     // a field or a list to choose from
	sighted                    // what is on show, or is not
	judged                     // the subject of a state or a comparison
	holder                     // a container
	neighbour                  // what an element lies next to
	entered                    // a value to type
	expected                   // a value to compare with
	visited                    // a page's name
)

// mention is unquoted words that a reading takes as the page's own, or a noun that stands with no name.
type mention struct {
	span
	p       *parser
	part    part
	target  step.Target // zero for a text or a value
	command step.Command
	unnamed bool
}

// writing is how a mention's words stand in the sentence.
type writing uint8

const (
	bare    writing = 1 << iota // with no noun
	common                      // with no capital to mark a label
	unnamed                     // they are only a noun
)

func (m mention) writing() (w writing) {
	if m.bare() {
		w |= bare
	}
	if m.common() {
		w |= common
	}
	if m.unnamed {
		w |= unnamed
	}
	return w
}

func (m mention) phrase() string { return m.p.phrase(m.span) }
func (m mention) first() token   { return m.p.tokens[m.from] }
func (m mention) last() token    { return m.p.tokens[m.to-1] }

// lead is the word before the mention, and next the word after it.
func (m mention) lead() string { return m.p.before(m.span).word }
func (m mention) next() string { return m.p.following(m.span).word }

// determined reports whether "the", "a" or "my" shows that the words refer to something.
func (m mention) determined() bool {
	return m.from > 0 && m.p.tokens[m.from-1].plain(determiner) && m.lead() != "that" || m.len() > 1 && m.first().plain(determiner)
}

// ordinary reports whether a word has no capital, or only the one that starts the sentence.
func (m mention) ordinary(at int) bool {
	t := m.p.tokens[at]
	return !t.marked || m.p.startsSentence(at) && m.p.raw(t.bytes)[1:] == t.word[min(1, len(t.word)):] && !strings.ContainsAny(t.word, "0123456789")
}

// common reports whether nothing in how the words are written marks them as a label.
func (m mention) common() bool {
	for at := m.from; at < m.to; at++ {
		if !m.ordinary(at) {
			return false
		}
	}
	return true
}

// heads reports whether the last word is a noun of that class, written as any other word.
func (m mention) heads(class wordClass) bool { return m.ordinary(m.to-1) && m.last().names(class) }

func (m mention) plural() bool { return words.Singular(m.last().word) != m.last().word }

// bare reports whether the sentence does not say what kind of element it means.
func (m mention) bare() bool { return m.target.Noun == "" && m.target.Role == step.AnyRole }

func (m mention) denied() bool { return moodOf(m.command) == denies }

func (m mention) endsInNoun() bool {
	return m.heads(anyKind) || !m.last().marked && m.p.noun(m.span.last()) != nil
}

// titled reports whether the element is of a kind that carries a label or a title, which may be any words.
func (m mention) titled() bool {
	return !slices.Contains(roles{step.AnyRole, step.Image, step.Message, step.Item, step.Row, step.Label, step.Spinner}, m.target.Role)
}

// follows reports whether the nearest verb before the mention starts with one of these stems.
func (m mention) follows(stems string) bool {
	for _, t := range slices.Backward(m.p.tokens[:m.from]) {
		if t.is(verb) || t.startsWith("launch enabl disabl") {
			return t.startsWith(stems)
		}
	}
	return false
}

// mentions lists the unquoted words of a command.
func (p *parser) mentions(command step.Command) []mention {
	c := collector{p: p, command: command}
	switch command := command.(type) {
	case step.If:
		return p.conditionalMentions(command)
	case step.Repeat:
		return append(p.mentions(command.Action[0]), p.mentions(command.Until[0])...)
	case step.Fill:
		c.element(command.Target, filled)
		c.text(command.Value, entered)
	case step.Search:
		c.element(command.Target, filled)
		c.text(command.Value, entered)
	case step.Select:
		if c.element(command.From, filled); command.From == nil {
			c.element(command.Option, chosen)
		} else {
			c.element(command.Option, listed)
		}
		if command.Option != nil && command.Option.Quoted { // "Set" takes its value whole, quoted or not
			c.text(command.Option.Name, entered)
		}
	case step.Tick:
		c.element(command.Target, ticked)
	case step.Drag:
		c.element(command.Target, pressed)
		c.element(command.To, holder)
	case step.Scroll:
		c.element(command.To, holder)
		c.element(command.In, holder)
	case step.ClickOutside:
		c.element(command.Target, holder)
	case step.Press:
		c.element(command.Target, filled)
	case step.Upload:
		c.element(command.Target, filled)
	case step.Remember:
		c.element(command.Source.Target, judged)
	case step.Check:
		c.check(command)
	default:
		c.element(targetOf(command), pressed)
	}
	return c.found
}

func (p *parser) conditionalMentions(c step.If) (found []mention) {
	readings := []step.Reading{c.Condition[0]}
	for _, branch := range [][]step.Step{c.Then, c.Else} {
		for _, s := range branch {
			readings = append(readings, s.Readings[0])
		}
	}
	for _, reading := range readings {
		for _, clause := range reading {
			found = append(found, p.mentions(clause.Options[0])...)
		}
	}
	return found
}

type collector struct {
	p       *parser
	command step.Command
	found   []mention
}

func (c *collector) check(check step.Check) {
	switch check := check.(type) {
	case step.See:
		c.text(check.Text, sighted)
		c.element(check.In, holder)
	case step.Visible:
		c.element(check.Target, sighted)
	case step.At:
		c.text(check.Page, visited)
	case step.Compare:
		c.element(check.Source.Target, judged)
		c.text(check.Want, expected)
	case step.Count:
		c.element(check.Target.In, holder)
	case step.Each:
		c.element(check.Has, sighted)
	case step.Order:
		for _, target := range check.Targets {
			c.element(target, sighted)
		}
	default:
		c.element(targetOf(check), judged)
	}
}

func (c *collector) text(text step.Value, as part) {
	if s, ok := c.p.unquotedSpan(text.String()); ok {
		c.found = append(c.found, mention{span: s, p: c.p, part: as, command: c.command})
	}
}

func (c *collector) element(target *step.Target, as part) {
	if target == nil || target.Same {
		return
	}
	add := func(text string, unnamed bool) {
		if s, ok := c.p.unquotedSpan(text); ok {
			c.found = append(c.found, mention{s, c.p, as, *target, c.command, unnamed})
		}
	}
	if !target.Quoted {
		add(target.Name.String(), false)
	}
	add(target.Holding.String(), false)
	if target.Role == step.Column {
		add(target.Column.String(), false)
	}
	if isAnonymous(target) {
		add(target.Noun, true)
	}
	c.element(target.In, holder)
	c.element(target.Near, neighbour)
}

// isAnonymous reports whether nothing but its noun tells which element is meant.
func isAnonymous(t *step.Target) bool {
	isWorded := t.Name != nil || t.Column != nil
	return !isWorded && !(&element{Target: *t}).narrowed() && t.Near == nil
}

// unquotedSpan finds the tokens that spell a text. It finds none if the sentence quotes that text.
func (p *parser) unquotedSpan(text string) (found span, ok bool) {
	for from := 0; from < len(p.tokens) && text != ""; from++ {
		for s := (span{from, from + 1}); s.to <= len(p.tokens); s.to++ {
			written := p.written(s)
			if p.isRewritten(s) || len(written) > len(text) || !strings.EqualFold(written, text[:len(written)]) {
				break
			}
			switch {
			case len(written) < len(text):
			case p.isQuotation(s):
				return span{}, false
			case !ok:
				found, ok = s, true
			}
		}
	}
	return found, ok
}
