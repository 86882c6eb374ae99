package execute

import (
	"context"
	"slices"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

// How many icons a step looks at, and how many it points at, in search of one.
const (
	mostIconsSeen    = 300
	mostIconsPointed = 16
)

// icons is what a step has learnt of the icons whose markup does not name them.
type icons struct {
	shapes   map[element.Handle]string
	tooltips map[element.Handle]string
	pointing element.Handle
	before   *element.Tree // the page before the pointer got there
	allRead  bool          // every tooltip is known
}

// studyIcons learns more of the nameless icons that a missing target may be, and reports whether there was more.
func (s *Session) studyIcons(ctx context.Context, v view, choices []*choice, known *icons) bool {
	missing := slices.DeleteFunc(slices.Clone(choices), func(c *choice) bool {
		return c.target == nil || len(c.target.Name) == 0 || c.found.Missing != c.target || c.use != locate.Click && c.use != locate.Expand
	})
	drawable := slices.ContainsFunc(missing, func(c *choice) bool { return locate.MayBeShape(s.text(c.target.Name)) })
	if drawable && s.readShapes(ctx, v, known) {
		return true
	}
	at := slices.IndexFunc(missing, func(c *choice) bool { return c.target.Role == step.Icon })
	return at >= 0 && !known.allRead && s.readTooltip(ctx, v, v.NamelessIcons(missing[at].target), known)
}

func (s *Session) readShapes(ctx context.Context, v view, known *icons) (learnt bool) {
	if known.shapes == nil {
		known.shapes = map[element.Handle]string{}
	}
	for _, svg := range v.BareDrawings() {
		if _, seen := known.shapes[svg.Handle]; !seen && len(known.shapes) < mostIconsSeen {
			known.shapes[svg.Handle] = locate.ShapeOf(s.page.Silhouette(ctx, svg))
			learnt = learnt || known.shapes[svg.Handle] != ""
		}
	}
	return learnt
}

// readTooltip notes the tooltip of the icon under the pointer, and points at the next.
func (s *Session) readTooltip(ctx context.Context, v view, nameless []*element.Node, known *icons) bool {
	if known.tooltips == nil {
		known.tooltips = map[element.Handle]string{}
	} else {
		known.tooltips[known.pointing] = s.since(v, known.before).FreshTooltip()
	}
	for _, icon := range nameless {
		if _, read := known.tooltips[icon.Handle]; !read && len(nameless) <= mostIconsPointed && s.page.Hover(ctx, icon) == nil {
			known.pointing, known.before, s.settled = icon.Handle, v.Tree, false
			return true
		}
	}
	known.allRead = true
	return len(nameless) > 0
}

// name adds to a look what its icons have turned out to be. Tooltips count only once all are known, as two may tie.
func (known *icons) name(v view) {
	if known.shapes == nil && known.tooltips == nil {
		return
	}
	for _, n := range v.Nodes {
		if shape := known.shapes[n.Handle]; shape != "" {
			n.Shape = shape
		}
		if tooltip := known.tooltips[n.Handle]; tooltip != "" && known.allRead {
			n.Title = tooltip
		}
	}
}
