package execute

import (
	"context"
	"slices"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

const mostSliderSteps = 1000

// slide moves a scripted slider with the arrow keys, which every accessible one takes.
func (s *Session) slide(ctx context.Context, v view, c step.Fill, n *element.Node, text string) error {
	wanted, ok := amountIn(text)
	if !ok {
		return result.Fail(result.Blocked, "%s takes a number, not %q", locate.Describe(n), text)
	}
	return s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error {
		if err := s.page.Focus(ctx, n); err != nil {
			return err
		}
		var passed []string
		for range mostSliderSteps {
			shown, err := s.page.Property(ctx, n, "attribute", "aria-valuenow")
			if err != nil || shown == nil || slices.Contains(passed, *shown) {
				break
			}
			now, _ := amountIn(*shown)
			if now.Cmp(wanted) == 0 {
				return nil
			}
			passed = append(passed, *shown)
			if err := s.page.Press(ctx, []string{map[int]string{-1: "ArrowRight", 1: "ArrowLeft"}[now.Cmp(wanted)]}); err != nil {
				return err
			}
		}
		return result.Fail(result.Blocked, "%s does not stop at %s", locate.Describe(n), text)
	})
}
