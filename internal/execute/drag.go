package execute

import (
	"context"
	"slices"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

func (s *Session) drag(ctx context.Context, v view, c step.Drag, n *element.Node) error {
	drop := browser.Drop{X: float64(c.DX), Y: float64(c.DY)}
	if c.To != nil {
		goal, err := s.dropZone(v, c)
		if err != nil {
			return err
		}
		offsets := map[step.Side][2]float64{step.Above: {0, -0.35}, step.Below: {0, 0.35}, step.LeftOf: {-0.35, 0}, step.RightOf: {0.35, 0}}
		drop = browser.Drop{On: goal, X: offsets[c.Side][0], Y: offsets[c.Side][1]}
	}
	err := s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error { return s.page.Drag(ctx, n, drop) })
	if last := len(s.out.Done) - 1; err == nil && s.KeepNodes && drop.On != nil && last >= 0 {
		s.out.Done[last].Nodes = append(s.out.Done[last].Nodes, drop.On)
	}
	return err
}

// dropZone finds where a drag ends. What is dropped on a column's title is meant for the list under it.
func (s *Session) dropZone(v view, c step.Drag) (*element.Node, error) {
	found := v.Find(c.To, locate.Read)
	if zone := v.Find(c.To, locate.Contain); c.Side == "" && len(zone.Best) == 1 && (len(found.Best) != 1 || found.Best[0].Node.Role == "heading") {
		found = zone
	}
	m, err := s.only(v, c.To, locate.Read, found)
	if err != nil {
		return nil, err
	}
	if cell := m.Node.Closest(func(n *element.Node) bool { return n.Role == "gridcell" }); cell != nil && c.Side == "" {
		return cell, nil // a day's number sits at the very edge of its day
	}
	nodes := m.Nodes()
	if at := slices.IndexFunc(nodes, func(n *element.Node) bool { return n.Role == "list" && n.Visible() }); at >= 0 && c.Side == "" {
		return nodes[at], nil
	}
	return m.Node, nil
}
