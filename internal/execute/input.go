package execute

import (
	"cmp"
	"context"
	"errors"
	"time"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// input is the one way by which a step touches the page. It makes sure that the element can be used, asks the
// hook, delivers, and notes what was done. If nothing was delivered it returns notYet, and may be tried again.
func (s *Session) input(ctx context.Context, v view, command step.Command, n *element.Node, deliver func(context.Context, *element.Node) error) error {
	if v.dialog != nil {
		return errUnsettled // the dialog is in the way, and watch deals with it
	}
	if err := s.leaveTyped(ctx, v, command, n); err != nil {
		return err
	}
	if err := s.usable(ctx, v, command, n); err != nil {
		return err
	}
	err := s.announce(ctx, command, n)
	if errors.Is(err, ErrSkip) {
		return nil
	}
	if err == nil && s.watchesVitals { // input ends the measuring of paints, so the page must have painted
		_, err = s.page.Vitals(ctx)
	}
	began, document := time.Now(), s.page.Document().Serial
	if err == nil {
		err = deliver(ctx, n)
	}
	altered := errors.Is(err, browser.ErrAltered)
	if altered {
		err = nil
	}
	if obstacle, ok := errors.AsType[browser.Obstacle](err); ok {
		return s.obstructed(ctx, v, n, obstacle)
	}
	if err != nil {
		return err
	}
	s.deferred = s.deferred && !s.settled || s.page.Work().Deferred
	s.acted(v.Tree, began, document)
	s.acknowledge(document)
	_, s.pointing = command.(step.Hover)
	s.altered, s.calledMenu = altered, callsMenu(command, n)
	if n != nil {
		s.last = n.Handle
	}
	s.done(command, n)
	return nil
}

func (s *Session) usable(ctx context.Context, v view, command step.Command, n *element.Node) error {
	switch command.(type) {
	case step.Hover, step.Scroll, step.ClickOutside:
		return nil
	}
	switch {
	case n == nil:
		return nil
	case n.Is(element.Inert) && s.listLeftOpen(v):
		return cmp.Or(s.closeList(ctx, v), errUnsettled)
	case locate.InState(n, step.Disabled):
		return blocked(n, "is disabled")
	case n.Is(element.Transparent) && !worksUnseen(n):
		// Some controls fade in under the pointer. One that does not cannot be seen, and so not used.
		if s.page.Hover(ctx, n) == nil {
			s.settled = false
		}
		return blocked(n, "cannot be seen")
	}
	return nil
}

// worksUnseen reports whether a control is commonly see-through until it is used, or lies over its own styling.
func worksUnseen(n *element.Node) bool {
	return n.Tag == "input" || n.Tag == "select" || n.Role == "spinbutton"
}

// announce asks the hook, once however often the input has to be tried.
func (s *Session) announce(ctx context.Context, command step.Command, n *element.Node) error {
	if s.approved.is(command, n) {
		return nil
	}
	action := Action{s.step, command, n}
	if s.BeforeAction != nil {
		if err := s.BeforeAction(ctx, action); err != nil {
			return err
		}
	}
	s.approved = action
	if n != nil {
		s.observe(ctx, n)
	}
	return sleep(ctx, s.Settings.Browser.SlowMo)
}

func (a Action) is(command step.Command, n *element.Node) bool {
	if a.Command == nil || a.Command.String() != command.String() {
		return false
	}
	return n == nil || a.Node != nil && a.Node.Handle == n.Handle
}

// acted notes that an action has been delivered to a page that looked like this.
func (s *Session) acted(before *element.Tree, began time.Time, document int) {
	s.before, s.actedAt, s.actedOn = before, began, document
	s.seen, s.settled, s.sinceAction = nil, false, sinceAction{}
	s.past.note(before)
}

// done adds to the step's record of what was carried out.
func (s *Session) done(command step.Command, nodes ...*element.Node) *result.Done {
	done := result.Done{Command: command, Reading: command.String()}
	if len(nodes) > 0 && nodes[0] != nil {
		done.Element, done.Box = locate.Describe(nodes[0]), new(nodes[0].Box)
		if s.KeepNodes {
			done.Nodes = nodes
		}
	}
	s.out.Done = append(s.out.Done, done)
	s.Witness.tell(s)
	return &s.out.Done[len(s.out.Done)-1]
}

// sleep is for the pauses that the user asked for.
func sleep(ctx context.Context, length time.Duration) error {
	if length <= 0 {
		return nil
	}
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (s *Session) pause(ctx context.Context, c step.Pause) error {
	s.done(c)
	if c.For == 0 && s.page != nil {
		return s.settle(ctx)
	}
	s.settled = s.page == nil
	return sleep(ctx, c.For)
}
