package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// A step may say why it is taken. That is dropped only where it asks for nothing, and does not tell which element is meant.

// purposeful drops the reason for an action, unless the reason is what tells which element is meant.
func purposeful(a args) []meaning {
	action := arg[meaning](a, "action")
	switch c := action[len(action)-1].options[0].value.(type) {
	case step.Press, step.Scroll, step.Travel, step.Submit:
	case step.Click, step.Hover, step.Expand:
		if e := (&element{Target: *targetOf(c)}); !e.picked() && e.Query == nil && !e.Same && e.Noun != "logo" {
			return nil
		}
	default:
		return nil
	}
	return []meaning{action}
}

// isOnlyAim is true of "submit the form" and "mark all as done", which name nothing that a click on a button would leave out.
func (p *parser) isOnlyAim(s span) bool {
	const most = 6
	if first := p.tokens[s.from]; s.len() > most || classes()[strings.TrimSuffix(first.word, "s")]&reason == 0 && !first.startsWith("submit mark") {
		return false
	}
	names := p.hasQuotation(s) || s.len() > 1 && p.isLabel(s.last())
	return !names && !p.has(s, conjunction|separator|subordinator|command)
}

// seenForUse drops what a control is for, where its name or its kind already tells which it is.
func seenForUse(a args) []meaning {
	check := arg[meaning](a, "check")
	seen, isSeen := check[len(check)-1].options[0].value.(step.Visible)
	if !isSeen || seen.Not || !isControl(seen.Target.Role) || !(&element{Target: *seen.Target}).isNamedControl() {
		return nil
	}
	endsInNoun := a.p.noun(a.span("check").last()) != nil
	if !endsInNoun || seen.Target.Role == step.Link && a.has("purpose") {
		return nil
	}
	return []meaning{check}
}

// activity reads what something is for: "entering addresses", "signing in".
func (p *parser) activity(s span) []choice {
	first := p.tokens[s.from]
	stem, isGerund := strings.CutSuffix(first.word, "ing")
	if !isGerund || first.marked || s.len() == 1 && !first.among("deleting saving submitting editing searching") || p.has(s, conjunction|separator|copula|modal) {
		return nil
	}
	if !first.is(verb) && (classes()[stem]|classes()[stem+"e"])&(verb|reason) == 0 {
		return nil
	}
	return only(true, 0)
}

// withoutInput reads "Click Save without entering a name", whose second half asks that nothing be done.
func withoutInput(a args) []meaning {
	action := arg[meaning](a, "action")
	switch action[len(action)-1].options[0].value.(type) {
	case step.Click, step.Submit, step.Press:
		if !a.has("raw") || a.phrase("raw") == "any changes" || !a.holds("raw", separator|command|modal|copula|subordinator|predicate) && !a.p.has(a.span("raw").after(1), verb) && !strings.Contains(a.phrase("raw"), "then") {
			return []meaning{action}
		}
	}
	return nil
}

// purpose reads why an action is taken, where that asks for nothing more: "open the branch list".
func (p *parser) purpose(s span) []choice {
	toldOfActor := p.before(s).word != "to" && classes()[strings.TrimSuffix(p.word(s, 0), "s")]&reason != 0
	if s.len() == 0 || !p.tokens[s.from].is(reason) && !toldOfActor {
		return nil
	}
	asksMore := p.has(s.after(1), conjunction|separator|subordinator|command|copula|modal) ||
		slices.ContainsFunc(p.in(s), func(t token) bool { return t.among("each every") })
	endsLabel := p.capitalised(s.from) && !p.has(s, determiner) // "Proceed to Pay"
	if asksMore || endsLabel {
		return nil
	}
	return only(true, 0)
}
