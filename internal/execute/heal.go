package execute

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/recording"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// mostRenames is how many of one clause's names may be healed: a control and the containers around it.
const mostRenames = 4

// healing is what an attempt knows of its heals.
type healing struct {
	trial       trial
	vetoes      map[*step.Target]string // why the element that a target's words matched was passed over
	unproven    []healedAction
	established map[[2]string]bool // the old and new words of each heal so far
	busySince   time.Time
}

// trial is the new words being tried on one look at the page. They count once the action is done or the check holds.
type trial struct {
	on      *element.Tree
	renames []rename
	aliases map[string][]string
}

// rename is one target under new words.
type rename struct {
	target *step.Target
	locate.Relocation
}

// healedAction is an input that went to a healed element, until a check bears it out.
type healedAction struct {
	step   step.Step
	heal   *result.Heal
	before *element.Tree
}

// healChoice is asked at each look of a settled page that has no option's target.
func (s *Session) healChoice(ctx context.Context, v view, choices []*choice) (*choice, error) {
	for _, c := range choices {
		if c.target == nil || !s.mayHeal(v) {
			continue
		}
		for tried, healed := s.beginTrial(v), c; s.extendTrial(ctx, &tried, healed); {
			healed = &choice{option: c.option, rank: c.rank, target: c.target, use: c.use}
			healed.found = s.find(tried, healed)
			if s.vetChoice(tried, healed); len(healed.found.Best) == 1 && s.trial.reaches(healed) {
				return healed, nil
			}
		}
	}
	s.trial = trial{}
	return nil, s.withLikelyRename(v, choices, s.notFound(v, choices))
}

// healCheck is asked at each look on which no reading of some checks holds.
func (s *Session) healCheck(ctx context.Context, v view, runs [][]step.Clause, judged verdict) ([]verdict, error) {
	if judged.err != nil || !v.settled || !s.take().Recorded() {
		return nil, failed(v, judged)
	}
	lost := s.lostSubjects(ctx, v, runs)
	if len(lost) > 0 && s.mayHeal(v) {
		tried := s.beginTrial(v)
		for still := lost; slices.ContainsFunc(still, func(c *choice) bool { return s.extendTrial(ctx, &tried, c) }); {
			_, verdicts := s.judgeRuns(ctx, tried, runs)
			if judged = verdicts[len(verdicts)-1]; judged.holds {
				return verdicts, nil
			}
			still = s.lostSubjects(ctx, tried, runs)
		}
	}
	healed := len(s.trial.renames) > 0 && s.trial.on == v.Tree
	if s.trial = (trial{}); len(lost) > 0 && !healed {
		judged.failure = s.withLikelyRename(v, lost, judged.failure)
	}
	return nil, failed(v, judged)
}

// lostSubjects lists the recorded things that some checks are about, and that the page does not have under any reading.
// A check that found its subject and is false stays false.
func (s *Session) lostSubjects(ctx context.Context, v view, runs [][]step.Clause) (lost []*choice) {
	present := map[string]bool{}
	for _, clause := range slices.Concat(runs...) {
		for _, command := range clause.Options {
			subject := s.judge(ctx, v, command.(step.Check)).subject
			if subject == nil {
				continue
			}
			if _, _, recorded := s.lostTarget(subject); recorded {
				lost = append(lost, subject)
			} else if len(subject.found.Best) > 0 {
				for _, m := range withContainers(subject.found.Best[0]) {
					present[m.Target.Name.String()] = present[m.Target.Name.String()] || s.isAsRecorded(m)
				}
			}
		}
	}
	return slices.DeleteFunc(lost, func(c *choice) bool { return present[c.found.Missing.Name.String()] })
}

// isAsRecorded reports whether a match has a fingerprint, and is not mere text where that is of a control.
func (s *Session) isAsRecorded(m locate.Match) bool {
	recorded, ok := s.take().Element(m.Target)
	return ok && (locate.IsContainer(recorded) || locate.IsControl(m.Node) || m.Node.Find(locate.IsControl) != nil)
}

// mayHeal reports whether to heal now. A page that shows a spinner may yet bring the original, and gets half the wait.
func (s *Session) mayHeal(v view) bool {
	if !s.Settings.Heal.Enabled || v.dialog != nil || !s.take().Recorded() {
		return false
	}
	if !v.Loading() {
		s.busySince = time.Time{}
		return true
	}
	if s.busySince.IsZero() || s.busySince.Before(s.actedAt) {
		s.busySince = time.Now()
	}
	return time.Since(s.busySince) > s.Settings.Timeout/2
}

// beginTrial returns a view in which new words can be tried.
func (s *Session) beginTrial(v view) view {
	s.trial = trial{on: v.Tree, aliases: map[string][]string{}}
	maps.Copy(s.trial.aliases, v.Aliases)
	v.Page = s.reading(v.Tree)
	v.Aliases = s.trial.aliases
	return v
}

