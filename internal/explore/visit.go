package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/english"
	"sayso/internal/execute"
	"sayso/internal/locate"
	"sayso/internal/policy"
	"sayso/internal/result"
	"sayso/internal/spec"
	"sayso/internal/step"
	"sayso/internal/words"
)

// visit is one session with the app, under the policy.
type visit struct {
	*execute.Session
	logged int             // how much of the log has been read
	seen   map[string]bool // the pages that it has landed on
	broken bool            // the last one was an error page
}

func (e *explorer) visit(ctx context.Context, role string, work func(*visit) error) error {
	job, err := e.job(spec.Composed{Role: role, Steps: []string{"Open /"}})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if err := e.Runner.Reset(ctx); err != nil {
		return err
	}
	job.Settings.Evidence = config.Evidence{Screenshots: config.Off, Video: config.Off, Trace: config.Off}
	session, err := e.Runner.Open(ctx, job)
	if err != nil {
		return err
	}
	defer session.Finish(ctx)
	var own error
	err = session.Fenced(ctx, policy.Allowlist{Origins: session.Origins()}, func() error {
		own = work(&visit{Session: session, seen: map[string]bool{}})
		return own
	})
	if errors.Is(own, errSurveyed) {
		return nil
	}
	if _, failed := errors.AsType[*result.Failure](err); failed && e.Runner.Browser.Unusable() == nil {
		return dropped{err}
	}
	return err
}

// run carries out sentences, and returns the page that they leave.
func (v *visit) run(ctx context.Context, sentences ...string) (*element.Tree, error) {
	for _, text := range sentences {
		readings, unread := english.Read(text)
		if unread != nil {
			return nil, drop("%s: %s", text, unread.Message)
		}
		if outcome := v.Run(ctx, step.Step{Text: text, Readings: readings}); outcome.Failure != nil {
			return nil, outcome.Failure
		}
	}
	return v.Look(ctx)
}

// noteErrors adds to the findings what has gone wrong since it was last called.
// It reports whether that spoils what the page shows: an error page, or a fault that the pages do not always have.
func (e *explorer) noteErrors(v *visit, linkedFrom *element.Tree) (spoiled bool) {
	log := v.Log()
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, entry := range log[min(v.logged, len(log)):] {
		var finding string
		r, isPage := entry.Request, entry.Request != nil && entry.Request.Type == "Document"
		switch {
		case r == nil && entry.Console.Level == "exception":
			first, _, _ := strings.Cut(entry.Console.Text, "\n")
			finding = "uncaught exception: " + words.Clip(first, 200)
		case r == nil:
		case r.Status >= http.StatusInternalServerError:
			finding = fmt.Sprintf("server error: %s %s answered %d", r.Method, locate.PlaceOf(r.URL), r.Status)
		case isPage && (r.Status == http.StatusNotFound || r.Status == http.StatusGone):
			if finding = fmt.Sprintf("dead link: %s answered %d", locate.PlaceOf(r.URL), r.Status); linkedFrom != nil {
				finding += ", linked from " + locate.PlaceOf(linkedFrom.URL)
			}
		}
		spoiled = spoiled || isPage && (finding != "" || r.Status >= http.StatusBadRequest && r.Method == http.MethodGet) || finding != "" && e.ambient != nil && !e.ambient[finding]
		if finding != "" && !e.findings[finding] {
			e.findings[finding], e.outcome.Findings = true, append(e.outcome.Findings, finding)
		}
	}
	v.logged = len(log)
	return spoiled
}

// try carries out a flow from a clean start.
func (e *explorer) try(ctx context.Context, f *flow) (*trial, error) {
	t := &trial{secrets: e.Runner.Config.Secrets, values: map[string]string{}}
	sentences := slices.Concat(f.arrival, f.sentences())
	if e.holdsSecret(f) { // a model may have worded it, or a secret come to light since it was proposed
		return nil, drop("its words hold a secret")
	}
	return t, e.visit(ctx, f.role, func(v *visit) (err error) {
		if t.before, err = v.run(ctx, f.arrival...); err == nil {
			t.after, err = v.run(ctx, f.sentences()...)
		}
		if e.noteErrors(v, nil) {
			return drop("the app met an error")
		}
		for _, name := range variables().FindAllStringSubmatch(strings.Join(sentences, " ")+"{{username}}", -1) {
			if found, err := v.Variables.Lookup(name[1]); err == nil {
				t.values[name[1]] = found.Text
			}
		}
		return err
	})
}

// plan has the model follow a brief, and makes what it did the flow's actions.
func (e *explorer) plan(ctx context.Context, f *flow) error {
	goal := step.Goal{Text: step.Text(f.title), Data: []string{
		"random.name", "random.email", "random.username", "random.password", "random.phone", "random.company", "random.address",
		"random.city", "random.zip", "random.number", "unique", "tomorrow",
	}}
	return e.visit(ctx, f.role, func(v *visit) error {
		if _, err := v.run(ctx, f.arrival...); err != nil {
			return err
		}
		outcome := v.Run(ctx, step.Step{Text: goal.String(), Readings: step.Only(goal)})
		for _, done := range outcome.Done {
			f.actions = append(f.actions, done.Command)
			if fill, ok := done.Command.(step.Fill); ok && !strings.Contains(fill.Value.String(), "password") {
				f.entered = append(f.entered, fill.Value)
			}
		}
		if outcome.Failure != nil {
			return outcome.Failure
		}
		return ctx.Err()
	})
}
