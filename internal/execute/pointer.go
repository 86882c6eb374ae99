package execute

import (
	"cmp"
	"context"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

func (s *Session) click(ctx context.Context, v view, c step.Click, n *element.Node) error {
	if v.dialog != nil && n.Role == "button" {
		return s.answer(ctx, v, n.Type == "submit")
	}
	count := 1
	if c.Double {
		count = 2
	}
	return s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error {
		return s.page.Click(ctx, n, cmp.Or(c.Button, "left"), count, c.Modifiers)
	})
}

// clickOn clicks an element that the step implies but does not name.
func (s *Session) clickOn(ctx context.Context, v view, n *element.Node) error {
	return s.click(ctx, v, step.Click{Target: plainTarget(n)}, n)
}

func (s *Session) clickOutside(ctx context.Context, v view, c step.ClickOutside, n *element.Node) error {
	if !v.settled {
		return errUnsettled // what is still sliding in has no outside yet
	}
	if n == nil {
		n = cmp.Or(openPopup(v), v.Dialog(), focused(v), v.Root())
	}
	return s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error { return s.page.ClickOutside(ctx, n, false) })
}

// openPopup returns the menu or list that floats over the page, if there is one.
func openPopup(v view) *element.Node {
	return v.Root().Find(func(n *element.Node) bool {
		return (n.Role == "menu" || n.Role == "listbox") && n.Visible() && floats(n) && !locate.InChrome(n)
	})
}

// floats reports whether an element lies in a box that is positioned over other content.
func floats(n *element.Node) bool { return n.Closest(isFloating) != nil }

func isFloating(n *element.Node) bool { return n.Is(element.Floating) }

func callsMenu(command step.Command, n *element.Node) bool {
	click, clicks := command.(step.Click)
	return clicks && (click.Button == "right" || n != nil && n.Is(element.HasPopup) && !n.Is(element.Expanded))
}
