package english

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"
)

const (
	referenceFile = "../../docs/steps.md"
	generatedFrom = "<!-- Generated from the grammar: go test ./internal/english -rewrite -->\n"
	generatedTo   = "<!-- End of the generated part. -->\n"
)

// overlong are sentences whose unquoted name runs on into the rest of them.
var overlong = []string{
	"Click the user from step 1", "Tick Newsletter and carry on with the form", "I should see myself in the list", "Click the thread with replies",
	"Click Edit on a row", "Order page or modal is visible",
}

func cellText(text string) string { return strings.ReplaceAll(text, "|", `\|`) }

func reference(t *testing.T) string {
	var page strings.Builder
	topic := ""
	for _, form := range Forms() {
		if form.Topic == "API" {
			continue
		}
		if form.Topic != topic {
			topic = form.Topic
			fmt.Fprintf(&page, "\n## %s\n\n| To | Write |\n|---|---|\n", topic)
		}
		fmt.Fprintf(&page, "| %s | `%s` |\n", cellText(form.Help), cellText(strings.Join(form.Examples, "`<br>`")))
		for _, example := range form.Examples {
			if _, unread := Read(example); unread != nil {
				t.Errorf("the example %s is unread: %s", example, unread.Message)
			}
		}
	}
	page.WriteString("\n## Words that stay unread\n\n| Why | Examples |\n|---|---|\n")
	fmt.Fprintf(&page, "| The phrase %s. | `%s` |\n", holdsMore, strings.Join(overlong, "`<br>`"))
	for _, o := range objections {
		var sentences []string
		for _, d := range o.doubts {
			sentences = append(sentences, d.example)
		}
		fmt.Fprintf(&page, "| The phrase %s. | `%s` |\n", o.reason, strings.Join(sentences, "`<br>`"))
	}
	page.WriteString("\n## Words for elements\n\n| Kind | Words |\n|---|---|\n")
	for _, nouns := range nounWords {
		var kinds []string
		for _, role := range nouns.value {
			kinds = append(kinds, cmp.Or(string(role), "any"))
		}
		fmt.Fprintf(&page, "| %s | %s |\n", strings.Join(kinds, " or "), nouns.phrases)
	}
	page.WriteString("\n## Words for states\n\n| State | Words |\n|---|---|\n")
	for _, states := range stateWords {
		fmt.Fprintf(&page, "| %s | %s |\n", states.value, states.phrases)
	}
	return page.String() + "\n"
}

func TestTheReferencePageIsCurrent(t *testing.T) {
	data, err := os.ReadFile(referenceFile)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(data), generatedFrom)
	_, after, _ := strings.Cut(rest, generatedTo)
	current := before + generatedFrom + reference(t) + generatedTo + after
	if *rewrite {
		err = os.WriteFile(referenceFile, []byte(current), 0o600)
	} else if current != string(data) {
		t.Error("docs/steps.md is out of date: run go test ./internal/english -rewrite")
	}
	if err != nil {
		t.Fatal(err)
	}
}

// The scenarios of execute run each example in a browser.
func TestEveryExampleIsRun(t *testing.T) {
	scenarios, err := os.ReadFile("../execute/testdata/examples.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, form := range Forms() {
		for _, example := range form.Examples {
			if form.Topic != "API" && !strings.Contains(string(scenarios), example+"\n") {
				t.Errorf("no scenario runs the example %s", example)
			}
		}
	}
}
