package english

import (
	"slices"
	"strings"
	"unicode"

	"sayso/internal/step"
)

var selectorWords = synonyms[step.SelectorKind]{
	{step.ByCSS, "css, selector, css selector, locator, css element, css locator, css path"},
	{step.ByXPath, "xpath, xpath selector, xpath element, xpath locator"},
	{step.ByTestID, "test id, testid, test-id, data-testid, data-test-id, data-test, data-cy"},
	{byID, "id"},
	{byHref, "href"},
	{byClass, "class, class name, classname, css class"},
}

// These are shorthand for CSS selectors.
const (
	byID    step.SelectorKind = "id"
	byHref  step.SelectorKind = "href"
	byClass step.SelectorKind = "class"
)

// selectors reads css "#save", the "#save" element and #save.
func (p *parser) selectors(s span, traits trait) []candidate {
	query := func(selector *step.Selector, cost int) []candidate {
		return []candidate{{&element{step.Target{Query: selector}, traits}, cost}}
	}
	if selector := p.labelledSelector(s); selector != nil {
		return query(selector, 0)
	}
	if s.len() > 1 && p.tokens[s.from].startsWith("css= xpath=") && !p.has(s, grammatical) && !p.hasQuotation(s) {
		return query(guessSelector(p.written(s)), -lastResort) // it has spaces in it
	}
	if s.len() > 2 {
		return nil
	}
	for i := range s.len() {
		text, other := span{s.from + i, s.from + i + 1}, span{s.to - i - 1, s.to - i}
		selector := guessSelector(p.written(text))
		meansMarkup := p.phrase(other) == "element" || s.len() == 1 && (p.before(s).word == "within" || isHeadingTag(p.written(s)))
		if p.isQuotation(text) && meansMarkup && isTagPath(p.written(text)) {
			selector = &step.Selector{Kind: step.ByCSS, Text: p.value(text)}
		}
		switch {
		case selector == nil:
		case s.len() == 1:
			if s.from > 0 && p.tokens[s.from-1].word == "within" {
				return query(selector, -lessLikely)
			}
			return query(selector, hashtagCost(p.written(s))-lessLikely)
		case p.phrase(other) == "element", p.noun(other) == nil && isTag(p.phrase(other)) && p.phrase(other) != "a":
			return query(selector, -unlikely)
		case p.phrase(other) == "elements":
			traits |= plural
			return query(selector, -unlikely)
		case p.noun(other) != nil:
			return kinds(query(selector, 0)[0].value, p.noun(other), hashtagCost(p.written(text))-lessLikely)
		}
	}
	return nil
}

// labelledSelector reads a selector after the name of its language.
func (p *parser) labelledSelector(s span) *step.Selector {
	kind, known := p.selectorKinds[p.phrase(s.without(1))]
	isShorthand := kind == byID || kind == byClass || kind == byHref
	isTied := s.from > 0 && (p.ties[p.tokens[s.from-1].word] != 0 || p.tokens[s.from-1].word == "the")
	if !known || isShorthand && (p.capitalised(s.from) || kind != byID && !isTied) {
		return nil
	}
	text := p.written(s.last())
	switch guess := guessSelector(text); {
	case kind == byID && p.tokens[s.to-1].quoted():
		return attributeSelector("id", strings.TrimPrefix(text, "#"))
	case kind == byHref && p.tokens[s.to-1].quoted():
		return attributeSelector("href", text)
	case kind == byClass && p.tokens[s.to-1].quoted() && text != "":
		return &step.Selector{Kind: step.ByCSS, Text: step.ParseValue("." + strings.Join(strings.Fields(strings.TrimPrefix(text, ".")), "."))}
	case kind == step.ByCSS && guess != nil:
		return guess
	case kind == byID, kind == byClass, kind == byHref:
		return nil
	case !p.tokens[s.to-1].quoted() && guess == nil && (kind != step.ByTestID || p.noun(s.last()) != nil):
		return nil // "the selector button"
	}
	return &step.Selector{Kind: kind, Text: step.ParseValue(text)}
}

