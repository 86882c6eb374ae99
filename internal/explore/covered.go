package explore

import (
	"slices"
	"strings"

	"sayso/internal/locate"
	"sayso/internal/run"
	"sayso/internal/step"
	"sayso/internal/words"
)

// deed sums up an action, so that two wordings of it compare equal.
type deed struct {
	page   string // empty if the test came to it by a click
	does   string
	filled bool // a form was filled in before it
}

// coverage is what the project's specs do already.
type coverage struct {
	titles map[string]bool
	deeds  []deed
}

func coverageOf(jobs []run.Job) coverage {
	c := coverage{titles: map[string]bool{}}
	for _, job := range jobs {
		if job.Skip != "" {
			continue
		}
		var commands []step.Command
		for _, each := range job.Steps {
			for _, reading := range each.Readings[:min(1, len(each.Readings))] {
				for _, clause := range reading {
					commands = append(commands, clause.Options[0])
				}
			}
		}
		c.titles[words.Fold(job.Title)], c.deeds = true, append(c.deeds, deedsOf("", commands)...)
	}
	return c
}

func deedsOf(page string, commands []step.Command) (deeds []deed) {
	filled := false
	for _, command := range commands {
		var does string
		switch c := command.(type) {
		case step.Open:
			page, filled = locate.PlaceOf(c.URL.String()), false
		case step.Fill, step.Select:
			filled = true
		case step.Click:
			does = "click " + words.Fold(c.Target.Name.String())
		case step.Press, step.Submit:
			does = "submit"
		case step.LogIn:
			does = "log in"
		case step.LogOut:
			does = "log out"
		case step.Search:
			does = "search"
		}
		if does != "" {
			deeds = append(deeds, deed{strings.TrimSuffix(page, "/"), does, filled})
			page, filled = "", false
		}
	}
	return deeds
}

// has reports whether a spec has the flow's title, or does what the flow does.
func (c coverage) has(f *flow) bool {
	deeds := deedsOf(locate.PlaceOf(f.address), f.actions)
	if c.titles[words.Fold(f.title)] || len(deeds) == 0 || f.kind == intruding { // a login's words do not say whether it is meant to fail
		return c.titles[words.Fold(f.title)]
	}
	own := deeds[len(deeds)-1]
	// "Save" is on many pages, and "Add task" on one.
	telling := len(words.Split(own.does)) > 2 || f.kind == navigating || f.kind == loggingIn || f.kind == loggingOut
	return slices.ContainsFunc(c.deeds, func(other deed) bool {
		return other.does == own.does && other.filled == own.filled && (telling || other.page != "" && strings.HasSuffix(own.page, other.page))
	})
}
