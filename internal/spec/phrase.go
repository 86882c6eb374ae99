package spec

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sayso/internal/files"
	"sayso/internal/step"
	"sayso/internal/words"
)

// phrase is a team's own sentence, such as "Log in as {role}", and the steps that it stands for.
type phrase struct {
	draft
	names    []string // of its parameters
	anchor   string   // its longest word, folded: a sentence without it cannot match
	weight   int      // the length of its own words; of two phrases that match, the heavier is meant
	sentence func() *regexp.Regexp
}

var parameter = pattern(`["“']?(?:\{\{?([^{}]+)\}\}?|<([^<>]+)>)["”']?`)

var leadingSubject = pattern(`(?i)^` + subject)

// startPhrase adds a phrase, and returns the draft that takes its steps.
func (d *document) startPhrase(title line) *draft {
	title = title.withoutMarker()
	p := &phrase{draft: draft{title: title.text, pos: title.pos}}
	rest := leadingSubject().ReplaceAllString(strings.TrimRight(title.text, ".:"), "")
	expression := `(?is)^` + subject
	addWords := func(text string) {
		for _, word := range words.Split(text) {
			p.weight += len(word)
			if len(word) > len(p.anchor) {
				p.anchor = word
			}
		}
		expression += strings.NewReplacer("'", "['’]", "’", "['’]", `"`, `["“”]`, "“", `["“”]`, "”", `["“”]`).Replace(
			regexp.QuoteMeta(strings.Trim(words.Tidy("\x00"+text+"\x00"), "\x00")))
	}
	for match := parameter().FindStringSubmatchIndex(rest); match != nil; match = parameter().FindStringSubmatchIndex(rest) {
		addWords(rest[:match[0]])
		p.names = append(p.names, trim(strings.Trim(rest[match[0]:match[1]], `"“”'{}<>`)))
		expression += `(` + literal + `|.+?)`
		rest = rest[match[1]:]
	}
	addWords(rest)
	p.sentence = pattern(strings.ToValidUTF8(expression, "") + `[.:]?$`)
	d.phrases = append(d.phrases, p)
	return &p.draft
}

// match returns the arguments of a sentence that is this phrase.
func (p *phrase) match(text, folded string) (map[string]string, bool) {
	if !strings.Contains(folded, p.anchor) {
		return nil, false
	}
	match := p.sentence().FindStringSubmatch(text)
	if match == nil {
		return nil, false
	}
	arguments := map[string]string{}
	for i, name := range p.names {
		written := match[i+1]
		arguments[name] = unquote(written)
		if strings.ContainsAny(arguments[name], `"“”`) && !strings.HasPrefix(written, "'") || written == arguments[name] && hidesStep(written) {
			return nil, false
		}
	}
	return arguments, true
}

var conjunction = pattern(`(?i)[,;.]? (?:and then|and|then|but) |[,;.] `)

// hidesStep reports whether unquoted words run on into another step, which an argument must not swallow.
func hidesStep(text string) bool {
	return slices.ContainsFunc(conjunction().FindAllStringIndex(text, -1), func(at []int) bool { return readable(text[at[1]:]) })
}

// callPhrase compiles a line that is one of the team's phrases, which come before the built-in sentences.
func (f *frame) callPhrase(l line) ([]step.Step, bool) {
	if len(f.phrases) == 0 {
		return nil, false
	}
	var best, rival *phrase
	var arguments map[string]string
	folded := words.Fold(l.text)
	for _, p := range f.phrases {
		switch given, ok := p.match(l.text, folded); {
		case !ok:
		case best == nil || p.weight > best.weight:
			best, rival, arguments = p, nil, given
		case p.weight == best.weight && p != best && filepath.Dir(p.pos.File) == filepath.Dir(best.pos.File):
			rival = p
		}
	}
	switch {
	case best == nil:
		return nil, false
	case rival != nil:
		return f.refuse(l, "this is both the phrase at %s and the one at %s", best.pos, rival.pos), true
	case slices.Contains(f.chain, quoted(best.title)) && readable(l.text):
		return nil, false // a phrase may build on the built-in sentence that it replaces
	}
	return f.call(l, f.enter(l, quoted(best.title), arguments), best.steps), true
}

// library returns the phrases that a spec can use: those in the snippets folders beside and above it.
func (r *reader) library(spec string) ([]*phrase, error) {
	return r.libraries.get(filepath.Dir(spec), func() ([]*phrase, error) {
		var phrases []*phrase
		for _, folder := range r.folders(spec) {
			more, err := r.phrasesIn(filepath.Join(folder, snippetFolder))
			if err != nil {
				return nil, err
			}
			phrases = append(phrases, more...)
		}
		return phrases, nil
	})
}

func (r *reader) phrasesIn(folder string) ([]*phrase, error) {
	return r.libraries.get(folder+"\x00", func() (phrases []*phrase, err error) {
		var paths []string
		_ = walk(folder, func(path string) { paths = append(paths, filepath.ToSlash(path)) }) // most folders have none
		for _, path := range paths {
			// A broken snippet with no phrases fails only the tests that use it.
			if text, _ := files.ReadText(path); !strings.Contains(strings.ToLower(text), "phrase") {
				continue
			}
			doc, err := r.snippet(path)
			if err != nil {
				return nil, err
			}
			phrases = append(phrases, doc.phrases...)
		}
		return phrases, nil
	})
}
