package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// place reads "in the dialog" or "next to Bob", as an element that has only a container or a neighbour.
func (p *parser) place(s span) []choice {
	word, side, rest := p.relationAt(s)
	if word == "" || word == "of" || word == "," || rest.len() == 0 || s.len() > maxElementWords {
		return nil
	}
	var found []choice
	for _, c := range p.related(&element{}, word, side, rest) {
		found = append(found, choice{c.value, c.cost + p.keywordCost(s.from)})
	}
	return found
}

// definitePlace reports whether a place's words can hardly be part of a text.
func (e *element) definitePlace() bool {
	other := e.In
	if other == nil {
		other = e.Near
	}
	return e.Zone != "" || other.Noun != "" || other.Quoted || other.Query != nil
}

func placeAll(options []option, places []choice) (placed []option) {
	for _, o := range options {
		for _, place := range places {
			for rank, command := range inPlace(o.value, place.value.(*element)) {
				placed = append(placed, option{command, o.cost + place.cost + rank})
			}
		}
	}
	return placed
}

// inPlace moves a command to a place. It returns nothing if the command cannot have one.
func inPlace(command step.Command, place *element) []step.Command {
	if see, ok := command.(step.See); ok && (place.Near != nil || place.Zone != "") && see.Times == nil {
		command = step.Visible{Polarity: see.Polarity, Target: &step.Target{Name: see.Text, In: see.In}}
	}
	moved := intoControl(command, place)
	if _, fills := command.(step.Fill); fills && place.In != nil && isField(place.In.Role) {
		return moved
	}
	if compare, ok := command.(step.Compare); ok && compare.Source.Kind == step.Content && place.In != nil && place.In.Role == step.Row {
		if column := (&element{Target: *compare.Source.Target}); column.bare() || column.Role == step.Column {
			compare.Source.Target = &cell(column, &element{Target: *place.In}).Target
			moved = append(moved, compare)
		}
	}
	if compare, ok := command.(step.Compare); ok && compare.Source.Kind == step.Content && place.In != nil && place.In.Role == step.Column && compare.Source.Target.Role == step.Row {
		compare.Source.Target = &cell(&element{Target: *place.In}, &element{Target: *compare.Source.Target}).Target
		if row := compare.Source.Target.In; compare.All && isAnonymous(row) {
			compare.Source.Target.In = row.In // every row's cell
		}
		return commands(compare)
	}
	_, isSee := command.(step.See)
	_, isAudit := command.(step.Audit)
	placed := retarget(command, func(target *step.Target) *step.Target {
		if target == nil && (isSee || isAudit) && place.Zone == "" {
			return place.In
		}
		return within(target, place)
	})
	if placed != nil {
		moved = append(moved, placed)
	}
	return moved
}

// within gives a target a place, around any container that it has.
func within(target *step.Target, place *element) *step.Target {
	if target == nil || place.Zone != "" && target.Zone != "" || (place.Near != nil && target.Near != nil) {
		return nil
	}
	moved := *target
	switch {
	case place.Zone != "" && target.In == nil:
		moved.Zone, moved.In = place.Zone, place.In
	case place.Near != nil:
		moved.Near, moved.Side = place.Near, place.Side
	case target.In != nil:
		moved.In = within(target.In, place)
	default:
		moved.In = place.In
	}
	return &moved
}

// retarget replaces the element that a command is about. It returns nil if there is none, or change gives none.
func retarget(command step.Command, change func(*step.Target) *step.Target) step.Command {
	changed := false
	set := func(target **step.Target) {
		*target = change(*target)
		changed = *target != nil
	}
	if command = retargetAction(command, set); !changed {
		command = retargetCheck(command, set)
	}
	if !changed {
		return nil
	}
	return command
}

func retargetAction(command step.Command, set func(**step.Target)) step.Command {
	switch c := command.(type) {
	case step.Click:
		set(&c.Target)
		return c
	case step.Hover:
		set(&c.Target)
		return c
	case step.Focus:
		set(&c.Target)
		return c
	case step.Fill:
		set(&c.Target)
		return c
	case step.Tick:
		set(&c.Target)
		return c
	case step.TickAll:
		set(&c.Target)
		return c
	case step.Expand:
		set(&c.Target)
		return c
	case step.Dismiss:
		set(&c.Target)
		return c
	case step.Upload:
		set(&c.Target)
		return c
	case step.Drag:
		set(&c.Target)
		return c
	case step.Remember:
		set(&c.Source.Target)
		return c
	case step.Search:
		if c.Target == nil {
			c.Target = &step.Target{Role: step.SearchBox}
		}
		set(&c.Target)
		return c
	case step.Select:
		if c.From != nil {
			set(&c.From)
		} else {
			set(&c.Option)
		}
		return c
	}
	return command
}

