package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/english"
	"sayso/internal/execute"
	"sayso/internal/files"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/run"
	"sayso/internal/spec"
	"sayso/internal/step"
	"sayso/internal/words"
)

// prompt runs each sentence as it is typed, and keeps those that pass as a test.
type prompt struct {
	*Project
	runner  *run.Runner
	job     run.Job
	session *execute.Session
	version string
	kept    []string
	saved   []string // what the file holds
	file    string
}

// slashCommand is something to type that is not a step.
type slashCommand struct {
	usage, help string
	run         func(p *prompt, ctx context.Context, argument string) error
}

func slashCommands() []slashCommand {
	return []slashCommand{
		{"/explore GOAL", "have the model reach a goal, and keep the steps that it takes", (*prompt).explore},
		{"/generate [web] [COUNT]", "explore the app, submitting its forms, and write tests for it", (*prompt).generate},
		{"/run FILE", "run a file's first test here, and keep its steps", (*prompt).runFile},
		{"/look", "show the page as text", (*prompt).look},
		{"/steps", "list the steps so far", (*prompt).list},
		{"/undo", "take the last step out of the test; the page stays as it is", (*prompt).undo},
		{"/restart", "run the steps again from a clean start", (*prompt).restart},
		{"/save [FILE]", "write the steps to a new .txt spec", (*prompt).save},
		{"/version", "show the version", func(p *prompt, _ context.Context, _ string) error { p.say("%s", p.version); return nil }},
		{"/help", "show this list", (*prompt).help},
		{"/exit", "leave", func(*prompt, context.Context, string) error { return io.EOF }},
	}
}

// Prompt reads sentences and slash commands until the input ends.
func (p *Project) Prompt(ctx context.Context, in io.Reader, version string) error {
	jobs, err := run.Jobs(p.Config, []spec.Test{{TestID: step.TestID{File: "interactive", Title: "Interactive"}}})
	if err != nil {
		return err
	}
	state := &prompt{Project: p, job: jobs[0], version: version}
	if state.runner, err = p.interactiveRunner(ctx, jobs); err != nil {
		return err
	}
	if state.job.Settings.BaseURL != "" {
		state.kept = []string{"Open /"}
	}
	p.say("Type a step to run it. /help lists the commands.")
	if err := state.restart(ctx, ""); err != nil {
		return err
	}
	defer state.leave(ctx)
	for console := newConsole(in, p.Out); ; {
		line, err := console.read(ctx, "> ")
		if err != nil {
			return ctx.Err()
		}
		if err := state.obey(ctx, line); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			p.say("%v", err)
		}
	}
}

func (p *prompt) obey(ctx context.Context, line string) error {
	name, argument, _ := strings.Cut(line, " ")
	if !strings.HasPrefix(name, "/") {
		if line != "" {
			p.try(ctx, p.sentence(line))
		}
		return nil
	}
	var names []string
	for _, command := range slashCommands() {
		known, needs, _ := strings.Cut(command.usage, " ")
		switch names = append(names, known); {
		case name != known:
		case argument == "" && needs != "" && needs[0] != '[':
			return fmt.Errorf("usage: %s", command.usage)
		default:
			return command.run(p, ctx, strings.TrimSpace(argument))
		}
	}
	return fmt.Errorf("there is no %s; try %s", name, cmp.Or(words.Nearest(name, names), "/help"))
}

func (p *prompt) sentence(text string) step.Step {
	readings, unread := english.Read(text)
	return step.Step{Text: text, Pos: step.Position{File: "step", Line: len(p.kept) + 1}, Readings: readings, Unread: unread}
}

// try runs a step and keeps it if it passes. What a model worked out is kept as the steps that it came to.
func (p *prompt) try(ctx context.Context, st step.Step) bool {
	before := p.session.Usage()
	outcome := p.session.Run(ctx, st)
	var taken []string
	for _, done := range outcome.Done {
		taken = append(taken, done.Reading)
		p.say("  ok  %s", done.Reading)
	}
	usage := p.session.Usage()
	if usage.Calls > before.Calls {
		p.say("  So far: %s.", usage)
	}
	if outcome.Failure != nil {
		p.showFailure(outcome.Failure)
	}
	if outcome.Status == result.Failed || outcome.Status == result.Skipped {
		return false
	}
	if usage.Calls == before.Calls || strings.Contains(strings.Join(taken, ""), "{{hidden") {
		taken = []string{st.Text}
	}
	p.kept = append(p.kept, taken...)
	return true
}

