package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// People add a word to a name to say what the thing is, or whose: "order #1043", "the Pro plan", "Billing Street".
// Such a name is looked for without that word, which the page must then bear out.

// Nouns for a kind of thing on a page, which say nothing that its name does not.
var (
	pageKindNouns = []string{"step", "tag", "chip", "plan", "value", "amount", "setting", "filter", "folder", "file", "node", "swatch", "method", "slot", "count"}
	dataKindNouns = []string{
		"user", "customer", "member", "contact", "account", "project", "task", "todo", "issue", "ticket", "product", "order", "invoice",
		"page", "post", "article", "note", "document", "comment", "category", "group", "role", "label", "event", "board",
	}
	// Words that change which thing is meant, and that no title over it bears out.
	neverQualifiers = []string{"new", "add", "create", "edit", "save", "old", "all", "next", "previous", "first", "last"}
)

// qualifiedName is a name cut into the part that the page shows and the words that were added.
type qualifiedName struct {
	core, added string
	trailing    bool
}

func cutQualifiers(name string) (cuts []qualifiedName) {
	parts := strings.Fields(name)
	join := func(parts []string) string { return strings.Join(parts, " ") }
	switch last := len(parts) - 1; {
	case last == 0 && strings.HasPrefix(name, "#"):
		return []qualifiedName{{core: name[1:]}}
	case last < 1 || last > 5:
		return nil
	case last > 1:
		cuts = append(cuts, qualifiedName{join(parts[2:]), join(parts[:2]), false})
		fallthrough
	default:
		rest := strings.TrimPrefix(join(parts[1:]), "#") // a page may show the number with or without its sign
		cuts = slices.Insert(cuts, 0, qualifiedName{join(parts[:last]), parts[last], true}, qualifiedName{rest, parts[0], false})
	}
	return slices.DeleteFunc(cuts, func(cut qualifiedName) bool {
		said := words.Split(cut.added)
		return hasDigit(cut.added) || anyIn(said, negations) || anyIn(said, otherActions) || anyIn(said, neverQualifiers)
	})
}

// orQualified tries a target that was not found again, as a name with a word added. Quotes forbid that.
func (p *Page) orQualified(failed Found, target *step.Target, use Use, find func(*step.Target) Found) Found {
	if target.Quoted || target.Query != nil || target.Ordinal != 0 || failed.Missing != target {
		return failed
	}
	shorter := *target
	name := &shorter.Name
	if isRowRole(target.Role) && len(target.Holding) > 0 {
		name = &shorter.Holding
	} else if target.Role == step.Cell && len(target.Column) > 0 {
		name = &shorter.Column
	}
	for _, cut := range cutQualifiers(p.text(*name)) {
		if use != Fill && cut.added != "swatch" && !words.Contains(p.Root().Text(), cut.core) {
			continue
		}
		*name = step.Text(cut.core)
		matches := slices.DeleteFunc(find(&shorter).All, func(m Match) bool { return !isGist(m) || !p.bearsOut(cut, m, use) })
		for i := range matches {
			matches[i].Grade, matches[i].Target = Hinted, target
		}
		if len(matches) > 0 {
			return Found{All: matches, Best: p.best(matches, target, use)}
		}
	}
	return failed
}

func isGist(m Match) bool { return m.Grade >= Piece || m.Grade == Part && !m.loose && IsField(m.Node) }

// bearsOut reports whether the words added to a name are true of the element that has the rest of it.
func (p *Page) bearsOut(cut qualifiedName, m Match, use Use) bool {
	kind, n := words.Singular(words.Fold(cut.added)), m.Node
	isNumbered, isCommonNoun := hasDigit(cut.core), cut.added == strings.ToLower(cut.added)
	namesKind := slices.Contains(pageKindNouns, kind) || slices.Contains(dataKindNouns, kind)
	switch core := (phrase{spell(cut.core)}); {
	case cut.added == "": // "#3" is the 3 that begins a row
		row := repeatedRowOf(n)
		return isNumbered && row != nil && goesBy(row, core)
	case isRowRole(m.Target.Role):
		if cell := cellHolding(n, core); cell != nil && covers(wordsOver(cell), cut.added) {
			return true
		}
		isKindAndName := (isNumbered || isCommonNoun) && goesBy(n, core)
		return isKindAndName && (namesKind || p.callsRows(n, cut.added))
	case cut.trailing && isCommonNoun && slices.Contains(pageKindNouns, kind):
		return true
	case words.Equal(cut.core, "total") && slices.Contains([]string{"order", "cart", "basket", "invoice"}, kind):
		return true
	case cut.trailing && unitOf(n) == kind: // "the expiry month"
		return true
	case m.Target.Role == step.Cell:
		return false
	case cut.trailing && isCommonNoun && leadsSomewhere(n) && covers(splitIdentifier(n.Href), cut.added): // a link to /forum/7
		return true
	case cut.trailing && isCommonNoun && use != Read && use != Contain && orAbove(n, 3, func(outer *element.Node) bool { return covers(marks(outer), kind) }):
		return true
	case use == Contain:
		isCard := repeatedRowOf(n) == n && n.Box.Height > 60 && !words.Contains(n.Parent.Text(), cut.added) // one of many such things
		return isCommonNoun && (namesKind || cut.trailing && (isCard || p.callsRows(n, cut.added)))
	case use == Read && m.Target.Role == step.AnyRole && m.fit == plain && !isNumbered:
		return false // "Order shipped" is not any "Shipped" under the heading Orders
	}
	const longestTitle = 4 // a longer one only mentions the word
	title := headWords(n)
	return covers(wordsOver(n), cut.added) || len(title) <= longestTitle && covers(title, cut.added)
}

// callsRows reports whether a noun is what the page calls a row and its like. One that stands in the rows is part of a name.
func (p *Page) callsRows(row *element.Node, noun string) bool {
	if covers(append(p.topic(), headWords(row)...), noun) {
		return true
	}
	mentions := func(n *element.Node) bool { return covers(words.Split(n.Text()), noun) }
	return repeatedRowOf(row) == row && !mentions(row.Parent) && mentions(p.Root())
}

// goesBy reports whether a row has that name: as its first words, or as its title.
func goesBy(row *element.Node, name phrase) bool {
	title := row.Find(isTitle)
	return name.grade(RowName(row)) == Whole || title != nil && name.grade(title.Text()) == Whole
}

func cellHolding(row *element.Node, name phrase) *element.Node {
	return row.Find(func(n *element.Node) bool { return isCell(n) && name.grade(n.Text()) == Whole })
}

// wordsOver is the header of the column that an element lies in.
func wordsOver(n *element.Node) []string {
	if cell := n.Closest(isCell); cell != nil {
		if header := headerOver(cell); header != nil {
			return words.Split(header.Text())
		}
	}
	return nil
}

// headWords is the nearest title over an element.
func headWords(n *element.Node) []string {
	if title := titleOver(n); title != nil {
		return words.Split(title.Text())
	}
	return nil
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func anyIn(said, list []string) bool {
	return slices.ContainsFunc(said, func(word string) bool { return slices.Contains(list, word) })
}
