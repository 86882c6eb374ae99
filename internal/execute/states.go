package execute

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

func (s *Session) judgeState(ctx context.Context, v view, c step.Is) verdict {
	if judged, ok := s.judgeChosen(v, c); ok {
		return judged
	}
	use := locate.Read
	switch c.State {
	case step.Checked, step.Unchecked:
		use = locate.Tick
	case step.Expanded, step.Collapsed:
		use = locate.Expand
	case step.Empty, step.Focused, step.Editable, step.ReadOnly, step.Required, step.Invalid:
		use = locate.Fill
	}
	found := v.Find(c.Target, use)
	if len(found.Best) == 0 || found.Best[0].Grade < locate.Whole {
		if other := s.stateSubject(v, c); len(other.Best) > 0 && (len(found.Best) == 0 || other.Best[0].Grade > found.Best[0].Grade) {
			found = other
		}
	}
	if c.All {
		found.Best = found.All
	}
	judged, complete := s.about(v, c, c.Target, use, found, c.All)
	if complete {
		return judged
	}
	if c.Target.Role == step.AnyRole && isWorkingSwitch(judged.nodes[0]) {
		// "Dark mode is enabled" is about the setting, not about whether its switch can be used.
		c.State = cmp.Or(map[step.State]step.State{step.Enabled: step.Checked, step.Disabled: step.Unchecked}[c.State], c.State)
	}
	at := slices.IndexFunc(judged.nodes, func(n *element.Node) bool { return !bearsOut(s.asUsable(ctx, v, n, c.State), c) })
	if section := judged.subject.found.Best[0]; c.State == step.Empty && !c.All && section.Title() != nil && section.Node.Role != "table" {
		at = either(locate.IsBare(section) != c.Not, -1, 0)
	}
	judged.holds = at < 0
	judged.failure = func() *result.Failure {
		n := judged.nodes[at]
		failure := s.mismatch(c.Target, "%s is %s%s", locate.Describe(n), either(c.Not, "", "not "), c.State)
		switch {
		case !locate.CanBe(n, c.State):
			failure.Message = fmt.Sprintf("%s is not something that can be %s", locate.Describe(n), c.State)
		case isMixed(n):
			failure.Message = locate.Describe(n) + " is half ticked"
		case c.State == step.Empty && !c.Not:
			failure.Found = strconv.Quote(words.Clip(locate.Content(locate.Match{Node: n}), 200))
		}
		failure.Boxes = []element.Box{n.Box}
		return failure
	}
	return judged
}

func isWorkingSwitch(n *element.Node) bool {
	return (n.Role == "switch" || n.Role == "checkbox") && !n.Is(element.Disabled)
}

func bearsOut(n *element.Node, c step.Is) bool {
	if isMixed(n) && (c.State == step.Checked || c.State == step.Unchecked) {
		return false
	}
	return locate.CanBe(n, c.State) && locate.InState(n, c.State) != c.Not
}

// stateSubject finds the subject of a state when it is not the kind of control that usually has that state.
func (s *Session) stateSubject(v view, c step.Is) locate.Found {
	if c.State == step.Checked || c.State == step.Unchecked { // a table may draw a tick
		cells := v.FindValue(c.Target)
		if in := c.Target.In; in != nil && in.Role == step.Row && len(c.Target.Name) > 0 && (len(cells.Best) != 1 || cells.Best[0].Node.Role != "cell") {
			cells = v.Find(&step.Target{Role: step.Cell, Noun: "cell", Column: c.Target.Name, In: in}, locate.Read)
		}
		if len(cells.Best) == 1 && locate.CanBe(cells.Best[0].Node, c.State) {
			return cells
		}
	}
	if c.State != step.Empty {
		return v.Find(c.Target, locate.Read)
	}
	if found := v.FindValue(c.Target); len(found.Best) > 0 {
		return found
	}
	return v.Find(c.Target, locate.Contain)
}

// asUsable marks a button as disabled if its style lets no click reach it. Open layers do that to all behind them.
func (s *Session) asUsable(ctx context.Context, v view, n *element.Node, state step.State) *element.Node {
	asks := (state == step.Enabled || state == step.Disabled) && (n.Role == "button" || n.Role == "link") && !n.Is(element.Disabled)
	if !asks || v.past || v.dialog != nil {
		return n
	}
	if events, _ := s.page.Property(ctx, n, "style", "pointer-events"); events == nil || *events != "none" || v.Dialog() != nil || openPopup(v) != nil {
		return n
	}
	disabled := *n
	disabled.Flags |= element.Disabled
	return &disabled
}
