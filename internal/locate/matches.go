package locate

import (
	"cmp"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
)

func collect(scope Match, test func(*element.Node) bool) (matches []Match) {
	for _, n := range scope.Nodes() {
		if n.Tag != "" && test(n) {
			matches = append(matches, Match{Node: n, Grade: Whole, fit: stated})
		}
	}
	return matches
}

func nth[T any](matches []T, ordinal int) []T {
	if ordinal < 0 {
		ordinal += len(matches) + 1
	}
	if ordinal < 1 || ordinal > len(matches) {
		return nil
	}
	return matches[ordinal-1 : ordinal]
}

// distinct puts matches in document order and keeps the best for each element.
func distinct(matches []Match) []Match {
	slices.SortStableFunc(matches, func(a, b Match) int {
		return cmp.Or(a.Node.Index-b.Node.Index, int(b.Grade-a.Grade), int(b.source-a.source), int(b.fit-a.fit))
	})
	return slices.CompactFunc(matches, func(a, b Match) bool { return a.Node == b.Node })
}

// preferring keeps the things that pass a test, if any do.
func preferring[T any](things []T, test func(T) bool) []T {
	if !slices.ContainsFunc(things, test) {
		return things
	}
	return slices.DeleteFunc(things, func(thing T) bool { return !test(thing) })
}

func graded(grade Grade, matches []Match) []Match {
	for i := range matches {
		matches[i].Grade = grade
	}
	return matches
}

func asMatches(nodes []*element.Node) []Match {
	matches := make([]Match, len(nodes))
	for i, n := range nodes {
		matches[i] = Match{Node: n, Grade: Whole, fit: stated}
	}
	return matches
}

// withNodes makes a copy of a match for each of some other elements.
func withNodes(m Match, nodes []*element.Node) (copies []Match) {
	for _, m.Node = range nodes {
		copies = append(copies, m)
	}
	return copies
}

func all[T any](things []T, test func(T) bool) bool {
	return !slices.ContainsFunc(things, func(thing T) bool { return !test(thing) })
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// The kinds of container of which a part may have the role, while a person means all of it.
var takenWhole = []step.Role{step.Calendar, step.Header, step.Sidebar, step.Breadcrumb}

// outermost drops the matches that lie inside another that is no worse.
func outermost(matches []Match, role step.Role) (kept []Match) {
	for _, m := range matches {
		last := len(kept) - 1
		switch {
		case last < 0 || !kept[last].holds(m.Node):
			kept = append(kept, m)
		case m.Grade > kept[last].Grade, m.Grade == kept[last].Grade && m.fit > kept[last].fit && !slices.Contains(takenWhole, role):
			kept[last] = m
		}
	}
	return kept
}

// withoutWrappers keeps one of each nest of matches that are one thing to the eye: the one most like a control.
func withoutWrappers(matches []Match) (kept []Match) {
	for _, m := range matches {
		last := len(kept) - 1
		switch {
		case last < 0 || !isWrapperOf(kept[last].Node, m.Node):
			kept = append(kept, m)
		case compareAsControls(m, kept[last]) >= 0:
			m.fit, m.source = max(m.fit, kept[last].fit), max(m.source, kept[last].source)
			kept[last] = m
		default:
			kept[last].fit = max(m.fit, kept[last].fit)
		}
	}
	return kept
}

// isWrapperOf reports whether one element only wraps another. The item of a submenu is a thing of its own.
func isWrapperOf(outer, inner *element.Node) bool {
	isNested := isPressable(inner) && inner.Role == outer.Role && inner.Text() != outer.Text()
	return outer.Contains(inner) && !isNested
}

func compareAsControls(a, b Match) int {
	hasControlRole := func(n *element.Node) int { return count(isPressable(n) || takesInput(n)) }
	return cmp.Or(int(a.Grade-b.Grade), count(a.Node.Is(element.Editable))-count(b.Node.Is(element.Editable)),
		hasControlRole(a.Node)-hasControlRole(b.Node), count(a.Node.Role == "combobox")-count(b.Node.Role == "combobox"), int(a.fit-b.fit))
}
