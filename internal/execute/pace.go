package execute

import (
	"context"
	"slices"
	"strings"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// longestHoldBack bounds the wait for work that an action need not depend on.
const longestHoldBack = 1500 * time.Millisecond

// outrunsPage reports whether an action whose target leaves no doubt should still wait. No person is that quick:
// what was there before the last action may be about to be replaced, and a new page's buttons may have no script yet.
func (s *Session) outrunsPage(v view, c *choice) bool {
	if v.settled || v.dialog != nil || len(c.found.Best) != 1 {
		return false
	}
	if s.heldBack.IsZero() && s.isAtWork(v, c.command, c.found.Best[0].Node) {
		s.heldBack = time.Now()
	}
	return time.Since(s.heldBack) < min(longestHoldBack, s.Settings.Timeout/2)
}

func (s *Session) isAtWork(v view, command step.Command, n *element.Node) bool {
	work := s.page.Work()
	_, clicks := command.(step.Click)
	if s.page.Document().Serial != s.actedOn {
		return work.Starting && clicks && needsScript(n)
	}
	return (work.Asking && !s.sawWork || s.deferred && clicks) && !v.Fresh(n)
}

// needsScript reports whether a click on an element does nothing by itself.
func needsScript(n *element.Node) bool {
	leadsAway := n.Tag == "a" && n.Href != "" && !strings.HasPrefix(n.Href, "#")
	return !leadsAway && n.Type != "submit" && n.Tag != "summary" && !locate.IsField(n)
}

// haste is the typing that went into a page before that had finished starting.
type haste struct {
	document int
	fills    []hastyFill
}

type hastyFill struct {
	command step.Fill
	field   *element.Node
}

// noteHasty sees each fill. A page that is still starting may yet put its own values into its fields.
func (s *Session) noteHasty(v view, c step.Fill, field *element.Node) {
	document := s.page.Document().Serial
	arriving := document != s.hasty.document
	if arriving {
		s.hasty = haste{document: document}
	}
	starting := !v.settled && (arriving || len(s.hasty.fills) > 0)
	s.hasty.fills = slices.DeleteFunc(s.hasty.fills, func(earlier hastyFill) bool { return earlier.field.Handle == field.Handle })
	if starting && c.Target != nil && !c.Append && !locate.Suggests(field) {
		s.hasty.fills = append(s.hasty.fills, hastyFill{c, field})
	}
}

// restoreHasty is asked before each input. Once the typing is over, it types again what the page has since replaced.
func (s *Session) restoreHasty(ctx context.Context, v view, next step.Command) error {
	if _, fills := next.(step.Fill); fills || len(s.hasty.fills) == 0 {
		return nil
	}
	hasty := s.hasty.fills
	s.hasty.fills = nil
	var again error
	for _, fill := range hasty {
		// The fills after a lost one are done again too, which leaves the focus where it was.
		if now := v.Node(fill.field.Handle); now != nil && (again != nil || lostText(now, s.text(fill.command.Value))) {
			if err := s.enter(ctx, v, fill.command, now, s.text(fill.command.Value)); err != nil {
				return err
			}
			again = errUnsettled
		}
	}
	return again
}

// lostText reports whether a field holds nothing of what was typed. It may have formatted or shortened that.
func lostText(field *element.Node, typed string) bool {
	held, given := strings.Join(words.Split(field.Value), ""), strings.Join(words.Split(typed), "")
	if field.Type == "password" || held == "" {
		return field.Value == "" && given != ""
	}
	return !strings.Contains(held, given) && !strings.HasPrefix(given, held)
}
