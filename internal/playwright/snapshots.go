package playwright

import (
	"bytes"
	"encoding/json"
	"strings"
)

const (
	mostElements = 200_000
	typedValue   = "__playwright_value_"
)

// snapshots are the states of one frame in a trace. A node is text, [tag, attributes, children...], or [[n, i]]:
// the i-th node, counted children first, of the snapshot n before this one.
type snapshots struct {
	raw   []json.RawMessage
	nodes map[int][]any // of the snapshots decoded so far; the last is the root
	built int
}

// add keeps a snapshot, and returns what it shows in password fields.
func (s *snapshots) add(raw json.RawMessage) (passwords []string) {
	s.raw = append(s.raw, raw)
	if !bytes.Contains(raw, []byte(`"password"`)) {
		return nil
	}
	for _, node := range s.decoded(len(s.raw) - 1) {
		if attrs := attributesOf(node); attrs["type"] == "password" && attrs[typedValue] != "" {
			passwords = append(passwords, attrs[typedValue])
		}
	}
	return passwords
}

func (s *snapshots) decoded(index int) []any {
	if nodes, ok := s.nodes[index]; ok || index < 0 {
		return nodes
	}
	if s.nodes == nil {
		s.nodes = map[int][]any{}
	}
	var root any
	_ = json.Unmarshal(s.raw[index], &root) // it was checked as a part of its event
	s.nodes[index] = appendNodes(nil, root)
	return s.nodes[index]
}

func appendNodes(nodes []any, node any) []any {
	if _, isText := node.(string); !isText && tagOf(node) == "" {
		return nodes
	}
	for _, child := range childrenOf(node) {
		nodes = appendNodes(nodes, child)
	}
	return append(nodes, node)
}

// last builds the latest snapshot.
func (s *snapshots) last() *Element {
	var root any
	_ = json.Unmarshal(s.raw[len(s.raw)-1], &root) // it was checked as a part of its event
	document := &Element{}
	s.build(document, root, len(s.raw)-1)
	return document
}

func (s *snapshots) build(parent *Element, node any, index int) {
	if s.built++; s.built > mostElements {
		return
	}
	if text, ok := node.(string); ok {
		parent.addMarkupText(text)
	} else if tag := tagOf(node); tag != "" {
		element := &Element{Tag: strings.ToLower(tag), Attrs: attributesOf(node)}
		if element.Attrs["__playwright_dialog_open_"] != "" {
			element.Attrs["open"] = ""
		}
		parent.add(element)
		for _, child := range childrenOf(node) {
			s.build(element, child, index)
		}
	} else if back, at := referenceOf(node); back > 0 && at >= 0 && at < len(s.decoded(index-back)) {
		s.build(parent, s.decoded(index - back)[at], index-back)
	}
}

func item(node any, i int) any {
	if list, _ := node.([]any); i < len(list) {
		return list[i]
	}
	return nil
}

func tagOf(node any) string {
	tag, _ := item(node, 0).(string)
	return tag
}

func attributesOf(node any) map[string]string {
	given, _ := item(node, 1).(map[string]any)
	attrs := make(map[string]string, len(given))
	for name, value := range given {
		attrs[name], _ = value.(string)
	}
	return attrs
}

func childrenOf(node any) []any {
	list, _ := node.([]any)
	return list[min(2, len(list)):]
}

func referenceOf(node any) (back, at int) {
	first, _ := item(item(node, 0), 0).(float64)
	second, _ := item(item(node, 0), 1).(float64)
	return int(first), int(second)
}
