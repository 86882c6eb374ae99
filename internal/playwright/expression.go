package playwright

import (
	"strconv"
	"strings"
)

const deepestExpression = 16

// link is a name in a dotted chain, such as Playwright prints for a locator, with its arguments if it is called.
type link struct {
	name   string
	called bool
	args   []argument
}

// argument is a string, a regular expression, an object or another chain. Anything else is empty.
type argument struct {
	text      string
	isText    bool
	isPattern bool
	options   map[string]argument
	chain     []link
}

func (l link) arg(i int) argument {
	if i < len(l.args) {
		return l.args[i]
	}
	return argument{}
}

// scanner reads chains for their meaning only; edits to source go through a real parser.
type scanner struct {
	rest  string
	depth int
}

func parseChain(text string) []link { return (&scanner{rest: text}).chain() }

func (s *scanner) chain() []link {
	var chain []link
	for {
		next := link{name: s.word()}
		for next.name == "await" || next.name == "new" {
			next.name = s.word()
		}
		if next.name == "" {
			return chain
		}
		if next.called = s.take("("); next.called {
			s.list(")", func() { next.args = append(next.args, s.argument()) })
		}
		if chain = append(chain, next); !s.take(".") {
			return chain
		}
	}
}

func (s *scanner) list(closer string, item func()) {
	if s.depth++; s.depth > deepestExpression {
		s.rest = ""
	}
	for s.rest != "" && !s.take(closer) {
		item()
		for s.rest != "" && !s.take(",") && !strings.HasPrefix(s.rest, closer) {
			s.skip()
		}
	}
	s.depth--
}

// skip passes over one piece of an expression that is not understood.
func (s *scanner) skip() {
	switch {
	case s.rest == "":
	case s.take("("):
		s.list(")", func() {})
	case s.take("["):
		s.list("]", func() {})
	case s.take("{"):
		s.list("}", func() {})
	case strings.ContainsAny(s.rest[:1], "'\"`"):
		s.quoted()
	default:
		s.rest = s.rest[1:]
	}
}

func (s *scanner) argument() argument {
	switch s.rest = strings.TrimSpace(s.rest); {
	case s.rest == "":
		return argument{}
	case strings.ContainsAny(s.rest[:1], "'\"`"):
		return argument{text: unescape(s.quoted()), isText: true}
	case s.rest[0] == '/':
		pattern := s.quoted()
		if strings.Contains(s.word(), "i") {
			pattern = "(?i)" + pattern
		}
		return argument{text: pattern, isPattern: true}
	case s.take("{"):
		options := map[string]argument{}
		s.list("}", func() {
			if key := s.word(); s.take(":") {
				options[key] = s.argument()
			}
		})
		return argument{options: options}
	}
	return argument{chain: s.chain()}
}

// quoted returns what stands between the next character and its unescaped twin.
func (s *scanner) quoted() string {
	end := 1
	for ; end < len(s.rest) && s.rest[end] != s.rest[0]; end++ {
		if s.rest[end] == '\\' {
			end++
		}
	}
	inner := s.rest[1:min(end, len(s.rest))]
	s.rest = s.rest[min(end+1, len(s.rest)):]
	return inner
}

func unescape(text string) string {
	var plain strings.Builder
	for {
		at := strings.IndexByte(text, '\\')
		if at < 0 || at == len(text)-1 {
			return plain.String() + text
		}
		plain.WriteString(text[:at])
		r, _, rest, err := strconv.UnquoteChar(text[at:], 0)
		if err != nil { // an escaped quote, or a needless escape
			plain.WriteByte(text[at+1])
			text = text[at+2:]
			continue
		}
		plain.WriteRune(r)
		text = rest
	}
}

func (s *scanner) word() string {
	s.rest = strings.TrimSpace(s.rest)
	rest := strings.TrimLeftFunc(s.rest, isNameRune)
	word := s.rest[:len(s.rest)-len(rest)]
	s.rest = rest
	return word
}

func (s *scanner) take(token string) (taken bool) {
	s.rest, taken = strings.CutPrefix(strings.TrimSpace(s.rest), token)
	return taken
}
