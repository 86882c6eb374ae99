package execute

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// counted finds all that a target's count takes in.
func (s *Session) counted(v view, check step.Check, target *step.Target) (judged verdict, matches []locate.Match, ok bool) {
	judged, scopes := s.container(v, check, target.In)
	if scopes == nil {
		return judged, nil, false
	}
	if target.Role == step.Label && len(target.Name) == 0 { // "3 labels" are things that the app lists
		listed := *target
		listed.Role, target = step.Item, &listed
	}
	found := v.FindIn(scopes, target, locate.Read)
	if len(found.All) == 0 && locate.IsPost(target) {
		found = v.FindIn(scopes, &step.Target{Role: step.Item, Holding: target.Holding}, locate.Read)
	}
	if len(scopes) > 1 {
		found = judged.subject.found
	}
	if len(scopes) > 1 || found.Doubt != "" {
		judged.final, judged.failure = true, func() *result.Failure { return ambiguous(target, found) }
		return judged, nil, false
	}
	for _, m := range found.All {
		if locate.Shown(m.Node) && (len(target.Name) == 0 || m.Grade >= min(found.Best[0].Grade, locate.Piece)) {
			matches = append(matches, m)
		}
	}
	if judged.unsure = true; judged.subject == nil && len(matches) > 0 {
		judged.subject = &choice{option: option{command: check}, target: target, found: locate.Found{Best: matches[:1], All: matches}}
	}
	return judged, matches, true
}

// judgeBadge judges "the cart has 2 items" by the number on the cart, where the page does not list them.
func (s *Session) judgeBadge(ctx context.Context, v view, c step.Count, unlisted verdict) verdict {
	in := c.Target.In
	if in == nil || in.Role != step.AnyRole || c.Target.Role != step.Item || len(c.Target.Name)+len(c.Target.Holding) > 0 || c.Target.State != "" {
		return unlisted
	}
	badge := *in
	badge.Noun = "badge"
	if found := v.FindValue(&badge).Best; len(found) != 1 || !locate.IsControl(found[0].Node) || strings.Trim(locate.Content(found[0]), "0123456789") != "" {
		return unlisted
	}
	return s.judgeCompare(ctx, v, step.Compare{Polarity: c.Polarity, Source: step.Source{Kind: step.Content, Target: &badge}, Op: c.Amount.Op, Want: c.Amount.N})
}

// cellFor returns the cell that "Ariel has 90 pages" is about, if Ariel's table has a column of that name.
func cellFor(v view, counted *step.Target) *step.Target {
	in := counted.In
	if in == nil || counted.Noun == "" || len(counted.Name)+len(counted.Holding) > 0 || counted.State != "" {
		return nil
	}
	if in.Role == step.AnyRole && len(in.Name) > 0 {
		in = &step.Target{Role: step.Row, Noun: "row", Holding: in.Name, In: in.In}
	}
	cell := &step.Target{Role: step.Cell, Noun: "cell", Column: step.Text(counted.Noun + "s"), In: in}
	if in.Role != step.Row {
		return nil
	}
	found := v.Find(cell, locate.Read).Best
	if len(found) != 1 || found[0].Text() == "" || strings.Trim(found[0].Text(), "0123456789,") != "" {
		return nil
	}
	return cell
}

func (s *Session) judgeCount(ctx context.Context, v view, c step.Count) verdict {
	if cell := cellFor(v, c.Target); cell != nil {
		return s.judgeCompare(ctx, v, step.Compare{Polarity: c.Polarity, Source: step.Source{Kind: step.Content, Target: cell}, Op: c.Amount.Op, Want: c.Amount.N})
	}
	judged, matches, ok := s.counted(v, c, c.Target)
	if judged.absent {
		return s.judgeBadge(ctx, v, c, judged)
	} else if !ok {
		return judged
	}
	judged.actual, judged.nodes = strconv.Itoa(v.Tally(matches)), nodesOf(matches)
	wanted := s.text(c.Amount.N)
	judged.holds, judged.err = compareText(c.Amount.Op, judged.actual, wanted, false)
	judged.holds = judged.holds != c.Not
	judged.failure = func() *result.Failure {
		failure := s.mismatch(c.Target, "counted %s, and expected %s%s", judged.actual, either(c.Not, "other than ", ""), c.Amount)
		failure.Sought, failure.Expected, failure.Actual = sought(c), c.Amount.String(), judged.actual
		for _, m := range matches[:min(len(matches), 5)] {
			failure.Nearest, failure.Boxes = append(failure.Nearest, words.Clip(m.Text(), 80)), append(failure.Boxes, m.Node.Box)
		}
		return failure
	}
	return judged
}

// judgeEach judges that every one of a set has something in it, or that none has.
func (s *Session) judgeEach(v view, c step.Each) verdict {
	found := v.Find(c.Target, locate.Read)
	found.Best = found.All
	judged, complete := s.about(v, c, c.Target, locate.Read, found, true)
	if complete {
		return judged
	}
	members := judged.subject.found.Best
	odd := slices.IndexFunc(members, func(m locate.Match) bool {
		has := slices.ContainsFunc(v.FindIn([]locate.Match{m}, c.Has, locate.Read).All, func(inner locate.Match) bool { return locate.Shown(inner.Node) })
		return has == c.Not
	})
	judged.holds, judged.unsure = odd < 0, true
	judged.failure = func() *result.Failure {
		failure := s.mismatch(c.Has, "%q %s %s", words.Clip(words.Tidy(members[odd].Text()), 80), either(c.Not, "has", "lacks"), c.Has)
		failure.Sought, failure.Boxes = sought(c), []element.Box{members[odd].Node.Box}
		return failure
	}
	return judged
}