// extendTrial gives new words to the part of a choice that is missing, and reports whether it could.
func (s *Session) extendTrial(ctx context.Context, tried *view, c *choice) bool {
	lost, found := s.relocate(*tried, c)
	if found.Doubt != "" && len(found.Undecided) > 0 {
		found = s.askAboutRename(ctx, *tried, lost, found)
	}
	if found.Node == nil || found.Doubt != "" || s.trial.has(lost) || len(s.trial.renames) == mostRenames {
		return false
	}
	before := lost.Name.String()
	// Absence is never healed. Where it looks is known by its new name only if an earlier step has shown that name.
	if deniesPresence(c.command) && !s.established[[2]string{before, found.Words}] {
		return false
	}
	s.trial.renames = append(s.trial.renames, rename{lost, found})
	s.trial.aliases[before] = append(slices.Clone(s.trial.aliases[before]), found.Words)
	return true
}

func deniesPresence(command step.Command) bool {
	switch c := command.(type) {
	case step.Is:
		return false
	case step.Count:
		return c.Not || c.Amount.N.String() == "0" || c.Amount.Op == step.Less || c.Amount.Op == step.AtMost
	case step.Check:
		return c.Negated()
	}
	return false
}

// lostTarget is the part of a choice that the page lacks, with its fingerprint.
func (s *Session) lostTarget(c *choice) (lost *step.Target, recorded element.Fingerprint, ok bool) {
	if lost = c.found.Missing; lost == nil || len(c.found.Best) > 0 || !isWording(lost) || s.wasTyped(lost) {
		return nil, recorded, false
	}
	recorded, ok = s.take().Element(lost)
	return lost, recorded, ok
}

func (s *Session) relocate(v view, c *choice) (*step.Target, locate.Relocation) {
	if c.target == nil {
		return nil, locate.Relocation{}
	}
	lost, recorded, ok := s.lostTarget(c)
	if !ok {
		return nil, locate.Relocation{}
	}
	use := c.use
	if lost != c.target {
		use = locate.Contain
	}
	return lost, v.Relocate(lost, use, recorded, s.Settings.Heal.Threshold)
}

// wasTyped reports whether a name holds something that the test typed, which makes it data that the app must show.
func (s *Session) wasTyped(target *step.Target) bool {
	for _, earlier := range s.attempt.Steps {
		for _, done := range earlier.Done {
			if fill, ok := done.Command.(step.Fill); ok && len(s.text(fill.Value)) > 2 && words.Contains(target.Name.String(), s.text(fill.Value)) {
				return true
			}
		}
	}
	return false
}

func (t trial) has(target *step.Target) bool {
	return slices.ContainsFunc(t.renames, func(r rename) bool { return r.target == target })
}

// reaches reports whether a choice came to the very element that was judged to be its renamed target.
func (t trial) reaches(c *choice) bool {
	n := c.found.Best[0].Node
	return !slices.ContainsFunc(t.renames, func(r rename) bool {
		return r.target == c.target && c.use != locate.Contain && !r.Node.Contains(n) && !n.Contains(r.Node)
	})
}

// commitTrial turns the new words that were tried on this look into proposals, and returns the last as a heal.
func (s *Session) commitTrial(v view, uses func(*step.Target) bool) (heal *result.Heal) {
	if s.trial.on != v.Tree {
		return nil
	}
	var also []string
	s.trial.renames = slices.DeleteFunc(s.trial.renames, func(r rename) bool {
		if !uses(r.target) {
			return false
		}
		heal = r.heal()
		s.take().Healed(r.target, recording.Rename{Heal: *heal, Element: r.Element, Quote: s.needsQuotes(r)})
		if s.established == nil {
			s.established = map[[2]string]bool{}
		}
		s.established[[2]string{heal.Before, heal.After}] = true
		heal.Evidence = slices.Concat(heal.Evidence, also)
		also = append(also, fmt.Sprintf("%q is now %q", heal.Before, heal.After))
		return true
	})
	if heal == nil {
		return nil
	}
	if s.out.Status = result.Healed; s.attempt.Status == result.Passed {
		s.attempt.Status = result.Healed
	}
	if last := len(s.out.Done) - 1; last >= 0 {
		s.out.Done[last].Heal = heal
	}
	return heal
}

func (r rename) heal() *result.Heal {
	return &result.Heal{
		Before: r.target.Name.String(), After: r.Words,
		Confidence: math.Floor(r.Confidence*100) / 100, Evidence: slices.Clone(r.Evidence),
	}
}

// bearOut drops the healed actions that a passing check proves: those before which it was false.
func (s *Session) bearOut(ctx context.Context, v view, check step.Check) {
	if usual := s.Settings.Aliases; s.trial.on == v.Tree {
		s.Settings.Aliases = s.trial.aliases // or else a renamed subject would seem to be new
		defer func() { s.Settings.Aliases = usual }()
	}
	s.unproven = slices.DeleteFunc(s.unproven, func(action healedAction) bool { return !s.heldOn(ctx, action.before, check) })
}

// confirmHeals is asked at the end of an attempt that has passed so far.
func (s *Session) confirmHeals(context.Context) error {
	if len(s.unproven) == 0 {
		return nil
	}
	action := s.unproven[0]
	failure := result.Fail(result.NotFound, "%q was taken to be %q now, but no check shows that this was right", action.heal.Before, action.heal.After)
	failure.Position, failure.Via, failure.Step = action.step.Pos, slices.Clone(action.step.Via), action.step.Text
	failure.Words, failure.Sought = action.heal.Before, "a later check that was false before this step"
	failure.Next = "Add a check of what this step brings about, or write the new name yourself."
	return failure
}
