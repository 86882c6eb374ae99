package spec

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"sayso/internal/files"
	"sayso/internal/step"
	"sayso/internal/words"
	"sayso/internal/yamlfile"
)

// Folders that hold steps for tests to use, and no tests.
const (
	snippetFolder   = "snippets"
	lifecycleFolder = "lifecycle"
)

// Limits on what one test may include.
const (
	maxNesting  = 16
	maxIncluded = 10_000
)

// reuse compiles a line that calls a phrase or a snippet, or logs in as one of the project's roles.
func (f *frame) reuse(l line) ([]step.Step, bool) {
	if steps, ok := f.callPhrase(l); ok {
		return steps, true
	}
	if name, written, ok := snippetCall(l.text); ok {
		arguments, err := parseArguments(written)
		if err != nil {
			return f.refuse(l, "%v", err), true
		}
		return f.include(l, name, arguments), true
	}
	return f.logInAs(l)
}

const (
	subject = `(?:(?:I|we|(?:the )?user) )?`
	literal = `"[^"]*"|“[^”]*”|'[^']*'|` + "`[^`]*`"
)

var snippetSentence = pattern(`(?is)^` + subject + `(?:run|include|use|do|call|perform)s?:? (?:the )?(?:` +
	`snippet:? (` + literal + `|\S+?)|(` + literal + `|\S+) snippet|` +
	`(?:steps (?:in|of|from) |file )?(["“'` + "`" + `][^"”'` + "`" + `]+\.(?:txt|md|ya?ml|feature)["”'` + "`" + `]|\S+\.(?:txt|md|ya?ml|feature)|snippets/\S+?))` +
	`(?:,? with:?(?: (.+))?|[.:]?)$`)

// snippetCall reads `Run snippets/login.txt with name "Ann"` and `Use the login snippet`.
func snippetCall(text string) (name, arguments string, ok bool) {
	if lower := strings.ToLower(text); !strings.Contains(lower, "snippet") &&
		!slices.ContainsFunc(extensions(), func(extension string) bool { return strings.Contains(lower, extension) }) {
		return "", "", false
	}
	match := snippetSentence().FindStringSubmatch(text)
	if match == nil {
		return "", "", false
	}
	return unquote(match[1] + match[2] + match[3]), match[4], true
}

var argument = pattern(`(?is)^(?:(` + literal + `) (?:as|for) (?:the )?([\pL_][\pL\d_.-]*?)|(?:the )?([\pL_][\pL\d_.-]*)(?: ?[=:] ?| (?:as |set to |of )?)(` + literal + `|\{\{[^{}]+\}\}|[^\s,"“]+?))` +
	`(?:,? and |, ?|\.?$)`)

func parseArguments(text string) (map[string]string, error) {
	arguments := map[string]string{}
	for text != "" {
		match := argument().FindStringSubmatch(text)
		if match == nil {
			return nil, fmt.Errorf(`a snippet's values are written as: with name "Ann" and city "Oslo"`)
		}
		arguments[match[2]+match[3]] = unquote(match[1] + match[4])
		text = text[len(match[0]):]
	}
	return arguments, nil
}

// include writes out a snippet's steps. Its own data are the defaults of its arguments.
func (f *frame) include(l line, name string, arguments map[string]string) []step.Step {
	path, err := f.reader.findFile(l.pos.File, name, extensions()...)
	if err != nil {
		return f.refuse(l, "%v", err)
	}
	doc, err := f.reader.snippet(path)
	switch {
	case err != nil:
		return f.refuse(l, "%v", err)
	case len(doc.tests) != 1:
		return f.refuse(l, "a snippet is one list of steps, but %s holds %d", path, len(doc.tests))
	case len(doc.shared.cleanup)+len(doc.tests[0].cleanup)+len(doc.tests[0].examples) > 0:
		return f.refuse(l, "%s has a clean-up or examples, which only a test may have", path)
	}
	inner := f.enter(l, path, arguments)
	inner.phrases = slices.Concat(doc.phrases, f.phrases)
	for name, value := range merged(doc.shared.variables, doc.tests[0].variables) {
		if _, given := inner.word(name); !given {
			inner.words[name] = value.String()
		}
	}
	steps := f.call(l, inner, slices.Concat(doc.shared.setup, doc.tests[0].setup, doc.tests[0].steps))
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		if !inner.used[name] && !slices.ContainsFunc(steps, isUnread) {
			return f.refuse(l, "%s does not use {{%s}}", path, name)
		}
	}
	return steps
}

func isUnread(s step.Step) bool { return s.Unread != nil }

// enter returns the frame of a call. A row of the line's table, bound by the caller, adds to its arguments.
func (f *frame) enter(l line, name string, arguments map[string]string) *frame {
	inner := *f
	inner.words, inner.used, inner.bound = map[string]string{}, map[string]bool{}, true
	if l.table != nil {
		maps.Copy(inner.words, f.words)
	}
	for name, text := range arguments {
		if f.bound {
			text = f.bind(step.ParseValue(text)).String()
		}
		inner.words[name] = text
		f.reader.protect(asNamed(name, step.ParseValue(text)))
	}
	inner.via, inner.chain = append(slices.Clip(f.via), l.pos), append(slices.Clip(f.chain), name)
	return &inner
}

// call compiles the lines of a snippet or a phrase, within the limits.
func (f *frame) call(l line, inner *frame, lines []line) []step.Step {
	name := inner.chain[len(inner.chain)-1]
	if start := slices.Index(f.chain, name); start >= 0 {
		return f.refuse(l, "these include each other without end: %s", strings.Join(inner.chain[start:], " → "))
	}
	if len(f.chain) == maxNesting {
		return f.refuse(l, "snippets and phrases are nested deeper than the limit of %d", maxNesting)
	}
	if len(lines) == 0 {
		return f.refuse(l, "%s has no steps", name)
	}
	steps := inner.compileAll(lines, l.keyword)
	if l.table != nil {
		maps.Copy(f.used, inner.used)
	}
	if *f.budget < 0 {
		return f.refuse(l, "the test includes more than the limit of %d steps", maxIncluded)
	}
	return steps
}

func (r *reader) snippet(path string) (*document, error) {
	return r.snippets.get(path, func() (*document, error) {
		text, err := files.ReadText(path)
		if err != nil {
			return nil, err
		}
		return parse(path, text)
	})
}

var logInSentence = pattern(`(?i)^` + subject + `(?:(?:am|is|are) )?(?:log|sign)(?:s|g?ed)?(?: |-)?(?:in|on) as (?:an? |the )?(\S+?)(?: user| role)?\.?$`)

// logInAs reads "Log in as admin" when that is one of the project's roles.
func (f *frame) logInAs(l line) ([]step.Step, bool) {
	if !strings.Contains(strings.ToLower(l.text), " as ") {
		return nil, false
	}
	match := logInSentence().FindStringSubmatch(l.text)
	if match == nil {
		return nil, false
	}
	name, roles := unquote(match[1]), f.reader.config.Roles()
	if f.bound {
		name = f.bind(step.ParseValue(name)).String()
	}
	if i := slices.IndexFunc(roles, func(role string) bool { return words.Equal(role, name) }); i >= 0 {
		return f.command(l, step.LogIn{User: step.Var(roles[i] + ".username"), Password: step.Var(roles[i] + ".password")}), true
	}
	if len(roles) > 0 && !readable(l.text) {
		return f.refuse(l, "%v", yamlfile.Unknown("role", name, roles)), true
	}
	return nil, false
}
