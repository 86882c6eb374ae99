package export

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// usedNames lists the names that source takes from outside: its words, less those in strings and after a dot or before a colon.
func usedNames(source string) map[string]bool {
	used := map[string]bool{}
	for _, match := range tokens().FindAllStringSubmatch(source, -1) {
		if strings.HasPrefix(match[0], "`") {
			for _, filled := range strings.Split(strings.ReplaceAll(match[0], `\$`, ""), "${")[1:] {
				maps.Copy(used, usedNames(filled[:max(0, strings.Index(filled, ")}")+1, strings.Index(filled, "}"))]))
			}
		} else if match[1] != "" && match[2] != ":" {
			used[match[1]] = true
		}
	}
	return used
}

var tokens = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|` + "`(?:\\\\.|[^`\\\\])*`" + `|//.*|/\*.*\*/|\.[\pL\d_]+|(?m:^  (?:get |async )?[\pL\d_]+\(.*\{$)|([\pL_][\pL\d_]*)(:?)`)
})

var typeNames = []string{"RequestOptions", "StepFixtures"}

// addImports imports what the text uses. A file that has been edited only gains lines.
func (d *document) addImports(modules map[string]string) {
	body, imported := d.text, map[string]bool{}
	for !d.edited && strings.HasPrefix(body, "import ") {
		_, body, _ = strings.Cut(body, "\n")
	}
	used := usedNames(body)
	for _, name := range typeNames { // these stand in signatures, which usedNames passes over
		if strings.Contains(body, ": "+name+")") || strings.Contains(body, ": "+name+",") {
			used[name] = true
		}
	}
	if d.edited {
		old := usedNames(d.before)
		for _, line := range d.outline.Imports {
			for _, name := range line.Names {
				imported[name] = true
			}
		}
		maps.DeleteFunc(used, func(name string, _ bool) bool { return imported[name] || old[name] })
	}
	d.imported = used
	byModule := map[string][]string{}
	for _, name := range slices.SortedFunc(maps.Keys(used), func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }) {
		if module := modules[name]; module != "" && module+".ts" != d.path {
			if slices.Contains(typeNames, name) {
				name = "type " + name
			}
			byModule[relative(d.path, module)] = append(byModule[relative(d.path, module)], name)
		}
	}
	var header string
	for _, module := range slices.SortedFunc(maps.Keys(byModule), func(a, b string) int {
		return strings.Compare(strings.Replace(a, ".", "~", 1), strings.Replace(b, ".", "~", 1))
	}) {
		header += fmt.Sprintf("import { %s } from %s;\n", strings.Join(byModule[module], ", "), constant(module))
	}
	d.text = d.inItsLineEnds(header) + body
}

// relative is a module of the project as a file of it would import it. A package's name stays as it is.
func relative(from, module string) string {
	if strings.HasPrefix(module, "@") || module == "playwright-bdd" {
		return module
	}
	if path.Dir(from) == path.Dir(module) {
		return "./" + path.Base(module)
	}
	return strings.Repeat("../", strings.Count(from, "/")) + module
}
