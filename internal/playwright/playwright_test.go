package playwright

import (
	"archive/zip"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sayso/internal/files"
	"sayso/internal/typescript"
)

func TestErrorsOfOldAndNewVersionsAreTakenApart(t *testing.T) {
	for message, want := range map[string]Fault{
		"page.click: Timeout 30000ms exceeded.\n=== logs ===\nwaiting for selector \"text=Save\" to be visible\n": {Call: "click", Locator: `locator("text=Save")`},
		"TimeoutError: locator.click: Timeout 5ms exceeded.\nCall log:\n\x1b[2m  - waiting for getByText('a) b')\x1b[22m\n - locator resolved to <b>\n 2 × waiting for element\n - element is not enabled": {
			Call: "click", Locator: "getByText('a) b')", Found: true, Obstacle: "element is not enabled",
		},
		"Error: the total\n\nTimed out 5ms waiting for expect(locator).not.toHaveText(expected)\n\nLocator: locator('#sum')\nExpected string: not \"4\"\nReceived string: \"4\"\n\n> 7 | check(a | b);\n    at Cart.sum (C:\\app (2)\\cart.ts:7:3)": {
			Call: "toHaveText", Checks: true, Negated: true, Locator: "locator('#sum')", Expected: `not "4"`, Received: `"4"`,
			Code: "check(a | b);", Function: "Cart.sum", Stack: []Frame{{"C:/app (2)/cart.ts", 7}},
		},
		"Error: locator.fill: Error: strict mode violation: locator('nav') resolved to 2 elements:\n    1) <nav>…</nav> aka x\n    2) <nav id=\"b\">…</nav>": {
			Call: "fill", Locator: "locator('nav')", Matches: []string{"<nav>…</nav> aka x", `<nav id="b">…</nav>`},
		},
	} {
		got := Error{Message: message}.Fault()
		if got.Text, got.Headline = "", ""; !reflect.DeepEqual(got, want) {
			t.Errorf("%q\n got %+v\nwant %+v", message, got, want)
		}
	}
}

func TestALocatorReadsBackAsItIsPrinted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		part := Part{Method: "getByRole", Role: "button", Words: rapid.StringN(1, 20, -1).Draw(t, "name")}
		if got := ParseLocator(part.String() + ".first()"); !reflect.DeepEqual(got, Locator{part}) {
			t.Fatalf("%s read as %+v", part, got)
		}
	})
}

func TestNoTextBreaksAParser(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"locator(", "getByRole(", "expect(", ")", "'", `"`, `\`, "{", "}", "[", "]", "/", ",", ".", "name:", " ", "\n", "- ", "  ", ":", "at ", "#a", ">>",
		"text=", "é", "\x1b[", "waiting for ", "selector ", "page", "filter(", "has:", "1", "internal:role=",
	})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 0, 40).Draw(t, "pieces"), "")
		fault := Error{Message: text}.Fault()
		if strings.Contains(fault.Headline, "\n") {
			t.Fatalf("the headline is %q", fault.Headline)
		}
		ParseARIA(text).Follow(append(ParseLocator(text), parseTraced(text)...))
		statementSentence(parseChain(text))
	})
}

func TestLocatorsAreFollowedThroughBothKindsOfSnapshot(t *testing.T) {
	aria := ParseErrorContext("# Page\r\n```yaml\r\n- list:\r\n  - listitem:\r\n    - text: Carla\r\n    - 'button \"It''s: on\" [ref=e1]'\r\n  - listitem:\r\n    - text: Wen\r\n    - textbox \"Key\": hunter22\r\n```\r\n")
	dom := ParseHTML(`<ul><li>Carla <button data-test=on>It's: on</button><li>Wen <label>Key <input value=hunter22></label><button hidden>It's: on</button></ul>`)
	for _, page := range []*Page{aria, dom} {
		if found, _ := page.Follow(ParseLocator(`getByRole('listitem').filter({ hasText: /carla/i }).getByRole('button', { name: 'it\'s' })`)); len(found) != 1 {
			t.Errorf("found %d buttons in Carla's row", len(found))
		}
		if _, gap := page.Follow(ParseLocator(`getByRole('listitem').filter({ hasText: 'Wen' }).getByRole('button')`)); gap == nil || gap.Part.Role != "button" {
			t.Errorf("in Wen's row the gap is %+v", gap)
		}
		if outline := page.Outline(); strings.Contains(outline, "hunter22") || !strings.Contains(outline, `textbox "Key"`) {
			t.Errorf("the outline is %q", outline)
		}
	}
	if found, _ := dom.Follow(ParseLocator(`locator('ul > li').getByTestId('on')`)); len(found) != 1 {
		t.Errorf("found %d by test id", len(found))
	}
}

