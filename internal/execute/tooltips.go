package execute

import (
	"context"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
)

// mostIconsTried is about as many as a person would point at in search of one.
const mostIconsTried = 16

// tooltips is what icons that have no name in their markup said when they were pointed at.
type tooltips struct {
	said    map[element.Handle]string
	pending element.Handle // the one under the pointer
	before  *element.Tree  // the page before the pointer got there
	read    bool           // all have been pointed at
}

// readTooltips points at the next nameless icon that a missing one may be, and reports whether there was more to learn.
func (s *Session) readTooltips(ctx context.Context, v view, choices []*choice, tips *tooltips) bool {
	at := slices.IndexFunc(choices, func(c *choice) bool {
		return c.target != nil && c.target.Role == step.Icon && len(c.target.Name) > 0 && c.found.Missing == c.target
	})
	if at < 0 || tips.read {
		return false
	}
	if tips.said == nil {
		tips.said = map[element.Handle]string{}
	} else {
		tips.said[tips.pending] = s.since(v, tips.before).FreshTooltip()
	}
	icons := v.NamelessIcons(choices[at].target)
	for _, icon := range icons {
		if _, known := tips.said[icon.Handle]; !known && len(icons) <= mostIconsTried && s.page.Hover(ctx, icon) == nil {
			tips.pending, tips.before, s.settled = icon.Handle, v.Tree, false
			return true
		}
	}
	tips.read = true
	return len(icons) > 0
}

// name gives the icons in a look their tooltips for names, once all are known.
func (tips *tooltips) name(v view) {
	for handle, text := range tips.said {
		if icon := v.Node(handle); icon != nil && tips.read {
			icon.Title = text
		}
	}
}
