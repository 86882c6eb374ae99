package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/config"
	"sayso/internal/step"
	"sayso/internal/typescript"
)

// Options say where and how to export.
type Options struct {
	Dir          string
	Architecture Architecture // if empty, the folder's own, or else POM
	Settings     config.Settings
	Redact       func(string) string
	// WholeFiles says that the tests are all that their specs hold, so that others exported from those are stale.
	WholeFiles bool
}

// Changes is what an export would do to its folder.
type Changes struct {
	Dir          string
	Architecture Architecture
	Files        map[string]string // the new text of each file that changes, by its path in the folder
	Tests        []string          // the files that hold the exported tests, changed or not
	Notes        []string
	Secrets      map[string]string // the values that the code reads from the environment, by name
}

type planner struct {
	Options
	architecture Architecture
	manifest     *manifest
	documents    map[string]*document
	classes      map[class]*classFile
	app, api     *classFile
	secrets      *secrets
	changes      *Changes
	faults       []error
}

// Plan works out the project that holds these tests beside what the folder already has. It writes nothing.
func Plan(ctx context.Context, tests []*Test, options Options) (*Changes, error) {
	m, err := readManifest(options.Dir)
	if err != nil {
		return nil, err
	}
	if m.Architecture != "" && cmp.Or(options.Architecture, m.Architecture) != m.Architecture {
		return nil, fmt.Errorf("%s holds %s code; export %s code to another folder with --out", options.Dir, m.Architecture, options.Architecture)
	}
	m.Architecture = cmp.Or(options.Architecture, m.Architecture, POM)
	p := &planner{
		Options: options, architecture: m.Architecture, manifest: m, documents: map[string]*document{}, classes: map[class]*classFile{},
		changes: &Changes{Dir: options.Dir, Architecture: m.Architecture, Files: map[string]string{}},
	}
	p.secrets = p.newSecrets(m.Secrets)
	if err := p.load(ctx); err != nil {
		return nil, err
	}
	p.app = p.classFile("pages/App.ts", "App", "\n/** The way to every page, and the steps that tests share. */\nexport class App extends BaseApp<Api> {}\n")
	p.api = p.classFile("apis/Api.ts", "Api", "\n/** The way to every client, and the steps that API tests share. */\nexport class Api extends BaseAPI {}\n")
	for _, file := range p.bySpecFile(tests) {
		p.specFile(file)
	}
	return p.finish()
}

// place is a position as the project's root sees it, so that it is the same from any working directory.
func (p *planner) place(at step.Position) string {
	root, _ := filepath.Abs(p.Settings.Root)
	file, _ := filepath.Abs(at.File)
	if inside, err := filepath.Rel(root, file); err == nil && filepath.IsLocal(inside) {
		at.File = filepath.ToSlash(inside)
	} else {
		at.File = filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(file)
	}
	return at.String()
}

// codeFolders hold the code that is the project's own.
var codeFolders = []string{"pages", "apis", "tests", "steps"}

// load reads the folder's own code, and parses the files that are not as export left them.
func (p *planner) load(ctx context.Context) error {
	var edited []typescript.Source
	for _, folder := range codeFolders {
		_ = fs.WalkDir(os.DirFS(p.Dir), folder, func(name string, _ fs.DirEntry, _ error) error {
			if strings.HasSuffix(name, ".ts") && p.document(name).edited {
				edited = append(edited, typescript.Source{Path: filepath.Join(p.Dir, name), Text: p.document(name).text})
			}
			return nil
		})
	}
	if len(edited) == 0 {
		return errors.Join(p.faults...)
	}
	outlines, err := typescript.Parse(ctx, edited...)
	if err != nil {
		return fmt.Errorf("%w; nothing was exported", err)
	}
	for _, outline := range outlines {
		name, _ := filepath.Rel(p.Dir, outline.Path)
		p.document(filepath.ToSlash(name)).outline = outline
	}
	return errors.Join(p.faults...)
}

