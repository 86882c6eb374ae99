package execute

import (
	"context"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// judge says whether one check holds on one look at the page.
func (s *Session) judge(ctx context.Context, v view, check step.Check) verdict {
	check = s.inPageWords(ctx, v, check)
	judged, offered := s.judgeOffered(v, check)
	if !offered {
		judged = s.judgeByKind(ctx, v, check)
	}
	judged.check = check
	if subject := judged.subject; subject != nil && len(subject.found.Best) > 0 {
		judged.unsure = judged.unsure || !subject.certain()
	}
	return s.pastOtherLabels(v, s.pastMentions(v, failUntold(judged)))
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
		judged = s.judgeState(ctx, v, c)
	case step.Count:
		judged = s.judgeCount(ctx, v, c)
	case step.Each:
		judged = s.judgeEach(v, c)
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
		judged.nodes = nodesOf(found.Best)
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
	if in.Role == step.Message && len(in.Name) == 0 && in.Ordinal == 0 && in.Near == nil { // "an error" is any of them
		return judged, judged.subject.found.All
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
	if judged.holds, judged.nodes = len(found.All) == 0, nil; !judged.holds {
		judged.nodes = []*element.Node{found.All[0].Node}
	}
	judged.failure = func() *result.Failure {
		failure := s.mismatch(c.Target, "%s is on the page", locate.Describe(found.All[0].Node))
		failure.Sought, failure.Boxes = "no "+strings.TrimPrefix(c.Target.String(), "the "), []element.Box{found.All[0].Node.Box}
		return failure
	}
	return judged
}
