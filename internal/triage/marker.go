package triage

import (
	"fmt"
	"slices"
	"strings"

	"sayso/internal/github"
)

// An issue's first line names its cause, where it was seen, and its tests with how each failed.
// Only the first line counts, so that no text quoted from a page can pose as one.
const (
	markerFormat = "<!-- sayso-triage v1 %s %s %s -->"
	mostMarked   = 200
)

// tracked is an issue that triage opened.
type tracked struct {
	github.Issue
	cause, where     string
	tests, sightings []string
}

func markerFor(group *Group, from origin) string {
	var sightings []string
	for _, failure := range group.Failures[:min(mostMarked, len(group.Failures))] {
		sightings = append(sightings, failure.sighting())
	}
	return fmt.Sprintf(markerFormat, group.ID, from.key(), strings.Join(sightings, ","))
}

// sighting stays the same when more or less evidence leads to the same category by another way.
func (f *Failure) sighting() string {
	return testKey(f.TestID) + "." + digest(string(f.Category), steady(f.subject))
}

func trackedOf(issues []github.Issue) []tracked {
	var all []tracked
	for _, issue := range issues {
		one, sightings := tracked{Issue: issue}, ""
		if _, err := fmt.Sscanf(issue.Body, markerFormat, &one.cause, &one.where, &sightings); err != nil {
			continue
		}
		one.sightings = strings.Split(sightings, ",")
		for _, sighting := range one.sightings {
			test, _, _ := strings.Cut(sighting, ".")
			one.tests = append(one.tests, test)
		}
		all = append(all, one)
	}
	return all
}

// findTracked returns the issue of a group's cause, an open one first. An open issue about one of its tests,
// failing at the same step, is that issue too.
func findTracked(all []tracked, group *Group) *tracked {
	sighted := map[string]bool{}
	for _, failure := range group.Failures {
		sighted[failure.sighting()] = true
	}
	var closed *tracked
	for i, issue := range all {
		if issue.Open && (issue.cause == group.ID || slices.ContainsFunc(issue.sightings, func(s string) bool { return sighted[s] })) {
			return &all[i]
		}
		if issue.cause == group.ID && closed == nil {
			closed = &all[i]
		}
	}
	return closed
}
