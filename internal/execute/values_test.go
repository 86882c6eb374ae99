package execute

import (
	"fmt"
	"math/big"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestAmountsAreReadWithEitherDecimalMark(t *testing.T) {
	for text, want := range map[string]string{
		"$1,234.50": "1234.5", "1.234,50 €": "1234.5", "1,200": "1200", "1.5": "1.5", "0,125": "0.125", "1.234.567": "1234567",
		"1 200 kr": "1200", "-$5": "-5", "Total: -3 °C": "-3", "12%": "12", "3 of 4": "", "none": "",
	} {
		wanted, isOne := new(big.Rat).SetString(want)
		if got, ok := amountIn(text); ok != isOne || ok && got.Cmp(wanted) != 0 {
			t.Errorf("amountIn(%q) = %v, %v", text, got, ok)
		}
	}
}

func TestAnAmountEqualsOnlyItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cents, other := rapid.IntRange(100, 99999).Draw(t, "cents"), rapid.IntRange(100, 99999).Draw(t, "other")
		written := func(cents int) string { return fmt.Sprintf("%d.%02d", cents/100, cents%100) }
		if sameAmount("$"+written(cents), written(other)) != (cents == other) || sameAmount("$"+written(cents), "€"+written(cents)) {
			t.Errorf("%d against %d", cents, other)
		}
	})
}

func TestDatesAreSpeltAsTheirInputTakesThem(t *testing.T) {
	for _, c := range [][3]string{
		{"date", "30th of April 2031", "2031-04-30"}, {"date", "Apr 30, 2031", "2031-04-30"}, {"date", "30/04/2031", "2031-04-30"},
		{"date", "04/30/2031", "2031-04-30"}, {"time", "2:30 pm", "14:30"}, {"datetime-local", "2031-04-30 9:05", "2031-04-30T09:05"},
		{"text", "30/04/2031", "30/04/2031"},
	} {
		if got, err := nativeValue(c[0], c[1]); got != c[2] || err != nil {
			t.Errorf("%v: got %q, %v", c, got, err)
		}
	}
	if got, _ := dayNamed("tomorrow+1w:D MMM YYYY", time.Date(2030, 12, 28, 0, 0, 0, 0, time.UTC)); got != "5 Jan 2031" {
		t.Errorf("got %q", got)
	}
}
