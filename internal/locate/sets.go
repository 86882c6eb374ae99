package locate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// set is a table, a list, or plain elements that repeat.
type set struct {
	holder  *element.Node
	members []*element.Node
	stated  bool // by its role
}

var genericNouns = []string{"", "item", "row", "result", "entry", "record", "element", "card", "line", "option", "list item", "search result", "tile"}

// members returns the things that "the rows", "the third product" or "the items" count.
func (p *Page) members(scope Match, target *step.Target) (members []*element.Node, doubt string) {
	sets := setsIn(scope)
	specific := !slices.Contains(genericNouns, target.Noun)
	if specific || target.Noun == "card" || target.Noun == "result" {
		if called := calledBy(scope, sets, target.Noun); len(called) > 0 {
			return called, ""
		}
	}
	if specific && scope.Target == nil {
		if section, ok := p.sectionCalled(target.Noun); ok {
			scope, sets = section, setsIn(section)
		}
	}
	sets = p.likeliest(scope, sets, target)
	switch {
	case len(sets) == 0:
		return p.loneMembers(scope), ""
	case slices.ContainsFunc(sets, func(s set) bool { return !sameKind(s, sets[0]) }):
		return nil, whichSet(sets)
	case specific && scope.Target == nil && !p.isSetOf(sets[0], target.Noun):
		return nil, fmt.Sprintf("nothing on the page says which things are meant by %q; say where they are, as in \"3 rows in the table\"", target.Noun)
	}
	for _, s := range sets {
		members = append(members, s.members...)
	}
	return members, ""
}

// sectionCalled finds the one section of the content that has a noun's plural for its title, and a set in it.
func (p *Page) sectionCalled(noun string) (section Match, ok bool) {
	found := p.Find(&step.Target{Name: step.Text(noun + "s"), Quoted: true, Role: step.Section}, Contain).Best
	if len(found) != 1 || found[0].Grade < Whole || found[0].title == nil || inFurniture(found[0].title) {
		return section, false
	}
	return found[0], holdsItems(found[0]) && found[0].title.Tag != "h1"
}

// isSetOf reports whether the page says that a set holds such things. What has a price is a product.
func (p *Page) isSetOf(s set, noun string) bool {
	return covers(append(p.topic(), words.Split(titleOf(s.holder))...), noun) || strings.HasPrefix(noun, "product") && s.isPriced()
}

func (s set) isPriced() bool {
	return len(s.members) > 0 && all(s.members, func(n *element.Node) bool { return n.Find(isPrice) != nil })
}

// isAside reports whether a set is there for the sake of another: a list of filters to tick, or the sums under an order.
func (s set) isAside() bool {
	isFilter := func(n *element.Node) bool {
		return n.Find(isToggle) != nil && n.Find(isLabelTag) != nil && n.Find(isPressable) == nil && !hasRole(n, "row", "listitem")
	}
	return len(s.members) > 0 && (all(s.members, isFilter) || words.Contains(s.members[0].Text(), "subtotal") && !isTable(s.holder))
}

// loneMembers finds what a section holds only one of, by its being built like the members of a set elsewhere.
func (p *Page) loneMembers(scope Match) []*element.Node {
	if scope.Target == nil {
		return nil
	}
	for _, s := range setsIn(Match{Node: p.Root()}) {
		for _, n := range scope.Nodes()[1:] {
			if !s.stated && len(s.members) > 1 && n.Class != "" && n.Class == s.members[0].Class && !scope.hasTitleIn(n) && alike(n, s.members[0]) {
				return []*element.Node{n}
			}
		}
	}
	return nil
}

// whichSet asks the user to choose among sets, of which it shows the first few.
func whichSet(sets []set) string {
	var starts []string
	for _, s := range sets[:min(3, len(sets))] {
		starts = append(starts, strconv.Quote(words.Clip(s.holder.Text(), 30)))
	}
	return fmt.Sprintf("%d lists or tables could be meant, which begin %s; say which, as in \"in the Orders table\"", len(sets), strings.Join(starts, ", "))
}

// sameKind reports whether two sets are parts of one, as the rows of a grid of cards are.
func sameKind(a, b set) bool {
	return a.holder == b.holder || !a.stated && !b.stated && alike(a.members[0], b.members[0])
}

// calledBy returns the things whose own markup, or whose list's, calls them by the noun.
func calledBy(scope Match, sets []set, noun string) (called []*element.Node) {
	for nodes := scope.Nodes()[1:]; len(nodes) > 0; {
		if n := nodes[0]; mayBeMember(n) && isCalled(n, noun) {
			called, nodes = append(called, n), nodes[size(n):]
		} else {
			nodes = nodes[1:]
		}
	}
	if len(called) == 1 { // one large card may hold those that are meant
		if inner := calledBy(Match{Node: called[0]}, nil, noun); len(inner) > 1 {
			return inner
		}
	}
	if len(called) > 0 {
		return called
	}
	var holder *element.Node
	for _, s := range sets {
		if !s.stated || holder != nil && holder.Contains(s.holder) || isLinkBar(s.holder) {
			continue
		}
		if covers(append(marks(s.holder), words.Split(s.holder.AriaLabel+" "+titleOf(s.holder))...), noun) {
			holder, called = s.holder, append(called, s.members...)
		}
	}
	return called
}

