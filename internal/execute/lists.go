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

// openList opens a dropdown, unless it is still open from an earlier choice.
func (s *Session) openList(ctx context.Context, v view, c step.Select, control *element.Node) error {
	picked := v.Node(s.listed.picked)
	showsOptions := s.listed.picked.ID == 0 || picked != nil && picked.Visible() || s.listLeftOpen(v)
	if s.listed.control == control.Handle && !control.Is(element.Collapsed) && showsOptions {
		return nil
	}
	if s.typing.field != nil && s.typing.field.Handle == control.Handle {
		s.typing.unpicked = false
	}
	if !control.Is(element.Expanded) {
		if err := s.click(ctx, v, step.Click{Target: c.From}, control); err != nil {
			return err
		}
	}
	s.listed = listing{control: control.Handle, closed: v.Tree} // only now, as an earlier list may have been in the way
	return nil
}

// optionSearch is what has been tried to bring out an option of an open list.
type optionSearch struct {
	step.Select
	control    *element.Node
	typed      bool
	usedIcon   bool
	scrolledBy search
}

// pickFromOpen picks from a list or a calendar that has just been opened.
func (s *Session) pickFromOpen(ctx context.Context, c step.Select, control *element.Node, limit time.Duration) error {
	o := &optionSearch{Select: c, control: control, typed: len(c.Option.Name) == 0}
	return s.watch(ctx, wait{within: limit}, func(v view) error {
		v.Before = s.listed.closed
		found, days := v.Opened(control, o.Option), daysIn(s.text(o.Option.Name))
		switch {
		case len(found.Best) > 0 && (found.Best[0].Grade >= locate.Piece || o.filter(v) == nil && !s.makesOption(o, found.Best[0].Node)):
			m, err := s.only(v, o.Option, locate.Pick, found)
			if err != nil {
				return err
			}
			if err = s.pick(ctx, v, o.Select, m.Node, v.Node(control.Handle), limit); err != nil || s.before != v.Tree {
				return err
			}
			return s.confirmPicked(ctx, o.Select, control, m.Node)
		case days != nil && len(v.PoppedUpMonths()) > 0:
			return s.pickDays(ctx, days, control, limit)
		case !v.settled:
			return s.noOption(v, o.Select, v.OptionNames())
		}
		return s.bringOut(ctx, v, o, limit)
	})
}

// confirmPicked fails a step whose dropdown has closed on its old value while nothing else happened.
func (s *Session) confirmPicked(ctx context.Context, c step.Select, control, option *element.Node) error {
	closed, shown := s.listed.closed, locate.Choices(control)
	if closed == nil || control.Role != "combobox" || control.Is(element.Expanded) || len(shown) != 1 || words.Contains(option.Text(), shown[0]) || words.Contains(shown[0], option.Text()) {
		return nil
	}
	return s.watch(ctx, wait{}, func(v view) error {
		now := v.Node(control.Handle)
		switch {
		case now == nil, now.Value != control.Value, v.URL != closed.URL, !slices.Equal(locate.Choices(now), shown):
			return nil
		case !v.settled:
			return errUnsettled
		case v.Root().Text() != closed.Root().Text() || len(s.page.Downloads()) > 0:
			return nil
		}
		return blocked(now, "did not take "+c.Option.String())
	})
}

// filter returns the field that narrows the list, if there is one that has not been used.
func (o *optionSearch) filter(v view) *element.Node {
	if field := focused(v); !o.typed && field != nil && locate.InState(field, step.Editable) && field.Is(element.Editable) {
		return field
	}
	return nil
}

