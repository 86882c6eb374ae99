// Package element holds the facts that a page reports about its elements.
package element

import "iter"

// Node is a rendered element, or a piece of text when Tag is empty.
type Node struct {
	Handle Handle
	Tag    string // lower case
	Role   string // the ARIA role, stated or implied by the tag
	Attrs
	Value   string   // of a control; of a text node, its text. A password's is never reported
	Options []Option // of a native select
	Matches []string // those of the look's selectors that match it
	Flags   Flags
	Box     Box    // in the top page's viewport
	Control *Node  // of a label: what it labels
	Shape   string // of a vector icon, once a step has looked at what it draws

	Tree     *Tree
	Parent   *Node
	Children []*Node
	Index    int // in Tree.Nodes
	End      int // one past the Index of its last descendant

	textStart, textEnd int
}

// Handle finds a node again in the live page.
type Handle struct {
	Page, Frame string
	Document    int64 // a navigation voids the handles of the document before
	ID          int
}

// Attrs is the part of an element's markup that helps to name it or to know it again.
type Attrs struct {
	ID          string `json:"id,omitempty"`
	Class       string `json:"class,omitempty"`
	FieldName   string `json:"name,omitempty"`
	Type        string `json:"type,omitempty"`
	Href        string `json:"href,omitempty"` // as written; an image's or frame's src, a form's action
	TestID      string `json:"testId,omitempty"`
	AriaLabel   string `json:"aria,omitempty"`  // from aria-labelledby, else aria-label
	Label       string `json:"label,omitempty"` // the text of its <label> elements
	Placeholder string `json:"placeholder,omitempty"`
	Title       string `json:"title,omitempty"` // or the data attribute of a scripted tooltip
	Alt         string `json:"alt,omitempty"`
	Controls    string `json:"controls,omitempty"` // aria-controls or aria-owns
	Glyph       string `json:"glyph,omitempty"`    // what CSS draws before and after an empty element
	Choice      string `json:"choice,omitempty"`   // the value attribute of a checkbox or radio button
	Error       string `json:"error,omitempty"`    // a field's validation message, or the text that describes it
	Omits       int    `json:"omits,omitempty"`    // of a row in a thinned list: how many like it were left out

	// These two are reported only in looks that are taken for an export.
	Spoken string `json:"spoken,omitempty"` // the accessible name, to the letter
	Unseen string `json:"unseen,omitempty"` // the text of its children that are not rendered
}

// Option is one choice of a native select.
type Option struct {
	Text     string `json:"text"`
	Value    string `json:"value"`
	Selected bool   `json:"selected"`
	Disabled bool   `json:"disabled"`
}

// Flags are an element's states. The in-page script has the same list, in the same order.
type Flags uint32

// The flags.
const (
	Hidden      Flags = 1 << iota // not rendered, or without area
	Transparent                   // it or an ancestor has no opacity
	Clipped                       // cut away by an ancestor, or off the canvas
	Inert                         // behind a modal dialog, or marked inert
	AriaHidden                    // it or an ancestor is aria-hidden
	Spaced                        // its text stands apart from its neighbours'
	Block                         // it is not laid out as part of a line
	Floating                      // positioned over other content
	Fixed                         // positioned against the viewport
	Pointer                       // the outermost element of an area with a hand cursor or a click handler
	Scrolls
	Bold
	Struck
	Disabled
	Checked
	Selected
	Expanded
	Collapsed
	Focused
	Editable // takes typed text, unless it is also ReadOnly
	ReadOnly
	Required
	Invalid
	Multiple
	HasPopup
	Large // its own text is set in a headline's size
	Red   // of text: its colour
	Green
)

// Box is a rectangle in CSS pixels.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Right is the box's right edge.
func (b Box) Right() float64 { return b.X + b.Width }

// Bottom is the box's lower edge.
func (b Box) Bottom() float64 { return b.Y + b.Height }

// Is reports whether the node has any of the flags.
func (n *Node) Is(flags Flags) bool { return n.Flags&flags != 0 }

// Visible reports whether a person could see the node, scrolling if need be.
func (n *Node) Visible() bool { return !n.Is(Hidden | Transparent | Clipped) }

// Text is the visible text in the node, with a line break between blocks. What fields hold is not text.
func (n *Node) Text() string { return n.Tree.Text(n, n) }

// Contains reports whether other is the node or lies inside it.
func (n *Node) Contains(other *Node) bool { return n.Index <= other.Index && other.Index < n.End }

// Subtree is the node and all that lies inside it, in document order.
func (n *Node) Subtree() []*Node { return n.Tree.Nodes[n.Index:n.End] }

// Ancestors yields the node's parent, then its parent, up to the root.
func (n *Node) Ancestors() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n.Parent; at != nil && yield(at); {
			at = at.Parent
		}
	}
}

// Closest returns the node or its nearest ancestor that passes the test, or nil.
func (n *Node) Closest(test func(*Node) bool) *Node {
	for n != nil && !test(n) {
		n = n.Parent
	}
	return n
}

// Find returns the node or its first descendant that passes the test, or nil.
func (n *Node) Find(test func(*Node) bool) *Node {
	for _, inner := range n.Subtree() {
		if test(inner) {
			return inner
		}
	}
	return nil
}

// Next returns the following sibling that is not mere white space, or nil.
func (n *Node) Next() *Node {
	for n.Parent != nil && n.End < n.Parent.End {
		if n = n.Tree.Nodes[n.End]; !n.isSpace() {
			return n
		}
	}
	return nil
}

// Previous returns the preceding sibling that is not mere white space, or nil.
func (n *Node) Previous() *Node {
	for parent := n.Parent; parent != nil && n.Index > parent.Index+1; {
		if n = n.Tree.Nodes[n.Index-1].Closest(func(other *Node) bool { return other.Parent == parent }); !n.isSpace() {
			return n
		}
	}
	return nil
}

// First returns the first child that is not mere white space, or nil.
func (n *Node) First() *Node {
	for _, child := range n.Children {
		if !child.isSpace() {
			return child
		}
	}
	return nil
}

func (n *Node) isSpace() bool { return n.Tag == "" && n.Value == " " }
