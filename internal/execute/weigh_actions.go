package execute

import (
	"slices"

	"sayso/internal/locate"
	"sayso/internal/step"
)

// option is one thing that an action's words may mean.
type option struct {
	command step.Command
	reading int
}

// choice is an option, and what the page has for its target.
type choice struct {
	option
	rank   int          // among the options
	target *step.Target // nil if the command needs none
	use    locate.Use
	found  locate.Found
	sets   bool // the words say what a field is to hold, not just what to type
}

// targetOf returns the element that a command must find before it can begin.
func targetOf(command step.Command) (*step.Target, locate.Use) {
	switch c := command.(type) {
	case step.Click:
		return c.Target, locate.Click
	case step.Hover:
		return c.Target, locate.Read
	case step.ClickOutside:
		return c.Target, locate.Read
	case step.Focus:
		return c.Target, locate.Click
	case step.Press:
		return c.Target, locate.Click
	case step.Fill:
		return c.Target, locate.Fill
	case step.Search:
		if c.Target == nil {
			return &step.Target{Role: step.SearchBox}, locate.Fill
		}
		return c.Target, locate.Fill
	case step.Select:
		if c.From == nil {
			return c.Option, locate.Pick
		}
		return c.From, locate.Choose
	case step.Tick:
		return c.Target, locate.Tick
	case step.Expand:
		return c.Target, locate.Expand
	case step.Dismiss:
		return c.Target, locate.Contain
	case step.Submit:
		return c.Form, locate.Contain
	case step.Upload:
		return c.Target, locate.Upload
	case step.Drag:
		return c.Target, locate.Read
	case step.Scroll:
		if c.To != nil {
			return c.To, locate.Read
		}
		return c.In, locate.Contain
	}
	return nil, locate.Read
}

// weigh looks for each option's target, up to the first that leaves no doubt.
func (s *Session) weigh(v view, options []option) (choices []*choice) {
	for rank, o := range options {
		c := &choice{option: o, rank: rank}
		if c.target, c.use = targetOf(o.command); c.target != nil {
			c.found = s.find(v, c)
		}
		s.vetChoice(v, c)
		if choices = append(choices, c); c.strength() == [2]locate.Grade{locate.Whole, locate.Whole} {
			break
		}
	}
	return choices
}

func (s *Session) find(v view, c *choice) locate.Found {
	found := v.Find(c.target, c.use)
	if _, fills := c.command.(step.Fill); fills && len(found.Best) == 0 {
		found = editorOver(v, c.target, found)
	}
	if _, dismisses := c.command.(step.Dismiss); dismisses && len(found.Best) == 0 && c.target.Role == step.Dialog && len(c.target.Name) == 0 {
		if message := closableMessage(v); message != nil {
			found.Best = []locate.Match{{Node: message, Grade: locate.Hinted}}
		}
	}
	if group := s.splitDate(v, c, found); group != nil {
		return locate.Found{Best: []locate.Match{*group}, All: []locate.Match{*group}}
	}
	selection, selects := c.command.(step.Select)
	switch {
	case !selects:
		return found
	case len(found.Best) > 0:
		return v.Offering(found, selection.Option)
	case selection.From == nil:
		if day := dayOnShow(v, s.text(selection.Option.Name)); len(day) > 0 {
			return locate.Found{Best: day, All: day}
		}
		return v.SelectsOffering(selection.Option)
	}
	if group := v.Find(selection.From, locate.Contain); len(group.Best) > 0 { // of radio buttons, say
		lacksOption := func(m locate.Match) bool { return len(v.Offered(m, selection.Option).Best) == 0 }
		if offering := slices.DeleteFunc(slices.Clone(group.Best), lacksOption); len(group.Best) > 1 && len(offering) > 0 {
			group.Best = offering
		}
		return group
	}
	return found
}

// strength is how well the page bears out a choice: its target's grade, then that of its containers.
func (c *choice) strength() [2]locate.Grade {
	switch {
	case c.target == nil, c.found.Doubt != "" && len(c.found.Best) == 0:
		return [2]locate.Grade{locate.Implied}
	case len(c.found.Best) == 0:
		return [2]locate.Grade{}
	case len(c.found.Best) > 1 && len(c.target.Name) == 0 && len(c.target.Holding) == 0: // "Filter" may be a name, not just a kind
		return [2]locate.Grade{locate.Part, min(locate.Part, c.found.Best[0].Weakest())}
	}
	return [2]locate.Grade{c.found.Best[0].Grade, c.found.Best[0].Weakest()}
}

// alsoChooses reports whether another option of the same reading picks from the field that this one fills,
// as those of "Set X to Y" do.
func (c *choice) alsoChooses(other option) bool {
	_, fills := c.command.(step.Fill)
	selection, selects := other.command.(step.Select)
	if !fills || !selects || other.reading != c.reading {
		return false
	}
	return c.target != nil && selection.From != nil && selection.From.String() == c.target.String()
}

// sameList reports whether another option picks something else from the list that this one picks from.
func (c *choice) sameList(other option) bool {
	mine, ok := c.command.(step.Select)
	theirs, alsoOK := other.command.(step.Select)
	return ok && alsoOK && mine.From != nil && theirs.From != nil && mine.From.String() == theirs.From.String() && mine.String() != theirs.String()
}

func bestChoice(choices []*choice) (best *choice) {
	var top [2]locate.Grade
	for _, c := range choices {
		if strength := c.strength(); slices.Compare(strength[:], top[:]) > 0 {
			best, top = c, strength
		}
	}
	return best
}

// certain reports whether a choice may act at once: the top reading, matched exactly and uniquely.
func (c *choice) certain() bool {
	return c.rank == 0 && len(c.found.Best) == 1 && c.found.Best[0].Weakest() == locate.Whole && !countsOn(c.target)
}

// countsOn reports whether a target is picked by its place, which changes while a list is still filling.
func countsOn(target *step.Target) bool {
	return target != nil && (target.Ordinal != 0 || countsOn(target.In) || countsOn(target.Near))
}
