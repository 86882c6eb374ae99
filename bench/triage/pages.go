package main

import (
	"bufio"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"

	"sayso/internal/files"
	"sayso/internal/triage"
	"sayso/internal/typescript"
)

// pagesScenario is the suite's pages on which a control was renamed or a bug was put.
func pagesScenario() scenario {
	return scenario{
		name: "pages",
		cause: func(failure *triage.Failure) triage.Category {
			if strings.HasPrefix(failure.File, "rename-") {
				return triage.BrokenLocator
			}
			return triage.RealBug
		},
		sayso: func(dir string) error {
			return eachCase(func(name, spec, _ string) error {
				return files.Write(filepath.Join(dir, name+".txt"), []byte(spec), 0o644)
			})
		},
		twins: func(dir string) error {
			config, err := os.ReadFile("bench/triage/taskflow/playwright.config.ts")
			return errors.Join(err, files.Write(filepath.Join(dir, "playwright.config.ts"), config, 0o644), eachCase(func(name, spec, markup string) error {
				code, err := twinOf(spec, markup)
				return errors.Join(err, files.Write(filepath.Join(dir, "tests", name+".spec.ts"), []byte(code), 0o644))
			}))
		},
		server: servePages,
	}
}

func eachCase(visit func(name, spec, markup string) error) error {
	specs, err := filepath.Glob(filepath.Join(*shared, "suites/pages/cases/*/test.txt"))
	for _, path := range specs {
		if name := filepath.Base(filepath.Dir(path)); strings.HasPrefix(name, "rename-") || strings.HasPrefix(name, "bug-") {
			spec, specErr := files.ReadText(path)
			markup, markupErr := files.ReadText(filepath.Join(filepath.Dir(path), "before.html"))
			err = errors.Join(err, specErr, markupErr, visit(name, spec, markup))
		}
	}
	return err
}

func servePages(broken bool) (string, func(), error) {
	probe := httptest.NewServer(nil)
	probe.Close()
	side := map[bool]string{false: "before", true: "after"}[broken]
	server := command(".", nil, filepath.Join(*shared, "suites/pages/serve"), "start", side, probe.URL[strings.LastIndex(probe.URL, ":")+1:])
	output, err := server.StdoutPipe()
	if err = errors.Join(err, server.Start()); err != nil {
		return "", nil, err
	}
	stop := func() { _, _ = server.Process.Signal(syscall.SIGTERM), server.Wait() }
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if url, ok := strings.CutPrefix(lines.Text(), "ready "); ok {
			return url, stop, nil
		}
	}
	stop()
	return "", nil, errors.New("the pages' server did not start")
}

// twinForms turn the cases' sentences into Playwright code. $n is a sentence's nth blank as a string,
// FIELD the field of the last blank and EXACT the option for a whole name.
var twinForms = [][2]string{
	{`Open (.+)`, `await page.goto($1);`},
	{`Press (.+)`, `await page.keyboard.press($1);`},
	{`Click the (.+) link`, `await page.getByRole('link', { name: $1, EXACT }).click();`},
	{`Click the (.+) tab`, `await page.getByRole('tab', { name: $1, EXACT }).click();`},
	{`Click (.+) in the dialog`, `await page.getByRole('dialog').getByRole('button', { name: $1, EXACT }).click();`},
	{`Click (.+) in the row for (.+)`, `await page.getByRole('row').filter({ has: page.getByText($2, { EXACT }) }).getByRole('button', { name: $1, EXACT }).click();`},
	{`Click (.+) in the (.+) section`, `await page.locator('section').filter({ hasText: $2 }).getByRole('button', { name: $1, EXACT }).click();`},
	{`Click (?:the )?(.+?)(?: button)?`, `await page.getByRole('button', { name: $1, EXACT }).click();`},
	{`Tick (.+)`, `await FIELD.check();`},
	{`Type (".+?") into (.+)`, `await FIELD.fill($1);`},
	{`Fill in (.+) with (.+)`, `await page.getByLabel($1).fill($2);`},
	{`Select (.+) from (.+)`, `await FIELD.selectOption($1);`},
	{`Check that the (.+) checkbox is checked`, `await expect(FIELD).toBeChecked();`},
	{`Check that the (.+) is (".+")`, `await expect(page.getByText($1, { EXACT }).locator('xpath=following-sibling::*[1]')).toHaveText($2);`},
	{`Check that (.+) is not shown`, `await page.waitForTimeout(1000); await expect(page.getByText($1)).not.toBeVisible();`},
	{`Check that (.+) is shown`, `await expect(page.getByText($1).first()).toBeVisible();`},
}

func twinOf(spec, markup string) (string, error) {
	code := "import { expect, test } from '@playwright/test';\n"
	for line := range strings.Lines(spec) {
		if title, ok := strings.CutPrefix(strings.TrimSpace(line), "Test: "); ok {
			code += "test(" + typescript.Quote(title, '\'') + ", async ({ page }) => {\n"
		} else if line = strings.TrimSpace(line); line != "" {
			statement := statementFor(line, markup)
			if statement == "" {
				return "", fmt.Errorf("no Playwright form for: %s", line)
			}
			code += "  " + statement + "\n"
		}
	}
	return code + "});\n", nil
}

func statementFor(sentence, markup string) string {
	for _, form := range twinForms {
		blanks := regexp.MustCompile("^" + form[0] + "$").FindStringSubmatch(sentence)
		if blanks == nil {
			continue
		}
		quoted := func(i int) string { return typescript.Quote(strings.Trim(blanks[min(i, len(blanks)-1)], `"`), '\'') }
		field := "page.getByLabel(" + quoted(2) + ")"
		if strings.Contains(markup, "placeholder="+blanks[len(blanks)-1]) {
			field = "page.getByPlaceholder(" + quoted(2) + ")"
		}
		return strings.NewReplacer("$1", quoted(1), "$2", quoted(2), "FIELD", field, "EXACT", "exact: true").Replace(form[1])
	}
	return ""
}