func retargetCheck(command step.Command, set func(**step.Target)) step.Command {
	switch c := command.(type) {
	case step.See:
		set(&c.In)
		return c
	case step.Visible:
		set(&c.Target)
		return c
	case step.Is:
		set(&c.Target)
		return c
	case step.Compare:
		set(&c.Source.Target)
		return c
	case step.Count:
		set(&c.Target)
		return c
	case step.Each:
		set(&c.Target)
		return c
	case step.Sorted:
		set(&c.Target)
		return c
	case step.Audit:
		set(&c.In)
		return c
	case step.Order:
		c.Targets = append([]*step.Target(nil), c.Targets...)
		for i := range c.Targets {
			set(&c.Targets[i])
		}
		return c
	}
	return command
}

// targetOf is the element that a command is about, or nil.
func targetOf(command step.Command) (found *step.Target) {
	if see, ok := command.(step.See); ok {
		return &step.Target{Name: see.Text, In: see.In}
	}
	retarget(command, func(target *step.Target) *step.Target {
		found = target
		return target
	})
	return found
}

// intoControl reads the place as the control itself: In the Title field, type "x". For Role, choose Admin.
func intoControl(command step.Command, place *element) []step.Command {
	control := place.In
	if place.Side == step.Beside {
		control = place.Near
	}
	if control == nil || place.Zone != "" || !slices.Contains(roles{step.AnyRole, step.Field, step.SearchBox, step.Dropdown, step.Menu, step.List}, control.Role) {
		return nil
	}
	switch c := command.(type) {
	case step.Fill:
		if c.Target == nil {
			return commands(step.Fill{Target: control, Value: valueFor(control, c.Value)})
		}
	case step.Search:
		if c.Target == nil && isField(control.Role) {
			c.Target = control
			return commands(c)
		}
	case step.Select:
		if c.From == nil {
			c.From = control
			return commands(c)
		}
	}
	return nil
}

// asControlsHoldIt words a command for the control that it is in. A field holds a value, and a dropdown options, not page text.
func asControlsHoldIt(command step.Command) step.Command {
	if seen, ok := command.(step.Visible); ok && seen.Target.Noun == "result" && seen.Target.In != nil && seen.Target.In.Role == step.Dropdown {
		result := seen.Target
		seen.Target = &step.Target{Name: result.Holding, Role: step.Option, Noun: "option", Ordinal: result.Ordinal, In: result.In}
		return seen
	}
	if seen, ok := command.(step.Visible); ok && strings.Contains(seen.Target.Noun, "error") && namesField(seen.Target.In) {
		return errorOfField(seen)
	}
	see, ok := command.(step.See)
	if ok && see.Not && see.In != nil && see.In.Role == step.Dropdown { // a closed one shows none of its options
		return step.Visible{Polarity: see.Polarity, Target: &step.Target{Name: see.Text, Role: step.Option, Noun: "option", In: see.In}}
	}
	if !ok || see.In == nil || see.Times != nil || (see.In.Role != step.Field && see.In.Role != step.SearchBox) {
		return command
	}
	return step.Compare{Polarity: see.Polarity, Source: step.Source{Kind: step.Content, Target: see.In}, Op: step.Contains, Want: valueFor(see.In, see.Text)}
}

func namesField(t *step.Target) bool {
	if t == nil {
		return false
	}
	e := element{Target: *t}
	return isField(t.Role) || e.bare() && slices.Contains([]string{"password", "email", "username"}, strings.ToLower(e.lastWord()))
}

// errorOfField reads "an error on the Name field", which stands beside the field and not in it.
func errorOfField(seen step.Visible) step.Command {
	field := *seen.Target.In
	check := step.Compare{Polarity: seen.Polarity, Source: step.Source{Kind: step.ErrorText, Target: &field}, Op: step.Exists}
	if check.Want, field.Holding = slices.Concat(seen.Target.Name, seen.Target.Holding, field.Holding), nil; check.Want != nil {
		check.Op = step.Shows
	}
	return check
}
