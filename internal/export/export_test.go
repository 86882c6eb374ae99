package export

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sayso/internal/config"
	"sayso/internal/step"
	"sayso/internal/typescript"
)

// sample is a test of twelve steps that fills in fields called label.
func sample(n int, label string) *Test {
	test := &Test{TestID: step.TestID{File: fmt.Sprintf("specs/%d.txt", n/5), Title: fmt.Sprint(label, " ", n)}, Line: n, usesPage: true}
	for i := range 6 {
		name := plainText(fmt.Sprint(label, strings.Repeat(" x", i)))
		field := &member{class: pageClass(fmt.Sprintf("/%c/7", 'a'+n%20)), label: name, body: js("%v.getByLabel(%v)", thePage, naming{parameter: parameter{text: name, name: "name"}, pattern: "named"})}
		value := append(plainText(label), piece{kind: variable, name: "unique"})
		test.steps = append(test.steps, block{title: "Fill in " + label, keyword: "When", lines: []code{js("await %v.fill(%v);", field, value)}},
			block{title: `See "` + label + `"`, keyword: "Then", lines: []code{js("await expect(%v).toShow(%v);", thePage, plainText(label))}})
	}
	return test
}

func plan(tb testing.TB, dir string, style Architecture, tests ...*Test) *Changes {
	tb.Helper()
	changes, err := Plan(tb.Context(), tests, Options{Dir: dir, Architecture: style, Settings: config.Defaults(), Redact: func(s string) string { return s }, WholeFiles: true})
	if err == nil {
		err = changes.Apply()
	}
	if err != nil {
		tb.Fatal(err)
	}
	return changes
}

func TestAnyWordsStayData(t *testing.T) {
	var tests []*Test
	for i, label := range []string{`it's "so"`, "`${boom}`", "class", "constructor", "名前", "Ελληνικά", "21", `\`, "*/ //", "a\u2028b\nc", "✖"} {
		tests = append(tests, sample(i, label))
	}
	var sources []typescript.Source
	for _, style := range Architectures() {
		dir := t.TempDir()
		for name, source := range plan(t, dir, Architecture(style), tests...).Files {
			if strings.HasSuffix(name, ".ts") && !strings.HasPrefix(name, "support/") {
				sources = append(sources, typescript.Source{Path: style + "/" + name, Text: source})
			}
		}
		if again := plan(t, dir, "", tests...); len(again.Files) > 0 {
			t.Errorf("%s: exporting again changed %d files", style, len(again.Files))
		}
	}
	parsed, err := typescript.Parse(t.Context(), sources...)
	if errors.Is(err, exec.ErrNotFound) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	for _, file := range parsed {
		for _, class := range file.Classes {
			seen := map[string]bool{}
			for _, member := range class.Members {
				if seen[member.Name] || member.Name == "constructor" {
					t.Errorf("%s: the member %s cannot stand", file.Path, member.Name)
				}
				seen[member.Name] = true
			}
		}
	}
}

func TestAnEditedDefinitionServesNewValues(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	steps := filepath.Join(dir, "steps", "0.steps.ts")
	edited := strings.Replace(plan(t, dir, BDD, sample(0, "Name")).Files["steps/0.steps.ts"], "toShow(text);", "toShow(text); // ours", 1)
	if err := os.WriteFile(steps, []byte(edited), 0o644); err != nil {
		t.Fatal(err)
	}
	changes := plan(t, dir, BDD, sample(0, "Name"), sample(1, "Town"))
	for _, once := range []string{"// ours", "'See ", "function expectSee"} {
		if source := changes.Files["steps/0.steps.ts"]; strings.Count(source, once) != 1 {
			t.Errorf("%q must stand once in\n%s", once, source)
		}
	}
	if feature := changes.Files["features/0.feature"]; !strings.Contains(feature, "Then See \"Town\"\n") {
		t.Errorf("the new step does not use the definition:\n%s", feature)
	}
}

func TestRoutesFoldTheirIDs(t *testing.T) {
	for address, want := range map[string]string{
		"http://shop/": "HomePage", "http://shop/t/issue7": "IssueDetailPage",
		"http://shop/orders/17": "OrderDetailPage", "http://shop/orders/9f8e7d6c-1234": "OrderDetailPage",
		"http://shop/admin/product/7/change/?a=1": "ChangeProductPage", "http://shop/#/cart": "CartPage", "http://shop/v2/login.html": "V2LoginPage",
	} {
		if got := pageClass(address).name; got != want {
			t.Errorf("%s: got %s, want %s", address, got, want)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, size := range []int{500, 5000} {
		tests := make([]*Test, size)
		for i := range tests {
			tests[i] = sample(i, "Field")
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				plan(b, b.TempDir(), POM, tests...)
			}
		})
	}
}
