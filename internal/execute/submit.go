package execute

import (
	"context"
	"slices"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

// submit submits a form as a person would: by its submit button, or else by Enter.
func (s *Session) submit(ctx context.Context, v view, form locate.Match) error {
	field := v.Node(s.filled)
	if form.Node == nil && field != nil {
		form.Node = locate.FormOf(field)
	}
	if form.Node == nil && field == nil {
		target := &step.Target{Role: step.Form}
		var err error
		if form, err = s.only(v, target, locate.Contain, v.Find(target, locate.Contain)); err != nil {
			return err
		}
	}
	var buttons []locate.Match
	if form.Node != nil {
		buttons = v.SubmitButtons(form)
	}
	if len(buttons) > 1 {
		if named := v.Called(form, slices.Concat([]string{"submit"}, locate.LogInNames, []string{"save", "continue", "next"})...); len(named) == 1 {
			buttons = named
		}
	}
	switch {
	case len(buttons) == 1:
		return s.clickOn(ctx, v, buttons[0].Node)
	case takesEnter(field, form.Node) && (len(buttons) == 0 || field.Type == "password"):
		return s.press(ctx, v, step.Press{Keys: []string{"Enter"}}, field)
	case len(buttons) > 1:
		return ambiguous(&step.Target{Name: step.Text("submit"), Role: step.Button}, locate.Found{Best: buttons})
	}
	return missing("the form has no submit button", "Name the control to click.")
}

// takesEnter reports whether Enter in a field submits a form. Either may be nil.
func takesEnter(field, form *element.Node) bool {
	return field != nil && field.Tag == "input" && (form == nil || form.Contains(field))
}
