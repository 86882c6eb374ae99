package recording

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"sayso/internal/element"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

var home = Home{Root: ".", Output: ".sayso", Config: "sayso.yaml"}

func inProject(t *testing.T, contents map[string]string) {
	t.Chdir(t.TempDir())
	for path, text := range contents {
		must(t, files.Write(path, []byte(text), 0o644))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contentOf(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

// use is a step with one target, which is healed if to is set.
type use struct {
	file, text, name, to string
	quote                bool
}

// pass plays a passing test, and returns the recorded name of each step's element.
func pass(t *testing.T, mode Mode, test step.TestID, secrets []string, uses ...use) (recorded []string, saved Saved) {
	t.Helper()
	store, redactor := NewStore(home, mode), new(secret.Redactor)
	tape, err := store.Tape(test, redactor)
	must(t, err)
	from := map[string]int{}
	for _, u := range uses {
		if u.file == "" {
			u.file = test.File
		}
		text, _ := files.ReadText(u.file)
		offset := from[u.file] + strings.Index(text[from[u.file]:], u.text)
		from[u.file] = offset + 1
		take := tape.Step(step.Step{Text: u.text, Pos: step.Position{File: u.file, Line: strings.Count(text[:offset], "\n") + 1, Offset: offset}})
		start := strings.LastIndex(u.text, u.name)
		target := &step.Target{Name: step.Text(u.name), Span: step.Span{Start: start, End: start + len(u.name)}}
		known, _ := take.Element(target)
		recorded = append(recorded, known.ID)
		take.Saw(target, element.Fingerprint{Name: u.name, ID: fmt.Sprint(u.name, len(recorded)), Before: secrets})
		if u.to != "" {
			take.Healed(target, Rename{result.Heal{Before: u.name, After: u.to}, element.Fingerprint{ID: "new " + u.to}, u.quote})
		}
	}
	for _, value := range secrets {
		redactor.Add(value)
	}
	store.Keep(tape, result.Passed)
	saved, err = store.Save()
	must(t, err)
	return recorded, saved
}

func acceptAll(t *testing.T, dryRun bool) []Outcome {
	t.Helper()
	waiting, err := Waiting(home)
	must(t, err)
	var ids []string
	for _, p := range waiting {
		ids = append(ids, p.ID)
	}
	outcomes, err := Decide(home, ids, true, dryRun)
	must(t, err)
	return outcomes
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var login = step.TestID{File: "a.txt", Title: "Log in"}

func TestAPassAddsWhatIsMissingAndChangesNothing(t *testing.T) {
	inProject(t, map[string]string{"a.txt": "Click Go\nClick Next\n"})
	next := use{text: "Click Next", name: "Next"}
	pass(t, Propose, login, nil, next)
	equal(t, contentOf("a.txt.lock"), "")
	pass(t, Record, login, nil, next)
	old := strings.Replace(contentOf("a.txt.lock"), today(), "2020-01-01", 1)
	must(t, os.WriteFile("a.txt.lock", []byte(old), 0o644))
	recorded, _ := pass(t, Accept, login, nil, use{text: "Click Go", name: "Go"}, next)
	equal(t, recorded, []string{"", "Next1"})
	if _, entry, _ := strings.Cut(old, "steps:\n"); !strings.HasSuffix(contentOf("a.txt.lock"), entry) {
		t.Errorf("the old entry changed:\n%s", contentOf("a.txt.lock"))
	}
}

func TestSecretsAreMaskedAndTheirStepsStillFound(t *testing.T) {
	inProject(t, map[string]string{"a.txt": "Type hunter2 into PIN\nType swordfish into PIN\n"})
	test := step.TestID{File: "a.txt", Title: "Try hunter2"}
	uses := []use{{text: "Type hunter2 into PIN", name: "PIN"}, {text: "Type swordfish into PIN", name: "PIN"}}
	secrets := []string{"hunter2", "swordfish"}
	pass(t, Record, test, secrets, uses...)
	uses[1].to = "Code"
	recorded, _ := pass(t, Record, test, secrets, uses...)
	equal(t, recorded, []string{"PIN1", "PIN2"})
	if all := contentOf("a.txt.lock") + contentOf(home.proposals()); strings.Contains(all, "hunter2") || strings.Contains(all, "swordfish") {
		t.Errorf("a secret was stored:\n%s", all)
	}
	acceptAll(t, false)
	equal(t, contentOf("a.txt"), "Type hunter2 into PIN\nType swordfish into Code\n")
}

func TestAcceptingKeepsEveryOtherByte(t *testing.T) {
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	for _, encode := range []func(string) string{utf16, func(s string) string { return "\ufeff" + s }, func(s string) string { return s + "\xe9" }} {
		inProject(t, map[string]string{"a.txt": encode("# Submit é\r\n 1.  Click Submit\t\r\nClick OK in Dialog")})
		pass(t, Accept, login, nil, use{text: "Click Submit", name: "Submit", to: "Send"},
			use{text: "Click OK in Dialog", name: "OK", to: "Yes, do it", quote: true})
		equal(t, contentOf("a.txt"), encode("# Submit é\r\n 1.  Click Send\t\r\nClick \"Yes, do it\" in Dialog"))
	}
}

func TestAcceptingOneOfRepeatedStepsKeepsTheOthersElements(t *testing.T) {
	inProject(t, map[string]string{"a.txt": "Click Next\nClick Next\nClick Continue\n"})
	next, proceed := use{text: "Click Next", name: "Next"}, use{text: "Click Continue", name: "Continue"}
	pass(t, Record, login, nil, next, next, proceed)
	pass(t, Record, login, nil, use{text: "Click Next", name: "Next", to: "Continue"}, next, proceed)
	before := contentOf("a.txt") + contentOf("a.txt.lock")
	equal(t, acceptAll(t, true)[0].Done, Rewritten)
	equal(t, contentOf("a.txt")+contentOf("a.txt.lock"), before)
	acceptAll(t, false)
	recorded, _ := pass(t, Record, login, nil, proceed, next, proceed)
	equal(t, recorded, []string{"new Continue", "Next2", "Continue3"})
}

func TestAProposalIsRefusedOnceItsSpecHasChanged(t *testing.T) {
	inProject(t, map[string]string{"a.txt": "Click Submit\n"})
	pass(t, Record, login, nil, use{text: "Click Submit", name: "Submit", to: "Send"})
	must(t, os.WriteFile("a.txt", []byte("Click Submit\nSee Thanks\n"), 0o644))
	equal(t, acceptAll(t, false)[0].Done, Refused)
	equal(t, contentOf("a.txt"), "Click Submit\nSee Thanks\n")
	pass(t, Record, login, nil, use{text: "Click Submit", name: "Submit"})
	equal(t, len(acceptAll(t, false)), 0)
}

func TestASharedSnippetIsEditedOnce(t *testing.T) {
	for _, second := range []string{"Send", "Post"} {
		inProject(t, map[string]string{"a.txt": "a", "b.txt": "b", "s.txt": "Click Submit\n"})
		pass(t, Record, login, nil, use{file: "s.txt", text: "Click Submit", name: "Submit", to: "Send"})
		pass(t, Record, step.TestID{File: "b.txt"}, nil, use{file: "s.txt", text: "Click Submit", name: "Submit", to: second})
		equal(t, len(acceptAll(t, false)), 2)
		equal(t, contentOf("s.txt"), map[string]string{"Send": "Click Send\n", "Post": "Click Submit\n"}[second])
	}
}

func TestPageTextCannotBreakOutOfAStep(t *testing.T) {
	for _, c := range []struct{ spec, text, to, want string }{
		{`- prompt: "Click Go"`, "Click Go", "Save and close", `- prompt: "Click 'Save and close'"`},
		{`- prompt: Click Go`, "Click Go", "Next: pay", ""},
		{`- prompt: Click Go`, "Click Go", "Item #1", ""},
		{`- prompt: Click Go`, "Click Go", "${HOME}", ""},
		{`- prompt: Click "Go"`, `Click "Go"`, `x" and click "Delete`, ""},
	} {
		inProject(t, map[string]string{"a.yaml": c.spec})
		_, saved := pass(t, Accept, step.TestID{File: "a.yaml"}, nil, use{text: c.text, name: "Go", to: c.to, quote: c.text == "Click Go"})
		if c.want == "" {
			c.want = c.spec
			equal(t, saved.Outcomes[0].Done, Refused)
		}
		equal(t, contentOf("a.yaml"), c.want)
	}
}

func TestOnATargetAHealBecomesAnAlias(t *testing.T) {
	for before, after := range map[string]string{
		"targets:\n  fr: # French\n    locale: fr\n":                 "targets:\n  fr: # French\n    aliases:\n      \"Save\": [\"Garder\"]\n    locale: fr\n",
		"targets:\r\n  fr:\r\n":                                      "targets:\r\n  fr:\r\n    aliases:\r\n      \"Save\": [\"Garder\"]\r\n",
		"targets: {é: {}, fr: {locale: fr}}":                         `targets: {é: {}, fr: {aliases: {"Save": ["Garder"]}, locale: fr}}`,
		"targets:\n  fr:\n    aliases:\n      save: [Sauver]":        "targets:\n  fr:\n    aliases:\n      save: [\"Garder\", Sauver]",
		"targets:\n  fr:\n    aliases:\n      Save: Sauver # x":      "targets:\n  fr:\n    aliases:\n      Save: [\"Garder\", \"Sauver\"] # x",
		"targets:\n  fr:\n    aliases:\n      Save:\n      - Sauver": "targets:\n  fr:\n    aliases:\n      Save:\n      - \"Garder\"\n      - Sauver",
		"targets:\n  be: &all\n    locale: fr\n  fr: *all\n":         "targets:\n  be: &all\n    locale: fr\n  fr: *all\n",
	} {
		inProject(t, map[string]string{"a.txt": "Click Save", "sayso.yaml": before})
		pass(t, Accept, step.TestID{File: "a.txt", Target: "fr"}, nil, use{text: "Click Save", name: "Save", to: "Garder"})
		equal(t, contentOf("sayso.yaml"), after)
		equal(t, contentOf("a.txt"), "Click Save")
	}
}

func TestAPlanIsUsedOnlyOnceAccepted(t *testing.T) {
	inProject(t, map[string]string{"a.txt": "Buy tea"})
	plan := result.Plan{Steps: []string{"Click Tea", "Click Buy"}, Confidence: 0.95, Evidence: []string{"In your cart"}}
	run := func() *result.Plan {
		store := NewStore(home, Record)
		tape, err := store.Tape(login, new(secret.Redactor))
		must(t, err)
		take := tape.Step(step.Step{Text: "Buy tea", Pos: step.Position{File: "a.txt", Line: 1}})
		take.Propose(plan)
		store.Keep(tape, result.Passed)
		_, err = store.Save()
		must(t, err)
		return take.Plan()
	}
	if run(); run() != nil {
		t.Fatal("a proposal was used")
	}
	equal(t, acceptAll(t, false)[0].Done, Stored)
	equal(t, run(), &plan)
	equal(t, acceptAll(t, false)[0].Done, Replaced)
}

func TestAFailedTestKeepsOnlyHeldPlansAndNeverAcceptsThem(t *testing.T) {
	for waiting, hold := range []bool{false, true} {
		inProject(t, map[string]string{"a.txt": "Buy tea"})
		store := NewStore(home, Accept)
		tape, _ := store.Tape(login, new(secret.Redactor))
		take := tape.Step(step.Step{Text: "Buy tea", Pos: step.Position{File: "a.txt", Line: 1}})
		take.Propose(result.Plan{Steps: []string{"Click Buy"}})
		take.Saw(&step.Target{Name: step.Text("tea")}, element.Fingerprint{})
		if hold {
			tape.Hold()
		}
		store.Keep(tape, result.Failed)
		saved, err := store.Save()
		must(t, err)
		equal(t, []any{saved.Waiting, contentOf("a.txt.lock")}, []any{waiting, ""})
	}
}

func TestABadLockIsExplainedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"version: 1\nsteps:\n<<<<<<< HEAD\n=======\n>>>>>>> b\n": "a.txt.lock:3: the recording has an unresolved merge conflict",
		"version: 2\nnew: true\n":                                "upgrade Sayso",
		"version: 2\nsteps: {a: b}\n":                            "upgrade Sayso",
		"version: 1\nsteps: [":                                   "sayso review clear a.txt",
		"":                                                       "is damaged",
		"\x00\x01":                                               "is damaged",
	} {
		inProject(t, map[string]string{"a.txt": "", "a.txt.lock": text})
		_, writeErr := record(map[string][]entry{"a.txt": {{Elements: map[string]element.Fingerprint{"x": {}}}}})
		for _, err := range []error{NewStore(home, Accept).Check("a.txt"), writeErr} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", text, err, want)
			}
		}
		equal(t, contentOf("a.txt.lock"), text)
		removed, err := Clear(home, []string{"a.txt"}, false)
		must(t, err)
		equal(t, removed, []string{"a.txt.lock"})
	}
}

