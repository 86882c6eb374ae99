package locate

import (
	"slices"
	"time"

	"sayso/internal/element"
	"sayso/internal/words"
)

// DatePart is one of the three fields into which a date is split.
type DatePart struct {
	Unit  string // "day", "month" or "year"
	Field *element.Node
}

// DateGroup returns the element around the day, month and year fields that a match is, or is one of. Else it is nil.
func DateGroup(m Match) *element.Node {
	if IsField(m.Node) && unitOf(m.Node) == "" {
		return nil
	}
	nodes := m.Nodes()
	at := slices.IndexFunc(nodes, func(n *element.Node) bool { return unitOf(n) != "" })
	if at < 0 {
		return nil
	}
	return nodes[at].Closest(func(outer *element.Node) bool { return DateParts(outer) != nil })
}

// DateParts returns an element's day, month and year fields in their order, if it has one of each and no other field.
func DateParts(group *element.Node) (parts []DatePart) {
	if group == nil {
		return nil
	}
	for _, n := range group.Subtree() {
		if !IsField(n) || !usable(n) {
			continue
		}
		unit := unitOf(n)
		if unit == "" || slices.ContainsFunc(parts, func(part DatePart) bool { return part.Unit == unit }) {
			return nil
		}
		parts = append(parts, DatePart{unit, n})
	}
	if len(parts) != len(dateUnits) {
		return nil
	}
	return parts
}

var dateUnits = [][]string{{"day", "dd"}, {"month", "mm"}, {"year", "yyyy"}}

// unitOf says which part of a date a field takes, if it takes just one.
func unitOf(n *element.Node) (unit string) {
	if !IsField(n) {
		return ""
	}
	if unit := unitOffered(n.Options); unit != "" {
		return unit
	}
	said := splitIdentifier(n.Label + " " + n.AriaLabel + " " + n.Placeholder + " " + n.FieldName + " " + n.ID)
	for _, names := range dateUnits {
		if saysAny(said, names...) && unit != "" {
			return ""
		} else if saysAny(said, names...) {
			unit = names[0]
		}
	}
	return unit
}

// unitOffered says which part of a date a list offers: by its first option, such as "Day", or else by its last.
func unitOffered(options []element.Option) string {
	if len(options) < 2 {
		return ""
	}
	for _, names := range dateUnits {
		if slices.Contains(names, bare(words.Fold(options[0].Text))) {
			return names[0]
		}
	}
	switch last := words.Fold(options[len(options)-1].Text); {
	case last == "31":
		return "day"
	case len(options) >= 12 && (last == "12" || monthNamed(last) == time.December):
		return "month"
	case len(last) == len("2031") && isNumeral(last) && "1900" <= last && last < "2200":
		return "year"
	}
	return ""
}
