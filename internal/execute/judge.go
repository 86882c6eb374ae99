package execute

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// judge says whether one check holds on one look at the page.
func (s *Session) judge(ctx context.Context, v view, check step.Check) verdict {
	judged, offered := s.judgeOffered(v, check)
	if !offered {
		judged = s.judgeByKind(ctx, v, check)
	}
	judged.check = check
	if subject := judged.subject; subject != nil && len(subject.found.Best) > 0 {
		judged.unsure = judged.unsure || !subject.certain()
	}
	return judged
}

func (s *Session) judgeByKind(ctx context.Context, v view, check step.Check) (judged verdict) {
	switch c := check.(type) {
	case step.See:
		judged = s.judgeSee(v, c)
	case step.Visible:
		judged = s.judgeVisible(v, c)
	case step.At:
		judged = s.judgeAt(v, c)
	case step.Is:
		judged = s.judgeState(v, c)
	case step.Count:
		judged = s.judgeCount(v, c)
	case step.Compare:
		judged = s.judgeCompare(ctx, v, c)
	case step.Order:
		judged = s.judgeOrder(v, c)
	case step.Sorted:
		judged = s.judgeSorted(v, c)
	case step.Requested:
		judged = s.judgeRequested(c)
	case step.Downloaded:
		judged = s.judgeDownloaded(c)
	case step.Audit:
		judged = s.judgeAudit(ctx, v, c)
	case step.SeePicture:
		judged = s.judgePicture(ctx, v, c)
	case step.Looks:
		judged = s.judgeLooks(ctx, v, c)
	default:
		judged.err = result.Fail(result.Model, "only a model can judge this: %s", check)
	}
	return judged
}

// about starts the verdict on a check of something. It is already complete if that is missing or in doubt.
func (s *Session) about(v view, check step.Check, target *step.Target, use locate.Use, found locate.Found, several bool) (judged verdict, complete bool) {
	subject := &choice{option: option{command: check}, target: target, use: use, found: found}
	if !v.past {
		s.vetChoice(v, subject)
	}
	judged.subject, found = subject, subject.found
	switch {
	case len(found.Best) == 0 && found.Doubt == "":
		judged.absent, judged.failure = true, s.notFound(v, []*choice{subject})
	case len(found.Best) == 0, len(found.Best) > 1 && !several:
		judged.final, judged.failure = true, func() *result.Failure { return ambiguous(target, found) }
	default:
		for _, m := range found.Best {
			judged.nodes = append(judged.nodes, m.Node)
		}
		return judged, false
	}
	return judged, true
}

// container starts the verdict on a check that looks in a target's container, which must be there.
func (s *Session) container(v view, check step.Check, in *step.Target) (judged verdict, scopes []locate.Match) {
	if in == nil {
		return judged, []locate.Match{{Node: v.Root()}}
	}
	judged, complete := s.about(v, check, in, locate.Contain, v.Find(in, locate.Contain), true)
	if complete {
		return judged, nil
	}
	return judged, judged.subject.found.Best
}

func (s *Session) judgeVisible(v view, c step.Visible) verdict {
	found := v.Find(c.Target, locate.Read)
	found.All = slices.DeleteFunc(slices.Clone(found.All), func(m locate.Match) bool { return !locate.Shown(m.Node) })
	if found.Best = slices.DeleteFunc(slices.Clone(found.Best), func(m locate.Match) bool { return !locate.Shown(m.Node) }); len(found.Best) == 0 {
		found.Best = found.All
	}
	if !c.Not {
		judged, complete := s.about(v, c, c.Target, locate.Read, found, true)
		judged.holds = !complete
		return judged
	}
	judged, scopes := s.container(v, c, c.Target.In)
	switch {
	case scopes == nil:
		return judged
	case found.Missing != nil && found.Missing == c.Target.Near:
		judged, _ = s.about(v, c, c.Target, locate.Contain, found, true)
		return judged
	case found.Doubt != "":
		judged.final, judged.failure = true, func() *result.Failure { return ambiguous(c.Target, found) }
		return judged
	}
	judged.holds, judged.nodes = len(found.All) == 0, nil
	judged.failure = func() *result.Failure {
		failure := s.mismatch(c.Target, "%s is on the page", locate.Describe(found.All[0].Node))
		failure.Sought, failure.Boxes = "no "+strings.TrimPrefix(c.Target.String(), "the "), []element.Box{found.All[0].Node.Box}
		return failure
	}
	return judged
}

