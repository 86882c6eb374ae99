package playwright

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"sayso/internal/typescript"
)

const mostSources = 60

// Sources parses the given files and what they import by relative paths, such as page objects and fixtures.
func (f *Files) Sources(ctx context.Context, places ...string) ([]*typescript.File, error) {
	var all []*typescript.File
	seen := map[string]bool{"": true}
	for len(places) > 0 {
		var batch []typescript.Source
		for _, place := range places {
			if !seen[place] && len(seen) <= mostSources {
				seen[place] = true
				batch = append(batch, typescript.Source{Path: place, Text: f.Read(place)})
			}
		}
		if batch == nil {
			break
		}
		parsed, err := typescript.Parse(ctx, batch...)
		if err != nil {
			return nil, err
		}
		all, places = append(all, parsed...), nil
		for _, file := range parsed {
			for _, imported := range file.Imports {
				places = append(places, f.resolve(file.Path, imported.From))
			}
		}
	}
	return all, nil
}

// resolve finds an imported file. An alias such as @pages/login is taken to name a folder above the importer.
func (f *Files) resolve(importer, from string) string {
	folders := []string{path.Dir(importer)}
	if !strings.HasPrefix(from, ".") {
		if from = strings.TrimLeft(from, "@~#/"); !strings.Contains(from, "/") {
			return ""
		}
		for folder := folders[0]; folder != "."; folders = append(folders, folder) {
			folder = path.Dir(folder)
		}
	}
	for _, folder := range folders {
		for _, ending := range []string{"", ".ts", ".js", ".tsx", "/index.ts", "/index.js"} {
			place := path.Join(folder, strings.TrimSuffix(from, ".js")+ending)
			if info, err := f.Root.Stat(place); err == nil && info.Mode().IsRegular() && isScript(place) {
				return place
			}
		}
	}
	return ""
}

// site is a place in the source where a part of a locator is written, and the edits that change it.
type site struct {
	file  *typescript.File
	span  typescript.Span
	edits []typescript.Edit
}

// Rewrite changes one part of a locator where it is written: on a line of the stack, or else in the only place
// that has it. It returns the edited file. Only a locator's own arguments and selector constants can change.
func Rewrite(ctx context.Context, sources []*typescript.File, stack []Frame, before, after Part) (*typescript.File, error) {
	var sites []site
	for _, file := range sources {
		sites = append(sites, callSites(file, before, after)...)
	}
	if len(sites) == 0 && before.Method == after.Method {
		for _, file := range sources {
			sites = append(sites, constantSites(file, before, after)...)
		}
	}
	for _, frame := range stack {
		if at := slices.IndexFunc(sites, func(s site) bool { return s.isAt(frame) }); at >= 0 {
			sites = sites[at : at+1]
		}
	}
	if len(sites) != 1 {
		return nil, fmt.Errorf("%s is written in %d places in the test and its imports, not in one", before, len(sites))
	}
	return sites[0].file.Splice(ctx, sites[0].edits...)
}

func (s site) isAt(frame Frame) bool {
	around := s.span
	for _, statement := range s.file.Statements { // outer before inner, so the innermost stays
		if statement.Holds(s.span) && !slices.ContainsFunc(s.file.Statements, func(inner typescript.Span) bool { return inner != statement && statement.Holds(inner) }) {
			around = statement
		}
	}
	return frame.File == s.file.Path && s.file.Line(around.Start) <= frame.Line && frame.Line <= s.file.Line(around.End)
}

// arguments returns the first argument of the call that makes a part, and its name option.
func (p Part) arguments() (first, name string) {
	switch p.Method {
	case "locator":
		return p.Selector, ""
	case "getByRole":
		return p.Role, p.Words
	case "getByTestId":
		return p.Attrs[0].Value, ""
	}
	return p.Words, ""
}

func callSites(file *typescript.File, before, after Part) []site {
	first, name := before.arguments()
	newFirst, newName := after.arguments()
	var sites []site
	for _, call := range file.Calls {
		if call.Name != before.Method || len(call.Arguments) == 0 || call.Arguments[0].Text == nil || call.Arguments[0].Text.Value != first {
			continue
		}
		named, hasName := call.Arguments[len(call.Arguments)-1].Options["name"]
		if named.Value != name {
			continue
		}
		found := site{file: file, span: typescript.Span{Start: call.NameSpan.Start, End: call.End}}
		if before.Method != after.Method {
			found.edits = []typescript.Edit{{Span: found.span, Text: after.String()}}
		} else if found.edits = []typescript.Edit{file.Reword(*call.Arguments[0].Text, newFirst)}; hasName {
			found.edits = append(found.edits, file.Reword(named, newName))
		}
		sites = append(sites, found)
	}
	return sites
}

// constantSites finds a selector or test id that is kept in a constant, or given to page.click and its like.
// Words are never sought this way, as the same string may be an expected value.
func constantSites(file *typescript.File, before, after Part) []site {
	if before.Method != "locator" && before.Method != "getByTestId" {
		return nil
	}
	old, _ := before.arguments()
	replacement, _ := after.arguments()
	var sites []site
	for _, literal := range file.Strings {
		isExpected := func(call typescript.Call) bool {
			return strings.HasPrefix(call.Name, "to") && call.Holds(literal.Span) && literal.Start > call.NameSpan.End
		}
		if literal.Value == old && !slices.ContainsFunc(file.Calls, isExpected) {
			sites = append(sites, site{file: file, span: literal.Span, edits: []typescript.Edit{file.Reword(literal, replacement)}})
		}
	}
	return sites
}
