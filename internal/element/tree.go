package element

import "strings"

// Tree is one look at a page: its rendered elements in document order, through frames and open shadow roots.
type Tree struct {
	URL, Title string
	Viewport   Box
	Nodes      []*Node  // Nodes[0] is the root
	Thinned    bool     // rows of very long lists that did not concern the step were left out
	Flashed    []string // text that the last action put on show, whether or not it is still there

	text string
}

// NewTree indexes the nodes under root, which need only their facts and Children.
func NewTree(root *Node) *Tree {
	tree := &Tree{}
	var text strings.Builder
	tree.add(root, &text)
	tree.text = text.String()
	return tree
}

// Root is the node that contains all others.
func (t *Tree) Root() *Node { return t.Nodes[0] }

// Node returns the element that a handle names, or nil if it is no longer rendered.
func (t *Tree) Node(handle Handle) *Node {
	if handle.ID == 0 {
		return nil
	}
	return t.Root().Find(func(n *Node) bool { return n.Handle.ID == handle.ID && n.Handle == handle })
}

// Text is the visible text from the start of one node to the end of another.
func (t *Tree) Text(first, last *Node) string {
	return strings.TrimSpace(t.text[first.textStart:max(first.textEnd, last.textEnd)])
}

func (t *Tree) add(n *Node, text *strings.Builder) {
	n.Tree, n.Index = t, len(t.Nodes)
	t.Nodes = append(t.Nodes, n)
	separate(n, text)
	n.textStart = text.Len()
	if n.Visible() {
		text.WriteString(n.ownText())
	}
	for _, child := range n.Children {
		child.Parent = n
		t.add(child, text)
	}
	n.textEnd, n.End = text.Len(), len(t.Nodes)
	separate(n, text)
}

func separate(n *Node, text *strings.Builder) {
	switch {
	case n.Is(Block):
		text.WriteByte('\n')
	case n.Is(Spaced):
		text.WriteByte(' ')
	}
}

func (n *Node) ownText() string {
	switch {
	case n.Tag == "", n.Tag == "input" && n.Role == "button" && n.Type != "file":
		return n.Value
	case n.Tag == "select" && n.Role == "combobox":
		return n.Value
	}
	return ""
}
