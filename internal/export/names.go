package export

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"sayso/internal/typescript"
	"sayso/internal/words"
)

const (
	mostWords     = 8
	longestWord   = 24
	reservedWords = "arguments await break case catch class const constructor continue debugger default delete do else enum eval export extends " +
		"false finally for function if implements import in instanceof interface let new null package private protected public return " +
		"static super switch this throw true try typeof undefined var void while with yield"
	// ownWords are the names that generated code and the base classes already use.
	ownWords = "page app api vars test row rows index options dialog tabs answers visited newTab switchTab closeTab answerNextDialog forgetRequests faults cookie setCookie " +
		"stored store answer findTab reply always send repeatUntil resolve last standing request baseURL toString valueOf"
)

// wordsOf lists the words of any text that may stand in a name. Letters of every script may; accents are dropped from Latin ones.
func wordsOf(text string) (all []string) {
	previous := ' '
	text = norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) && previous < unicode.MaxASCII || r == '\'' || r == '’' {
			return -1
		}
		// Parsers differ on the letters that Unicode added lately, and on some that only look like letters.
		if previous = r; r > 0xd7a3 || unicode.Is(unicode.Pattern_Syntax, r) {
			return ' '
		}
		return r
	}, norm.NFKD.String(text)))
	for _, word := range words.SplitName(text) {
		all = append(all, string([]rune(word)[:min(len([]rune(word)), longestWord)]))
	}
	return all[:min(len(all), mostWords)]
}

func capitalised(word string) string {
	runes := []rune(word)
	return string(unicode.ToUpper(runes[0])) + string(runes[1:])
}

// startingWell puts a word before a name that is empty or begins with a digit.
func startingWell(name, word string) string {
	if strings.IndexFunc(name, unicode.IsLetter) != 0 {
		return word + name
	}
	return name
}

func typeName(text string) string {
	var name strings.Builder
	for _, word := range wordsOf(text) {
		name.WriteString(capitalised(word))
	}
	return startingWell(name.String(), "The")
}

func camel(parts []string) string {
	var name strings.Builder
	for i, word := range parts {
		if i > 0 {
			word = capitalised(word)
		}
		name.WriteString(word)
	}
	return startingWell(name.String(), "the")
}

// localName makes any text the name of a parameter, or of a member that the base classes could have too.
func localName(text string) string {
	name := camel(wordsOf(text))
	if slices.Contains(strings.Fields(reservedWords+" "+ownWords), name) || slices.Contains(helpers(), name) {
		return name + "Value"
	}
	return name
}

// constantName is a name for the environment, which takes only ASCII.
func constantName(text string) string {
	ascii := slices.DeleteFunc(wordsOf(text), func(word string) bool {
		return strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII })
	})
	return startingWell(strings.ToUpper(strings.Join(ascii, "_")), "SECRET")
}

func slug(text string) string {
	if name := strings.Join(wordsOf(text), "-"); name != "" {
		return name
	}
	return "test"
}

// free returns the name, or the first of name2, name3 and so on that is not taken.
func free(name, separator string, taken func(string) bool) string {
	for n, base := 2, name; taken(name); n++ {
		name = base + separator + strconv.Itoa(n)
	}
	return name
}

// constant quotes a text that is the generator's own, or has been redacted.
func constant(value string) string {
	if strings.Contains(value, "'") && !strings.Contains(value, `"`) {
		return typescript.Quote(value, '"')
	}
	return typescript.Quote(value, '\'')
}
