package execute

import (
	"cmp"
	"context"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

const foldable = element.Expanded | element.Collapsed

// expand opens or closes something. If the page says which it is, it also sees that this took.
func (s *Session) expand(ctx context.Context, v view, c step.Expand, n *element.Node, limit time.Duration) error {
	holder := cmp.Or(foldAround(n), n)
	if holder.Is(foldable) && holder.Is(element.Expanded) != c.Collapse {
		return s.leaveAsItIs(v, step.Visible{Target: c.Target}, n)
	}
	var err error
	if arrow := locate.Unfolder(n); holder.Role == "treeitem" && holder.Is(foldable) && arrow == n && n.Role == "treeitem" && n.Href != "" {
		// A click on an item's words would choose it. Every tree folds by the arrow keys.
		err = s.press(ctx, v, step.Press{Keys: []string{either(c.Collapse, "ArrowLeft", "ArrowRight")}, Target: c.Target}, holder)
	} else {
		err = s.click(ctx, v, step.Click{Target: c.Target}, arrow)
	}
	if err != nil || s.before != v.Tree || !holder.Is(foldable) {
		return err
	}
	return s.watch(ctx, wait{within: limit}, func(after view) error {
		// Some pages never update the state, so any change to what they show will do.
		if now := after.Node(holder.Handle); now != nil && now.Flags&foldable == holder.Flags&foldable && after.Root().Text() == v.Root().Text() {
			return blocked(now, either(c.Collapse, "did not close", "did not open"))
		}
		return nil
	})
}

// foldAround returns the element that says whether a title's section is open: the title is often inside it.
func foldAround(title *element.Node) *element.Node {
	return title.Closest(func(outer *element.Node) bool {
		named := outer.Text() == title.Text() || outer.Role == "treeitem" && locate.RowName(outer) == title.Text()
		return outer.Is(foldable) && named
	})
}
