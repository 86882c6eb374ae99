package execute

import (
	"context"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// hastyFill is typing that went into a page before that had finished starting.
type hastyFill struct {
	command step.Fill
	field   *element.Node
}

// noteHasty sees each fill. A page that is still starting may yet put its own values into its fields.
func (s *Session) noteHasty(v view, c step.Fill, field *element.Node, arriving bool) {
	starting := !v.settled && (arriving || len(s.hasty) > 0)
	s.hasty = slices.DeleteFunc(s.hasty, func(earlier hastyFill) bool { return earlier.field.Handle == field.Handle })
	if starting && canBeRetyped(c, field) {
		s.hasty = append(s.hasty, hastyFill{c, field})
	}
}

// canBeRetyped leaves out the fields that are meant to take their text away, as those for tags do at a comma.
func canBeRetyped(c step.Fill, field *element.Node) bool {
	replaces := c.Target != nil && !c.Append
	return replaces && !locate.Suggests(field) && !strings.ContainsAny(c.Value.String(), ",;\n")
}

// restoreHasty is asked before each input. Once the typing is over, it types again what the page has since replaced.
func (s *Session) restoreHasty(ctx context.Context, v view, next step.Command) error {
	if _, fills := next.(step.Fill); fills || len(s.hasty) == 0 {
		return nil
	}
	hasty := s.hasty
	s.hasty = nil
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