func (s *Session) judgeState(v view, c step.Is) verdict {
	if judged, ok := s.judgeChosen(v, c); ok {
		return judged
	}
	use := locate.Read
	switch c.State {
	case step.Checked, step.Unchecked:
		use = locate.Tick
	case step.Expanded, step.Collapsed:
		use = locate.Expand
	case step.Empty, step.Focused, step.Editable, step.ReadOnly, step.Required, step.Invalid:
		use = locate.Fill
	}
	found := v.Find(c.Target, use)
	if len(found.Best) == 0 || found.Best[0].Grade < locate.Whole {
		if other := s.stateSubject(v, c); len(other.Best) > 0 && (len(found.Best) == 0 || other.Best[0].Grade > found.Best[0].Grade) {
			found = other
		}
	}
	if c.All {
		found.Best = found.All
	}
	judged, complete := s.about(v, c, c.Target, use, found, c.All)
	if complete {
		return judged
	}
	if isSwitch := judged.nodes[0].Role == "switch" || judged.nodes[0].Role == "checkbox"; isSwitch && c.Target.Role == step.AnyRole && !judged.nodes[0].Is(element.Disabled) {
		// "Dark mode is enabled" is about the setting, not about whether its switch can be used.
		c.State = cmp.Or(map[step.State]step.State{step.Enabled: step.Checked, step.Disabled: step.Unchecked}[c.State], c.State)
	}
	at := slices.IndexFunc(judged.nodes, func(n *element.Node) bool { return !locate.CanBe(n, c.State) || locate.InState(n, c.State) == c.Not })
	judged.holds = at < 0
	judged.failure = func() *result.Failure {
		n := judged.nodes[at]
		failure := s.mismatch(c.Target, "%s is %s%s", locate.Describe(n), map[bool]string{false: "not "}[c.Not], c.State)
		if !locate.CanBe(n, c.State) {
			failure.Message = fmt.Sprintf("%s is not something that can be %s", locate.Describe(n), c.State)
		} else if c.State == step.Empty && !c.Not {
			failure.Found = strconv.Quote(words.Clip(locate.Content(locate.Match{Node: n}), 200))
		}
		failure.Boxes = []element.Box{n.Box}
		return failure
	}
	return judged
}

// stateSubject finds the subject of a state when it is not the kind of control that usually has that state.
func (s *Session) stateSubject(v view, c step.Is) locate.Found {
	if c.State != step.Empty {
		return v.Find(c.Target, locate.Read)
	}
	if found := v.FindValue(c.Target); len(found.Best) > 0 {
		return found
	}
	return v.Find(c.Target, locate.Contain)
}

// counted finds all that a target's count takes in.
func (s *Session) counted(v view, check step.Check, target *step.Target) (judged verdict, matches []locate.Match, ok bool) {
	judged, scopes := s.container(v, check, target.In)
	if scopes == nil {
		return judged, nil, false
	}
	found := v.FindIn(scopes, target, locate.Read)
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

func (s *Session) judgeCount(v view, c step.Count) verdict {
	judged, matches, ok := s.counted(v, c, c.Target)
	if !ok {
		return judged
	}
	judged.actual, judged.nodes = strconv.Itoa(len(matches)), nil
	for _, m := range matches {
		judged.nodes = append(judged.nodes, m.Node)
	}
	wanted := s.text(c.Amount.N)
	judged.holds, judged.err = compareText(c.Amount.Op, judged.actual, wanted, false)
	judged.holds = judged.holds != c.Not
	judged.failure = func() *result.Failure {
		failure := s.mismatch(c.Target, "the count is %d", len(matches))
		failure.Sought, failure.Expected, failure.Actual = sought(c), c.Amount.String(), judged.actual
		for _, m := range matches[:min(len(matches), 5)] {
			failure.Nearest, failure.Boxes = append(failure.Nearest, words.Clip(m.Text(), 80)), append(failure.Boxes, m.Node.Box)
		}
		return failure
	}
	return judged
}