func TestRunsThatWriteAtOnceLoseNothing(t *testing.T) {
	inProject(t, map[string]string{"a.txt": "Click Go"})
	var runs sync.WaitGroup
	for i := range 12 {
		runs.Go(func() {
			pass(t, Record, step.TestID{File: "a.txt", Title: fmt.Sprint(i)}, nil, use{text: "Click Go", name: "Go", to: "Run"})
		})
	}
	runs.Wait()
	entries, err := readLock("a.txt.lock")
	must(t, err)
	equal(t, []int{len(entries), len(acceptAll(t, true))}, []int{12, 12})
}

func TestPruneTakesOldAndOrphanedEntriesOnly(t *testing.T) {
	inProject(t, map[string]string{"a.txt": "Click A\nClick B\nClick C", "yarn.lock": "theirs"})
	pass(t, Record, login, nil, use{text: "Click A", name: "A"}, use{text: "Click B", name: "B"}, use{text: "Click C", name: "C"})
	must(t, os.WriteFile("a.txt.lock", []byte(strings.Replace(contentOf("a.txt.lock"), today(), "2020-01-01", 1)), 0o644))
	rule := Staleness{Days: 30, Steps: func(string) map[string][]string { return map[string][]string{"Log in": {"Click A", "Click B"}} }}
	for _, dryRun := range []bool{true, false} {
		stale, err := Prune([]string{"."}, rule, dryRun)
		must(t, err)
		equal(t, []string{stale[0].Step, stale[1].Why}, []string{"Click A", "its step is gone"})
	}
	entries, _ := readLock("a.txt.lock")
	equal(t, []any{len(entries), entries.sorted()[0].Step}, []any{1, "Click B"})
	_, err := Clear(home, []string{"."}, false)
	must(t, err)
	equal(t, contentOf("a.txt.lock")+contentOf("yarn.lock"), "theirs")
}

func TestAnyTextSurvivesTheLockFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"no", "007", "a: b", "#x", "\n=======\n", "<<", "~"})).Draw(t, "text")
		key := Key{Test: text, Step: text}
		want := lock{key: {Key: key, Accepted: "2020-01-01", Elements: map[string]element.Fingerprint{text: {Name: text, Before: []string{text}}}}}
		data, _ := want.format()
		if got, err := parseLock("x", string(data)); !reflect.DeepEqual(got, want) {
			t.Fatalf("%v\n%s", err, data)
		}
	})
}
