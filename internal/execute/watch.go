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
)

// view is one look at the page.
type view struct {
	*locate.Page
	settled bool
	past    bool            // an earlier look, whose elements can no longer be asked
	dialog  *browser.Dialog // the browser's own, if that is what is being looked at
}

// notYet is a failure that time may mend. It is worked out only if time does not.
type notYet func() *result.Failure

func (n notYet) Error() string { return n().Message }

// errUnsettled asks for another look once the page has settled.
var errUnsettled = errors.New("the page has not settled")

// wait says how to watch the page.
type wait struct {
	within  time.Duration // zero is the step timeout
	focus   browser.Focus
	settled bool // nothing can be decided before the page has settled
}

// watch shows the page to try, and again at each change, for as long as try returns notYet or errUnsettled.
func (s *Session) watch(ctx context.Context, how wait, try func(view) error) error {
	if err := s.open(ctx); err != nil {
		return err
	}
	limit := cmp.Or(how.within, s.Settings.Timeout)
	clock := &stepClock{deadline: time.Now().Add(limit)}
	var err error
	if how.settled {
		err = errUnsettled
	}
	for {
		if problem := s.awaitTurn(ctx, clock, err); problem != nil {
			return problem
		}
		late := clock.late()
		v, problem := s.view(ctx, how.focus)
		if problem != nil {
			return problem
		}
		err = try(v)
		pending, waiting := errors.AsType[notYet](err)
		switch {
		case v.Thinned && (waiting && v.settled || errors.Is(err, errThinned)):
			how.focus.Mentioning, how.focus.Reach, err = nil, 0, nil
		case !waiting && !errors.Is(err, errUnsettled):
			return err
		case v.dialog != nil:
			if err = s.getPast(ctx, v.dialog, pending); err != nil {
				return err
			}
		case waiting && late:
			return waited(pending(), limit)
		}
	}
}

// stepClock is a step's time, which stands still during a navigation.
type stepClock struct {
	deadline time.Time
	paused   time.Duration
}

// longestPause keeps a page that navigates without end from stopping the clock for good.
const longestPause = 30 * time.Second

func (c *stepClock) late() bool { return time.Now().After(c.deadline.Add(c.paused)) }

func (c *stepClock) awaitPage(ctx context.Context, page Browser) error {
	began := time.Now()
	err := page.Ready(ctx)
	c.paused = min(c.paused+time.Since(began), longestPause)
	return err
}

// awaitTurn waits until another look is worth taking, given why the last one was not enough.
func (s *Session) awaitTurn(ctx context.Context, clock *stepClock, why error) error {
	err := clock.awaitPage(ctx, s.page)
	switch {
	case err != nil || why == nil:
	case errors.Is(why, errUnsettled):
		err = s.settleBy(ctx, clock)
	default:
		if s.settled {
			err = s.page.Changed(ctx)
		}
		if err == nil {
			s.settled, err = s.page.Settled(ctx, true)
		}
	}
	if err == nil && why != nil {
		err = clock.awaitPage(ctx, s.page)
	}
	if _, open := errors.AsType[*browser.Dialog](err); open {
		return nil // the look will show it
	}
	return err
}

func (s *Session) settleBy(ctx context.Context, clock *stepClock) (err error) {
	for err == nil && !s.settled {
		if s.settled, err = s.page.Settled(ctx, false); err == nil && !s.settled {
			err = clock.awaitPage(ctx, s.page)
		}
		if err == nil && !s.settled && clock.late() {
			if cause := s.page.Unsettled(); cause != "" {
				failure := result.Fail(result.Environment, "the page did not settle: %s", cause)
				failure.Next = `This step is judged once the last action has had its answer. If the app is just slow, raise --timeout or end the step with "within 30 seconds".`
				return failure
			}
			s.settled = true
		}
	}
	return err
}

// settle waits until the page has settled, or has opened a dialog.
func (s *Session) settle(ctx context.Context) error {
	return s.awaitTurn(ctx, &stepClock{deadline: time.Now().Add(s.Settings.Timeout)}, errUnsettled)
}

func (s *Session) view(ctx context.Context, focus browser.Focus) (view, error) {
	tree, err := s.page.Look(ctx, focus)
	if dialog, open := errors.AsType[*browser.Dialog](err); open {
		return view{Page: s.reading(dialog.Tree()), settled: true, dialog: dialog}, nil
	}
	if err != nil {
		return view{}, err
	}
	s.seen = tree
	return view{Page: s.reading(tree), settled: s.settled}, s.noteDocument()
}

// reading is a look, with what the test so far adds to it.
func (s *Session) reading(tree *element.Tree) *locate.Page {
	page := &locate.Page{Tree: tree, Lookup: s.lookup, Aliases: s.Settings.Aliases, Last: s.last, Filled: s.filled, Before: s.before}
	if s.named.handle == s.last {
		page.LastAs = s.named.target
	}
	return page
}

// Look returns the page once it has settled.
func (s *Session) Look(ctx context.Context) (tree *element.Tree, err error) {
	err = s.watch(ctx, wait{settled: true}, func(v view) error {
		tree = v.Tree
		return nil
	})
	return tree, err
}

// getPast deals with a dialog of the browser's own that the step is not about. An alert has only one answer.
func (s *Session) getPast(ctx context.Context, dialog *browser.Dialog, pending notYet) error {
	if dialog.Kind == "alert" {
		s.settled = false
		return s.page.Answer(ctx, dialog, true)
	}
	if pending != nil && pending().Kind == result.Mismatch {
		failure := pending()
		failure.Message += "; " + dialog.Error()
		return failure
	}
	failure := result.Fail(result.Blocked, "%s", dialog.Error())
	failure.Next = `Answer it first, with "Accept the dialog" or "Dismiss the dialog".`
	return failure
}
