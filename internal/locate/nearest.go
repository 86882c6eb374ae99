package locate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Nearest lists the elements most like a target that was not found, and says how many of its kind there are.
// In a small container it lists what there is, however unlike.
func (p *Page) Nearest(target *step.Target, use Use) (nearest []*element.Node, ofItsKind int) {
	const mostListed, mostCompared = 3, 2000
	isCandidate := func(n *element.Node) bool { return usable(n) && isOfKind(n, target, use) }
	candidates := collect(Match{Node: p.Root()}, isCandidate)
	listsAny := use == Fill
	if scopes, _ := p.Scopes(target); target.In != nil && len(scopes) == 1 {
		if inside := withoutWrappers(collect(scopes[0], isCandidate)); len(inside) > 0 && len(inside) <= mostListed {
			candidates, listsAny = inside, true
		}
	}
	wanted := words.Fold(p.text(slices.Concat(target.Name, target.Holding, target.Column)))
	likeness := map[*element.Node]float32{}
	for _, m := range candidates[:min(mostCompared, len(candidates))] {
		name := Name(m.Node)
		if isRowRole(target.Role) {
			name = rowWords(m.Node)
		}
		if score := Likeness(wanted, words.Fold(words.Clip(name, 80))); score > 0.35 || wanted == "" || listsAny {
			likeness[m.Node], nearest = score, append(nearest, m.Node)
		}
	}
	slices.SortStableFunc(nearest, func(a, b *element.Node) int { return cmp.Compare(likeness[b], likeness[a]) })
	return nearest[:min(mostListed, len(nearest))], len(candidates)
}

func isOfKind(n *element.Node, target *step.Target, use Use) bool {
	switch role := target.Role; {
	case isRowRole(role):
		return hasRole(n, "row", "listitem", "article") && isRecord(n)
	case role == step.Cell:
		return isWordedHeader(n)
	case containerTests[role] != nil:
		return containerTests[role](n)
	case role == step.Section, role == step.Column, role == step.Heading, use == Contain:
		return isTitle(n)
	case use == Fill && (role == step.AnyRole || role == step.Field):
		return IsField(n)
	}
	return fitOf(n, target.Role, use) >= tolerable && n.Control == nil
}

// Likeness scores two folded texts from 0 to 1, by spelling or by shared words.
func Likeness(a, b string) float32 {
	spelling, _ := edlib.StringsSimilarity(a, b, edlib.OSADamerauLevenshtein)
	mine, theirs := strings.Fields(a), strings.Fields(b)
	shared := 0
	for _, word := range mine {
		shared += count(slices.Contains(theirs, word))
	}
	return max(spelling, 2*float32(shared)/float32(max(1, len(mine)+len(theirs))))
}
