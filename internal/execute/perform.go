package execute

import (
	"context"
	"time"

	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// perform carries out a command that has no target to find first.
func (s *Session) perform(ctx context.Context, command step.Command, limit time.Duration) error {
	switch c := command.(type) {
	case step.If:
		return s.runIf(ctx, c, limit)
	case step.Exec:
		return s.exec(ctx, c)
	case step.PointAtPicture:
		return s.pointAtPicture(ctx, c, limit)
	case step.Pause:
		return s.pause(ctx, c)
	case step.Remember:
		return s.remember(ctx, c, limit)
	}
	if err := s.open(ctx); err != nil {
		return err
	}
	switch c := command.(type) {
	case step.Open:
		return s.visit(ctx, c)
	case step.Travel:
		return s.leave(ctx, c, func() error { return s.page.Travel(ctx, c.By) })
	case step.Window:
		return s.window(ctx, c, limit)
	case step.Resize:
		return s.resize(ctx, c)
	case step.Route:
		return s.route(ctx, c)
	case step.Store:
		return s.store(ctx, c)
	case step.Screenshot:
		return s.saveScreenshot(ctx, c)
	case step.LogIn:
		return s.logIn(ctx, c, limit)
	case step.LogOut:
		return s.logOut(ctx, limit)
	case step.Repeat:
		return s.repeat(ctx, c, limit)
	case step.TickAll:
		return s.tickAll(ctx, c, limit)
	case step.Accept:
		return s.accept(ctx, c, limit)
	}
	return s.watch(ctx, wait{within: limit}, func(v view) error { return s.performOn(ctx, v, command, locate.Match{}, limit) })
}

// performOn carries out a command on its target. The match is empty if the command leaves its target unsaid.
func (s *Session) performOn(ctx context.Context, v view, command step.Command, m locate.Match, limit time.Duration) error {
	n := m.Node
	switch c := command.(type) {
	case step.Click:
		return s.click(ctx, v, c, n)
	case step.ClickOutside:
		return s.clickOutside(ctx, v, c, n)
	case step.Hover:
		return s.input(ctx, v, c, n, s.page.Hover)
	case step.Focus:
		return s.input(ctx, v, c, n, s.page.Focus)
	case step.Press:
		return s.press(ctx, v, c, n)
	case step.Fill:
		return s.fill(ctx, v, c, n, limit)
	case step.Search:
		return s.search(ctx, v, c, n)
	case step.Select:
		return s.choose(ctx, v, c, m, limit)
	case step.Tick:
		return s.tick(ctx, v, c, n, limit)
	case step.Expand:
		return s.expand(ctx, v, c, n, limit)
	case step.Dismiss:
		return s.dismiss(ctx, v, m, limit)
	case step.Submit:
		return s.submit(ctx, v, m)
	case step.Upload:
		return s.upload(ctx, v, c, n)
	case step.Drag:
		return s.drag(ctx, v, c, n)
	case step.Scroll:
		return s.scroll(ctx, v, c, m, limit)
	}
	return result.Fail(result.Unread, "this step cannot be carried out in a browser: %s", command)
}
