package execute

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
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
	unitA, unitB := unitOf(a), unitOf(b)
	switch {
	case unitA != bareNumber && unitB != bareNumber && unitA.measure != unitB.measure:
		return 0, fmt.Errorf("%q and %q measure different things", words.Clip(a, 60), words.Clip(b, 60))
	case unitA.measure == unitB.measure:
		first, second = first.Mul(first, big.NewRat(unitA.worth, 1)), second.Mul(second, big.NewRat(unitB.worth, 1))
	}
	return first.Cmp(second), nil
}

// unit is what follows a number. A bare number and one in thousands measure nothing in particular.
type unit struct {
	measure string
	worth   int64
}

var bareNumber = unit{worth: 1}

var units = map[string]unit{
	"b": {"size", 1}, "byte": {"size", 1}, "kb": {"size", 1 << 10}, "mb": {"size", 1 << 20}, "gb": {"size", 1 << 30}, "tb": {"size", 1 << 40},
	"ms": {"time", 1}, "s": {"time", 1e3}, "sec": {"time", 1e3}, "second": {"time", 1e3}, "min": {"time", 60e3}, "minute": {"time", 60e3},
	"h": {"time", 3600e3}, "hour": {"time", 3600e3}, "day": {"time", 86400e3}, "week": {"time", 7 * 86400e3},
	"mg": {"weight", 1}, "g": {"weight", 1e3}, "kg": {"weight", 1e6},
	"mm": {"length", 1}, "cm": {"length", 10}, "m": {"length", 1e3}, "km": {"length", 1e6}, "ml": {"volume", 1}, "l": {"volume", 1e3},
	"k": {"", 1e3}, "million": {"", 1e6}, "billion": {"", 1e9}, "bn": {"", 1e9},
}

func unitOf(text string) unit {
	name := strings.TrimLeftFunc(words.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) })
	isMoney := strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
	switch {
	case name == "m" && (isMoney || strings.Contains(text, "M")):
		return units["million"]
	case name == "b" && isMoney:
		return units["billion"]
	}
	return cmp.Or(units[name], units[strings.Replace(words.Singular(name), "ib", "b", 1)], bareNumber)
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
	isDebit := found[0][2] != "" && strings.HasPrefix(text, "(") && strings.HasSuffix(text, digits[len(digits)-1:]+decimals+")") // as accounts have it
	if ok && (found[0][1]+found[0][3] != "" || strings.HasPrefix(words.Fold(text), "-") || isDebit) {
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
