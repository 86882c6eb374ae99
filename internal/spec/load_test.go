package spec

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"sayso/internal/config"
	"sayso/internal/files"
	"sayso/internal/step"
)

// inProject makes the working directory a folder with an archive's files.
func inProject(t testing.TB, archive string) *config.Config {
	t.Helper()
	dir := t.TempDir()
	if err := txtar.Write(txtar.Parse([]byte(archive)), dir); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	cfg, err := config.Load(config.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

// describeSuite prints all that a load gave, with secrets masked.
func describeSuite(cfg *config.Config, paths ...string) string {
	suite, err := Load(cfg, paths)
	var out strings.Builder
	for _, test := range suite.Tests {
		fmt.Fprintf(&out, "%s:%d %s", test.File, test.Line, test.Title)
		facts := map[string]string{
			"row": strings.TrimPrefix(fmt.Sprint(test.Row), "0"), "tags": strings.Join(test.Tags, ","), "targets": strings.Join(test.Targets, ","),
			"base": test.BaseURL.String(), "api": test.APIBaseURL.String(), "role": test.Role, "skip": test.Skip, "known": test.KnownFailing, "serial": test.Serial,
		}
		for name, value := range test.Variables {
			facts["$"+name] = value.String()
		}
		for _, key := range slices.Sorted(maps.Keys(facts)) {
			if facts[key] != "" && key != "$TD_THIS_FILE" {
				fmt.Fprintf(&out, " %s=%s", key, facts[key])
			}
		}
		out.WriteString("\n")
		for i, steps := range [][]step.Step{test.Login, test.Setup, test.Steps, test.Cleanup} {
			for _, s := range steps {
				fmt.Fprintf(&out, "  %s%s%s\n", []string{"login ", "setup ", "", "cleanup "}[i], place(s, test.File), meaning(s))
			}
		}
	}
	fmt.Fprintf(&out, "left out: %d\n", suite.LeftOut)
	if err != nil {
		fmt.Fprintln(&out, err)
	}
	return cfg.Secrets.String(out.String())
}

func place(s step.Step, file string) (text string) {
	for _, at := range append(slices.Clone(s.Via), s.Pos) {
		text += strings.TrimPrefix(at.String(), file+":") + " > "
	}
	return text
}

func meaning(s step.Step) string {
	if s.Unread != nil {
		return "UNREAD " + s.Unread.Message
	}
	var clauses []string
	for _, clause := range s.Readings[0] {
		clauses = append(clauses, clause.Options[0].String())
	}
	return strings.Join(clauses, "; ")
}

// TestProjects loads each project in testdata and compares it with its file "want". UPDATE=1 rewrites that.
func TestProjects(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		path, _ := filepath.Abs(path)
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			cfg := inProject(t, string(txtar.Format(archive)))
			want := &archive.Files[len(archive.Files)-1]
			got := describeSuite(cfg)
			if os.Getenv("UPDATE") != "" {
				want.Data = []byte(got)
				_ = os.WriteFile(path, txtar.Format(archive), 0o600)
			}
			if got != string(want.Data) {
				t.Error(udiff.Unified("want", "got", string(want.Data), got))
			}
			checkOffsets(t, cfg)
		})
	}
}

// checkOffsets holds each step to what a heal relies on: its text stands at its offset, or the offset is -1.
func checkOffsets(t interface{ Errorf(string, ...any) }, cfg *config.Config) {
	suite, _ := Load(cfg, nil)
	for _, test := range suite.Tests {
		for _, s := range test.AllSteps() {
			text, _ := files.ReadText(s.Pos.File)
			if first, _, _ := strings.Cut(s.Text, "\n"); s.Pos.Offset >= 0 && !strings.HasPrefix(text[s.Pos.Offset:], first) {
				t.Errorf("%s: %q is not at offset %d", s.Pos, s.Text, s.Pos.Offset)
			}
		}
	}
}

func TestAnyMarkerAndLineEndingGivesTheCleanSteps(t *testing.T) {
	cfg := inProject(t, "")
	sentences := []string{"Open /café", `Click "Save"`, "3 items are shown", `"1.5 GB" is shown`, "Type Order # 5 into Search", "Button Save is disabled"}
	markers := []string{
		"", "1. ", "12) ", "(3) ", "4: ", "5.\t", "Step 3: ", "STEP 4 - ", "step 5. ", "1.2. ", "a) ", "iv. ", "- ", "* ", "• ", "– ", "- [ ] ",
		"Given ", "when ", "THEN\u00a0", "And ", "But ", "2. And ", "\t", "\u00a0\u00a0",
	}
	rapid.Check(t, func(t *rapid.T) {
		ending := rapid.SampledFrom([]string{"\n", "\r\n", "\r", " \n\n"}).Draw(t, "ending")
		text := rapid.SampledFrom([]string{"", "\ufeff"}).Draw(t, "mark") + rapid.SampledFrom([]string{"Test:", "TEST :", "test:\t"}).Draw(t, "title") + " T"
		for _, sentence := range sentences {
			text += ending + rapid.SampledFrom(markers).Draw(t, "marker") + sentence + rapid.SampledFrom([]string{"", "  # note"}).Draw(t, "comment")
		}
		if err := os.WriteFile("a.txt", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		suite, err := Load(cfg, nil)
		if err != nil || len(suite.Tests) != 1 {
			t.Fatal(suite, err)
		}
		var got []string
		for _, s := range suite.Tests[0].Steps {
			got = append(got, s.Text)
		}
		if !slices.Equal(got, sentences) {
			t.Fatalf("%q", got)
		}
		checkOffsets(t, cfg)
	})
}

func TestANumberThatIsPartOfTheSentenceStays(t *testing.T) {
	for _, text := range []string{"1.5 GB is shown", "1 - 10 of 50 is shown", "10:30 is shown", "-5 is shown", "2 Items are shown", "Step back", "Android is shown"} {
		if got := (line{text: text}).withoutMarker().text; got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestNoMixOfLinesBreaksAParser(t *testing.T) {
	cfg := inProject(t, "")
	pieces := []string{
		"", "---", "```", `"""`, "# T", "## Steps", "## Data", "### Goal", "## Expected", "Test: T", "Phrase: Do {x}", "Do it", "Setup:", "Data:", "Examples:", "@", "@skip",
		"@var", "| a | b |", "|", "|-|", "1. Open /", "- Click **Save**", "  - Open /x", "With body {", "}", "a: b", "Feature: F", "Scenario: S", "Given I open /",
		"Fill in the form with:", "steps:", "  - prompt: Open /", "    commands:", "      - command: type", "        text: x", "phrases:", "data: x.csv", "Run a.txt", "\t", "é:",
	}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "lines"), "\n")
		for _, extension := range []string{".txt", ".md", ".feature", ".yaml"} {
			if err := os.WriteFile("a"+extension, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			if suite, err := Load(cfg, []string{"a" + extension}); err == nil && len(suite.Tests) == 0 {
				t.Fatalf("%s gave neither a test nor an error", extension)
			}
		}
		checkOffsets(t, cfg)
	})
}

