package english

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/step"
	"sayso/internal/words"
)

var fakeWords = synonyms[string]{
	{"email", "email, e-mail, email address, e-mail address"},
	{"name", "name, full name"},
	{"firstName", "first name"},
	{"lastName", "last name, surname"},
	{"username", "username, user name"},
	{"password", "password"},
	{"phone", "phone, phone number"},
	{"company", "company, company name"},
	{"address", "address, street address"},
	{"city", "city"},
	{"zip", "zip, zip code, postcode, postal code"},
	{"word", "word, string, text, value"},
	{"sentence", "sentence, message, comment, description"},
	{"number", "number"},
	{"uuid", "uuid, guid, id"},
}

// valueForms are the values that are described and not given.
func valueForms() []form[step.Value] {
	named := func(name string) func(args) []step.Value {
		return func(args) []step.Value { return []step.Value{step.Var(name)} }
	}
	return []form[step.Value]{
		{pattern: "[the|a] (text|value|word|words|phrase|sentence|string|number|term|keyword|query|search term|date|amount) [:] <quoted>|[the] (text|value) as <quoted>", build: func(a args) []step.Value {
			return []step.Value{a.value("quoted")}
		}},
		{pattern: "the [following] (text|value|message) : <raw>", last: true, build: func(a args) []step.Value {
			if a.p.hasQuotation(a.span("raw")) || a.holds("raw", preposition|conjunction) {
				return nil
			}
			return []step.Value{a.value("raw")}
		}},
		{pattern: "(the|a|an) <sort:word> (text|notice|wording) <quoted>", build: func(a args) []step.Value {
			if a.holds("sort", judgement|shape) || a.p.matters(a.span("sort")) {
				return nil
			}
			return []step.Value{a.value("quoted")}
		}},
		{pattern: "the (text|value|word|number|term|search term|keyword|date|amount) <word>", build: func(a args) []step.Value {
			if !a.isLabel("word") && (a.p.tokens[a.whole.to-1].class&^openClass != 0 || !a.p.before(a.span("word")).among("word term keyword")) {
				return nil
			}
			return []step.Value{a.value("word")}
		}},
		{pattern: "[a|an|the|some] (random|fake|unique|generated|randomly generated|new random|same random) <fake>", build: func(a args) []step.Value {
			return []step.Value{step.Var("random." + arg[string](a, "fake"))}
		}},
		{pattern: "[the|my] (remembered|stored|saved|noted|captured|copied) [value] <variable>", build: func(a args) []step.Value {
			return []step.Value{step.Var(arg[string](a, "variable"))}
		}},
		{pattern: "today|[the] (today's|todays|today) date|[the] current date", build: named("today")},
		{pattern: "tomorrow|tomorrow's date", build: named("tomorrow")},
		{pattern: "yesterday|yesterday's date", build: named("yesterday")},
		{pattern: "[a|the] [date] <number> <word> (from now|from today|after today|later|ahead|in the future)", build: relativeDate("+")},
		{pattern: "[a|the] [date] <number> <word> (ago|before today|in the past)", build: relativeDate("-")},
		{pattern: "<number> (percent|per cent)", build: func(a args) []step.Value {
			number := a.p.value(a.span("number"))
			return []step.Value{number, slices.Concat(number, step.Text("%"))}
		}},
		{pattern: "my (username|user name)", build: named("username")},
		{pattern: "my password", build: named("password")},
		{pattern: "[the|a|my] [current] (totp|one-time|2fa|authenticator) (code|token|password)", build: named("totp")},
	}
}

func relativeDate(sign string) func(args) []step.Value {
	return func(a args) []step.Value {
		unit := words.Singular(a.phrase("word"))
		if !slices.Contains([]string{"day", "week", "month", "year"}, unit) {
			return nil
		}
		return []step.Value{step.Var(fmt.Sprintf("today%s%d%c", sign, arg[int](a, "number"), unit[0]))}
	}
}

// describedValue reads "a random email" and "tomorrow". With a capital, "Today" is just that text.
func (p *parser) describedValue(s span) []choice {
	if p.capitalised(s.from) && startsWithLetter(p.word(s, 0)) {
		return nil
	}
	described := p.values.read(p, s)
	switch {
	case described == nil:
		return nil
	case p.tokens[s.to-1].among("percent cent") && len(described) > 1: // with its sign or without
		return []choice{{described[0].value, 0}, {described[1].value, lessLikely}}
	}
	return only(described[0].value, 0)
}

// typed reads a value to type: quoted, described, or else as written.
func (p *parser) typed(s span) []choice {
	if p.isQuotation(s) {
		return only(p.value(s), 0)
	}
	if described := p.describedValue(s); described != nil {
		return described
	}
	if cost, possible := p.typedCost(s); possible {
		return only(p.value(s), cost)
	}
	return nil
}

// wanted reads an expected value. Lower-case prose is a judgement ("updated correctly") more often than a value.
func (p *parser) wanted(s span) []choice {
	if p.isQuotation(s) {
		return only(p.value(s), 0)
	}
	if described := p.describedValue(s); described != nil {
		return described
	}
	if n := slices.Index(numberNames, p.phrase(s)); n >= 0 && !p.capitalised(s.from) {
		return p.figure(s)
	}
	if p.tokens[s.from].word == "up" && p.before(s).startsWith("show") || p.isEitherState(s) {
		return nil
	}
	if !p.isLabel(s) && (p.describesValue(s) || p.has(s, vague|auxiliary) || p.noun(s.last()) != nil) {
		return nil
	}
	return p.textValue(s)
}