// isCalled reports whether the element's markup says that it is one such thing.
func isCalled(n *element.Node, noun string) bool {
	if n.Class == "" && n.TestID == "" {
		return false
	}
	isListed := slices.Contains(strings.Fields(n.Class), noun) && (isRepeated(n) || isCompound(n))
	isItsRow := func(class string) bool { return strings.HasPrefix(class, noun+"-") && namesOne(class, noun) }
	return isListed || namesOne(firstClass(n), noun) || slices.ContainsFunc(strings.Fields(n.Class), isItsRow) || namesOne(n.TestID, noun)
}

func mayBeMember(n *element.Node) bool {
	if !isApart(n) || !n.Visible() || IsField(n) || isButton(n) {
		return false
	}
	holdsMembers := isTable(n) || isList(n) && !isRecordList(n)
	return !holdsMembers
}

// Words with which markup names a part of a thing, or what holds many of them.
var partWords = []string{
	"list", "grid", "container", "wrapper", "name", "title", "price", "image", "count", "form", "input", "actions", "page", "header", "body", "footer",
}

// namesOne reports whether an identifier names one such thing, as "product" and "product-card" do and "product-list" does not.
func namesOne(identifier, noun string) bool {
	said := splitIdentifier(identifier)
	if last := len(said) - 1; last > 0 && said[last] != noun && slices.Contains([]string{"item", "card", "row", "tile"}, said[last]) {
		said = said[:last]
	}
	if len(said) == 0 {
		return false
	}
	last := said[len(said)-1]
	return strings.HasSuffix(noun, last) && covers(said, noun) && !slices.Contains(partWords, last)
}

// likeliest keeps the sets that a person would take to be meant when the words do not say.
func (p *Page) likeliest(scope Match, sets []set, target *step.Target) []set {
	keep := func(test func(set) bool) { sets = preferring(sets, test) }
	keep(func(s set) bool { return !isTable(s.holder) || !isLayoutTable(s.holder) })
	keep(func(s set) bool { return !s.isAside() })
	if scope.Target == nil {
		sets = slices.DeleteFunc(sets, func(s set) bool { return isLinkBar(s.holder) || isMessage(s.holder) })
		keep(func(s set) bool { return p.layer(s.holder) == onTop })
	}
	keep(func(s set) bool {
		isOnlyBody := !s.stated && scope.title != nil && len(s.members) == 1 // of a titled panel
		return scope.Target != nil && s.holder == scope.Node && !isOnlyBody
	})
	specific := !slices.Contains(genericNouns, target.Noun)
	if specific {
		keep(func(s set) bool { return !isLinkBar(s.holder) })
		keep(func(s set) bool { return strings.HasPrefix(target.Noun, "product") && s.isPriced() })
		keep(func(s set) bool {
			return (len(s.members) > 0 || isTable(s.holder)) && covers(headWords(s.holder), target.Noun)
		})
	}
	keep(func(s set) bool {
		return (isTable(s.holder) || isDrawnTable(s.holder)) && (target.Role == step.Row || specific)
	})
	sets = withoutListsInRecords(sets)
	keep(func(s set) bool { return s.stated && !isLinkBar(s.holder) })
	keep(func(s set) bool { return len(s.members) > 0 })
	var outer []set
	for _, s := range sets {
		switch last := len(outer) - 1; {
		case last < 0 || !outer[last].holder.Contains(s.holder):
			outer = append(outer, s)
		case !s.stated && len(s.members) > 1 && slices.Contains(outer[last].members, s.holder) && s.members[0].Box.Height > 100:
			outer[last] = s // the rows of a grid hold its cards
		}
	}
	return outer
}

// withoutListsInRecords drops the lists that each of several cards has, as it is the cards that are counted.
func withoutListsInRecords(sets []set) []set {
	for _, outer := range sets {
		if len(outer.members) < 2 {
			continue
		}
		isInner := func(s set) bool { return s.stated && s.holder != outer.holder && outer.holder.Contains(s.holder) }
		if all(outer.members, func(member *element.Node) bool { return member.Box.Height < 400 && member.Find(hasListRole) != nil }) {
			return slices.DeleteFunc(slices.Clone(sets), isInner)
		}
	}
	return sets
}

func setsIn(scope Match) (sets []set) {
	for _, n := range scope.Nodes() {
		isPartOfTable := hasRole(n, "row", "rowgroup") || n.Tag == "tbody" || n.Tag == "thead"
		if n.Tag == "" || isPartOfTable || n.Is(element.Transparent|element.Clipped) {
			continue
		}
		if isTable(n) && isDetachedHeader(n) {
			continue
		}
		if isTable(n) {
			sets = append(sets, set{n, dataRows(n), true})
		} else if hasListRole(n) {
			sets = append(sets, set{n, listItems(n), true})
		} else if isDrawnTable(n) {
			sets = append(sets, set{n, drawnRows(n), true})
		} else if starts := gridRowStarts(n); len(starts) > 0 {
			sets = append(sets, set{n, starts, true})
		} else if members := repeatedChildren(n, n == scope.Node && scope.Target != nil && scope.title == nil); len(members) > 0 && !scope.hasTitleIn(members[0]) {
			sets = append(sets, set{n, members, members[0].Role == "article"})
		}
	}
	return sets
}

// hasTitleIn reports whether the element holds a section's own title, and so is not one of the things in that section.
func (m Match) hasTitleIn(n *element.Node) bool { return m.title != nil && n.Contains(m.title) }

func holdsItems(scope Match) bool {
	return slices.ContainsFunc(setsIn(scope), func(s set) bool { return !inRole(s.holder, "toolbar", "tablist") })
}
