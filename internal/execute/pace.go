package execute

import (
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

// holdBack is one action's wait for the work that the page is in the middle of.
type holdBack struct {
	until time.Time
	begun bool
}

// start sets the wait's end at the action's first look, so that it never uses up the step's time.
func (h *holdBack) start(limit time.Duration) {
	if h.until.IsZero() {
		h.until = time.Now().Add(min(longestHoldBack, limit/2))
	}
}

// outrunsPage reports whether an action whose target leaves no doubt should still wait. No person is that quick:
// what was there before the last action may be about to be replaced, and a new page may have yet to fill its fields
// or give its buttons a script.
func (s *Session) outrunsPage(v view, c *choice, h *holdBack) bool {
	if v.settled || v.dialog != nil || len(c.found.Best) != 1 {
		return false
	}
	h.begun = h.begun || s.isAtWork(v, c.command, c.found.Best[0].Node)
	return h.begun && time.Now().Before(h.until)
}

func (s *Session) isAtWork(v view, command step.Command, n *element.Node) bool {
	work := s.page.Work()
	_, clicks := command.(step.Click)
	_, fills := command.(step.Fill)
	needsData := fills || clicks && needsScript(n)
	if s.page.Document().Serial != s.actedOn {
		return work.Starting && needsData
	}
	if isNewRoute := s.before != nil && s.before.URL != v.URL; isNewRoute && work.Asking && needsData {
		return true
	}
	if fills && work.Asking && !s.sawWork && v.Fresh(n) && v.Dialog() != nil { // its form may be waiting for its record
		return true
	}
	mayBeReplaced := (work.Asking && !s.sawWork || s.deferred && clicks || s.calledMenu) && !v.Fresh(n)
	return mayBeReplaced || clicks && closesDialog(n)
}

// closesDialog reports whether a control may be one that a dialog ignores for as long as it takes to open.
func closesDialog(n *element.Node) bool {
	return slices.ContainsFunc([]string{n.Text(), n.AriaLabel}, func(name string) bool { return slices.Contains(locate.RefusalNames, words.Fold(name)) })
}

// needsScript reports whether a click on an element does nothing by itself.
func needsScript(n *element.Node) bool {
	return !leadsAway(n) && n.Type != "submit" && n.Tag != "summary" && !locate.IsField(n)
}

func leadsAway(n *element.Node) bool {
	return n.Tag == "a" && n.Href != "" && !strings.HasPrefix(n.Href, "#")
}
