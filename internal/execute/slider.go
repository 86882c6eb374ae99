package execute

import (
	"cmp"
	"context"
	"math"
	"strconv"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

const mostSliderMoves = 200

// slide moves a scripted slider with the keys that every accessible one takes, or else with the pointer.
func (s *Session) slide(ctx context.Context, v view, c step.Fill, n *element.Node, text string) error {
	amount, ok := amountIn(text)
	if !ok {
		return result.Fail(result.Blocked, "%s takes a number, not %q", locate.Describe(n), text)
	}
	wanted, _ := amount.Float64()
	return s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error {
		start, err := s.sliderNumber(ctx, n, "aria-valuenow")
		now, takesKeys := start, s.page.Focus(ctx, n) == nil
		for _, keys := range [][2]string{{"PageUp", "PageDown"}, {"ArrowRight", "ArrowLeft"}} {
			if err == nil && takesKeys {
				now, err = s.slideBy(ctx, n, keys, now, wanted)
			}
		}
		if err == nil && now == start && now != wanted {
			now, err = s.clickTrack(ctx, n, wanted)
		}
		if err == nil && math.Abs(now-wanted) > tiny {
			return result.Fail(result.Blocked, "%s does not stop at %s; it went to %g", locate.Describe(n), text, now)
		}
		return err
	})
}

// tiny is what rounding may leave between two equal numbers.
const tiny = 1e-9

// slideBy goes as near to a value as one pair of keys can take a slider. The first press shows how far each goes.
func (s *Session) slideBy(ctx context.Context, n *element.Node, keys [2]string, now, wanted float64) (float64, error) {
	for presses, moves := 1, 0; presses > 0 && math.Abs(now-wanted) > tiny && moves < mostSliderMoves; moves++ {
		key := keys[either(wanted > now, 0, 1)]
		for range presses {
			if err := s.page.Press(ctx, []string{key}); err != nil {
				return now, err
			}
		}
		next, err := s.sliderNumber(ctx, n, "aria-valuenow")
		if towards := (next-now)*(wanted-now) > 0; err != nil || !towards {
			return next, err
		}
		stride := math.Abs(next-now) / float64(presses)
		now, presses = next, min(int(math.Abs(wanted-next)/stride+tiny), mostSliderMoves)
	}
	return now, nil
}

// clickTrack clicks a slider's track where a value lies, and returns the value that it then has.
func (s *Session) clickTrack(ctx context.Context, n *element.Node, wanted float64) (float64, error) {
	least, noLeast := s.sliderNumber(ctx, n, "aria-valuemin")
	most, noMost := s.sliderNumber(ctx, n, "aria-valuemax")
	track := n.Closest(func(outer *element.Node) bool { return outer.Box.Width > 3*outer.Box.Height })
	if cmp.Or(noLeast, noMost) == nil && least < wanted && wanted < most && track != nil && track.Box.Height < 60 {
		if err := s.page.ClickAcross(ctx, track, (wanted-least)/(most-least)); err != nil {
			return 0, err
		}
	}
	return s.sliderNumber(ctx, n, "aria-valuenow")
}

func (s *Session) sliderNumber(ctx context.Context, n *element.Node, attribute string) (float64, error) {
	shown, err := s.page.Property(ctx, n, "attribute", attribute)
	if err != nil {
		return 0, err
	}
	if shown != nil {
		if value, err := strconv.ParseFloat(*shown, 64); err == nil {
			return value, nil
		}
	}
	return 0, result.Fail(result.Blocked, "%s does not say what its value is", locate.Describe(n))
}
