// Command export exports the acceptance suites, then compiles, lints and runs the code on a fresh instance of each app.
// Its arguments pick apps (pages and scenarios are two) and styles.
package main

import (
	"bufio"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"sayso/internal/cdp"
	"sayso/internal/english"
	"sayso/internal/execute"
	"sayso/internal/export"
	"sayso/internal/step"
)

var (
	sayso  = flag.String("sayso", "bin/sayso", "the binary")
	shared = flag.String("shared", "../shared", "the folder that holds suites")
	work   = flag.String("work", "", "a folder whose node_modules has Playwright, TypeScript and ESLint")
	port   = flag.String("port", "8290", "for the apps")
	other  = flag.String("specs", "", "measure these specs instead, on the app that -start starts")
	start  = flag.String("start", "", "a program that takes a port, and prints \"ready\" once it serves a fresh app there")
	grep   = flag.String("grep", ".", "export only the specs, or FILE/scenarios, that match this")
)

// lintConfig applies the plugin's recommended rules, as they are, to every file.
const lintConfig = `import playwright from 'eslint-plugin-playwright';
import ts from 'typescript-eslint';
export default [{ ignores: ['.features-gen'] }, { ...playwright.configs['flat/recommended'], files: ['**/*.ts'], languageOptions: { parser: ts.parser } }];
`

func main() {
	flag.Parse()
	*sayso, _ = filepath.Abs(*sayso)
	var faults []error
	apps := picked([]string{"todomvc", "django", "gitea", "pages", "scenarios"})
	if *other != "" {
		apps = []string{strings.TrimSuffix(filepath.Base(*start), filepath.Ext(*start))}
	}
	for _, app := range apps {
		for _, style := range picked(export.Architectures()) {
			faults = append(faults, measure(app, style))
		}
	}
	if err := errors.Join(faults...); err != nil {
		log.Fatal(err)
	}
}

func picked(all []string) []string {
	if some := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !slices.Contains(flag.Args(), name) }); len(some) > 0 {
		return some
	}
	return all
}

func measure(app, style string) error {
	if app == "scenarios" {
		return measureScenarios(style)
	}
	fmt.Printf("== %s, %s\n", app, style)
	suite, source, good := "real", filepath.Join("real", app, "specs"), app
	timeout := "15s" // the apps are slow on a busy machine
	if app == "pages" {
		suite, source, good, timeout = "pages", "pages/cases", "before", "5s"
	}
	dir := filepath.Join(*work, app+"-"+style)
	out := filepath.Join(dir, "playwright")
	if err := errors.Join(os.RemoveAll(dir), os.CopyFS(filepath.Join(dir, "specs"), os.DirFS(cmp.Or(*other, filepath.Join(*shared, "suites", source))))); err != nil {
		return err
	}
	exported := serving(suite, good, func() error {
		flags := []string{"--base-url", "http://127.0.0.1:" + *port, "--timeout", timeout, "--architecture", style, "--out", out}
		return run(dir, nil, *sayso, slices.Concat([]string{"export"}, flags, specsIn(dir))...)
	})
	browser, err := cdp.Find(os.Getenv("SAYSO_BROWSER"), false)
	env := append(secretsOf(dir), "SAYSO_BROWSER="+browser)
	report := filepath.Join(dir, "report.json")
	test := func(filter string) func() error {
		return func() error {
			return run(out, append(env, "PLAYWRIGHT_JSON_OUTPUT_NAME="+report), "npm", "test", "--silent", "--", filter, "--workers=1", "--reporter="+reporters[filter])
		}
	}
	err = errors.Join(exported, err, lint(out), serving(suite, good, test(".")))
	if app == "pages" && slices.ContainsFunc(specsIn(dir), func(spec string) bool { return strings.Contains(spec, "bug-") }) {
		_ = serving(suite, "after", test("bug-")) // each must fail
		err = errors.Join(err, judgeBugs(report, filepath.Join(dir, "specs")))
	}
	return err
}

func lint(dir string, flags ...string) error {
	if err := os.WriteFile(filepath.Join(dir, "eslint.config.mjs"), []byte(lintConfig), 0o644); err != nil {
		return err
	}
	return run(dir, nil, filepath.Join(*work, "node_modules/.bin/eslint"), append(flags, "--max-warnings=0")...)
}

var reporters = map[string]string{".": "list", "bug-": "json"}

// specsIn lists the specs to export. Of the pages, those are the widgets and the bugs.
func specsIn(dir string) (specs []string) {
	entries, _ := os.ReadDir(filepath.Join(dir, "specs"))
	isSpec, wanted := regexp.MustCompile(`^\d.*\.(txt|md|feature)$|^(widget|bug)-`), regexp.MustCompile(*grep)
	for _, entry := range entries {
		if isSpec.MatchString(entry.Name()) && wanted.MatchString(entry.Name()) {
			specs = append(specs, filepath.Join("specs", entry.Name()))
		}
	}
	return specs
}

// secretsOf reads each secret from the line that .env.example points at.
func secretsOf(dir string) (env []string) {
	example, _ := os.ReadFile(filepath.Join(dir, "playwright", ".env.example"))
	for _, match := range regexp.MustCompile(`# as written at (.+):(\d+)\n(\w+)=`).FindAllStringSubmatch(string(example), -1) {
		spec, _ := os.ReadFile(filepath.Join(dir, match[1]))
		line, _ := strconv.Atoi(match[2])
		sentence := regexp.MustCompile(`^\s*(\d+[.)]|Given|When|Then|And)\s+`).ReplaceAllString(strings.Split(string(spec), "\n")[line-1], "")
		readings, _ := english.Read(sentence)
		for _, clause := range slices.Concat(readings[:min(1, len(readings))]...) {
			for _, part := range execute.PartsOf(clause.Options[0]) {
				if part.Kind == step.Secret {
					env = append(env, match[3]+"="+part.Text)
				}
			}
		}
	}
	return env
}

// serving does some work while a fresh instance of an app is up.
func serving(suite, app string, work func() error) error {
	server := exec.Command(filepath.Join(*shared, "suites", suite, "serve"), "start", app, *port)
	if *start != "" {
		server = exec.Command(*start, *port)
	}
	output, err := server.StdoutPipe()
	if err = errors.Join(err, server.Start()); err != nil {
		return err
	}
	defer func() { _, _ = server.Process.Signal(syscall.SIGTERM), server.Wait() }()
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "ready") {
			return work()
		}
	}
	return fmt.Errorf("%s did not start", app)
}

func run(dir string, env []string, name string, args ...string) error {
	command := exec.Command(name, args...)
	command.Dir, command.Env, command.Stdout, command.Stderr = dir, append(os.Environ(), env...), os.Stdout, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s: %s %s: %w", dir, filepath.Base(name), args[0], err)
	}
	return nil
}
