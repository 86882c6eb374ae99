package english

import (
	"flag"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sayso/internal/step"
)

var rewrite = flag.Bool("rewrite", false, "rewrite testdata/readings.tsv and docs/steps.md")

const (
	readingsFile = "testdata/readings.tsv"
	noReading    = "unread"
)

// pinned gives the sentences of the readings file and the best reading of each.
func pinned(t testing.TB) (sentences, readings []string) {
	t.Helper()
	data, err := os.ReadFile(readingsFile)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		sentence, reading, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		sentences, readings = append(sentences, sentence), append(readings, reading)
	}
	return sentences, readings
}

func bestReading(sentence string) string {
	readings, unread := Read(sentence)
	if unread != nil {
		return noReading
	}
	return readings[0].String()
}

// pageSentences are the pinned sentences and the examples of the forms.
func pageSentences(t testing.TB) []string {
	sentences, _ := pinned(t)
	for _, form := range Forms() {
		if form.Topic != "API" {
			sentences = append(sentences, form.Examples...)
		}
	}
	return sentences
}

func allOptions(sentence string) (options []step.Command) {
	readings, _ := Read(sentence)
	for _, reading := range readings {
		for _, clause := range reading {
			options = append(options, clause.Options...)
		}
	}
	return options
}

func TestSentencesReadAsPinned(t *testing.T) {
	sentences, want := pinned(t)
	var table strings.Builder
	for i, sentence := range sentences {
		got := bestReading(sentence)
		table.WriteString(sentence + "\t" + got + "\n")
		if got != want[i] && !*rewrite {
			t.Errorf("%s\n got: %s\nwant: %s", sentence, got, want[i])
		}
	}
	if *rewrite {
		if err := os.WriteFile(readingsFile, []byte(table.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCommandsReadBackFromTheirOwnWords(t *testing.T) {
	for _, sentence := range pageSentences(t) {
		readings, _ := Read(sentence)
		if readings == nil {
			continue
		}
		for _, clause := range readings[0] {
			canonical := clause.String()
			again, unread := Read(canonical)
			if unread != nil {
				t.Errorf("%s\n prints as %s\n which is unread", sentence, canonical)
			} else if got := again[0].String(); got != canonical || reflect.TypeOf(again[0][0].Options[0]) != reflect.TypeOf(clause.Options[0]) {
				t.Errorf("%s\n prints as %s\n which reads as %s", sentence, canonical, got)
			}
		}
	}
}

func TestThePageIsOfferedEachSoundMeaning(t *testing.T) {
	for sentence, wanted := range map[string][]string{
		"Click Sign in in the header":         {`Click "Sign in" in the header`},
		"Click Copy link":                     {`Click "Copy link"`, `Click the "Copy" link`},
		"Click Save and close":                {`Click "Save and close"`},
		"Click Salt and Pepper":               {`Click "Salt and Pepper"`, `Click "Salt"`, `Click "Pepper"`},
		"Enter Made in Italy in Origin":       {`Enter "Made in Italy" into "Origin"`},
		`Click Live under "By status"`:        {`Click "Live" in "By status"`, `Click "Live" below "By status"`},
		"I should see 3 items":                {`Verify the text "3 items" is shown`, `Verify there are 3 items`},
		"The Help link is visible":            {`Verify the "Help" link is visible`, `Verify the text "Help link" is shown`},
		"Press Delete":                        {`Click "Delete"`, `Press Delete`},
		`Click "#general"`:                    {`Click "#general"`, `Click the element with css "#general"`},
		"Click the first class option":        {`Click the "first class" option`, `Click the first "class" option`},
		"Invalid password error is displayed": {`Verify the text "Invalid password" is shown`},
	} {
		var offered []string
		for _, option := range allOptions(sentence) {
			offered = append(offered, option.String())
		}
		for _, want := range wanted {
			if !slices.Contains(offered, want) {
				t.Errorf("%s\n does not offer %s\n among %q", sentence, want, offered)
			}
		}
	}
}

// A check passes if any reading holds, and an action takes any option that exists, so none may say less than the user did.
func TestNoAlternativeIsWeakerThanTheWords(t *testing.T) {
	for sentence, weaker := range map[string]string{
		`Verify "A" and "B" are not shown`:             `Verify the text "A" is shown`,
		`Check "A" and "B" are shown`:                  `Tick "A"`,
		`I should see "A" and "B" in the table`:        `Verify the text "A" is shown`,
		`The "A" and "B" buttons are visible`:          `Verify the text "A" is shown`,
		`I should see a row with "Ada" and "Admin"`:    `Verify the text "Admin" is shown`,
		"I should see Hello, Kim":                      `Verify the text "Hello" is shown`,
		"I should see Book now":                        `Verify the text "Book" is shown`,
		"I should see No results":                      `Verify the result is not visible`,
		"I should see Thank you for your order":        `Verify the "Thank you" element next to "your order" is visible`,
		"There should be 3 items in the list":          `Verify the text "3 items" is shown in the list`,
		"The table has 3 rows":                         `Verify the row containing "3" in the table is visible`,
		"Status is Not started":                        `Verify "Status" is not "started"`,
		"Status is All done":                           `Verify "Status" is "done"`,
		"Next button is disabled":                      `Verify the button is disabled`,
		"Confirm Password is empty":                    `Verify "Password" is empty`,
		"The notification count is 0":                  `Verify the number of notifications is "0"`,
		"I am on /cart":                                `Open "/cart"`,
		"Type hello into Comment":                      `Type "hello into Comment"`,
		"Type Ada into First name":                     `Enter "Ada" into the first "name"`,
		"Set Quantity to 6 in the row for Bob":         `Enter "6 in the row for Bob" into "Quantity"`,
		"Click Delete row":                             `Click the row containing "Delete"`,
		`In the dialog, I see "A" and I see "B"`:       `Verify the text "B" is shown`,
		`Press "Delete"`:                               `Press Delete`,
		"Type a into Name and b into Email":            `Enter "a into Name and b" into "Email"`,
		`If "A" is shown, click Save and click Finish`: `Click "Finish"`,
	} {
		options := allOptions(sentence)
		if options == nil {
			t.Errorf("%s is unread", sentence)
		}
		if slices.ContainsFunc(options, func(option step.Command) bool { return option.String() == weaker }) {
			t.Errorf("%s\n offers %s", sentence, weaker)
		}
	}
}

func TestOnlyASceneSettingSentenceOpensThePageItIsOn(t *testing.T) {
	given, _ := ReadGiven("I am on /cart")
	if got := given[0].String(); got != `Open "/cart"` {
		t.Errorf("ReadGiven: %s", got)
	}
	named, _ := ReadGiven("I am on the Orders page")
	const want = `Open "/", then unless the "Orders" page is open, click the "Orders" link, then verify the "Orders" page is open`
	if got := named[0].String(); got != want {
		t.Errorf("ReadGiven: %s", got)
	}
	if _, unread := ReadCheck("Click Save"); unread == nil {
		t.Error("ReadCheck took an action")
	}
}

func TestValuesKeepTheirBytes(t *testing.T) {
	for sentence, want := range map[string]string{
		"Type Dave  O'Neill, Jr into Name":         "Dave  O'Neill, Jr",
		`Type " two  spaces " into Name`:           " two  spaces ",
		`Type 'it's "fine"' into Name`:             `it's "fine"`,
		`Type "say \"hi\" now" into Name`:          `say "hi" now`,
		`Type "the "big" one" into Name`:           `the "big" one`,
		`Type "C:\temp\" into "Folder"`:            `C:\temp\`,
		`Type "{"a": [1, "b"]}" into Body`:         `{"a": [1, "b"]}`,
		"Type “Café 東京 🎉” into Name":               "Café 東京 🎉",
		"Type Hello (again)! into Name":            "Hello (again)!",
		"Set Price to 16.50.":                      "16.50",
		"Type user+{{ unique }}@b.test into Email": "user+{{unique}}@b.test",
	} {
		options := allOptions(sentence)
		if options == nil {
			t.Errorf("%s is unread", sentence)
		} else if got := options[0].(step.Fill).Value.String(); got != want {
			t.Errorf("%s types %q", sentence, got)
		}
	}
}

func TestPasswordsAreSecret(t *testing.T) {
	for _, sentence := range []string{
		"Log in as ada with password hunter2", "Sign in with ada/hunter2", `Type "hunter2" into the Password field`,
		"Enter username ada and password hunter2", `In the Password field, type "hunter2"`,
	} {
		if reading := bestReading(sentence); reading == noReading || strings.Contains(reading, "hunter2") {
			t.Errorf("%s reads as %s", sentence, reading)
		}
	}
}

func TestOnlyThePasswordIsSecret(t *testing.T) {
	for _, sentence := range []string{
		"Enter ada in Email and hunter2 in Password", "Type ada as the Username and hunter2 as the Password", "Enter ada for Username and hunter2 for Password",
	} {
		for _, option := range allOptions(sentence) {
			if part := option.(step.Fill).Value[0]; part.Kind == step.Secret != (part.Text == "hunter2") {
				t.Errorf("%s\n offers %s with %+v", sentence, option, part)
			}
		}
	}
}

func TestTypographyDoesNotChangeAReading(t *testing.T) {
	curl := func(text string) string {
		for strings.Count(text, `"`) >= 2 {
			text = strings.Replace(strings.Replace(text, `"`, "“", 1), `"`, "”", 1)
		}
		return text
	}
	for _, sentence := range pageSentences(t) {
		if strings.ContainsAny(sentence, "{`\\") || strings.HasSuffix(sentence, ".") {
			continue
		}
		want := bestReading(sentence)
		for _, variant := range []string{curl(sentence), "\ufeff " + sentence + ".\r", strings.ReplaceAll(sentence, " ", "\u00a0")} {
			if got := strings.ReplaceAll(bestReading(variant), "\u00a0", " "); got != want {
				t.Errorf("%q\n got: %s\nwant: %s", variant, got, want)
			}
		}
	}
}

func TestLetterCaseDoesNotChangeAQuotedSentence(t *testing.T) {
	for _, sentence := range []string{
		`Click the "Save" button in the row for "Bob"`, `I should not see "Saved" in the dialog`, `Select "Red" from the "Colour" dropdown and press Enter`,
		`Verify that the "Name" field is not empty`, "There should be 3 rows in the table",
	} {
		want := bestReading(sentence)
		for _, variant := range []string{strings.ToUpper(sentence), strings.ToLower(sentence)} {
			if got := bestReading(variant); !strings.EqualFold(got, want) {
				t.Errorf("%s\n got: %s\nwant: %s", variant, got, want)
			}
		}
	}
}

// Sentences are spliced at random, which gives near misses for every form.
func TestAnySentenceIsReadOrRefusedWithSoundSpans(t *testing.T) {
	sentences := pageSentences(t)
	random := rand.New(rand.NewPCG(1, 2))
	piece := func() string {
		words := strings.Fields(sentences[random.IntN(len(sentences))])
		from := random.IntN(len(words)) * random.IntN(2)
		return strings.Join(words[from:from+1+random.IntN(len(words)-from)], " ")
	}
	for range 3000 {
		sentences = append(sentences, piece()+" "+piece())
	}
	for _, sentence := range sentences {
		readings, unread := Read(sentence)
		inside := func(span step.Span) bool {
			return 0 <= span.Start && span.Start <= span.End && span.End <= len(sentence)
		}
		if (readings == nil) == (unread == nil) || unread != nil && (!inside(unread.Span) || unread.Message == "") {
			t.Fatalf("%q gives %v and %+v", sentence, readings, unread)
		}
		for _, clause := range slices.Concat(readings...) {
			for _, option := range clause.Options {
				if !inside(clause.Span) || option.String() == "" {
					t.Fatalf("%q has the clause %+v", sentence, clause)
				}
				for target := targetOf(option); target != nil; target = target.In {
					if span := target.Span; span.End > 0 && !strings.ContainsAny(sentence, "{\\") && sentence[span.Start:span.End] != target.Name.String() {
						t.Fatalf("%q: the span of %s holds %q", sentence, target, sentence[span.Start:span.End])
					}
				}
			}
		}
	}
}

func BenchmarkRead(b *testing.B) {
	sentences := slices.DeleteFunc(pageSentences(b), func(sentence string) bool { return bestReading(sentence) == noReading })
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		_, _ = Read(sentences[i%len(sentences)])
	}
}
