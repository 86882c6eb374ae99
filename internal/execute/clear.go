package execute

import (
	"context"
	"slices"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// holdsChoices reports whether emptying a control takes more than deleting its text.
func holdsChoices(n *element.Node) bool {
	hasOwnText := n.Is(element.Editable) && !n.Is(element.ReadOnly) && n.Visible() && n.Value != ""
	return n.Tag != "select" && !hasOwnText && (keepsChoices(n) || n.Is(element.HasPopup)) && len(locate.Choices(n)) > 0
}

// clearing is what has been tried to empty a dropdown.
type clearing struct {
	pointed bool
	last    []string // the choices on show when one was last taken away
	took    bool     // that took them all
}

// clearChoices empties a scripted dropdown: by its ×, by that of each tag, or by Backspace.
func (s *Session) clearChoices(ctx context.Context, c step.Fill, control *element.Node, limit time.Duration) error {
	var tried clearing
	return s.watch(ctx, wait{within: limit, settled: true}, func(v view) error {
		now := v.Node(control.Handle)
		if now == nil {
			return nil
		}
		choices := locate.Choices(now)
		switch {
		case slices.Equal(choices, tried.last) && len(choices) > 0:
			return blocked(now, "still shows "+words.Clip(choices[0], 60))
		case len(choices) == 0, tried.took: // what it shows now is its prompt
			return nil
		}
		return s.takeChoiceAway(ctx, v, c, now, &tried)
	})
}

func (s *Session) takeChoiceAway(ctx context.Context, v view, c step.Fill, control *element.Node, tried *clearing) error {
	clearer, remover := locate.Clearer(control), locate.TagRemover(control, "")
	note := func(all bool) func() { return func() { tried.last, tried.took = locate.Choices(control), all } }
	switch {
	case clearer != nil && clearer.Visible():
		return again(s.clickOn(ctx, v, clearer), note(true))
	case remover != nil:
		return again(s.clickOn(ctx, v, remover), note(len(locate.Choices(control)) == 1))
	case !tried.pointed:
		return again(s.input(ctx, v, step.Hover{Target: c.Target}, locate.Face(control), s.page.Hover), func() { tried.pointed = true })
	case control.Is(element.Editable) && !control.Is(element.ReadOnly):
		return again(s.press(ctx, v, step.Press{Keys: []string{"Backspace"}, Target: c.Target}, control), note(len(locate.Choices(control)) == 1))
	}
	return blocked(control, "has nothing that clears it; select its empty option by name")
}
