package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/english"
	"sayso/internal/execute"
	"sayso/internal/files"
	"sayso/internal/locate"
	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/run"
	"sayso/internal/spec"
	"sayso/internal/words"
)

// mostChangesShown bounds the checks that are offered after a step.
const mostChangesShown = 5

// Workbench is where a coding agent tries steps on a live page, and saves and runs them as specs.
// Its answers are text that has yet to be redacted. It is not safe for concurrent use.
type Workbench struct {
	*Project
	confines confines
	runner   *run.Runner
	job      run.Job
	session  *execute.Session
	page     *element.Tree // as it was last seen
	draft    spec.Composed
	saved    []string // the files that it wrote, and so may write again
}

// Workbench starts nothing until a page is wanted.
func (p *Project) Workbench() (*Workbench, error) {
	confines, err := p.confines()
	return &Workbench{Project: p, confines: confines}, err
}

// Start begins a new test in a clean browser state, logged in if a role is named.
func (w *Workbench) Start(ctx context.Context, path, role string) (string, error) {
	w.End(ctx)
	if w.Config.BaseURL == "" && w.Config.APIBaseURL == "" {
		return "", errors.New("there is no base URL: set baseUrl in sayso.yaml, or start the server with --base-url")
	}
	w.draft = spec.Composed{Title: "Draft", Role: words.Tidy(role)}
	first := "Open " + cmp.Or(words.Tidy(path), "/")
	job, err := w.jobOf([]string{first})
	if err != nil {
		return "", err
	}
	if unread := (&run.Runner{}).Unread(job); len(unread) > 0 {
		return "", unread[0]
	}
	if w.runner == nil {
		runner, err := w.Runner(ctx, w.confines.hook())
		if err != nil {
			return "", err
		}
		w.runner = runner
	}
	if w.session, err = w.runner.Open(ctx, job); err != nil {
		return "", err
	}
	if w.job = job; w.Config.BaseURL == "" {
		return "Started with no page, as there is only an API base URL.", nil
	}
	if tried, err := w.Try(ctx, []string{first}); err != nil {
		return tried, err
	}
	return w.Look(ctx, "")
}

// End closes the page, and drops the steps that were not saved.
func (w *Workbench) End(ctx context.Context) {
	if w.session != nil {
		w.session.Finish(ctx)
	}
	w.session, w.page = nil, nil
}

// jobOf reads sentences as a spec in the project would be read, with its phrases and snippets.
func (w *Workbench) jobOf(sentences []string) (run.Job, error) {
	draft := w.draft
	draft.Steps = sentences
	test, err := draft.Read(w.Config, files.Shown(filepath.Join(w.folderFor("test"), "draft.txt")))
	if err != nil {
		return run.Job{}, err
	}
	jobs, err := run.Jobs(w.Config, []spec.Test{test})
	if err != nil {
		return run.Job{}, err
	}
	return jobs[0], nil
}

func (w *Workbench) ensureStarted(ctx context.Context) (err error) {
	if w.session == nil {
		_, err = w.Start(ctx, "", "")
	}
	return err
}

// Look is the page as an outline. With something to find, it is only the lines that hold it and those around them.
func (w *Workbench) Look(ctx context.Context, find string) (string, error) {
	if err := w.ensureStarted(ctx); err != nil {
		return "", err
	}
	page, err := w.session.Look(ctx)
	if err != nil {
		return "", err
	}
	w.page = page
	return fmt.Sprintf("%s %q\n%s", page.URL, page.Title, linesAround(locate.Outline(page), find)), nil
}

func linesAround(text, find string) string {
	const around = 3
	if find = words.Fold(find); find == "" {
		return text
	}
	var kept []string
	lines, next := strings.Split(text, "\n"), 0
	for i, line := range lines {
		if !strings.Contains(words.Fold(line), find) {
			continue
		}
		if i-around > next {
			kept = append(kept, "…")
		}
		end := min(i+around+1, len(lines))
		kept, next = append(kept, lines[max(next, i-around):end]...), end
	}
	return cmp.Or(strings.Join(kept, "\n"), "No line holds those words.")
}

// Try runs sentences until one fails. Those that pass join the test.
func (w *Workbench) Try(ctx context.Context, sentences []string) (string, error) {
	if err := w.ensureStarted(ctx); err != nil {
		return "", err
	}
	if len(sentences) == 0 || slices.ContainsFunc(sentences, func(s string) bool { return strings.TrimSpace(s) == "" || strings.ContainsAny(s, "\r\n") }) {
		return "", errors.New("give at least one step, each on one line")
	}
	// They are read together and after the earlier ones, as a line may bear on those around it.
	count := func(sentences []string) int {
		job, _ := w.jobOf(sentences)
		return len(job.Steps)
	}
	all := slices.Concat(w.draft.Steps, sentences)
	job, err := w.jobOf(all)
	if err == nil {
		err = w.confines.vet(w.job, job.Steps)
	}
	if err != nil {
		return "", err
	}
	var out strings.Builder
	for from := count(w.draft.Steps); len(w.draft.Steps) < len(all); {
		sentence := all[len(w.draft.Steps)]
		to := max(from, min(count(all[:len(w.draft.Steps)+1]), len(job.Steps)))
		for _, each := range job.Steps[from:to] {
			if err := told(&out, w.session.Run(ctx, each)); err != nil {
				return out.String(), cmp.Or(ctx.Err(), err)
			}
		}
		w.draft.Steps, from = append(w.draft.Steps, sentence), to
	}
	return out.String() + w.changes(ctx), nil
}

