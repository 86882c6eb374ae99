package execute

import (
	"cmp"
	"context"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

// listing is the list that a step last opened to choose from.
type listing struct {
	control element.Handle
	name    string         // by which the step named it
	closed  *element.Tree  // the page before it was opened
	picked  element.Handle // the option last picked
	popup   element.Handle // the floating box that it was in
}

// notePicked keeps what is needed to tell later whether an option's list has stayed open. The control may be nil.
func (s *Session) notePicked(c step.Select, option, control *element.Node) {
	if c.From == nil {
		return
	}
	s.listed.picked, s.listed.name = option.Handle, c.From.Name.String()
	switch popup := option.Parent.Closest(isFloating); {
	case popup == nil:
	case control == nil, control.Role == "listbox" && s.listed.closed != nil && s.listed.closed.Node(popup.Handle) == nil:
		s.listed.popup = popup.Handle
	case !popup.Contains(control):
		s.listed.popup, s.listed.control = popup.Handle, control.Handle
	}
}

// listLeftOpen reports whether the list last picked from is still over the page, as one for several choices stays.
func (s *Session) listLeftOpen(v view) bool {
	popup := v.Node(s.listed.popup)
	return popup != nil && popup.Text() != ""
}

// holdsOpenList reports whether an element is the list that was left open, or lies around it.
func (s *Session) holdsOpenList(v view, n *element.Node) bool {
	if !s.listLeftOpen(v) {
		return false
	}
	popup := v.Node(s.listed.popup)
	return n.Contains(popup) || popup.Contains(n) && n.Contains(cmp.Or(v.Node(s.listed.picked), popup))
}

// closeList waits for a settled page: a list that is only fading out would leave the key to its dialog.
func (s *Session) closeList(ctx context.Context, v view) error {
	if !v.settled {
		return nil
	}
	s.listed, s.settled = listing{}, false
	s.done(step.Press{Keys: []string{"Escape"}})
	return s.page.Press(ctx, []string{"Escape"})
}

// mistakesList reports whether a step about another field has come to the list that is still open,
// which seems to be labelled by whatever it lies next to.
func (s *Session) mistakesList(v view, c *choice) bool {
	if c == nil || len(c.found.Best) == 0 || c.use != locate.Fill && c.use != locate.Choose {
		return false
	}
	n := c.found.Best[0].Node
	return n.Handle != s.listed.control && s.holdsOpenList(v, n) && c.target.Name.String() != s.listed.name
}

// ownerOfList returns the dropdown whose list was left open, if a match is that list or has it in it.
// What is said of the dropdown's value is not about the options that it has on show.
func (s *Session) ownerOfList(v view, m locate.Match) *element.Node {
	if m.Target == nil || m.Target.Name.String() != s.listed.name || !s.holdsOpenList(v, m.Node) {
		return nil
	}
	return v.Node(s.listed.control)
}
