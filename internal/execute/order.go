package execute

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

func (s *Session) judgeOrder(v view, c step.Order) (judged verdict) {
	var nodes []*element.Node
	for _, target := range c.Targets {
		found := v.Find(target, locate.Read)
		if len(found.Best) == 0 {
			found = v.FindText(target)
		}
		var complete bool
		if judged, complete = s.about(v, c, target, locate.Read, found, false); complete {
			return judged
		}
		nodes = append(nodes, judged.nodes[0])
	}
	wrong := 0
	for i := 1; i < len(nodes) && wrong == 0; i++ {
		if !lies(nodes[i-1].Box, c.Side, nodes[i].Box) {
			wrong = i
		}
	}
	judged.nodes, judged.holds, judged.unsure = nodes, (wrong == 0) != c.Not, true
	judged.failure = func() *result.Failure {
		at := max(wrong, 1)
		failure := s.mismatch(c.Targets[at-1], "%s is %s%s %s", c.Targets[at-1], either(c.Not, "", "not "), cmp.Or(c.Side, "before"), c.Targets[at])
		failure.Boxes = []element.Box{nodes[at-1].Box, nodes[at].Box}
		return failure
	}
	return judged
}

// lies reports whether one box is on that side of another, or with no side, comes first in reading order.
func lies(a element.Box, side step.Side, b element.Box) bool {
	const slack = 2
	above, below := a.Bottom() <= b.Y+slack, a.Y+slack >= b.Bottom()
	switch side {
	case step.Above:
		return above
	case step.Below:
		return below
	case step.LeftOf:
		return a.Right() <= b.X+slack
	case step.RightOf:
		return a.X+slack >= b.Right()
	case step.Beside:
		return !above && !below && a != b
	}
	return above || !below && a.Right() <= b.X+slack
}

func (s *Session) judgeSorted(v view, c step.Sorted) verdict {
	members := *c.Target
	switch {
	case members.Role == step.Column || len(members.Column) > 0:
		members.Role, members.Column, members.Name = step.Cell, slices.Concat(members.Column, members.Name), nil
	case members.Role == step.Item && members.Noun != "": // "the prices" may be a column
		column := step.Target{Role: step.Cell, Column: step.Text(members.Noun), In: members.In}
		if len(v.Find(&column, locate.Read).Best) > 0 {
			members = column
		}
	case members.Role != step.Item && members.Role != step.Row:
		members = step.Target{Role: step.Item, In: c.Target}
	}
	judged, complete := s.about(v, c, &members, locate.Read, v.Find(&members, locate.Read), true)
	if complete {
		return judged
	}
	var values []string
	for _, m := range judged.subject.found.Best {
		value := locate.Content(m)
		if members.Role != step.Cell {
			value = locate.RowName(m.Node)
		}
		if value = words.Tidy(value); len(words.Split(value)) > 0 {
			values = append(values, value)
		}
	}
	wrong := firstOutOfOrder(values, c.Descending)
	judged.holds, judged.unsure = len(values) > 0 && (wrong == 0) != c.Not, true
	judged.failure = func() *result.Failure {
		failure := s.mismatch(c.Target, "the values are in that order")
		if wrong > 0 {
			failure.Message = fmt.Sprintf("%q comes before %q", values[wrong-1], values[wrong])
		}
		failure.Sought, failure.Found = sought(c), words.Clip(strings.Join(values, ", "), 240)
		return failure
	}
	return judged
}

// firstOutOfOrder orders values as dates, numbers or priorities if they all are, and otherwise as text.
func firstOutOfOrder(values []string, descending bool) int {
	compare := func(a, b string) int {
		order, _ := compareOrdered(a, b)
		return order
	}
	if slices.ContainsFunc(values, func(value string) bool { return !onOneScale(value, values[0]) }) {
		compare = func(a, b string) int { return strings.Compare(words.Fold(a), words.Fold(b)) }
	}
	if !slices.ContainsFunc(values, func(value string) bool { return level(value) < 0 }) {
		compare = func(a, b string) int { return level(a) - level(b) }
	}
	for i := 1; i < len(values); i++ {
		if order := compare(values[i-1], values[i]); descending && order < 0 || !descending && order > 0 {
			return i
		}
	}
	return 0
}

// onOneScale reports whether two values are both dates, on one scale of units, or numbers with the same words around them.
func onOneScale(a, b string) bool {
	if _, err := compareOrdered(a, b); err != nil {
		return false
	}
	unit := func(value string) string { return words.Singular(strings.Trim(words.Fold(value), "0123456789.,- ")) }
	_, notDate := parseMoment(a)
	scaled := unitOf(a).measure == unitOf(b).measure && (unitOf(a).measure != "" || unitOf(a).worth != unitOf(b).worth)
	return notDate == nil || unit(a) == unit(b) || scaled
}

func level(priority string) int {
	return slices.Index([]string{"lowest", "low", "normal", "medium", "high", "highest", "urgent", "critical"}, words.Fold(priority))
}