func (p *planner) document(name string) *document {
	if doc := p.documents[name]; doc != nil {
		return doc
	}
	data, err := os.ReadFile(filepath.Join(p.Dir, name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		p.faults = append(p.faults, err)
	}
	doc := &document{written: p.manifest.of(name), path: name, before: string(data), text: string(data)}
	doc.edited = len(data) > 0 && digest(doc.text) != doc.Digest
	p.documents[name] = doc
	return doc
}

func (p *planner) classFile(name, className, empty string) *classFile {
	file, err := newClassFile(p.document(name), className, empty)
	if err != nil {
		p.faults = append(p.faults, err)
		file, _ = newClassFile(&document{written: &written{}}, className, empty)
	}
	return file
}

// classOf returns a page class or a client, and has the app or the API lead to it.
func (p *planner) classOf(c class) *classFile {
	if p.Redact(c.name) != c.name {
		c.name = map[bool]string{false: "OtherPage", true: "OtherApi"}[c.api]
	}
	if file := p.classes[c]; file != nil {
		return file
	}
	folder, owner, argument, empty := "pages/", p.app, "this.page", "\nexport class "+c.name+" extends BasePage {}\n"
	if c.api {
		folder, owner, argument, empty = "apis/", p.api, "this", "\nexport class "+c.name+" {\n  constructor(private readonly api: BaseAPI) {}\n}\n"
	}
	file := p.classFile(folder+c.name+".ts", c.name, empty)
	file.accessor = owner.add("get "+nameMark+"() {"+braced("return new "+c.name+"("+argument+");")+"}", file.accessor)
	p.classes[c] = file
	return file
}

// copyFiles brings along the files that a test sends.
func (p *planner) copyFiles(test *Test) {
	for name, source := range test.files {
		data, err := os.ReadFile(source)
		p.faults = append(p.faults, err)
		copied := p.document("files/" + name)
		if copied.text != copied.before && copied.text != string(data) {
			p.faults = append(p.faults, fmt.Errorf("%s: another test sends a different file called %s; rename one", source, name))
		}
		if !copied.edited {
			copied.text = string(data)
		}
		if _, err := os.Stat(filepath.Join(p.Dir, copied.path)); err != nil { // it may be empty
			p.changes.Files[copied.path] = copied.text
		}
	}
}

// addImports has each file that changed import what it uses.
func (p *planner) addImports() {
	modules := map[string]string{"createBdd": "playwright-bdd", "DataTable": "playwright-bdd", "StepFixtures": "fixtures"}
	for _, name := range helpers() {
		modules[name] = "support"
	}
	for name := range p.documents {
		if dir := path.Dir(name); dir == "pages" || dir == "apis" {
			modules[strings.TrimSuffix(path.Base(name), ".ts")] = strings.TrimSuffix(name, ".ts")
		}
	}
	for name, doc := range p.documents {
		folder, _, _ := strings.Cut(name, "/")
		if modules["test"] = "@playwright/test"; folder == "tests" || folder == "steps" {
			modules["test"] = "fixtures"
		}
		if doc.text != doc.before && slices.Contains(codeFolders, folder) {
			doc.addImports(modules)
		}
	}
}

func (p *planner) finish() (*Changes, error) {
	for _, file := range append(slices.Collect(maps.Values(p.classes)), p.app, p.api) {
		file.finish()
	}
	p.addImports()
	p.scaffold()
	example := p.document(".env.example")
	example.text = p.secrets.example(example.text)
	for name, doc := range p.documents {
		if doc.text != doc.before {
			p.changes.Files[name] = doc.text
			doc.Digest = map[bool]string{false: digest(doc.text)}[doc.edited]
		}
	}
	maps.DeleteFunc(p.manifest.Files, func(_ string, file *written) bool { return file.Digest == "" && len(file.Members)+len(file.Units) == 0 })
	if old, _ := os.ReadFile(filepath.Join(p.Dir, manifestName)); strings.ReplaceAll(string(old), "\r\n", "\n") != p.manifest.String() {
		p.changes.Files[manifestName] = p.manifest.String()
	}
	p.changes.Secrets = p.secrets.values
	return p.changes, errors.Join(p.faults...)
}