func attributeSelector(name, value string) *step.Selector {
	return &step.Selector{Kind: step.ByCSS, Text: step.ParseValue(`[` + name + `="` + strings.ReplaceAll(value, `"`, `\"`) + `"]`)}
}

// guessSelector recognises text that is written like a selector.
func guessSelector(text string) *step.Selector {
	switch prefix, rest, _ := strings.Cut(text, "="); {
	case rest == "":
	case prefix == "css" || prefix == "xpath":
		return &step.Selector{Kind: step.SelectorKind(prefix), Text: step.ParseValue(rest)}
	case prefix == "testid":
		return &step.Selector{Kind: step.ByTestID, Text: step.ParseValue(rest)}
	}
	if strings.HasPrefix(text, "//") || strings.HasPrefix(text, "(//") || strings.HasPrefix(text, "/html/") {
		return &step.Selector{Kind: step.ByXPath, Text: step.ParseValue(text)}
	}
	if tag := strings.Trim(text, "<>"); len(text) == len(tag)+2 && isTag(tag) {
		return &step.Selector{Kind: step.ByCSS, Text: step.Text(tag)}
	}
	if _, ending, _ := strings.Cut(text, "."); slices.Contains(fileEndings, ending) && text[0] != '.' {
		return nil // "main.js"
	}
	if isSelectorPath(text) {
		return &step.Selector{Kind: step.ByCSS, Text: step.ParseValue(text)}
	}
	rest := strings.TrimLeftFunc(text, unicode.IsLower)
	if tag := text[:len(text)-len(rest)]; len(rest) < 2 || (tag != "" && !isTag(tag)) {
		return nil
	}
	attribute := rest[0] == '[' && strings.Contains(rest, "]") && (strings.Contains(rest, "=") || strings.HasPrefix(rest, "[data-"))
	if attribute || (rest[0] == '#' || rest[0] == '.') && startsWithLetter(rest[1:]) {
		return &step.Selector{Kind: step.ByCSS, Text: step.ParseValue(text)}
	}
	return nil
}

var tags = strings.Fields("a button input div span form li ul tr td table select textarea img p nav label h1 h2 h3 h4 h5 h6 body ol th tbody thead html main section article aside header footer fieldset dl dt dd dialog details summary option svg iframe canvas figure strong pre")

var fileEndings = strings.Fields("txt md csv pdf json xml zip png jpg jpeg gif svg html css js ts go py rb c yml yaml xlsx docx ics")

func isTag(text string) bool { return slices.Contains(tags, text) }

func isHeadingTag(text string) bool { return len(text) == 2 && text[0] == 'h' && isTag(text) }

// isSelectorPath is true of "body > div.main a" and "h2.title": tags, some with a class, an id or a position.
func isSelectorPath(text string) (narrowed bool) {
	if !strings.ContainsAny(text, ".#:[") {
		return false
	}
	for i, part := range strings.Fields(text) {
		end := strings.IndexAny(part, ".#:[")
		if end < 0 {
			if combines := i > 0 && strings.Contains(">+~", part); !combines && !isTag(part) {
				return false
			}
			continue
		}
		mayBeTag := isTag(part[:end]) || i > 0 && part[:end] == strings.ToLower(part[:end])
		if narrowed = mayBeTag && startsWithLetter(part[end+1:]) && !isHost(part); !narrowed {
			return false
		}
	}
	return narrowed
}

// isTagPath is true of "h1" and "ul > li".
func isTagPath(text string) bool {
	parts := strings.Fields(text)
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(part string) bool { return !isTag(part) && part != ">" })
}

// hashtagCost doubts a selector that could be a name, as "#general" could.
func hashtagCost(text string) int {
	if text[0] == '#' && !strings.ContainsAny(text[1:], "[.#>_-") {
		return unlikely
	}
	return 0
}

func headingOfLevel(level string) *step.Selector {
	return &step.Selector{Kind: step.ByCSS, Text: step.Text("h" + level + ", [aria-level='" + level + "']")}
}
