package execute

import (
	"cmp"
	"context"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

const foldable = element.Expanded | element.Collapsed

// expand opens or closes something, and sees that this took.
func (s *Session) expand(ctx context.Context, v view, c step.Expand, n *element.Node, limit time.Duration) error {
	holder := cmp.Or(foldAround(n), n)
	if holder.Is(foldable) && holder.Is(element.Expanded) != c.Collapse {
		return s.leaveAsItIs(v, step.Visible{Target: c.Target}, n)
	}
	if c.Collapse && !holder.Is(foldable) && !locate.IsControl(n) { // a panel that does not fold may have a cross
		if panels := v.Find(c.Target, locate.Contain).Best; len(panels) == 1 && len(v.Called(panels[0], "close")) > 0 {
			return s.dismiss(ctx, v, panels[0], limit)
		}
	}
	if err := s.toggle(ctx, v, c, n); err != nil || s.before != v.Tree || n.Tag == "select" {
		return err
	}
	return s.watch(ctx, wait{within: limit}, func(after view) error {
		now := after.Node(holder.Handle)
		if now == nil || now.Flags&foldable != holder.Flags&foldable {
			return nil
		}
		// Where the page does not say which it is, what it shows must.
		switch growth := shownIn(after) - shownIn(v); {
		case growth == 0 && after.Root().Text() == v.Root().Text():
			return blocked(now, either(c.Collapse, "did not close", "did not open"))
		case growth > 0 != c.Collapse || holder.Is(foldable):
			return nil
		case !after.settled:
			return errUnsettled
		case onlyLostOrGained(v, after): // it was as wanted, and has been put the other way
			return s.toggle(ctx, after, c, cmp.Or(after.Node(n.Handle), now))
		}
		return nil
	})
}

func (s *Session) toggle(ctx context.Context, v view, c step.Expand, title *element.Node) error {
	arrow := locate.Unfolder(title)
	if arrow == title && title.Role == "treeitem" && title.Is(foldable) && title.Href != "" {
		// A click on the link would follow it. Every tree folds by the arrow keys.
		return s.press(ctx, v, step.Press{Keys: []string{either(c.Collapse, "ArrowLeft", "ArrowRight")}, Target: c.Target}, title)
	}
	return s.click(ctx, v, step.Click{Target: c.Target}, arrow)
}

func shownIn(v view) (count int) {
	for _, n := range v.Nodes {
		if n.Visible() {
			count++
		}
	}
	return count
}

// onlyLostOrGained reports whether one look has all the words of the other, and more.
func onlyLostOrGained(a, b view) bool {
	less, more := words.Split(a.Root().Text()), words.Split(b.Root().Text())
	if len(less) > len(more) {
		less, more = more, less
	}
	for _, word := range more {
		if len(less) > 0 && less[0] == word {
			less = less[1:]
		}
	}
	return len(less) == 0 && a.URL == b.URL
}

// foldAround returns the element that says whether a title's section is open: the title is often inside it.
func foldAround(title *element.Node) *element.Node {
	return title.Closest(func(outer *element.Node) bool {
		named := outer.Text() == title.Text() || outer.Role == "treeitem" && locate.RowName(outer) == title.Text()
		return outer.Is(foldable) && named
	})
}
