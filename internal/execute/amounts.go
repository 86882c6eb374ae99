package execute

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"sayso/internal/words"
)

// compareOrdered orders two dates, or the one number in each of two texts.
func compareOrdered(a, b string) (int, error) {
	if first, err := parseMoment(a); err == nil {
		if second, err := parseMoment(b); err == nil {
			return first.Compare(second), nil
		}
	}
	first, okFirst := amountIn(a)
	second, okSecond := amountIn(b)
	if !okFirst || !okSecond {
		return 0, fmt.Errorf("%q and %q are not one number each", words.Clip(a, 60), words.Clip(b, 60))
	}
	if unitA, unitB := bytesPerUnit(a), bytesPerUnit(b); unitA != nil && unitB != nil {
		first, second = first.Mul(first, unitA), second.Mul(second, unitB)
	}
	return first.Cmp(second), nil
}

// bytesPerUnit is the worth of the unit that a file's size ends in, or nil if the text is no such size.
func bytesPerUnit(text string) *big.Rat {
	unit := strings.TrimLeft(words.Fold(text), "0123456789., ")
	unit = strings.NewReplacer("bytes", "b", "byte", "b", "ib", "b").Replace(unit)
	if power := slices.Index([]string{"b", "kb", "mb", "gb", "tb"}, unit); power >= 0 {
		return new(big.Rat).SetInt64(1 << (10 * power))
	}
	return nil
}

var amount = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[^\pL\d])(-?)(\p{Sc} ?)?(-?)(\d{1,3}(?:[ ,.']\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)?)`)
})

// amountIn reads the one number in a text, with either mark for decimals: "$1,234.50", "1.234,50 €", "-3 °C".
func amountIn(text string) (*big.Rat, bool) {
	found := amount().FindAllStringSubmatch(words.Fold(text), 2)
	if len(found) != 1 {
		return new(big.Rat), false
	}
	digits, decimals := found[0][4], ""
	if at := strings.LastIndexAny(digits, ".,"); at >= 0 {
		// The last mark groups thousands if it is the only kind there is, and is not a lone full stop.
		mark := digits[at : at+1]
		onlyKind := strings.Trim(strings.ReplaceAll(digits, mark, ""), "0123456789") == ""
		if groups := len(digits)-at == 4 && digits[0] != '0' && onlyKind && (mark == "," || strings.Count(digits, mark) > 1); !groups {
			digits, decimals = digits[:at], "."+digits[at+1:]
		}
	}
	digits = strings.NewReplacer(",", "", ".", "", " ", "", "'", "").Replace(digits)
	value, ok := new(big.Rat).SetString(digits + decimals + "e0")
	if ok && (found[0][1]+found[0][3] != "" || strings.HasPrefix(words.Fold(text), "-")) {
		value.Neg(value)
	}
	return value, ok
}

// sameAmount reports whether two texts are one amount: 16.5 and 16.50, or 45 and $45.00, but not $45 and €45.
func sameAmount(actual, want string) bool {
	unit := func(text string) string { return strings.Trim(text, "0123456789.,- ") }
	isCode := func(text string) bool { return len(text) > 1 && text[0] == '0' && text[1] != '.' && text[1] != ',' }
	have, okHave := amountIn(actual)
	wanted, okWant := amountIn(want)
	if !okHave || !okWant || isCode(actual) || isCode(want) || have.Cmp(wanted) != 0 {
		return false
	}
	if unit(want) == "" { // a bare number may leave out the currency
		return strings.TrimFunc(unit(actual), func(r rune) bool { return unicode.Is(unicode.Sc, r) }) == ""
	}
	return unit(actual) == unit(want) && len([]rune(unit(want))) == 1
}
