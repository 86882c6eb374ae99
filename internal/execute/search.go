package execute

import (
	"context"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

// search is what has been tried to bring out an action's target, which a settled page does not show.
type search struct {
	pointed  bool
	opened   bool // a tab or a menu
	clicks   int  // on a cell, to have it edited
	screens  int
	rewound  bool
	scrolled bool // through the whole list
	icons    icons
}

// searchOn does the next thing that a person would to find a target, and reports whether there was one.
func (s *Session) searchOn(ctx context.Context, v view, choices []*choice, tried *search) bool {
	if !tried.pointed && s.reveal(ctx, v, choices) {
		tried.pointed = true
		return true
	}
	return s.openHolder(ctx, v, choices, tried) || s.editCell(ctx, v, choices, tried) || s.studyIcons(ctx, v, choices, &tried.icons) || s.scrollThrough(ctx, v.VirtualList(), tried)
}

// openHolder opens the closed tab or menu that a missing control is said to be in.
func (s *Session) openHolder(ctx context.Context, v view, choices []*choice, tried *search) bool {
	for _, c := range choices {
		if tried.opened || c.target == nil || c.target.In == nil || len(c.target.In.Name) == 0 {
			continue
		}
		holder := c.target.In
		if holder.Role == step.Tab && c.found.Missing != c.target || holder.Role != step.Tab && (holder.Role != step.Menu || c.found.Missing != holder) {
			continue
		}
		if openers := v.Find(holder, locate.Click).Best; len(openers) == 1 && openers[0].Grade == locate.Whole && isClosedOpener(openers[0].Node) {
			tried.opened = true
			return s.click(ctx, v, step.Click{Target: holder}, openers[0].Node) == nil
		}
	}
	return false
}

func isClosedOpener(n *element.Node) bool {
	return locate.IsControl(n) && !n.Is(element.Expanded) && !locate.InState(n, step.Selected)
}

// reveal points at the row or the column's header that should hold a missing control, as many show theirs only then.
func (s *Session) reveal(ctx context.Context, v view, choices []*choice) bool {
	for _, c := range choices {
		if c.target == nil || c.found.Missing != c.target {
			continue
		}
		var row *element.Node
		if c.target.Near != nil {
			if near := v.Find(c.target.Near, locate.Read).Best; len(near) == 1 {
				row = near[0].Node
			}
		} else if scopes, _ := v.Scopes(c.target); len(scopes) == 1 && c.target.In != nil && locate.RowOf(scopes[0].Node) == scopes[0].Node {
			row = scopes[0].Node
		} else if headers := headersOf(v, c.target.In); len(headers) == 1 {
			row = headers[0].Node
		}
		if row != nil && s.input(ctx, v, step.Hover{Target: plainTarget(row)}, row, s.page.Hover) == nil {
			return true
		}
	}
	return false
}

func headersOf(v view, column *step.Target) []locate.Match {
	switch {
	case column == nil:
	case column.Role == step.ColumnHeader:
		return v.Find(column, locate.Read).Best
	case column.Role == step.Column && column.Column != nil:
		return v.Find(&step.Target{Role: step.ColumnHeader, Name: column.Column, In: column.In}, locate.Read).Best
	}
	return nil
}

// editCell clicks the grid cell that a step wants to fill, and then double-clicks it: it becomes a field only then.
func (s *Session) editCell(ctx context.Context, v view, choices []*choice, tried *search) bool {
	for _, c := range choices {
		if _, fills := c.command.(step.Fill); !fills || c.target == nil || tried.clicks == 2 {
			continue
		}
		if cells := cellsMeant(v, c.target); len(cells) == 1 && isPlainGridCell(cells[0].Node) {
			err := s.click(ctx, v, step.Click{Target: c.target, Double: tried.clicks == 1}, cells[0].Node)
			tried.clicks++
			return err == nil
		}
	}
	return false
}

// editorOver finds the field that has opened in the cell that a target names.
func editorOver(v view, target *step.Target, otherwise locate.Found) locate.Found {
	field := focused(v)
	if field == nil || !locate.IsField(field) || target.In == nil && target.Near == nil {
		return otherwise
	}
	if cells := cellsMeant(v, target); len(cells) == 1 && cells[0].Node.Contains(field) {
		cells[0].Node, cells[0].Target = field, target
		return locate.Found{Best: cells, All: cells}
	}
	return otherwise
}

// cellsMeant reads a field's name as that of a column.
func cellsMeant(v view, field *step.Target) []locate.Match {
	if field.In == nil {
		return v.FindValue(field).Best
	}
	return v.Find(&step.Target{Role: step.Cell, Column: field.Name, In: field.In}, locate.Read).Best
}

func isPlainGridCell(n *element.Node) bool {
	return n.Role == "gridcell" && !n.Is(element.ReadOnly) && n.Find(func(inner *element.Node) bool { return inner != n && locate.IsControl(inner) }) == nil
}

// mostScreensSearched keeps a misspelt target from costing minutes in an endless list.
const mostScreensSearched = 200

// scrollThrough goes a screen further through a list that draws only the rows in sight: to its end, then from its start,
// where it is left if the target is not in it.
func (s *Session) scrollThrough(ctx context.Context, list *element.Node, tried *search) bool {
	if tried.screens++; list == nil || tried.scrolled {
		return false
	}
	if tried.screens <= mostScreensSearched && s.nudge(ctx, list, step.Scroll{Direction: "down"}) {
		return true
	}
	tried.scrolled, tried.rewound = tried.rewound, true
	return s.nudge(ctx, list, step.Scroll{Direction: "up", ToEnd: true})
}

// nudge scrolls a list in the course of another step, and reports whether it moved.
func (s *Session) nudge(ctx context.Context, list *element.Node, c step.Scroll) bool {
	moved, err := s.page.Scroll(ctx, list, c.Direction, either(c.ToEnd, farthest, 0))
	if moved && err == nil {
		c.In, s.settled = plainTarget(list), false
		s.done(c, list)
	}
	return moved && err == nil
}
