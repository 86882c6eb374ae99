package plan

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"sayso/internal/step"
	"sayso/internal/words"
)

// Datum is a variable that a model knows only by its name.
type Datum struct {
	Name, Text string
	always     bool // masked however short it is
}

// Data is the variables that a step may use.
type Data []Datum

// shortestMasked keeps a quantity of 1 from standing for every 1 on the page.
const shortestMasked = 3

// mask writes {{name}} wherever a value stands as whole words. A plan thus follows the data as it changes.
func (d Data) mask(text string) string {
	longestFirst := slices.SortedStableFunc(slices.Values(d), func(a, b Datum) int { return cmp.Compare(len(b.Text), len(a.Text)) })
	return Data(longestFirst).split(text)
}

func (d Data) split(text string) string {
	for i, datum := range d {
		if at := words.Index(text, datum.Text, 0); at >= 0 && (datum.always || utf8.RuneCountInString(datum.Text) >= shortestMasked) {
			return d[i+1:].split(text[:at]) + "{{" + datum.Name + "}}" + d[i:].split(text[at+len(datum.Text):])
		}
	}
	return text
}

// value undoes mask. Only these data become variables, whatever else the text has in braces.
func (d Data) value(masked string) step.Value {
	for _, datum := range d {
		if before, after, found := strings.Cut(masked, "{{"+datum.Name+"}}"); found {
			return slices.Concat(d.value(before), step.Var(datum.Name), d.value(after))
		}
	}
	if masked == "" {
		return nil
	}
	return step.Text(masked)
}

// fill puts the values back into masked text.
func (d Data) fill(masked string) string {
	text, _ := d.value(masked).Expand(func(name string) (string, error) {
		return d[slices.IndexFunc(d, func(datum Datum) bool { return datum.Name == name })].Text, nil
	})
	return text
}

// general returns a copy of target that names data by their variables.
func (d Data) general(target *step.Target) *step.Target {
	if target == nil {
		return nil
	}
	copied := *target
	copied.Name, copied.Holding = d.value(d.mask(target.Name.String())), d.value(d.mask(target.Holding.String()))
	copied.In, copied.Near = d.general(target.In), d.general(target.Near)
	return &copied
}

var (
	quotation = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`"([^"]*)"|“([^”]*)”|„([^“”]*)[“”]|«([^»]*)»|「([^」]*)」|‘([^’]*)’|` + "`([^`]*)`" + `|(?:^|\s)'([^']*)'\B`)
	})
	secretWord = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(pass ?(word|code|phrase|wort)s?|pwd|pin|secret|token|api.?key|bearer|mot de passe|kennwort|` +
			`contraseña|clave|senha|wachtwoord|lösenord|hasło|heslo|salasana|parola)\b|şifre|парол|パスワード|密码|密碼|비밀번호`)
	})
)

// quotations lists what a sentence has in quotes, in any language's marks.
func quotations(sentence string) []string {
	var found []string
	for _, match := range quotation().FindAllStringSubmatch(sentence, -1) {
		if text := strings.TrimSpace(strings.Join(match[1:], "")); text != "" {
			found = append(found, text)
		}
	}
	return found
}

// Concealed makes variables of what may be a password in a sentence that speaks of one: its quotations, the word
// after "password", and any word that mixes letters with digits. The grammar has not said which of them it is.
func Concealed(sentence string) Data {
	if !secretWord().MatchString(sentence) {
		return nil
	}
	suspects := slices.DeleteFunc(quotations(sentence), func(text string) bool {
		return secretWord().FindString(text) == text || strings.Contains(text, "{{")
	})
	previous := ""
	for word := range strings.FieldsSeq(quotation().ReplaceAllString(sentence, ` "" `)) {
		bare := strings.TrimRight(word, ".,;:")
		mixed := strings.ContainsFunc(bare, unicode.IsDigit) && len(bare) > shortestMasked
		follows := strings.EqualFold(previous, "password") && len(bare) > len("field")
		if (mixed || follows) && !strings.ContainsAny(bare, "{/") {
			suspects = append(suspects, bare)
		}
		previous = bare
	}
	var data Data
	for i, text := range suspects {
		data = append(data, Datum{Name: fmt.Sprint("hidden", i+1), Text: text, always: true})
	}
	return data
}
