package execute

import (
	"context"
	"slices"

	"sayso/internal/locate"
	"sayso/internal/recording"
	"sayso/internal/step"
)

func (s *Session) take() *recording.Take { return s.Tape.Step(s.step) }

// isWording reports whether a target is named by words in the spec. A variable is data.
func isWording(target *step.Target) bool {
	return target != nil && len(target.Name) > 0 && target.Role != step.Option &&
		!slices.ContainsFunc(target.Name, func(part step.Part) bool { return part.Kind != step.Literal })
}

// vetChoice sees each target that was looked for, of actions and checks alike, and empties its found
// if the recording shows that the step meant something else. It never breaks a tie.
func (s *Session) vetChoice(v view, c *choice) {
	take := s.take()
	if !take.Recorded() || len(c.found.Best) == 0 || v.dialog != nil {
		return
	}
	if _, isCheck := c.command.(step.Check); !isCheck && take.ReadOtherwise(c.target) {
		c.found = locate.Found{Missing: c.target}
		return
	}
	if len(c.found.Best) > 1 {
		return
	}
	for i, m := range withContainers(c.found.Best[0]) {
		recorded, ok := take.Element(m.Target)
		if !ok || !isWording(m.Target) || s.trial.on == v.Tree && s.trial.has(m.Target) {
			continue
		}
		reason := v.Veto(m, recorded)
		if i == 0 && reason == "" {
			reason = v.TwinVeto(c.found, recorded)
		}
		if reason != "" {
			if s.vetoes == nil {
				s.vetoes = map[*step.Target]string{}
			}
			s.vetoes[m.Target], c.found = locate.Describe(m.Node)+" has those words, but "+reason, locate.Found{Missing: m.Target}
		}
	}
}

// withContainers lists a match and the containers that it was found in, innermost first.
func withContainers(m locate.Match) []locate.Match {
	if m.Target == nil {
		return nil
	}
	if at := slices.IndexFunc(m.Via, func(via locate.Match) bool { return via.Target == m.Target.In }); at >= 0 {
		return append([]locate.Match{m}, withContainers(m.Via[at])...)
	}
	return []locate.Match{m}
}

// noteResolved sees the choice that an action was carried out on.
func (s *Session) noteResolved(v view, c *choice) {
	s.record(v, c, c.use != locate.Pick)
	if heal := s.commitTrial(v, func(*step.Target) bool { return true }); heal != nil {
		s.unproven = append(s.unproven, healedAction{s.step, heal, v.Tree})
	}
}

// noteChecked sees each check that passed.
func (s *Session) noteChecked(ctx context.Context, v view, judged verdict) {
	s.bearOut(ctx, v, judged.check)
	if judged.subject == nil || len(judged.subject.found.Best) != 1 {
		return
	}
	s.record(v, judged.subject, !nameIsExpected(judged))
	named := withContainers(judged.subject.found.Best[0])
	s.commitTrial(v, func(target *step.Target) bool {
		return slices.ContainsFunc(named, func(m locate.Match) bool { return m.Target == target })
	})
}

// nameIsExpected reports whether the name of a check's subject is itself what the check expects.
func nameIsExpected(judged verdict) bool {
	subject := judged.subject.found.Best[0].Target
	switch c := judged.check.(type) {
	case step.Visible:
		return subject == c.Target
	case step.Count:
		return subject == c.Target
	case step.Is:
		return subject == c.Target && (c.State == step.Selected || c.State == step.InView || judged.nodes[0].Role == "radio")
	case step.Order:
		return true
	}
	return false
}

// record fingerprints what the recording lacks of a choice: its containers, and the element itself if that may heal.
func (s *Session) record(v view, c *choice, itself bool) {
	take := s.take()
	for i, m := range withContainers(c.found.Best[0]) {
		if (i > 0 || itself) && v.dialog == nil && isWording(m.Target) && take.Wants(m.Target) && !s.wasTyped(m.Target) {
			if fingerprint, ok := v.Fingerprint(m); ok {
				if i == 0 {
					fingerprint.Twins = v.Twins(c.found)
				}
				take.Saw(m.Target, fingerprint)
			}
		}
	}
}