// bringOut does the next thing that a person would about an option that a settled list does not show.
func (s *Session) bringOut(ctx context.Context, v view, o *optionSearch, limit time.Duration) error {
	wanted := s.text(o.Option.Name)
	if branch, rest := branchOf(v, o.control, wanted); branch != nil {
		return again(s.openBranch(ctx, v, branch), func() { o.Option = rest })
	}
	if field := v.Node(o.control.Handle); field != nil && daysIn(wanted) != nil && !o.usedIcon && locate.FieldIcon(field) != nil {
		return again(s.clickOn(ctx, v, locate.FieldIcon(field)), func() { o.usedIcon = true })
	}
	if field := o.filter(v); field != nil {
		o.typed = true // if the field takes no text after all, the list is scrolled
		return again(s.enter(ctx, v, step.Fill{Value: o.Option.Name}, field, wanted), func() { s.typing.unpicked = false })
	}
	offered := v.OptionNames()
	narrowed := o.typed && slices.ContainsFunc(offered, func(name string) bool { return strings.Contains(words.Fold(name), words.Fold(wanted)) })
	if narrowed && s.asked.onlyTypes {
		s.typing.unpicked, s.typing.narrows, s.typing.before = true, true, s.listed.closed
		return nil
	}
	if o.typed && o.OrNew && !s.asked.alternative {
		return s.addNew(ctx, v, o, limit)
	}
	list := v.Root().Find(func(n *element.Node) bool { return n.Is(element.Scrolls) && v.Fresh(n) })
	if s.scrollThrough(ctx, list, &o.scrolledBy) { // a long list may draw only the options in sight
		return errUnsettled
	}
	return s.noOption(v, o.Select, offered)
}

// again asks for another look after an input that was only a means, and notes that input if it was delivered.
func again(err error, note func()) error {
	if err != nil {
		return err
	}
	note()
	return errUnsettled
}

// branchOf finds the option that a path such as "Fruit > Pear" begins with, and returns the rest of the path.
func branchOf(v view, control *element.Node, path string) (*element.Node, *step.Target) {
	named := func(name string) *step.Target { return &step.Target{Name: step.Text(name), Quoted: true} }
	for _, separator := range []string{" > ", " › ", " → ", " / "} {
		if first, rest, ok := strings.Cut(path, separator); ok {
			if found := v.Opened(control, named(first)).Best; len(found) == 1 && found[0].Grade == locate.Whole {
				return found[0].Node, named(rest)
			}
		}
	}
	return nil, nil
}

func (s *Session) openBranch(ctx context.Context, v view, branch *element.Node) error {
	if holder := foldAround(branch); holder != nil && holder.Is(element.Expanded) {
		return nil
	}
	return s.clickOn(ctx, v, locate.Unfolder(branch))
}

// makesOption reports whether an option only offers to create the one that was typed.
func (s *Session) makesOption(o *optionSearch, n *element.Node) bool {
	rest := words.Split(strings.Replace(words.Fold(n.Text()), words.Fold(s.text(o.Option.Name)), "", 1))
	return o.typed && (slices.Contains(rest, "create") || slices.Contains(rest, "add"))
}

// addNew makes a tag of typed text, and sees that it took. Enter would pick any other option that is on show.
func (s *Session) addNew(ctx context.Context, v view, o *optionSearch, limit time.Duration) error {
	wanted := s.text(o.Option.Name)
	offers := slices.DeleteFunc(v.Opened(o.control, o.Option).All, func(m locate.Match) bool { return !s.makesOption(o, m.Node) })
	var err error
	switch field := v.Node(o.control.Handle); {
	case len(offers) > 0:
		err = s.clickOn(ctx, v, offers[0].Node)
	case field != nil && !slices.ContainsFunc(v.OptionNames(), func(name string) bool { return name != "" && !locate.ShowsChoice(field, name) }):
		err = s.pressKey(ctx, "Enter")
	default:
		return s.noOption(v, o.Select, v.OptionNames())
	}
	if err != nil {
		return err
	}
	return s.watch(ctx, wait{within: limit}, func(after view) error {
		if !words.Contains(after.Root().Text(), wanted) || after.Node(o.control.Handle) != nil && words.Equal(after.Node(o.control.Handle).Value, wanted) {
			return blocked(o.control, "did not take "+o.Option.String())
		}
		return nil
	})
}
