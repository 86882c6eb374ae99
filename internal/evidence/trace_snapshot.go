package evidence

import (
	"sayso/internal/result"
)

// Snapshot is the documents of a tab as a step found them: before its first action, or else at its end.
type Snapshot struct {
	Step      int
	At        result.Millis
	Point     *Point     // of the element that the step acted on or read
	Documents []Document // the top one first
}

// Point is a place in the viewport.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Document is one frame's DOM.
type Document struct {
	FrameID string
	URL     string `json:"url"`
	Doctype string `json:"doctype"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	// Root is a node: a string, or a list of a tag, its attributes and its child nodes.
	Root any `json:"root"`
}

// TargetMark is the value of the attribute by which a Document marks the element of a step.
func TargetMark(step int) string { return callID(step) }

// Redact passes every text and attribute of the document through mask.
func (d *Document) Redact(mask func(string) string) {
	d.URL = mask(d.URL)
	d.Root = redactNode(d.Root, mask)
}

func redactNode(node any, mask func(string) string) any {
	switch node := node.(type) {
	case string:
		return mask(node)
	case map[string]any:
		for name, value := range node {
			node[name] = redactNode(value, mask)
		}
	case []any:
		for i := 1; i < len(node); i++ {
			node[i] = redactNode(node[i], mask)
		}
	}
	return node
}

// writtenDocument is a frame's latest document that stands in full in the trace.
type writtenDocument struct {
	*Document
	since int // how many of the frame's snapshots came after it
}

// snapshotsOf finds the page as a step met it and as it left it. The next step has waited for the page, so its
// snapshot shows an action's outcome better than one taken at once would.
func (w *traceWriter) snapshotsOf(step int) (during, after *Snapshot) {
	for i := range w.Snapshots {
		snapshot := &w.Snapshots[i]
		if snapshot.Step == step && during == nil {
			during, after = snapshot, snapshot
		} else if snapshot.Step >= step && during != nil {
			return during, snapshot
		}
	}
	return during, after
}

func (w *traceWriter) snapshot(snapshot *Snapshot, phase, callID string) {
	for i := range snapshot.Documents {
		document := &snapshot.Documents[i]
		root, written := document.Root, w.documents[document.FrameID]
		if written.Document == document {
			// A node may be [[snapshots ago, index]], where the index counts children before their parent.
			written.since++
			root = [][]int{{written.since, countNodes(root) - 1}}
		} else {
			written = writtenDocument{Document: document}
		}
		w.documents[document.FrameID] = written
		w.line(object{"type": "frame-snapshot", "snapshot": object{
			"callId": callID, "snapshotName": phase + "@" + callID, "pageId": pageID, "frameId": document.FrameID,
			"frameUrl": document.URL, "doctype": document.Doctype, "html": root, "isMainFrame": i == 0,
			"viewport":  object{"width": document.Width, "height": document.Height},
			"timestamp": clock(snapshot.At), "collectionTime": 0, "resourceOverrides": []any{},
		}})
	}
}

func countNodes(node any) int {
	count := 1
	if element, ok := node.([]any); ok && len(element) > 2 {
		for _, child := range element[2:] {
			count += countNodes(child)
		}
	}
	return count
}
