package triage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"sayso/internal/github"
	"sayso/internal/playwright"
	"sayso/internal/words"
)

// outputFolders are never brought into a copy of the repository, so that its runs leave the user's results alone.
var outputFolders = []string{".sayso", "test-results", "playwright-report", "blob-report"}

// patch is a commit that mends a group's tests, which were run on it and passed.
type patch struct {
	Verdict
	commit, diff string
	passed       int
}

// heal mends a group in a copy of the commit start.
func (s *session) heal(ctx context.Context, repo *github.Repo, start string, group *Group) (*patch, error) {
	s.Note("Mending and running " + words.Counted(group.Tests, "test") + " in a copy of the repository")
	scratch, err := repo.Scratch(ctx, start, outputFolders...)
	if err != nil {
		return nil, err
	}
	defer scratch.Remove()
	root, err := os.OpenRoot(scratch.Dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	in := &playwright.Files{Root: root, Folders: s.results.files.Folders}
	done, err := s.results.suite.mend(ctx, in, group.Failures, s.Threshold)
	if err != nil {
		return nil, err
	}
	mended := &patch{Verdict: *cmp.Or(done.verdict, &group.Verdict)}
	s.tidy(&mended.Verdict)
	mended.commit, mended.diff, err = scratch.Commit(ctx, "Mend a broken locator\n\n"+github.Title(mended.Summary), done.files)
	if err != nil {
		return nil, err
	}
	if mended.diff == "" {
		return nil, errors.New("the committed tests pass as they are")
	}
	mended.passed, err = s.verify(ctx, in, group)
	return mended, err
}

// verify runs the group's files whole. Its own tests must pass, and so must those that passed before.
func (s *session) verify(ctx context.Context, in *playwright.Files, group *Group) (int, error) {
	after, err := s.results.suite.run(ctx, in, group.Failures, runOptions{wholeFiles: true})
	if err != nil {
		return 0, err
	}
	for _, failure := range after.failures {
		if s.results.passed[failure.TestID] || slices.ContainsFunc(group.Failures, func(f *Failure) bool { return f.TestID == failure.TestID }) {
			return 0, fmt.Errorf("%q fails with the patch: %s", failure.name(), failure.headline)
		}
	}
	for _, failure := range group.Failures {
		if !after.passed[failure.TestID] {
			return 0, fmt.Errorf("%q did not run with the patch", failure.name())
		}
	}
	return len(after.passed), nil
}