// told writes down what a step did, and returns its failure in full.
func told(out *strings.Builder, outcome result.Step) error {
	for _, done := range outcome.Done {
		if fmt.Fprintf(out, "ok: %s", done.Reading); done.WasTrue {
			out.WriteString(" (it may have held before the last action too, and then proves nothing of it)")
		}
		out.WriteByte('\n')
	}
	switch {
	case outcome.Failure != nil:
		return fmt.Errorf("%sThis step and those after it were not kept", report.FailureText(outcome.Failure))
	case outcome.Status == result.Skipped:
		return context.Canceled
	}
	return nil
}

// changes offers checks for what is new since the page was last seen.
func (w *Workbench) changes(ctx context.Context) string {
	if !w.session.HasPage() {
		return ""
	}
	before := w.page
	if w.page, _ = w.session.Look(ctx); w.page == nil || before == nil { // a look says why a page cannot be seen
		return ""
	}
	text := "Now on " + w.page.URL
	changes := locate.Changes(before, w.page)
	if len(changes) > 0 {
		text += "\nChecks that hold now and did not before:"
	}
	for _, change := range changes[:min(len(changes), mostChangesShown)] {
		text += "\n" + change.Check.String()
	}
	return text
}

// Save writes the test so far as a spec, without the steps whose numbers are in leaveOut.
func (w *Workbench) Save(name, title string, leaveOut []int) (string, error) {
	if filepath.Ext(name) == "" {
		name += ".txt"
	}
	if filepath.Base(name) == name {
		name, _ = filepath.Abs(filepath.Join(w.folderFor("test"), name))
	}
	path, err := w.confines.path(name)
	if err != nil {
		return "", err
	}
	test, shown := spec.Composed{Title: title, Role: w.draft.Role}, files.Shown(path)
	for i, sentence := range w.draft.Steps {
		if !slices.Contains(leaveOut, i+1) {
			test.Steps = append(test.Steps, sentence)
		}
	}
	switch {
	case len(test.Steps) == 0 || strings.TrimSpace(title) == "":
		return "", errors.New("a test needs a title, and steps that have been tried")
	case exists(path) && !slices.Contains(w.saved, path):
		return "", fmt.Errorf("%s exists; give another name", shown)
	}
	if _, err := test.Read(w.Config, shown); err != nil {
		return "", err
	}
	text, _ := test.Text(path) // it has just been read
	if err := files.Write(path, []byte(text), 0o644); err != nil {
		return "", err
	}
	if w.saved = append(w.saved, path); w.Config.Secrets.String(text) != text {
		text += "\nIt holds a secret as it was typed. Put a variable such as {{password}} in its place before it is committed."
	}
	return fmt.Sprintf("Saved %s:\n%s", shown, text), nil
}

// RunSpecs runs specs from a clean start, and gives a line for each test. It returns ErrFailed if one failed.
func (w *Workbench) RunSpecs(ctx context.Context, selection Selection) (string, error) {
	for i, name := range selection.Paths {
		path, err := w.confines.path(name)
		if err != nil {
			return "", err
		}
		selection.Paths[i] = path
	}
	suite, err := w.Select(selection)
	if err != nil {
		return "", err
	}
	for _, job := range suite.Jobs {
		if err := w.confines.vet(job, job.AllSteps()); err != nil {
			return "", fmt.Errorf("%s: %w", job.File, err)
		}
	}
	outcome, err := w.Run(ctx, RunOptions{Selection: selection, Hooks: []run.Hook{w.confines.hook()}})
	if outcome == nil {
		return "", err
	}
	var failed, others strings.Builder
	for _, test := range outcome.Tests {
		if test.Status == result.Failed {
			fmt.Fprintf(&failed, "failed %s:%d %s: line %d: %s\n", test.File, test.Line, test.Title, test.Failure.Line, test.Failure.Message)
		} else {
			fmt.Fprintf(&others, "%s %s:%d %s\n", test.Status, test.File, test.Line, test.Title)
		}
	}
	return failed.String() + others.String(), err
}

// Failure explains the last run's first failed test whose title or file has these words.
func (w *Workbench) Failure(find string) (string, error) {
	last, err := w.Store.Load("")
	if err != nil {
		return "", err
	}
	at := slices.IndexFunc(last.Tests, func(test result.Test) bool {
		return test.Status == result.Failed && strings.Contains(words.Fold(fmt.Sprintf("%s:%d %s", test.File, test.Line, test.Title)), words.Fold(find))
	})
	if at < 0 {
		return "", errors.New("no such test failed in the last run")
	}
	test := last.Tests[at]
	text := test.Title + "\n" + report.FailureText(test.Failure)
	if len(test.Attempts) == 0 {
		return text, nil
	}
	attempt := test.Attempts[len(test.Attempts)-1]
	for _, event := range attempt.Events {
		if r := event.Request; r != nil && (r.Status >= 400 || r.Error != "") {
			text += fmt.Sprintf("request failed: %s %s: %d %s\n", r.Method, r.URL, r.Status, r.Error)
		} else if c := event.Console; c != nil && c.Level == "exception" {
			text += "exception: " + words.Clip(c.Text, 300) + "\n"
		}
	}
	for _, artifact := range attempt.Artifacts {
		text += fmt.Sprintf("%s: %s\n", artifact.Kind, artifact.Path)
	}
	return text, nil
}

// Grammar gives an example of each form of step, or all examples of the forms that have these words.
func Grammar(find string) string {
	var out strings.Builder
	for _, form := range english.Forms() {
		examples := strings.Join(form.Examples, "\n")
		if find == "" {
			examples = form.Examples[0]
		}
		if strings.Contains(words.Fold(examples), words.Fold(find)) {
			fmt.Fprintln(&out, examples)
		}
	}
	return cmp.Or(out.String(), "No example has those words.")
}