func (p *prompt) explore(ctx context.Context, goal string) error {
	p.try(ctx, step.Step{Text: "Goal: " + goal, Pos: p.sentence("").Pos, Readings: step.Only(step.Goal{Text: step.ParseValue(goal)})})
	return nil
}

func (p *prompt) runFile(ctx context.Context, path string) error {
	suite, err := p.Select(Selection{Paths: []string{path}})
	if err != nil {
		return err
	}
	job, variables := suite.Jobs[0], p.session.Variables
	for _, each := range slices.Concat(job.Login, job.Setup, job.Steps) {
		for _, part := range step.ParseValue(each.Text) {
			if _, undefined := variables.Lookup(part.Text); part.Kind == step.Variable && undefined != nil {
				if own, err := job.Variables.Lookup(part.Text); err == nil { // the file's own data
					p.session.Set(part.Text, own.Text)
				}
			}
		}
		if !p.try(ctx, each) {
			break
		}
	}
	return nil
}

func (p *prompt) look(ctx context.Context, _ string) error {
	tree, err := p.session.Look(ctx)
	if err != nil {
		return err
	}
	for line := range strings.Lines(tree.URL + "\n" + locate.Outline(tree)) {
		p.say("%s", strings.TrimSuffix(line, "\n"))
	}
	return nil
}

func (p *prompt) list(context.Context, string) error {
	for i, text := range p.kept {
		p.say("%d. %s", i+1, text)
	}
	return nil
}

func (p *prompt) undo(context.Context, string) error {
	if len(p.kept) == 0 {
		return errors.New("there is no step to undo")
	}
	p.say("Took out: %s", p.kept[len(p.kept)-1])
	p.say("The page is as that left it. /restart runs the other steps again.")
	p.kept = p.kept[:len(p.kept)-1]
	return nil
}

func (p *prompt) restart(ctx context.Context, _ string) error {
	session, err := p.runner.Open(ctx, p.job)
	if err != nil {
		return err
	}
	if p.session != nil {
		p.session.Finish(ctx)
	}
	steps := p.kept
	p.session, p.kept = session, nil
	for _, text := range steps {
		if !p.try(ctx, p.sentence(text)) {
			break
		}
	}
	p.kept = steps // a step that fails now is still a part of the test
	return nil
}

func (p *prompt) save(_ context.Context, path string) error {
	if path = cmp.Or(path, p.file, "interactive"); filepath.Ext(path) == "" {
		path += ".txt"
	}
	switch _, err := os.Stat(path); {
	case len(p.kept) == 0:
		return errors.New("there is no step to save")
	case filepath.Ext(path) != ".txt":
		return errors.New("the file's name must end in .txt")
	case err == nil && path != p.file:
		return fmt.Errorf("%s exists; give another name", path)
	}
	text := "Test: " + strings.TrimSuffix(filepath.Base(path), ".txt") + "\n"
	for i, sentence := range p.kept {
		text += fmt.Sprintf("%d. %s\n", i+1, sentence)
	}
	if err := files.Write(path, []byte(text), 0o644); err != nil {
		return err
	}
	p.file, p.saved = path, slices.Clone(p.kept)
	if p.say("Saved %s.", path); p.Config.Secrets.String(text) != text {
		p.say("It holds a secret as you typed it. Put a variable such as {{password}} in its place before you commit it.")
	}
	return nil
}

func (p *prompt) help(context.Context, string) error {
	for _, command := range slashCommands() {
		p.say("%-24s %s", command.usage, command.help)
	}
	return nil
}

func (p *prompt) leave(ctx context.Context) {
	p.session.Finish(ctx)
	if len(p.kept) > 1 && !slices.Equal(p.kept, p.saved) {
		p.say("These steps were not saved:")
		_ = p.list(ctx, "")
	}
}
