package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"sayso/internal/explore"
	"sayso/internal/files"
	"sayso/internal/prove"
	"sayso/internal/run"
	"sayso/internal/spec"
	"sayso/internal/words"
)

// GenerateOptions says how many tests to write, and where.
type GenerateOptions struct {
	Count  int
	Out    string // the default is "generated" in the project's folder of tests
	Format string
	Briefs []string
	Budget time.Duration
}

// UsualGenerateOptions are the defaults.
func UsualGenerateOptions() GenerateOptions {
	return GenerateOptions{Count: 10, Format: "txt", Budget: 5 * time.Minute}
}

// Generate explores the app and writes tests for it. It returns ErrFailed if it found nothing to test.
func (p *Project) Generate(ctx context.Context, options GenerateOptions) error {
	if err := p.readyToGenerate(ctx, options); err != nil {
		return err
	}
	runner, err := p.Runner(ctx)
	if err != nil {
		return err
	}
	folder := files.Shown(cmp.Or(options.Out, filepath.Join(p.folderFor("test"), "generated")))
	p.say("Exploring %s for up to %s. This submits forms with made-up data, several times each, and deletes nothing.", p.Config.BaseURL, strings.Replace(options.Budget.String(), "m0s", "m", 1))
	if p.Config.Reset != "" {
		p.say("The reset command runs before each try.")
	}
	outcome, err := explore.Explore(ctx, explore.Options{
		Runner: runner, Count: options.Count, Budget: options.Budget, Briefs: options.Briefs, Say: p.say,
		Path: filepath.Join(folder, "explore."+options.Format), Existing: p.existingJobs(folder),
		Keep: func(test spec.Composed) error { return p.keepGenerated(test, folder, options.Format) },
		Doubts: func(ctx context.Context, job run.Job) (string, error) {
			proof, err := prove.Prover{Runner: runner, Quick: true}.Test(ctx, job)
			reason, _, _ := strings.Cut(proof.Reason, ". Set a")
			return reason, err
		},
	})
	for _, finding := range outcome.Findings {
		p.say("finding  %s", finding)
	}
	if err != nil {
		return &MissingError{err}
	}
	return p.sayGenerated(outcome, options.Count, folder)
}

func (p *Project) readyToGenerate(ctx context.Context, options GenerateOptions) error {
	switch {
	case options.Count < 1 || options.Budget <= 0:
		return errors.New("--count and --budget must be more than 0")
	case !slices.Contains(spec.Formats(), options.Format):
		return fmt.Errorf("--format takes %s, not %q", strings.Join(spec.Formats(), ", "), options.Format)
	case p.Config.BaseURL == "":
		return errors.New("there is no app to explore: give --base-url, or set baseUrl in sayso.yaml")
	case slices.ContainsFunc(options.Briefs, func(brief string) bool { return words.Tidy(brief) == "" }):
		return errors.New("--brief is empty")
	}
	if len(options.Briefs) > 0 {
		if p.UseModel(); p.planning.Model == nil {
			return &MissingError{cmp.Or(p.planning.Broken, errors.New("a brief needs a model, and none is set up"))}
		}
	}
	if _, err := p.Browser.Get(ctx); err != nil {
		return &MissingError{err}
	}
	return nil
}

// existingJobs are the tests of the project and of the folder. Specs that cannot be read cover nothing.
func (p *Project) existingJobs(folder string) []run.Job {
	own, _ := p.Select(Selection{Paths: []string{folder}})
	if p.Config.Path == "" && !exists(p.folderFor("test")) { // this may be any folder, such as the user's home
		return own.Jobs
	}
	all, _ := p.Select(Selection{})
	return append(own.Jobs, all.Jobs...)
}

func (p *Project) keepGenerated(test spec.Composed, folder, format string) error {
	said := words.Split(words.Fold(test.Title))
	stem := filepath.Join(folder, strings.Join(said[:min(len(said), 12)], "-"))
	for number, path := 2, stem+"."+format; ; number, path = number+1, fmt.Sprintf("%s-%d.%s", stem, number, format) {
		text, err := test.Text(path)
		if err == nil {
			err = create(path, text)
		}
		if err == nil {
			p.say("wrote    %s", filepath.ToSlash(path))
		}
		if !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}

func (p *Project) sayGenerated(outcome explore.Outcome, wanted int, folder string) error {
	p.say("Tests written: %d. Flows dropped: %d. Covered by specs already: %d. Findings: %d.", outcome.Kept, outcome.Dropped, outcome.Covered, len(outcome.Findings))
	switch {
	case outcome.OutOfTime:
		p.say("The time ran out. --budget gives it more.")
	case outcome.Kept < wanted:
		p.say("There were no more flows to try. With credentials in sayso.yaml, the pages behind a login are explored too.")
	}
	if outcome.Kept > 0 {
		p.say("They expect what the app does today, so read them. Then: sayso run %s", folder)
	} else if outcome.Covered == 0 {
		return ErrFailed
	}
	return nil
}

// generate is the prompt's /generate [web] [COUNT].
func (p *prompt) generate(ctx context.Context, argument string) error {
	options := UsualGenerateOptions()
	if count := strings.TrimSpace(strings.TrimPrefix(argument, "web")); count != "" {
		var err error
		if options.Count, err = strconv.Atoi(count); err != nil {
			return errors.New("usage: /generate [web] [COUNT]")
		}
	}
	if err := p.Generate(ctx, options); !errors.Is(err, ErrFailed) {
		return err
	}
	return nil
}
