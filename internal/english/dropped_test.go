package english

import (
	"slices"
	"strings"
	"testing"

	"sayso/internal/step"
)

// A word that can make a check false must change every way of reading it, or leave it unread.
func TestNoWordThatMattersIsDropped(t *testing.T) {
	mattering := strings.Fields("not never no last other twice every except almost second 3 disabled hidden empty")
	for _, form := range Forms() {
		for _, example := range form.Examples {
			readings, _ := Read(example)
			if form.Topic == "API" || moodOf(readings[0][0].Options[0]) == acts {
				continue
			}
			for _, at := range tokenize(example)[1:] {
				for _, word := range mattering {
					changed := example[:at.bytes.Start] + word + " " + example[at.bytes.Start:]
					if others, _ := Read(changed); slices.ContainsFunc(others, func(other step.Reading) bool { return mayMean(other, readings[0]) }) {
						t.Errorf("%s reads as %s", changed, readings[0])
					}
				}
			}
		}
	}
}

// mayMean reports whether the page could take one reading for the best of another.
func mayMean(reading, other step.Reading) bool {
	return slices.EqualFunc(reading, other, func(a, b step.Clause) bool {
		return a.Within == b.Within && slices.ContainsFunc(a.Options, func(option step.Command) bool { return option.String() == b.Options[0].String() })
	})
}
