package execute

import (
	"context"
	"errors"
	"slices"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// answer accepts or dismisses the browser's own dialog.
func (s *Session) answer(ctx context.Context, v view, accept bool) error {
	var command step.Command = step.Dismiss{Target: &step.Target{Role: step.Dialog}}
	if accept {
		command = step.Accept{}
	}
	if err := s.announce(ctx, command, nil); err != nil {
		if !errors.Is(err, ErrSkip) {
			return err
		}
		accept = false // it cannot be left open
	}
	// The page is still as it was before the action that opened the dialog, so that stays the last action.
	s.settled, s.approved = false, Action{}
	s.done(command)
	return s.page.Answer(ctx, v.dialog, accept)
}

// accept confirms the open dialog, the browser's or the page's.
func (s *Session) accept(ctx context.Context, c step.Accept, limit time.Duration) error {
	answered := len(c.Text) == 0
	return s.watch(ctx, wait{within: limit}, func(v view) error {
		dialog := v.Dialog()
		isPage := dialog == nil && v.settled
		if isPage {
			dialog = v.Question()
		}
		if dialog == nil && s.page.WarnedOfLeaving() {
			s.done(c)
			return nil
		} else if dialog == nil {
			return missing("no dialog is open", "")
		}
		if field := dialog.Find(takesText); !answered {
			if field == nil {
				return missing("the dialog has no field to type into", "")
			}
			if err := s.fill(ctx, v, step.Fill{Target: plainTarget(field), Value: c.Text}, field, limit); err != nil {
				return err
			}
			answered = true
		}
		buttons := v.Called(locate.Match{Node: dialog}, locate.ConsentNames...)
		if len(buttons) == 0 {
			buttons = locate.Answers(dialog)
		}
		if len(buttons) == 0 && !isPage {
			buttons = v.SubmitButtons(locate.Match{Node: dialog})
		}
		if len(buttons) > 1 {
			buttons = s.namedAsOpener(buttons)
		}
		m, err := s.only(v, &step.Target{Name: step.Text("OK"), Role: step.Button, In: &step.Target{Role: step.Dialog}}, locate.Click, locate.Found{Best: buttons})
		if err != nil {
			return err
		}
		return s.clickOn(ctx, v, m.Node)
	})
}

// namedAsOpener narrows a dialog's buttons to one that repeats the control last used, as "Delete" does after Delete.
func (s *Session) namedAsOpener(buttons []locate.Match) []locate.Match {
	if s.before == nil || s.before.Node(s.last) == nil {
		return buttons
	}
	opener := locate.Name(s.before.Node(s.last))
	same := slices.DeleteFunc(slices.Clone(buttons), func(m locate.Match) bool { return !words.Equal(locate.Name(m.Node), opener) })
	return either(len(same) == 1, same, buttons)
}

// dismiss closes a dialog, banner or menu, and sees that it has gone.
func (s *Session) dismiss(ctx context.Context, v view, m locate.Match, limit time.Duration) error {
	if v.dialog != nil {
		return s.answer(ctx, v, false)
	}
	if !v.settled { // a dialog may refuse to close for as long as it takes to open
		return errUnsettled
	}
	if m.Node == nil {
		if m.Node = v.Dialog(); m.Node == nil {
			m.Node = closableMessage(v)
		}
		if m.Node == nil {
			return missing("no dialog is open", "")
		}
	}
	controls := v.Called(m, locate.RefusalNames...)
	if len(controls) == 0 { // with no way to refuse, the button only takes note
		controls = v.Called(m, "ok", "got it", "i understand", "done", "accept", "accept all", "accept cookies", "i agree", "agree")
	}
	var err error
	if len(controls) > 0 { // any of them closes it
		err = s.clickOn(ctx, v, controls[0].Node)
	} else {
		err = s.press(ctx, v, step.Press{Keys: []string{"Escape"}}, nil)
	}
	if err != nil || s.before != v.Tree {
		return err
	}
	return s.watch(ctx, wait{within: limit}, func(v view) error {
		if n := v.Node(m.Node.Handle); n != nil && stillOpen(n, m.Node) {
			return blocked(n, "did not close")
		}
		return nil
	})
}

func stillOpen(now, before *element.Node) bool {
	return now.Visible() && now.Text() == before.Text() && (!locate.IsControl(now) || now.Is(element.Expanded))
}

// closableMessage returns the page's one message that has a control to close it, which people call an alert too.
func closableMessage(v view) *element.Node {
	messages := slices.DeleteFunc(v.Find(&step.Target{Role: step.Message}, locate.Contain).All, func(m locate.Match) bool {
		return len(v.Called(m, locate.RefusalNames...)) == 0
	})
	if len(messages) != 1 {
		return nil
	}
	return messages[0].Node
}
