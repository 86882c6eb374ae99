package typescript

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const page = "\ufeff// 🛒 getByText('Save')\r\n" +
	"import { type Page, expect } from '@playwright/test';\r\n" +
	"export class Cart {\r\n" +
	"  readonly odd = /['\"]}/;\r\n" +
	"  constructor(private page: Page) {}\r\n" +
	"  @step async save() {\r\n" +
	"    await this.page.getByRole(\"button\", { name: \"Save\" }).click(<Options>{});\r\n" +
	"  }\r\n" +
	"}\r\n"

func parse(t *testing.T, text string) *File {
	t.Helper()
	files, err := Parse(t.Context(), Source{Path: "cart.ts", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return files[0]
}

func TestFindsImportsMembersAndStatements(t *testing.T) {
	file := parse(t, page)
	var members []string
	for _, member := range file.Classes[0].Members {
		members = append(members, member.Kind+" "+member.Name)
	}
	if want := []string{"property odd", "constructor constructor", "method save"}; !slices.Equal(members, want) {
		t.Errorf("members are %q", members)
	}
	if got := file.Imports[0]; got.From != "@playwright/test" || !slices.Equal(got.Names, []string{"Page", "expect"}) {
		t.Errorf("import is %+v", got)
	}
	if got := file.Slice(file.Statements[0]); !strings.HasPrefix(got, "this.page.") || file.Line(file.Statements[0].Start) != 7 {
		t.Errorf("statement is %q", got)
	}
}

func TestSpliceChangesOnlyTheEditedBytes(t *testing.T) {
	file := parse(t, page)
	name := file.Calls[1].Arguments[1].Options["name"]
	edited, err := file.Splice(t.Context(), file.Reword(name, `Keep "it"`))
	if err != nil {
		t.Fatal(err)
	}
	if want := strings.Replace(page, `"Save"`, `"Keep \"it\""`, 1); edited.Text != want {
		t.Errorf("got %q", edited.Text)
	}
	if _, err := file.Splice(t.Context(), Edit{Span: name.Span, Text: "}"}); err == nil || !strings.Contains(err.Error(), "cart.ts:7: ") {
		t.Errorf("an edit that breaks the file gave %v", err)
	}
}

func TestAnyQuotedTextReadsBackTheSame(t *testing.T) {
	texts := rapid.SliceOfN(rapid.String(), 200, 200).Example(1)
	texts = append(texts, "${x} `a` \\ \r\n\u2028 '\"")
	var source strings.Builder
	var want []string
	for _, text := range texts {
		for _, mark := range "'\"`" {
			source.WriteString("f(" + Quote(text, mark) + ");\n")
			want = append(want, text)
		}
	}
	for i, literal := range parse(t, source.String()).Strings {
		if literal.Value != want[i] {
			t.Fatalf("%q read back as %q", want[i], literal.Value)
		}
	}
}
