package export

import (
	"bytes"
	"embed"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	texttemplate "text/template"

	"sayso/internal/config"
)

//go:embed all:templates
var templates embed.FS

const supportIndex = "support/index.ts"

// optionalSupport is written only for a project that uses it.
var optionalSupport = []string{"support/actions.ts", "support/locators.ts", "support/BasePage.ts"}

// supportModule is one line of the support folder's index.
type supportModule struct {
	line, path string
	names      []string
}

var supportModules = sync.OnceValue(func() (modules []supportModule) {
	index, _ := templates.ReadFile("templates/" + supportIndex)
	for _, match := range regexp.MustCompile(`export \{ (.*) \} from '\./(\w+)';\r?\n`).FindAllStringSubmatch(string(index), -1) {
		modules = append(modules, supportModule{match[0], "support/" + match[2] + ".ts", strings.Split(strings.ReplaceAll(match[1], "type ", ""), ", ")})
	}
	return modules
})

// helpers lists what the support folder exports.
var helpers = sync.OnceValue(func() (names []string) {
	for _, module := range supportModules() {
		names = append(names, module.names...)
	}
	return names
})

// scaffold writes the settings once, and renews the support code that nobody has edited.
func (p *planner) scaffold() {
	index, unused := p.supportIndex()
	_ = fs.WalkDir(templates, "templates", func(template string, entry fs.DirEntry, _ error) error {
		name := strings.TrimSuffix(strings.TrimPrefix(template, "templates/"), ".tmpl")
		if entry.IsDir() || slices.Contains(unused, name) {
			return nil
		}
		isWrittenOnce := name == ConfigName
		switch doc := p.document(name); {
		case name == supportIndex:
			doc.text = index
		case doc.text == "" || !doc.edited && !isWrittenOnce:
			doc.text = p.filledIn(template)
		}
		return nil
	})
}

// supportIndex is the index of the support files that the project has or needs. One that was edited only gains lines.
func (p *planner) supportIndex() (index string, unused []string) {
	doc := p.document(supportIndex)
	if doc.edited {
		index = doc.text
	}
	for _, module := range supportModules() {
		isThere := p.document(module.path).before != ""
		switch {
		case !isThere && slices.Contains(optionalSupport, module.path) && !p.uses(module.names):
			unused = append(unused, module.path)
		case !doc.edited:
			index += module.line
		case !isThere && !strings.Contains(index, "./"+strings.TrimSuffix(path.Base(module.path), ".ts")):
			index += doc.inItsLineEnds("\n" + module.line)
		}
	}
	return index, unused
}

// uses reports whether the project's own code imports any of some helpers.
func (p *planner) uses(names []string) bool {
	for _, doc := range p.documents {
		if slices.ContainsFunc(names, func(name string) bool { return doc.imported[name] }) {
			return true
		}
	}
	return false
}

func (p *planner) filledIn(name string) string {
	source, _ := templates.ReadFile(name)
	if path.Ext(name) != ".tmpl" {
		return string(source)
	}
	// Half of a step's time may go in letting the page settle.
	timeout := max(2*p.Settings.Timeout.Milliseconds(), 10_000)
	data := struct {
		config.Settings
		BDD                  bool
		Timeout, TestTimeout int64
	}{p.Settings, p.architecture.hasFeatures(), timeout, 12 * timeout}
	quote := func(value string) string { return constant(map[bool]string{true: value}[p.Redact(value) == value]) }
	var out bytes.Buffer
	p.faults = append(p.faults, texttemplate.Must(texttemplate.New(name).Funcs(texttemplate.FuncMap{"quote": quote}).Parse(string(source))).Execute(&out, data))
	return out.String()
}
