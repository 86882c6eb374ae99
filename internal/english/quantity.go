package english

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"sayso/internal/step"
)

var (
	numberNames  = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
	ordinalNames = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth")
)

func wholeNumber(word string) (int, bool) {
	if word == "" || word[0] < '0' || word[0] > '9' {
		return 0, false
	}
	n, err := strconv.ParseInt(strings.ReplaceAll(word, ",", ""), 10, 32)
	return int(n), err == nil
}

// unquoted is the folded text of one token, quoted or not.
func (p *parser) unquoted(s span) string {
	if p.isQuotation(s) {
		return strings.ToLower(p.written(s))
	}
	return p.phrase(s)
}

func (p *parser) number(s span) []choice {
	word := p.unquoted(s)
	if n, ok := wholeNumber(word); ok {
		return only(n, 0)
	}
	if n := slices.Index(numberNames, word); n >= 0 {
		return only(n, 0)
	}
	return nil
}

// figure reads a number, a sum of money or a variable: 3, $4.50, 20 EUR, {{total}}.
func (p *parser) figure(s span) []choice {
	if n := slices.Index(numberNames, p.phrase(s)); n >= 0 {
		return only(step.Text(strconv.Itoa(n)), 0)
	}
	first := p.written(s.first())
	if !strings.ContainsFunc(first, unicode.IsDigit) && !isVariable(first) || s.len() == 2 && (!p.tokens[s.to-1].marked || p.hasQuotation(s)) {
		return nil
	}
	return only(p.value(s), 0)
}

func isVariable(text string) bool {
	if !strings.HasSuffix(text, "}") {
		return false
	}
	value := step.ParseValue(text)
	return len(value) == 1 && value[0].Kind == step.Variable
}

func (p *parser) ordinal(s span) []choice {
	phrase := strings.ReplaceAll(p.phrase(s), "-", " ")
	switch phrase {
	case "last", "final", "very last":
		return only(-1, 0)
	case "very first", "topmost":
		return only(1, 0)
	case "penultimate", "next to last":
		return only(-2, 0)
	}
	word, rest, _ := strings.Cut(phrase, " ")
	n := slices.Index(ordinalNames, word) + 1
	if digits := strings.TrimRight(word, "stndrh"); len(digits) == len(word)-2 && n == 0 {
		n, _ = wholeNumber(digits)
	}
	switch {
	case n == 0:
	case rest == "":
		return only(n, 0)
	case rest == "last" || rest == "to last" || rest == "from last":
		return only(-n, 0)
	}
	return nil
}

var orderingWords = synonyms[step.Op]{
	{step.Greater, "greater than, more than, higher than, larger than, bigger than, over, above, >"},
	{step.AtLeast, "at least, greater than or equal to, more than or equal to, no less than, no fewer than, a minimum of, >=, ≥"},
	{step.Less, "less than, fewer than, lower than, smaller than, under, below, <"},
	{step.AtMost, "at most, less than or equal to, no more than, no greater than, up to, a maximum of, <=, ≤"},
}

// amount reads "3", "exactly three", "at least 2" and "2 or more".
func (p *parser) amount(s span) []choice {
	op, n := step.Equals, s.last()
	switch lead, tail := p.phrase(s.without(1)), p.phrase(s.after(1)); {
	case tail == "or more":
		op, n = step.AtLeast, s.without(2)
	case tail == "or fewer" || tail == "or less":
		op, n = step.AtMost, s.without(2)
	case tail == "single" && lead == "a":
		return only(step.Amount{Op: op, N: step.Text("1")}, 0)
	case !slices.Contains([]string{"", "exactly", "only", "just", "all", "a total of", "precisely"}, lead):
		ordering := p.as("ordering", s.without(1))
		if ordering == nil {
			return nil
		}
		op = ordering[0].value.(step.Op)
	}
	if number := p.number(n); number != nil && (!p.isQuotation(n) || n.to < len(p.tokens) && !p.tokens[n.to].is(grammatical)) {
		return only(step.Amount{Op: op, N: step.Text(strconv.Itoa(number[0].value.(int)))}, 0)
	}
	if isVariable(p.written(n)) && !p.isQuotation(n) {
		return only(step.Amount{Op: op, N: p.value(n)}, unlikely)
	}
	return nil
}

// times reads "twice", "3 times" and "at least once" as an amount.
func (p *parser) times(s span) []choice {
	last := p.tokens[s.to-1].word
	if last == "times" || last == "time" {
		if s.len() == 1 {
			return nil
		}
		return p.amount(s.without(1))
	}
	n := slices.Index([]string{"once", "twice", "thrice"}, last) + 1
	amount := step.Amount{Op: step.Equals, N: step.Text(strconv.Itoa(n))}
	if lead := s.without(1); n > 0 && slices.Contains([]string{"", "exactly", "only", "just"}, p.phrase(lead)) {
		return only(amount, 0)
	} else if ordering := p.as("ordering", lead); n > 0 && ordering != nil {
		amount.Op = ordering[0].value.(step.Op)
		return only(amount, 0)
	}
	return nil
}

