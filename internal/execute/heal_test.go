package execute_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sayso/internal/execute"
	"sayso/internal/recording"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// healPage says "All set" once the control that is marked as meant has been used, and "Wrong" after any other.
func healPage(content string) string {
	return `<header><nav><a href="#a">Start</a> <a href="#b">Team</a></nav></header>
		<main><h1>Workspace</h1><p role=status></p>` + content + `</main>
		<footer><a href="#privacy">Privacy</a> <a href="#contact">Write to us</a></footer>
		<script>
		addEventListener("submit", (e) => e.preventDefault());
		for (const type of ["click", "input"]) addEventListener(type, (e) => {
			const control = e.target.closest("a, button, input, select, textarea");
			if (control) document.querySelector("[role=status]").textContent = control.hasAttribute("meant") ? "All set" : "Wrong";
		});
		</script>`
}

// afterChange records steps on one page, and runs them with healing on another. It also counts the inputs sent there.
func afterChange(t *testing.T, before, after string, patience time.Duration, lines ...string) (attempt result.Attempt, inputs int) {
	folder := t.TempDir()
	test := step.TestID{File: filepath.Join(folder, "spec.txt")}
	for i, content := range []string{before, after} {
		store := recording.NewStore(recording.Home{Root: folder, Output: folder}, recording.Record)
		tape, err := store.Tape(test, new(secret.Redactor))
		if err != nil {
			t.Fatal(err)
		}
		session := start(t, serve(t, map[string]string{"index.html": healPage(content)}), func(o *execute.Options) {
			o.Tape, o.Settings.Heal.Enabled = tape, true
			o.BeforeAction = func(_ context.Context, action execute.Action) error {
				if _, points := action.Command.(step.Hover); !points {
					inputs++
				}
				return nil
			}
		})
		session.Run(t.Context(), sentence(1, "Open /"))
		if _, err := session.Look(t.Context()); err != nil {
			t.Fatal(err)
		}
		if inputs = 0; i == 1 {
			session.Settings.Timeout = patience
		}
		var steps []step.Step
		for at, line := range lines {
			steps = append(steps, sentence(at+2, line))
		}
		session.RunAll(t.Context(), steps)
		if attempt = session.Finish(t.Context()); i == 0 {
			store.Keep(tape, attempt.Status)
			if _, err := store.Save(); err != nil || attempt.Status != result.Passed {
				t.Fatalf("recording: %v %+v", err, attempt.Failure)
			}
		}
	}
	return attempt, inputs
}

const (
	allSet   = `Check that "All set" is shown`
	ample    = 10 * time.Second
	fleeting = 100 * time.Millisecond // for a page that has settled
)

// TestHeals plays testdata/heals.txt. Each paragraph says whether it "heals" or "fails" with no input sent,
// then gives its steps, the page when recorded after "-" and the page now after "+".
func TestHeals(t *testing.T) {
	data, err := os.ReadFile("testdata/heals.txt")
	if err != nil {
		t.Fatal(err)
	}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
		lines := strings.Split(paragraph, "\n")
		title, pages := lines[0], lines[len(lines)-2:]
		steps := append(lines[1:len(lines)-2:len(lines)-2], allSet)
		t.Run(title, func(t *testing.T) {
			t.Parallel()
			if strings.HasPrefix(title, "heals") {
				if attempt, _ := afterChange(t, pages[0][1:], pages[1][1:], ample, steps...); attempt.Status != result.Healed {
					t.Errorf("%s: %+v", attempt.Status, attempt.Failure)
				}
			} else if attempt, inputs := afterChange(t, pages[0][1:], pages[1][1:], fleeting, steps...); attempt.Status != result.Failed || inputs > 0 {
				t.Errorf("%s after %d inputs: %+v", attempt.Status, inputs, attempt.Steps[1].Done)
			}
		})
	}
}

func TestAHealNeedsACheckThatWasFalseBeforeIt(t *testing.T) {
	t.Parallel()
	attempt, _ := afterChange(t, `<button id=send>Send</button>`, `<button id=send>Submit</button>`, ample,
		"Click Send", `Check that "Workspace" is shown`)
	if failure := attempt.Failure; failure == nil || failure.Line != 2 || !strings.Contains(failure.Message, "no check shows") {
		t.Errorf("%s: %+v", attempt.Status, failure)
	}
}

func TestWhatACheckExpectsNeverHeals(t *testing.T) {
	t.Parallel()
	before := `<button id=undo>Undo</button><section><h2>Cart</h2><p>Tea</p></section><label>Alerts <input id=field value=on></label>`
	after := strings.NewReplacer("Undo", "Revert", "Cart", "Basket", "=on", "=off", "Alerts", "Pings").Replace(before)
	for _, check := range []string{
		"The Undo button should be visible", `I should not see "Coffee" in the Cart section`, `The Alerts field should be "on"`,
	} {
		if attempt, _ := afterChange(t, before, after, fleeting, check); attempt.Status != result.Failed {
			t.Errorf("%s: %s", check, attempt.Status)
		}
	}
}

func TestTheOriginalIsAwaitedWhileThePageShowsASpinner(t *testing.T) {
	t.Parallel()
	attempt, _ := afterChange(t, `<button meant>Send</button>`, `<button>Submit</button><p id=spinner>Loading…</p>
		<script>setTimeout(() => spinner.outerHTML = "<button meant>Send</button>", 1200)</script>`, ample, "Click Send", allSet)
	if attempt.Status != result.Passed {
		t.Errorf("%s: %+v", attempt.Status, attempt.Failure)
	}
}
