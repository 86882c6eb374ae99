package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
)

// Options returns the places, in a native select, of the options that a target means: by their text,
// else by their value, else by the first part of their text.
func (p *Page) Options(list *element.Node, option *step.Target) (places []int) {
	wanted := p.phrase(option.Name)
	for _, fits := range []func(element.Option) bool{
		func(o element.Option) bool {
			if len(option.Name) == 0 {
				return o.Value != "" // not the "Choose one" at the top
			}
			return strings.TrimSpace(o.Text) == p.text(option.Name)
		},
		func(o element.Option) bool { return wanted.grade(o.Text) == Whole },
		func(o element.Option) bool { return setApart(o.Text, wanted) },
		func(o element.Option) bool {
			return o.Value != "" && o.Value == p.text(option.Name) && !isNumeral(o.Value)
		},
	} {
		for at, o := range list.Options {
			if fits(o) && !slices.ContainsFunc(places, func(other int) bool { return list.Options[other].Value == o.Value && o.Value != "" }) {
				places = append(places, at)
			}
		}
		if len(places) > 0 {
			break
		}
	}
	if option.Ordinal != 0 {
		return nth(places, option.Ordinal)
	}
	return places
}

func isNumeral(text string) bool { return strings.Trim(text, "0123456789") == "" }

// SelectsOffering finds the native selects that have an option, for a step that names only the option.
func (p *Page) SelectsOffering(option *step.Target) Found {
	scopes, found := p.Scopes(option)
	for _, scope := range scopes {
		found.All = append(found.All, collect(scope, func(n *element.Node) bool {
			return n.Tag == "select" && usable(n) && len(p.Options(n, option)) > 0
		})...)
	}
	for i := range found.All {
		found.All[i].Grade = Piece
	}
	if found.Best = p.best(found.All, option, Pick); len(found.Best) == 0 && found.Missing == nil {
		found.Missing = option
	}
	return found
}

// Offered finds an option that is on show without opening anything: in a group, a listbox, or a list that is open.
func (p *Page) Offered(from Match, option *step.Target) Found {
	n := from.Node
	switch {
	case n.Is(element.Expanded):
		return p.Opened(n, option)
	case IsControl(n) && n.Role != "listbox" || n.Is(element.Collapsed):
		return Found{}
	}
	from.Target = nil
	found := p.FindIn([]Match{from}, asOption(option), Pick)
	found.Best = slices.DeleteFunc(found.Best, func(m Match) bool {
		return m.fit == plain || m.Node.Closest(isDropdown) != nil && m.Node.Role != "option"
	})
	return found
}

// Opened finds an option among what opening a control has put on show.
func (p *Page) Opened(control *element.Node, option *step.Target) Found {
	owned := p.Root().Find(func(n *element.Node) bool {
		return n.ID != "" && slices.Contains(strings.Fields(control.Controls), n.ID)
	})
	search := asOption(option)
	search.Ordinal = 0
	all := slices.DeleteFunc(p.Find(search, Pick).All, func(m Match) bool {
		n := m.Node
		isOnShow := (n.Visible() || isToggle(n)) && n.Handle != control.Handle
		wasOpened := p.Fresh(n) || inFloatingList(n) || owned != nil && owned.Contains(n)
		return !isOnShow || !wasOpened
	})
	found := Found{All: all, Best: p.best(all, option, Pick), Missing: option}
	if option.Ordinal != 0 {
		found.Best = nth(found.Best, option.Ordinal)
	}
	return found
}

func inFloatingList(n *element.Node) bool {
	isOption := hasRole(n, "option", "menuitem", "menuitemradio", "menuitemcheckbox") && n.Parent.Tag != "select"
	return isOption && n.Closest(func(outer *element.Node) bool { return outer.Is(element.Floating) }) != nil
}

func asOption(option *step.Target) *step.Target {
	search := *option
	if search.Role == step.Item || search.Role == step.Option && len(search.Name) > 0 {
		search.Role = step.AnyRole
	}
	return &search
}

// OptionNames lists the options that are on show.
func (p *Page) OptionNames() (names []string) {
	for _, n := range p.Nodes {
		if n.Visible() && (hasRole(n, "option", "menuitem") || IsControl(n) && p.inFreshPopup(n)) {
			names = append(names, Name(n))
		}
	}
	return names
}

// Offering narrows the dropdowns under one label to those that have an option, unless the likeliest has it.
func (p *Page) Offering(lists Found, option *step.Target) Found {
	lacks := func(m Match) bool { return m.Node.Tag != "select" || len(p.Options(m.Node, option)) == 0 }
	if len(lists.All) < 2 || len(lists.Best) == 0 || lists.Best[0].Node.Tag != "select" {
		return lists
	}
	run := slices.Clone(lists.Best[:1])
	for _, m := range lists.All {
		if last := run[len(run)-1]; m.Node.Index > last.Node.Index && sharesLabel(last, m) {
			run = append(run, m)
		}
	}
	isOneGroup := all(lists.Best, func(m Match) bool { return m.Node.Index <= run[len(run)-1].Node.Index })
	if offering := slices.DeleteFunc(run, lacks); isOneGroup && len(offering) > 0 && slices.ContainsFunc(lists.Best, lacks) {
		lists.Best = offering
	}
	return lists
}