// repeats is how often to do something, or zero if the amount is not a plain, modest number.
func repeats(amount step.Amount) int {
	const most = 100
	if n, ok := wholeNumber(amount.N.String()); ok && amount.Op == step.Equals && n <= most {
		return n
	}
	return 0
}

// measure splits "2.5 seconds" or "300px" into its number and unit.
func (p *parser) measure(s span) (n float64, unit string, ok bool) {
	number, unit := p.unquoted(s.first()), p.phrase(s.after(1))
	if s.len() == 1 {
		digits := strings.TrimRightFunc(number, unicode.IsLetter)
		number, unit = digits, number[len(digits):]
	}
	if named := slices.Index(numberNames, number); named >= 0 {
		return float64(named), unit, true
	}
	if number == "" || !unicode.IsDigit(rune(number[0])) {
		return 1, unit, number == "a"
	}
	n, err := strconv.ParseFloat(strings.ReplaceAll(number, ",", ""), 64)
	return n, unit, err == nil && n < 1e7
}

func (p *parser) duration(s span) []choice {
	if s.len() == 0 || s.len() > 3 {
		return nil
	}
	if p.phrase(s) == "half a second" {
		return only(time.Second/2, 0)
	}
	n, unit, ok := p.measure(s)
	var each time.Duration
	switch unit {
	case "ms", "millisecond", "milliseconds", "millis", "msec":
		each = time.Millisecond
	case "s", "sec", "secs", "second", "seconds", "second(s)":
		each = time.Second
	case "min", "mins", "minute", "minutes":
		each = time.Minute
	}
	if !ok || each == 0 {
		return nil
	}
	return only(time.Duration(n*float64(each)), 0)
}

func (p *parser) pixels(s span) []choice {
	if n, unit, ok := p.measure(s); ok && n >= 1 && (unit == "px" || unit == "pixels" || unit == "pixel") {
		return only(int(n), 0)
	}
	return nil
}

// size reads 1280x720, "1280 by 720" and "1280 × 720 px".
func (p *parser) size(s span) []choice {
	text := strings.NewReplacer("pixels", "", "px", "", "by", "x", "×", "x", "*", "x", " ", "").Replace(p.unquoted(s))
	left, right, _ := strings.Cut(text, "x")
	width, _ := wholeNumber(left)
	height, _ := wholeNumber(right)
	if width == 0 || height == 0 {
		return nil
	}
	return only(step.Resize{Width: width, Height: height}, 0)
}

func (p *parser) status(s span) []choice {
	if code, ok := wholeNumber(p.unquoted(s)); ok && code >= 100 && code < 600 {
		return only(code, 0)
	}
	return nil
}

func (p *parser) device(s span) []choice {
	name := p.unquoted(s)
	switch name {
	case "mobile", "phone", "smartphone", "mobile phone":
		return only("phone", 0)
	case "tablet":
		return only("tablet", 0)
	case "desktop", "laptop":
		return only("desktop", 0)
	}
	family, _, _ := strings.Cut(name, " ")
	if slices.Contains([]string{"iphone", "ipad", "pixel", "galaxy"}, family) && !p.has(s, grammatical) && p.noun(s.last()) == nil {
		return only(p.written(s), s.len())
	}
	return nil
}

var directionWords = synonyms[string]{
	{"up", "up, upward, upwards, back up"},
	{"down", "down, downward, downwards"},
	{"left", "left, to the left, leftwards"},
	{"right", "right, to the right, rightwards"},
}

var edgeWords = synonyms[string]{
	{"up", "top, very top, start, beginning"},
	{"down", "bottom, very bottom, base, foot, end, very end"},
	{"left", "far left, left edge, left end"},
	{"right", "far right, right edge, right end"},
}

// sortingWords tell whether an order is descending.
var sortingWords = synonyms[bool]{
	{false, "ascending, in ascending order, ascending order, in a to z order, in a-z order, asc, alphabetically, in alphabetical order, a-z, a to z, from a to z, low to high, from low to high, lowest to highest, " +
		"from lowest to highest, in increasing order, oldest first, lowest first, from oldest to newest, chronologically, in chronological order, alphabetically ascending"},
	{true, "descending, in descending order, descending order, in z to a order, in z-a order, desc, in reverse alphabetical order, z-a, z to a, from z to a, high to low, from high to low, highest to lowest, " +
		"from highest to lowest, in decreasing order, newest first, highest first, from newest to oldest, in reverse chronological order, alphabetically descending"},
}

// isMeasure reports whether s starts with an unquoted number, sum or variable and holds no noun: "50", "$5 a month", "50 ms".
func (p *parser) isMeasure(s span) bool {
	first := s.first()
	isSum := p.figure(first) != nil && !startsWithLetter(p.word(first, 0)) && p.noun(s.last()) == nil
	return !p.isQuotation(first) && (isSum || p.number(s) != nil)
}
