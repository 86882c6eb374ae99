package execute

import (
	"context"
	"strconv"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

// stepTo clicks the + or the − beside a number until it is the wanted one.
func (s *Session) stepTo(ctx context.Context, wanted int, box *element.Node, limit time.Duration) error {
	var last *locate.Stepper
	for arrived := false; !arrived; {
		err := s.watch(ctx, wait{within: limit, settled: true}, func(v view) error {
			var stepper *locate.Stepper
			if now := v.Node(box.Handle); now != nil {
				stepper = locate.StepperIn(locate.Match{Node: now})
			}
			if stepper == nil || last != nil && distance(stepper.Value, wanted) >= distance(last.Value, wanted) {
				return blocked(box, "does not stop at "+strconv.Itoa(wanted))
			}
			if arrived = stepper.Value == wanted; arrived {
				return s.leaveAsItIs(v, step.Visible{Target: plainTarget(stepper.More)}, stepper.More)
			}
			err := s.clickOn(ctx, v, either(wanted > stepper.Value, stepper.More, stepper.Less))
			if err == nil {
				last = stepper
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func distance(a, b int) int { return max(a-b, b-a) }
