package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"sayso/internal/files"
	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/words"
)

// ReportOptions says which stored results to show, and how.
type ReportOptions struct {
	Run         string // a stored run's ID; the latest if empty
	Test        string // part of a title or of a file's path
	HTML, Open  bool
	JSON, JUnit string
}

// Report shows a stored run again.
func (p *Project) Report(ctx context.Context, options ReportOptions) error {
	outcome, err := p.Store.Load(options.Run)
	if err != nil {
		return err
	}
	if options.Test == "" {
		report.PrintVerdicts(p.Out, outcome)
	} else {
		if err := narrow(outcome, options.Test); err != nil {
			return err
		}
		report.PrintSteps(p.Out, outcome)
	}
	if p.analyzeRun(ctx, outcome) && options.Test == "" {
		if err := p.Store.Save(outcome); err != nil { // so that the analysis is paid for once
			return err
		}
	}
	report.PrintSummary(p.Out, outcome)
	if err := writeResults(outcome, options.JSON, options.JUnit); err != nil || !options.HTML && !options.Open {
		return err
	}
	path, err := p.Store.WriteHTML(outcome)
	if err != nil {
		return err
	}
	fmt.Fprintln(p.Out, "Report:", report.Harmless(path))
	if options.Open {
		return openInBrowser(path)
	}
	return nil
}

// Merge joins shards into one run and reports on it as a run does. If a test failed, it returns ErrFailed.
func (p *Project) Merge(ctx context.Context, paths []string, options ReportOptions) error {
	outcome, err := p.Store.Merge(paths)
	if err != nil {
		return err
	}
	p.analyzeRun(ctx, outcome)
	p.publish(outcome, true)
	err = writeResults(outcome, options.JSON, options.JUnit)
	if outcome.Interrupted { // some of its tests never ran
		return cmp.Or(err, ErrFailed)
	}
	return cmp.Or(err, p.verdict(outcome, false))
}

func narrow(outcome *result.Run, text string) error {
	wanted := words.Fold(filepath.ToSlash(text))
	outcome.Analysis = nil
	outcome.Tests = slices.DeleteFunc(outcome.Tests, func(test result.Test) bool {
		return !strings.Contains(words.Fold(test.Name()), wanted) && !strings.Contains(words.Fold(test.File), wanted)
	})
	if len(outcome.Tests) == 0 {
		return fmt.Errorf("no test of run %s has %q in its title or file", outcome.ID, text)
	}
	return nil
}

// Analyze writes Markdown about the stored runs of one environment to a file, or prints it if path is empty.
// With no environment named, it takes that of the latest run.
func (p *Project) Analyze(ctx context.Context, environment, path string) error {
	history := p.Store.History()
	if len(history) == 0 {
		return report.ErrNoRuns
	}
	environment = cmp.Or(environment, history[len(history)-1].Environment)
	history = slices.DeleteFunc(history, func(digest report.Digest) bool { return digest.Environment != environment })
	if len(history) == 0 {
		return fmt.Errorf("no stored run is of the environment %q", environment)
	}
	analysis, err := p.askAnalysis(ctx, history.Markdown(nil))
	text := history.Markdown(analysis)
	if err != nil {
		text += "\nThere is no analysis by a model: " + report.Prose(err.Error()) + "\n"
	}
	if path == "" {
		_, err := fmt.Fprint(p.Out, text)
		return err
	}
	return files.Write(path, []byte(text), 0o644)
}

func openInBrowser(path string) error {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	opener := cmp.Or(map[string]string{"darwin": "open", "windows": "explorer"}[runtime.GOOS], "xdg-open")
	// Some openers last as long as the browser does, so this one is not waited for.
	if err := exec.Command(opener, absolute).Start(); err != nil {
		return &MissingError{errors.Join(fmt.Errorf("open %s in a browser yourself", absolute), err)}
	}
	return nil
}
