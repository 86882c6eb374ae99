package project

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/execute"
	"sayso/internal/policy"
	"sayso/internal/run"
	"sayso/internal/step"
)

// confines keep an agent's steps inside the project's folder and its configured origins.
type confines struct {
	root    string
	allowed policy.Allowlist
}

func (p *Project) confines() (confines, error) {
	root, err := resolved(p.Config.Root)
	if err != nil {
		return confines{}, err
	}
	targets, err := p.Config.TargetsOf(nil)
	if err != nil {
		return confines{}, err
	}
	origins := slices.Clone(p.Config.Model.Origins)
	for _, target := range targets {
		settings, _, err := p.Config.For(target, config.Scope{})
		if err != nil {
			return confines{}, err
		}
		origins = append(origins, settings.BaseURL, settings.APIBaseURL)
	}
	return confines{root, policy.Allowlist{Origins: origins}}, nil
}

// resolved is the absolute path with its links followed, as far as it exists.
func resolved(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	for ancestor := range config.Upward(path) {
		if actual, err := filepath.EvalSymlinks(ancestor); err == nil {
			return filepath.Join(actual, strings.TrimPrefix(path, ancestor)), nil
		}
	}
	return path, nil
}

// path returns a file's path from the project's root, if it lies inside.
func (c confines) path(name string) (string, error) {
	path := name
	if !filepath.IsAbs(path) {
		path = filepath.Join(c.root, path)
	}
	path, err := resolved(path)
	if err != nil {
		return "", err
	}
	if relative, err := filepath.Rel(c.root, path); err != nil || !filepath.IsLocal(relative) {
		return "", fmt.Errorf("%s is outside the project's folder", name)
	}
	return path, nil
}

// hook keeps links, redirects and scripts from taking a tab to another origin.
func (c confines) hook() run.Hook {
	outside := browser.Route{Block: true, Pages: true, Matches: func(_, address string) bool { return c.allowed.Address(address, "") != nil }}
	return run.Hook{Before: func(_ run.Job, options *execute.Options) error {
		open := options.Browser
		options.Browser = func(ctx context.Context, with browser.Options) (execute.Browser, error) {
			page, err := open(ctx, with)
			if err != nil {
				return nil, err
			}
			if err := page.Route(ctx, outside); err != nil {
				page.Close()
				return nil, err
			}
			return page, nil
		}
		return nil
	}}
}

// vet refuses steps that name an address or a file outside the confines, under any of their readings.
func (c confines) vet(job run.Job, steps []step.Step) error {
	for _, each := range steps {
		source, _ := filepath.Abs(each.Pos.File) // a snippet may lie anywhere
		if _, err := c.path(source); err != nil {
			return err
		}
		for _, clause := range slices.Concat(each.Readings...) {
			for _, command := range clause.Options {
				if branch, ok := command.(step.If); ok {
					if err := c.vet(job, slices.Concat(branch.Then, branch.Else)); err != nil {
						return err
					}
				}
				if err := c.vetCommand(job, command, filepath.Dir(each.Pos.File)); err != nil {
					return fmt.Errorf("refused %q: %w", each.Text, err)
				}
			}
		}
	}
	return nil
}

func (c confines) vetCommand(job run.Job, command step.Command, folder string) error {
	var names []step.Value
	switch command := command.(type) {
	case step.Open:
		return c.address(job, command.URL, job.Settings.BaseURL)
	case step.Send:
		if err := c.address(job, command.URL, cmp.Or(job.Settings.APIBaseURL, job.Settings.BaseURL)); err != nil {
			return err
		}
		for _, detail := range command.Details {
			if detail.Kind == step.AttachedFile || detail.Kind == step.FileBody {
				names = append(names, detail.Value)
			}
		}
	case step.Upload:
		names = command.Files
	case step.Fill: // into a file field, it uploads
		if text, err := job.Variables.Expand(command.Value); err == nil && (exists(text) || exists(filepath.Join(folder, text)) || exists(filepath.Join(c.root, text))) && filepath.Ext(text) != "" {
			names = append(names, command.Value)
		}
	case step.MatchSchema:
		names = append(names, command.File)
	case step.MatchDescription:
		names = append(names, command.Source)
	case step.Survey:
		names = append(names, command.Source)
	}
	for _, name := range names {
		if err := c.file(job, name, folder); err != nil {
			return err
		}
	}
	return nil
}

// address accepts a variable that is only known later if it comes after the host.
func (c confines) address(job run.Job, written step.Value, base string) error {
	const later = "\x00"
	text, _ := written.Expand(func(name string) (string, error) {
		if found, err := job.Variables.Lookup(name); err == nil {
			return found.Text, nil
		}
		return later, nil
	})
	known, _, partial := strings.Cut(text, later)
	parsed, err := url.Parse(known)
	if err != nil || partial && !strings.HasPrefix(parsed.Path, "/") {
		return fmt.Errorf("%s is not an address that can be checked", written.Quoted())
	}
	// A step may write a host with no scheme.
	if first, _, _ := strings.Cut(known, "/"); parsed.Host == "" && (strings.ContainsAny(first, ".:") || first == "localhost") {
		return fmt.Errorf("write %s as a path that starts with /, or as a whole URL on the app's origin", written.Quoted())
	}
	return c.allowed.Address(known, base)
}

// file accepts a file that lies inside from both places where a step looks for it, or a URL on an allowed origin.
func (c confines) file(job run.Job, name step.Value, folder string) error {
	text, err := job.Variables.Expand(name)
	switch {
	case err != nil:
		return err
	case strings.Contains(text, "://"):
		return c.allowed.Address(text, "")
	}
	if beside, err := filepath.Abs(filepath.Join(folder, text)); err == nil && !filepath.IsAbs(text) && exists(beside) {
		text = beside
	}
	_, err = c.path(text)
	return err
}
