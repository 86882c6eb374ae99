package execute

import (
	"context"
	"net/http"
	"slices"

	"sayso/internal/result"
	"sayso/internal/step"
)

// earlyCheck is a check that held before the last action had its answer. Apps show what they expect to happen,
// and take it back if the server refuses.
type earlyCheck struct {
	step  step.Step
	check step.Check
}

// echoesInput reports whether a check only reads back the field that the last action set. That is true at once,
// before the app has had its say.
func (s *Session) echoesInput(judged verdict) bool {
	switch judged.check.(type) {
	case step.Compare, step.Is:
		return s.last == s.filled && s.filled.ID != 0 && len(judged.nodes) == 1 && judged.nodes[0].Handle == s.filled
	}
	return false
}

// noteEarly sees each check that passed. One on a settled page has the last word on what the action did.
func (s *Session) noteEarly(v view, check step.Check) {
	s.sawWork = s.sawWork || !check.Negated() && isPassingState(check)
	if v.settled {
		s.early = nil
	} else if !isPassingState(check) && s.awaitsAnswer() {
		s.early = append(s.early, earlyCheck{s.step, check})
	}
}

// isPassingState reports whether a check is about a sign of work going on, which ends however the work does.
func isPassingState(check step.Check) bool {
	switch c := check.(type) {
	case step.See:
		return saysWorking(c.Text.String())
	case step.Visible:
		return c.Target.Role == step.Spinner
	case step.Is:
		return c.State == step.Disabled
	}
	return false
}

// confirmEarly judges the early checks again if a request that the last action sent has failed.
func (s *Session) confirmEarly(ctx context.Context) error {
	early := s.early
	if s.early = nil; len(early) == 0 {
		return nil
	}
	_ = s.settle(ctx) // a request that is never answered takes nothing back
	refused := s.sentByAction(isRefused)
	if refused == nil {
		return nil
	}
	return s.watch(ctx, wait{settled: true}, func(v view) error {
		v.Flashed = nil
		for _, e := range early {
			if judged := s.judge(ctx, v, e.check); !judged.holds && judged.err == nil {
				failure := judged.failure()
				failure.Kind, failure.Message = result.Mismatch, "this held only until a request failed ("+describeRequest(refused)+"); now "+failure.Message
				failure.Position, failure.Via, failure.Step = e.step.Pos, slices.Clone(e.step.Via), e.step.Text
				return failure
			}
		}
		return nil
	})
}

// awaitsAnswer reports whether the last action has a request under way, and none that has failed.
func (s *Session) awaitsAnswer() bool {
	if s.page.Document().Serial != s.actedOn {
		return false
	}
	return s.sentByAction(isUnanswered) != nil && s.sentByAction(isRefused) == nil
}

func isUnanswered(r *result.Request) bool { return r.Status == 0 && r.Error == "" }

func isRefused(r *result.Request) bool { return r.Status >= http.StatusBadRequest || r.Error != "" }

// sentByAction returns a request that passes the test, of those that scripts have sent since the last action.
func (s *Session) sentByAction(test func(*result.Request) bool) *result.Request {
	for _, entry := range s.page.Log() {
		if r := entry.Request; r != nil && !entry.At.Before(s.actedAt) && (r.Type == "XHR" || r.Type == "Fetch") && test(r) {
			return r
		}
	}
	return nil
}
