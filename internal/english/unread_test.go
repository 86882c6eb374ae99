package english

import (
	"slices"
	"strings"
	"testing"
)

func TestAnUnreadSentenceSaysWhichWordsAndWhatToWrite(t *testing.T) {
	for _, c := range []struct{ sentence, words, message, hint string }{
		{"Clik the Save button", "Clik", "did you mean “Click”?", "Click the Save button"},
		{`I shoud see "Saved"`, "shoud", "did you mean “should”?", `I should see "Saved"`},
		{`Click "Save`, `"Save`, "no closing quote", `Click "Save"`},
		{"Click the red button", "red", "not exact enough", ""},
		{"Verify the order is processed correctly", "correctly", "not exact enough", ""},
		{`The Save button is displayed correctly`, "correctly", "not exact enough", `write: The Save button is displayed`},
		{"Smash the Save button", "Smash", "not an action", "write: Click the Save button"},
		{"The Stop button should be swapped for a green one", "green", "not exact enough", ""},
		{"The Stop button should be swapped out", "swapped out", "cannot check", `be "swapped out"`},
		{"Click the read the book as it was button", "Click the read the book as it was button", "cannot read", `Click the "read the book as it was" button`},
		{"The message is pinned", "pinned", "cannot check", `is "pinned"`},
		{`Green banner: "Saved"`, "Green", "not exact enough", `write: banner: "Saved"`},
		{"The Total changes from 5 to 6", "from 5", "what a value was", "write: The Total changes to 6"},
		{"Log in as ada", "Log in as ada", "give the password", "write: Log in as ada with password {{password}}"},
		{"Buy a teapot", "Buy a teapot", "cannot read", ""},
		{`Click "Save" and frobnicate the widget and press Enter`, "frobnicate the widget", "cannot read", ""},
		{`Upload "a.png" without a caption`, "without a caption", "cannot read", `write: Upload "a.png"`},
		{"The Dark mode switch is enabled", "enabled", "can mean two things", "is on"},
		{"  ", "  ", "empty", ""},
	} {
		_, unread := Read(c.sentence)
		if unread == nil {
			t.Errorf("%s reads as %s", c.sentence, bestReading(c.sentence))
			continue
		}
		words := c.sentence[unread.Span.Start:unread.Span.End]
		if words != c.words || !strings.Contains(unread.Message, c.message) || !strings.Contains(unread.Hint, c.hint) || c.hint == "" && unread.Hint != "" {
			t.Errorf("%s: %q, %+v", c.sentence, words, unread)
		}
	}
}

func TestEachDoubtRefusesItsExample(t *testing.T) {
	for _, o := range objections {
		for _, d := range o.doubts {
			if _, unread := Read(d.example); unread == nil || !strings.Contains(unread.Message, o.reason) {
				t.Errorf("%s reads as %s, or is refused with %+v", d.example, bestReading(d.example), unread)
			}
		}
	}
}

func TestWordsThatNoPagePrintsAreRefused(t *testing.T) {
	for _, sentence := range overlong {
		if _, unread := Read(sentence); unread == nil || !strings.Contains(unread.Message, holdsMore) {
			t.Errorf("%s reads as %s, or is refused with %+v", sentence, bestReading(sentence), unread)
		}
	}
}

func TestADescriptionIsReadOnceTheTestHasTypedIt(t *testing.T) {
	const typing, check = "Type old notes into Title", "I should not see old notes"
	typed, _ := Read(typing)
	if _, unread := Read(check); unread == nil {
		t.Errorf("%s is read by itself", check)
	}
	if got := ReadKnowing(check, GivenTexts(typing, typed[0])); got == nil || got[0].String() != `Verify the text "old notes" is not shown` {
		t.Errorf("got %v", got)
	}
	if got := ReadKnowing(check, []string{"new notes"}); got != nil {
		t.Errorf("other text gives %v", got)
	}
}

func TestOversizedSentencesAreRefused(t *testing.T) {
	for sentence, want := range map[string]string{
		"Click " + strings.Repeat("Save ", maxWords):                 "more than 150 words",
		`Type "` + strings.Repeat("x", maxBytes) + `"`:               "longer than 64 KiB",
		"If " + strings.Repeat("A is B and C in D if E for F, ", 11): "too many ways",
	} {
		if _, unread := Read(sentence); unread == nil || !strings.Contains(unread.Message, want) {
			t.Errorf("%.40s: %+v", sentence, unread)
		}
	}
}

func TestLongOrdinarySentencesAreRead(t *testing.T) {
	for sentence, clauses := range map[string]int{
		`Type "` + strings.Repeat("word ", 10_000) + `" into Notes`:                                     1,
		strings.Repeat(`type "x" into the Name field, click the Save button, then `, 8) + "go back":     17,
		`I should see ` + strings.Repeat(`"An item", `, 40) + `and "The last"`:                          41,
		"Fill in " + strings.Repeat("First name with Ada Byron, ", 12) + "and Email with a@example.com": 13,
	} {
		if readings, unread := Read(sentence); unread != nil || len(readings[0]) != clauses {
			t.Errorf("%.60s: %.200v, %+v", sentence, readings, unread)
		}
	}
}

func TestReadKeys(t *testing.T) {
	for chord, want := range map[string][]string{
		"ctrl+shift+P": {"Control", "Shift", "p"}, "Cmd - Enter": {"Meta", "Enter"}, "pgup": {"PageUp"}, "Page Down": {"PageDown"},
		"ctrl++": {"Control", "+"}, "space": {" "}, "f12": {"F12"}, "num7": {"7"}, "f99": nil, "save": nil, "": nil,
	} {
		if got, _ := ReadKeys(chord); !slices.Equal(got, want) {
			t.Errorf("%q is %q", chord, got)
		}
	}
}

func TestReadTarget(t *testing.T) {
	if got := ReadTarget("the second Remove button in the dialog"); got == nil || got[0].String() != `the second "Remove" button in the dialog` {
		t.Errorf("got %v", got)
	}
	if got := ReadTarget("any of the red things"); got != nil {
		t.Errorf("got %v", got)
	}
}