// The files in testdata/trace are from a run of Playwright 1.66, with paths and pictures taken out.
func TestATraceGivesStepsRequestsAndTheLastPage(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "trace.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	archive := zip.NewWriter(file)
	if err := archive.AddFS(os.DirFS("testdata/trace")); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	trace, err := ReadTrace(file)
	if err != nil {
		t.Fatal(err)
	}
	var steps []string
	for _, action := range trace.Actions {
		steps = append(steps, action.Sentence())
	}
	want := []string{
		`Open "http://localhost:1234/a"`, `Type "bob" into the "Name" field`, `Type "hunter22" into the "Pw" field`,
		`Click the "Save" button`, `Check that the alert is visible`, `Click the "save" element`,
	}
	if !slices.Equal(steps, want) {
		t.Errorf("the steps are %q", steps)
	}
	if last := trace.Requests[len(trace.Requests)-1]; last.Status != 500 || !slices.Equal(trace.Exceptions, []string{"Error: bad"}) || !slices.Contains(trace.Passwords, "hunter22") {
		t.Errorf("the trace is %+v", trace)
	}
	if found, _ := trace.Page.Follow(ParseLocator(`getByTestId('save-v2')`)); len(found) != 1 || found[0].Name != `Save: "x"` {
		t.Errorf("found %+v", found)
	}
}

func repository(t *testing.T, texts map[string]string) *Files {
	t.Helper()
	dir := t.TempDir()
	for name, text := range texts {
		if err := files.Write(filepath.Join(dir, "repo", name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	root, err := os.OpenRoot(filepath.Join(dir, "repo"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { root.Close() })
	return &Files{Root: root, Folders: []string{"."}}
}

func TestPathsFromAnotherMachineAreFoundOnlyInsideTheRepository(t *testing.T) {
	in := repository(t, map[string]string{"web/e2e/a.spec.ts": "", "out/a/page.md": "", "../outside/b.ts": "", ".env": ""})
	outside := filepath.Join(in.Root.Name(), "..", "outside")
	if err := os.Symlink(outside, filepath.Join(in.Root.Name(), "link")); err != nil {
		t.Skip(err)
	}
	for _, c := range [][2]string{
		{in.Source(`D:\a\shop\web\e2e\a.spec.ts`), "web/e2e/a.spec.ts"}, {in.Attachment("/home/ci/shop/out/a/page.md"), "out/a/page.md"},
		{in.Source("../outside/b.ts"), ""}, {in.Source(outside + "/b.ts"), ""}, {in.Source("link/b.ts"), ""},
		{in.Attachment("web/../../outside/b.ts"), ""}, {in.Attachment("link/b.ts"), ""}, {in.Source(".env"), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("found %q, want %q", c[0], c[1])
		}
	}
}

const spec = `import { Cart } from './pages/cart.js';
test.describe('other', () => { test.beforeEach(async () => { await page.goto('/other'); }); });
test.beforeEach(async ({ page }) => { await page.goto('/shop'); });
test('buys', async ({ page }) => {
  await page.getByRole("button", { name: "Save", exact: true })
    .click();
  await new Cart(page).checkOut(); await cart.addFirstItem();
  await page.fill('#qty', '2');
  await expect(page.locator('#sum')).not.toHaveText('#pay');
  await page.getByRole("button", { name: "Save" }).click();
});
`

func TestOnlyTheFailedLocatorIsRewritten(t *testing.T) {
	const cart = "const SELECTORS = { pay: '#pay' };\nexport const go = (page) => page.getByTestId('go');\n"
	in := repository(t, map[string]string{"a.spec.ts": spec, "pages/cart.ts": cart})
	sources, err := in.Sources(t.Context(), "a.spec.ts")
	if err != nil {
		t.Fatal(err)
	}
	part := func(text string) Part { return ParseLocator(text)[0] }
	save, update := part(`getByRole('button', { name: 'Save' })`), part(`getByRole('button', { name: 'Update' })`)
	for _, c := range []struct {
		before, after Part
		want          string
	}{
		{save, update, strings.Replace(spec, `"Save"`, `"Update"`, 1)},
		{part(`locator('#pay')`), part(`locator('#pay-v2')`), strings.Replace(cart, "#pay", "#pay-v2", 1)},
		{part(`getByTestId('go')`), update, strings.Replace(cart, "getByTestId('go')", update.String(), 1)},
	} {
		if file, err := Rewrite(t.Context(), sources, []Frame{{"a.spec.ts", 6}}, c.before, c.after); err != nil || file.Text != c.want {
			t.Errorf("%s: got %+v, %v", c.before, file, err)
		}
	}
	if _, err := Rewrite(t.Context(), sources, nil, save, update); err == nil {
		t.Error("one of two equal locators was picked with no stack to tell which")
	}
}

func TestStepsAreReadFromSourceUpToTheFailure(t *testing.T) {
	parsed, err := typescript.Parse(t.Context(), typescript.Source{Path: "a.spec.ts", Text: spec})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		`Open "/shop"`, `Click the "Save" button`, "Check out", "Add first item", `Type "2" into the "qty" element`,
		`Check that the "sum" element does not have text "#pay"`,
	}
	if got := Steps(parsed[0], 4, 9); !slices.Equal(got, want) {
		t.Errorf("the steps are %q", got)
	}
}
