package locate

import (
	"cmp"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

const (
	containerRole  = "container"
	containerReach = 400 // how many of a container's nodes are searched for controls
)

// isContainer reports whether a target may be a titled part of the page.
func isContainer(target *step.Target) bool {
	return slices.Contains([]step.Role{
		step.AnyRole, step.Section, step.Dialog, step.Form, step.Table, step.List, step.Menu, step.Navigation, step.Sidebar, step.Toolbar,
	}, target.Role)
}

// titledPart is a part of the page that goes by a heading or a label.
type titledPart struct {
	name          string
	title         *element.Node
	before, after []string // the titles around it
}

func titledParts(scope Match) []titledPart {
	var parts []titledPart
	var titles []string
	for _, n := range scope.Nodes() {
		name := ""
		switch {
		case n.Tag == "" || !n.Visible() || n.Is(element.Inert):
		case isTitle(n) && n.Tag != "h1": // the page's own title says which page or record it is
			name = n.Text()
		case n.End-n.Index > 2 && !IsControl(n):
			name = cmp.Or(n.AriaLabel, n.Label)
		}
		if name = words.Tidy(name); hasWords(name) {
			parts, titles = append(parts, titledPart{name: name, title: n}), append(titles, name)
		}
	}
	for i := range parts {
		parts[i].before = slices.Clone(titles[max(0, i-neighboursASide):i])
		parts[i].after = titles[i+1 : min(len(titles), i+1+neighboursASide)]
		slices.Reverse(parts[i].before)
	}
	return parts
}

func (s *survey) containerFingerprint(part titledPart) element.Fingerprint {
	whole := Match{Node: part.title}
	if isTitle(part.title) {
		whole = under(part.title, Whole, stated)
	}
	f := s.markup(whole.Node)
	f.Name, f.Role, f.Area, f.Path = part.name, containerRole, s.area(whole.Node), s.path(part.title)
	isOwn := func(title string) bool { return title == part.name }
	f.Before, f.After = slices.DeleteFunc(slices.Clone(part.before), isOwn), slices.DeleteFunc(slices.Clone(part.after), isOwn)
	nodes := whole.Nodes()
	for _, inner := range nodes[:min(len(nodes), containerReach)] {
		if isShownControl(inner) && len(f.Holds) < maxHolds && s.name(inner) != "" && !slices.Contains(f.Holds, s.name(inner)) {
			f.Holds = append(f.Holds, s.name(inner))
		}
	}
	return f
}

// IsContainer reports whether a fingerprint is of a titled part of the page, and not of a control.
func IsContainer(f element.Fingerprint) bool { return f.Role == containerRole }
