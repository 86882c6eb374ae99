package browser

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"

	"sayso/internal/cdp"
	"sayso/internal/element"
)

// Focus narrows a look.
type Focus struct {
	Selectors []Selector `json:"selectors,omitempty"` // each element lists those that it matches
	// Mentioning lets very long lists be thinned to the rows that have all the words of one of these phrases.
	Mentioning [][]string `json:"mentioning,omitempty"`
	Reach      int        `json:"reach,omitempty"`    // of a step that counts rows: how far from the start, or if negative from the end
	Tallies    bool       `json:"tallies,omitempty"`  // it needs the number of rows, and not only one by its place
	Verbatim   bool       `json:"verbatim,omitempty"` // also report what exported locators go by
}

// Selector is a "css", "xpath" or "test id" selector.
type Selector struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// fact is one node as the in-page script reports it.
type fact struct {
	Depth int           `json:"d"`
	Flags element.Flags `json:"f"`
	Tag   string        `json:"t"`
	N     int           `json:"n"`
	Box   *[4]float64   `json:"b"`
	Value string        `json:"v"`
	Role  string        `json:"role"`
	element.Attrs
	Matches []string         `json:"matches"`
	For     int              `json:"for"`
	Frame   proto.FrameID    `json:"frame"`
	Options []element.Option `json:"options"`
}

type document struct {
	URL     string   `json:"url"`
	Title   string   `json:"title"`
	Width   float64  `json:"width"`
	Height  float64  `json:"height"`
	Nodes   []fact   `json:"nodes"`
	Flashed []string `json:"flashed"`
	Thinned bool     `json:"thinned"`
}

// look is a tree, and what must be the same for it to serve again.
type look struct {
	tree     *element.Tree
	world    world
	focus    string
	lastBusy time.Time
	frames   int
}

var errUnchanged = errors.New("the last look still stands")

// Look reports what the current tab shows, frames included.
func (s *Session) Look(ctx context.Context, focus Focus) (*element.Tree, error) {
	for {
		tree, err := s.lookOnce(ctx, focus)
		if !errors.Is(err, Stale) {
			return tree, err
		}
	}
}

func (s *Session) lookOnce(ctx context.Context, focus Focus) (*element.Tree, error) {
	top, err := s.top(ctx)
	if err != nil {
		return nil, err
	}
	page, last := &element.Node{}, s.lastLook
	now := locked(s, func() look { return look{nil, top, fmt.Sprint(focus.Selectors), s.lastBusy, len(top.tab.frames)} })
	now.tree, s.lastLook = last.tree, look{}
	seen, err := s.lookInto(ctx, top, focus, page, now == last && now.frames == 1 && !last.tree.Thinned)
	if errors.Is(err, errUnchanged) {
		s.lastLook = last
		return last.tree, nil
	}
	if err != nil {
		return nil, err
	}
	if len(page.Children) == 0 {
		page.Children = []*element.Node{{Tag: "body"}}
	}
	tree := element.NewTree(page.Children[0])
	tree.URL, tree.Title, tree.Viewport = seen.URL, seen.Title, element.Box{Width: seen.Width, Height: seen.Height}
	tree.Thinned = seen.Thinned
	tree.Flashed = slices.Concat(seen.Flashed, locked(s, func() []string { return s.alerts }))
	now.tree = tree
	s.lastLook = now
	return tree, nil
}

// lookInto hangs a document's nodes under the iframe that shows it.
func (s *Session) lookInto(ctx context.Context, w world, focus Focus, holder *element.Node, hasLast bool) (seen document, err error) {
	s.introduceFrames(ctx, w)
	var report string
	if err = w.run(ctx, &report, invocation("look", focus, hasLast)); err == nil && report == "" {
		err = errUnchanged
	} else if err == nil {
		err = cdp.Decode([]byte(report), &seen)
	}
	if err != nil {
		return seen, err
	}
	nodes := build(seen.Nodes, w, holder)
	for i, f := range seen.Nodes {
		if f.Frame == "" || !nodes[i].Visible() {
			continue
		}
		child := locked(s, func() world {
			known := w.tab.frame(f.Frame, w.frame)
			known.shown, known.handle = true, f.N
			return known.world
		})
		if child.id == 0 {
			continue
		}
		inner, err := s.lookInto(ctx, child, focus, &nodes[i], false)
		if exceptStale(err) != nil {
			return seen, err
		}
		seen.Flashed, seen.Thinned = append(seen.Flashed, inner.Flashed...), seen.Thinned || inner.Thinned
	}
	return seen, nil
}

func build(facts []fact, w world, holder *element.Node) []element.Node {
	nodes := make([]element.Node, len(facts))
	path := []*element.Node{holder}
	labels := map[int][]*element.Node{}
	for i, f := range facts {
		n, parent := &nodes[i], path[f.Depth]
		*n = element.Node{
			Handle: element.Handle{Page: string(w.tab.id), Frame: string(w.frame), Document: int64(w.id), ID: f.N},
			Tag:    f.Tag, Role: f.Role, Attrs: f.Attrs, Value: f.Value, Options: f.Options, Matches: f.Matches, Box: parent.Box,
			Flags: f.Flags | holder.Flags&(element.Inert|element.AriaHidden),
		}
		if f.Box != nil {
			n.Box = element.Box{X: holder.Box.X + f.Box[0], Y: holder.Box.Y + f.Box[1], Width: f.Box[2], Height: f.Box[3]}
		}
		if f.For != 0 {
			labels[f.For] = append(labels[f.For], n)
		}
		parent.Children = append(parent.Children, n)
		path = append(path[:f.Depth+1], n)
	}
	for i := range nodes {
		for _, label := range labels[nodes[i].Handle.ID] {
			label.Control = &nodes[i]
		}
	}
	return nodes
}

// introduceFrames tells a document which of its iframes holds which frame, as only the browser knows.
func (s *Session) introduceFrames(ctx context.Context, w world) {
	strangers := locked(s, func() (ids []proto.FrameID) {
		for id, f := range w.tab.frames {
			if f.parent == w.frame {
				f.shown = false
				if f.owner != w {
					f.owner, ids = w, append(ids, id)
				}
			}
		}
		return ids
	})
	for _, id := range strangers {
		// A frame that goes meanwhile needs no introduction.
		owner, err := call(ctx, w.tab, w.link, dom.GetFrameOwner, dom.GetFrameOwnerParams{FrameID: id})
		if err == nil {
			_ = w.runOn(ctx, owner.BackendNodeID, "own", id)
		}
	}
}

// runOn calls a function of the in-page script on a node that the browser named.
func (w world) runOn(ctx context.Context, node proto.BackendNodeID, function string, arg any) error {
	resolved, err := call(ctx, w.tab, w.link, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node, ExecutionContextID: w.id})
	if err != nil {
		return err
	}
	_, err = call(ctx, w.tab, w.link, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		ObjectID:            resolved.Object.ObjectID,
		FunctionDeclaration: "function () { " + invocation(function+".bind(0, this)", arg) + " }",
	})
	return err
}

// Property reads an element's "attribute", "style" or "value". An attribute that is absent is nil.
func (s *Session) Property(ctx context.Context, n *element.Node, kind, name string) (*string, error) {
	_, answer, err := s.callOn(ctx, n, "property", kind, name)
	return answer.Value, err
}

// Computed spells a style's value the browser's way, so that two spellings of a colour compare equal.
func (s *Session) Computed(ctx context.Context, style, value string) (computed string, err error) {
	err = s.callTop(ctx, &computed, "computed", style, value)
	return cmp.Or(computed, value), err
}
