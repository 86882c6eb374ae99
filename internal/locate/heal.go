package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

// maxTitles is the most titled parts that a page may have for one of them to be healed. More are a list of data.
const maxTitles = 300

// Renaming is new words for a target.
type Renaming struct {
	Words   string
	Node    *element.Node
	Element element.Fingerprint
}

// Relocation is what became of a recorded element whose words no longer match.
type Relocation struct {
	Renaming   // the likeliest; Node is nil when nothing is plausible
	Confidence float64
	Evidence   []string
	Doubt      string     // why it may not be used; empty when it may
	Undecided  []Renaming // when there is doubt: those that no guard forbids, for a model to choose among
}

// Relocate looks for a recorded element under another name, inside the container that the target names.
// A heal is only new words: the page must settle them on the same element, as it would any others.
func (p *Page) Relocate(target *step.Target, use Use, recorded element.Fingerprint, threshold float64) Relocation {
	if use == Contain && recorded.Role != containerRole {
		use = Read
	}
	nodes, candidates := p.healCandidates(target, use, recorded)
	placed := target.In != nil || target.Near != nil
	if placed || target.Ordinal != 0 { // the step itself says which row or section
		recorded.Row, recorded.Within = keptIf(recorded.Row == recorded.Name, recorded.Row), ""
	}
	comparison := Compare(TraitsOf(recorded), candidates)
	comparison.titleRemains = slices.ContainsFunc(p.Nodes, func(n *element.Node) bool {
		return isTitle(n) && n.Visible() && words.Equal(n.Text(), recorded.Within) && n.Tag != "h1"
	})
	for i := range comparison.Signals {
		comparison.Signals[i][inNamedScope] = truth(placed)
	}
	contenders := comparison.contenders(Weights())
	for _, contender := range contenders[:min(len(contenders), maxUndecided)] {
		addCostly(&candidates[contender.Index].Fingerprint, nodes[contender.Index])
	}
	decision := comparison.Decide(Weights(), cmp.Or(threshold, DefaultThreshold))
	if decision.Index < 0 {
		return Relocation{}
	}
	found := Relocation{Confidence: decision.Confidence, Evidence: decision.Evidence}
	renaming, doubt := p.settle(target, use, comparison, nodes, decision.Index)
	found.Renaming, found.Doubt = renaming, cmp.Or(decision.Doubt, doubt)
	for _, index := range decision.Undecided {
		if other, doubt := p.settle(target, use, comparison, nodes, index); doubt == "" {
			found.Undecided = append(found.Undecided, other)
		}
	}
	return found
}

func keptIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func (p *Page) healCandidates(target *step.Target, use Use, recorded element.Fingerprint) (nodes []*element.Node, all []*Traits) {
	s, dialog := newSurvey(p.Tree), p.Dialog()
	scopes, _ := p.Scopes(target)
	for _, scope := range scopes {
		if recorded.Role == containerRole {
			parts := titledParts(scope)
			for _, part := range parts[:len(parts)*count(len(parts) <= maxTitles)] {
				nodes, all = append(nodes, part.title), append(all, TraitsOf(s.containerFingerprint(part)))
			}
			continue
		}
		for _, n := range scope.Nodes() {
			reachable := dialog == nil || recorded.Area != "dialog" || dialog.Contains(n)
			if isShownControl(n) && reachable && familyOfRole(roleForHealing(n)) == familyOfRole(recorded.Role) &&
				(isContainer(target) && target.Role != step.AnyRole || fitOf(n, target.Role, use) != unfit) {
				nodes, all = append(nodes, n), append(all, TraitsOf(s.fingerprint(n)))
			}
		}
	}
	return nodes, all
}

// settle finds the words for a candidate, and checks that they lead to it, or to a twin that is as likely.
func (p *Page) settle(target *step.Target, use Use, comparison *Comparison, nodes []*element.Node, index int) (Renaming, string) {
	candidate, weights := comparison.candidates[index], Weights()
	renaming, renamed := Renaming{Node: nodes[index]}, *target
	var best []Match
	for _, renaming.Words = range wordsFor(nodes[index], candidate) {
		renamed.Name = step.Text(renaming.Words)
		if best = p.Find(&renamed, use).Best; len(best) == 1 {
			break
		}
	}
	if len(best) != 1 {
		return renaming, "it has no name that singles it out"
	}
	renaming.Element, _ = p.Fingerprint(best[0])
	if candidate.Role == containerRole {
		return renaming, keptIf(!best[0].holds(nodes[index]), "its name means another part of the page")
	}
	reached := slices.Index(nodes, best[0].Node.Closest(isShownControl))
	if reached < 0 || comparison.candidates[reached].letters != candidate.letters ||
		comparison.Signals[index].Score(&weights)-comparison.Signals[reached].Score(&weights) > leastMargin {
		return renaming, "its name means another element"
	}
	renaming.Node = nodes[reached]
	addCostly(&comparison.candidates[reached].Fingerprint, renaming.Node)
	return renaming, comparison.objection(reached)
}

// wordsFor lists what a step could call a candidate: its name, or if it has none, what its markup says.
func wordsFor(n *element.Node, candidate *Traits) (all []string) {
	if hasWords(candidate.Name) {
		return []string{candidate.Name}
	}
	for _, mark := range slices.Concat(iconWordsOf(n), []string{candidate.ID, candidate.TestID, candidate.Field}, candidate.classes) {
		if namesSomething(mark) {
			all = append(all, strings.Join(markupWords(mark), " "))
		}
	}
	if candidate.Name != "" {
		all = append(all, candidate.Name)
	}
	return all
}

// Veto says how the recording shows that a step meant another element than the one that its words now match,
// or returns "". It never objects to a control of the recorded kind that has the whole name.
func (p *Page) Veto(m Match, recorded element.Fingerprint) string {
	was, control := familyOfRole(recorded.Role), m.Node.Closest(isShownControl)
	switch {
	case was == content:
		return p.containerVeto(m, recorded)
	case control == nil:
		return keptIf(m.fit == lastResort || m.Node.Closest(isTitle) != nil, "it is a heading, and the step was recorded on a control")
	}
	now := familyOfRole(roleForHealing(control))
	switch {
	case was == pressable && now == typeable && !control.Is(element.ReadOnly):
		return "it is a field, and the step was recorded on something to click"
	case was == typeable && now == pressable && !isDropdown(control):
		return "it is something to click, and the step was recorded on a field"
	case m.Grade == Whole || words.Equal(Name(control), recorded.Name) || strings.Contains(recorded.Name, secret.Mask):
		return ""
	}
	f := newSurvey(p.Tree).fingerprint(control)
	addCostly(&f, control)
	hadWholeName := p.phrase(m.Target.Name).grade(recorded.Name) == Whole
	return Compare(TraitsOf(recorded), []*Traits{TraitsOf(f)}).partialObjection(hadWholeName)
}

// containerVeto objects to a title that has only a part of the recorded one, and stood beside it then.
func (p *Page) containerVeto(m Match, recorded element.Fingerprint) string {
	if m.Grade == Whole {
		return ""
	}
	now, titled := p.Fingerprint(m)
	if !titled || words.Equal(now.Name, recorded.Name) {
		return ""
	}
	return keptIf(Compare(TraitsOf(recorded), []*Traits{TraitsOf(now)}).wasThere[0], wasAlreadyThere)
}

// Loading reports whether the page shows that more is on its way.
func (p *Page) Loading() bool {
	return slices.ContainsFunc(p.Nodes, func(n *element.Node) bool { return n.Tag != "" && n.Visible() && n.Value == "" && isSpinner(n) })
}