func TestPaths(t *testing.T) {
	cfg := inProject(t, "-- a.txt --\nTest: One\nOpen /\n\n@x\nTest: Two <n>\nOpen /\nExamples:\n| n |\n| 1 |\n| 2 |\n-- b.txt --\nOpen /\n")
	for paths, want := range map[string]string{
		"a.txt:2": "One", "a.txt:4": "Two 1,Two 2", "a.txt:10": "Two 2", "b a.txt:1 ./b.txt": "b,One", "a.txt:1 .": "One,Two 1,Two 2,b",
		"c.txt b.txt": "b,c.txt: no such file or folder; did you mean a.txt?",
	} {
		suite, err := Load(cfg, strings.Fields(paths))
		var got []string
		for _, test := range suite.Tests {
			got = append(got, test.Title)
		}
		if err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, ",") != want {
			t.Errorf("%s: %q", paths, got)
		}
	}
}

func TestIncludesMeetTheirLimits(t *testing.T) {
	archive := "-- wide.txt --\nTest: W\nRun w0.txt\n-- deep.txt --\nTest: D\nRun d0.txt\n-- snippets/w12.txt --\nOpen /\n"
	for i := range 20 {
		archive += fmt.Sprintf("-- snippets/d%d.txt --\nRun d%d.txt\n", i, i+1)
		if i < 12 {
			archive += fmt.Sprintf("-- snippets/w%d.txt --\n%s", i, strings.Repeat(fmt.Sprintf("Run w%d.txt\n", i+1), 10))
		}
	}
	got := describeSuite(inProject(t, archive))
	if !strings.Contains(got, "more than the limit of 10000 steps") || !strings.Contains(got, "deeper than the limit of 16") {
		t.Error(got)
	}
}

func TestOutsizedFilesMeetTheirLimits(t *testing.T) {
	got := describeSuite(inProject(t, "-- a.feature --\nFeature: "+strings.Repeat("x", 1<<16)+"\n-- b.md --\n"+strings.Repeat("> ", 100)+"x\n"), "a.feature", "b.md")
	if !strings.Contains(got, "a.feature:1: a line of Gherkin may not be longer") || !strings.Contains(got, "b.md:1: quotes and lists are nested deeper") {
		t.Error(got)
	}
}

func TestCSVAsSpreadsheetsSaveIt(t *testing.T) {
	inProject(t, "")
	const want = "[map[city:Oslo, NO name:Åsa] map[city: name:007]]"
	for text, want := range map[string]string{
		"name,city\nÅsa,\"Oslo, NO\"\n007,\n":                       want,
		"\ufeffsep=;\r\nname;city\r\nÅsa;Oslo, NO\r\n007;\r\n;\r\n": want,
		"Our users\t\n\nname\tcity\nÅsa\tOslo, NO\n007\t\n":         want,
		"name, city\rÅsa, \"Oslo, NO\"\r007,":                       want,
		"name\nÅsa\n007\n":                                          "[map[name:Åsa] map[name:007]]",
		"name,city\nÅsa,Oslo, NO\n":                                 "a.csv:2: this row has 3 values, but line 1 names 2 columns",
		"name\nÅsa\nOslo, NO\nRome\n":                               "a.csv:3: this row has 2 values",
		"name,city\n":                                               "a.csv:1: the table names its columns but has no rows",
		"name,Name\na,b\n":                                          `two columns are named "Name"`,
		"name,city\n\xc5sa,Oslo\n":                                  "a.csv:2: this is not UTF-8 text",
	} {
		if err := os.WriteFile("a.csv", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		examples, err := readCSV("a.csv")
		var rows []map[string]string
		for _, example := range examples {
			rows = append(rows, example.values)
		}
		if got := fmt.Sprint(rows, err); !strings.Contains(got, want) {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestTagExpressions(t *testing.T) {
	for expression, want := range map[string]string{
		"": "true", "@Smoke": "true", "slow": "false", "smoke and not cart": "false", "slow or smoke and cart": "true", "(slow or smoke) and not (cart)": "false",
		"slow,cart": "true", "not not smoke": "true", "smoke cart": `expected "and" or "or" before "cart"`, "(smoke": "not closed", "smoke and": "a tag is missing",
	} {
		var got string
		if wanted, err := ParseTags(expression); err != nil {
			got = err.Error()
		} else {
			got = fmt.Sprint(wanted([]string{"smoke", "cart"}))
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: %s", expression, got)
		}
	}
}
