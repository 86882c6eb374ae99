package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"sayso/internal/api"
	"sayso/internal/config"
	"sayso/internal/files"
	"sayso/internal/openapi"
	"sayso/internal/run"
	"sayso/internal/spec"
	"sayso/internal/words"
)

// ImportOptions says which API description to turn into tests, and where they go.
type ImportOptions struct {
	Source     string
	Output     string // "-" is standard output
	Operations []string
	ReadOnly   bool
	Force      bool // replace the output file
}

// ImportAPI writes a spec from an API description.
func (p *Project) ImportAPI(ctx context.Context, options ImportOptions) error {
	p.Config.Secrets.AddFromURL(options.Source)
	settings, _, err := p.Config.For("", config.Scope{})
	if err != nil {
		return err
	}
	doc, err := new(api.Client).Description(ctx, options.Source, &settings)
	if err != nil {
		return err
	}
	name := strings.Join(words.Split(words.Clip(cmp.Or(doc.Title(), "api"), 60)), "_") + "_openapi.txt"
	output := cmp.Or(options.Output, filepath.Join(p.Config.Root, "tests", "api", name))
	if info, err := os.Stat(output); err == nil && info.IsDir() {
		output = filepath.Join(output, name)
	}
	if info, err := os.Stat(output); !options.Force && !errors.Is(err, fs.ErrNotExist) && (err != nil || info.Mode().IsRegular() && info.Size() > 0) {
		return cmp.Or(err, fmt.Errorf("%s exists already; pass --force to replace it, or name another file with -o", files.Shown(output)))
	}
	written, err := doc.Write(openapi.Options{
		Source: p.Config.Secrets.String(seenFrom(output, options.Source)), ReadOnly: options.ReadOnly, OtherHosts: true,
		Operations: spec.SplitOperations(strings.Join(options.Operations, ",")),
	})
	if err != nil {
		return err
	}
	if output == "-" {
		_, err = fmt.Fprint(p.Out, written.Text)
		return err
	}
	if err := files.Write(output, []byte(written.Text), 0o644); err != nil {
		return err
	}
	p.sayImported(written, files.Shown(output))
	return nil
}

// seenFrom spells a description's place as a spec at output refers to it.
func seenFrom(output, source string) string {
	if openapi.IsURL(source) {
		return source
	}
	folder, _ := filepath.Abs(filepath.Dir(output))
	path, _ := filepath.Abs(source)
	if relative, err := filepath.Rel(folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

func (p *Project) sayImported(written *openapi.Spec, path string) {
	fmt.Fprintf(p.Out, "Wrote %s. Operations: %d. Tests: %d.\n", path, written.Operations, written.Tests)
	if written.Operations == 0 {
		fmt.Fprintln(p.Out, "The description has no operation to test, so the one test only checks that the server answers.")
	}
	if written.Skipped > 0 {
		fmt.Fprintf(p.Out, "Skipped until you look at them: %d. Each says why.\n", written.Skipped)
	}
	if len(written.Credentials) > 0 {
		fmt.Fprintf(p.Out, "Set in the environment or in .env: %s\n", strings.Join(written.Credentials, ", "))
	}
	if written.Origin == "" {
		path += " --base-url URL"
	}
	fmt.Fprintf(p.Out, "Run those that change nothing: sayso run %s --tag read-only\n", path)
}

// survey replaces each job that stands for a fetched API description with its tests.
// One whose description cannot be had stays, and fails when it runs.
func (p *Project) survey(ctx context.Context, suite *Suite) error {
	var client api.Client
	jobs := make([]run.Job, 0, len(suite.Jobs))
	for _, job := range suite.Jobs {
		var doc *openapi.Document
		if survey, ok := job.Survey(); ok && job.Skip == "" {
			if source, err := job.Variables.Expand(survey.Source); err == nil {
				doc, _ = client.Description(ctx, source, &job.Settings)
			}
		}
		if doc == nil {
			jobs = append(jobs, job)
			continue
		}
		tests, err := spec.Surveyed(p.Config, job.Test, doc)
		if err != nil {
			return err
		}
		made, err := run.Jobs(p.Config, tests)
		if err != nil {
			return err
		}
		suite.Selected--
		for _, each := range made {
			if each.Target == job.Target {
				jobs, suite.Selected = append(jobs, each), suite.Selected+1
			}
		}
	}
	suite.Jobs = jobs
	return nil
}