// isEitherState is true of "enabled/disabled", which leaves the choice to the reader.
func (p *parser) isEitherState(s span) bool {
	one, other, both := strings.Cut(p.phrase(s), "/")
	return both && classes()[one]&classes()[other]&predicate != 0
}

func wordWhere(fits func(string) bool) func(*parser, span) []choice {
	return func(p *parser, s span) []choice {
		if p.isQuotation(s) || fits(p.written(s)) {
			return only(p.value(s), 0)
		}
		return nil
	}
}

// bracketed reads a few words of a slot in brackets: "(gear icon)".
func bracketed(kind string) func(*parser, span) []choice {
	const most = 8
	return func(p *parser, s span) []choice {
		inside := span{s.from + 1, s.to - 1}
		if inside.len() < 1 || inside.len() > cmp.Or(p.slots[kind].most, most) || p.word(s, 0) != "(" || p.word(s.last(), 0) != ")" {
			return nil
		}
		return p.as(kind, inside)
	}
}

// oneWord reads a quotation, or one word that is not grammar.
func (p *parser) oneWord(s span) []choice {
	if t := p.tokens[s.from]; t.plain(grammatical|vague|bracket|placeholder) && t.word != "password" || t.is(separator) {
		return nil
	}
	return only(p.value(s), 0)
}

func isFileName(text string) bool {
	at := strings.LastIndexByte(text, '.')
	return isVariable(text) || at > 0 && len(text)-at <= 6 && strings.ContainsFunc(text[at:], unicode.IsLetter) && text != "e.g"
}

// url reads an address: with a scheme or a host, a path, or a variable.
func (p *parser) url(s span) []choice {
	text := p.written(s)
	host, _, hasPath := strings.Cut(strings.ToLower(text), "/")
	host, port, _ := strings.Cut(host, ":")
	_, hasPort := wholeNumber(port)
	switch {
	case s.len() != 1 || text == "":
		return nil
	case text[0] == '/', strings.Contains(text, "://"), strings.HasPrefix(text, "#/"), strings.HasPrefix(text, "./"), text[0] == '?' && len(text) > 1:
	case strings.HasPrefix(text, "{{"), strings.HasPrefix(text, "${"), host == "about" && port != "", host == "data" && port != "":
	case strings.Contains(text, " ") || strings.Contains(host, "@"):
		return nil
	case hasPort, host == "localhost", isHost(host):
	case hasPath && !strings.ContainsFunc(text[:1], unicode.IsUpper):
	default:
		return nil
	}
	return only(p.value(s), 0)
}

func isHost(text string) bool {
	const endings = " com org net io dev app ai co edu gov info test local localhost example uk de fr nl eu us ca au in jp me tv html htm php aspx jsp "
	at := strings.LastIndexByte(text, '.')
	return at > 0 && (strings.Contains(endings, " "+text[at+1:]+" ") || strings.HasPrefix(text, "www.") || strings.Count(text, ".") == 3 && unicode.IsDigit(rune(text[0])))
}

// regexp reads /a pattern/, with an optional i after it.
func (p *parser) regexp(s span) []choice {
	text, flags := p.written(s), ""
	if trimmed, folds := strings.CutSuffix(text, "/i"); folds {
		text, flags = trimmed+"/", "(?i)"
	}
	if len(text) < 3 || text[0] != '/' || text[len(text)-1] != '/' {
		return nil
	}
	return only(step.ParseValue(flags+text[1:len(text)-1]), 0)
}

// variable reads a variable's name: orderId, "orderId", {{orderId}} or order number.
func (p *parser) variable(s span) []choice {
	text := p.written(s)
	if isVariable(text) {
		return only(step.ParseValue(text)[0].Text, 0)
	}
	name := strings.TrimPrefix(words.Tidy(text), "$")
	isName := p.isQuotation(s) || !p.has(s, grammatical) || s.len() == 1 && p.before(s).word == "as" && p.tokens[s.from].among("before after")
	if !isName || !isVariable("{{"+name+"}}") {
		return nil
	}
	return only(name, 0)
}

// secret marks a value's own text as a password.
func secret(value step.Value) step.Value {
	value = slices.Clone(value)
	for i := range value {
		if value[i].Kind == step.Literal && value[i].Text != "" {
			value[i].Kind = step.Secret
		}
	}
	return value
}

// valueFor is a value as it is typed into a field: secret, if the field is named as a password's.
func valueFor(field *step.Target, value step.Value) step.Value {
	if field == nil {
		return value
	}
	isPassword := slices.ContainsFunc(words.Split(field.Name.String()), func(word string) bool {
		return word == "password" || word == "passphrase" || word == "passcode" || word == "passwd"
	})
	if isPassword {
		return secret(value)
	}
	return value
}

// isSlug is true of "my-first-post", which is written as no label is.
func isSlug(text string) bool {
	return strings.ContainsAny(text, "-_") && !strings.ContainsFunc(text, func(r rune) bool { return r == ' ' || unicode.IsUpper(r) })
}

func looksLikePattern(text string) bool {
	return strings.HasPrefix(text, "^") || slices.ContainsFunc([]string{`\`, ".*", ".+", "]+"}, func(sign string) bool { return strings.Contains(text, sign) })
}
