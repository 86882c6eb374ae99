package english

import (
	"slices"

	"sayso/internal/step"
)

func conditionalForms() []form[meaning] {
	const otherwise = "[[,|;|.] (otherwise|else|or else|if not) [,] <else:steps>]"
	return []form[meaning]{
		{
			pattern: "if <condition:steps> [,] [then] <steps> " + otherwise, last: true, build: conditional(false),
			help: "Act only if something holds once the page has settled.",
			examples: examples("If the cookie banner appears, dismiss it", "Click Accept all if it is visible",
				`If "Sold out" is shown, click Notify me, otherwise click Save`),
		},
		{pattern: "<steps> [,] [only] if <condition:steps> " + otherwise, last: true, build: conditional(false)},
		{pattern: "unless <condition:steps> , <steps>|<steps> [,] unless <condition:steps>", last: true, build: conditional(true)},
		{pattern: "<action> [,] if ([it is|it's|one is|there is one] ($shown|prompted|asked)|(it|one) (appears|exists|shows up|pops up)|any|there is one|needed|necessary)", last: true, cost: -margin, build: ifPresent},
		{pattern: "(close~|dismiss~) any [open] <kind:raw>", last: true, build: func(a args) []meaning {
			for _, c := range a.p.as("simple", a.span("kind")) {
				if e := c.value.(*element); e.isA(step.Dialog, step.Message) && !e.is(plural) {
					return whereShown(a, meaning{newClause(a.whole, step.Dismiss{Target: &e.Target})})
				}
			}
			return nil
		}},
		{pattern: "if ($shown|prompted) , <action>", last: true, build: ifPresent},
	}
}

func conditional(unless bool) func(args) []meaning {
	return func(a args) []meaning {
		condition, then := arg[[]meaning](a, "condition"), arg[[]meaning](a, "steps")
		if !condition[0].onlyChecks() || (then[0].onlyChecks() && a.span("steps").from < a.span("condition").from && a.p.tokens[a.span("condition").from-2].is(verb)) {
			return nil
		}
		if a.span("steps").from < a.span("condition").from {
			condition = referBack(condition, then[0][len(then[0])-1])
		} else {
			then = referBack(then, condition[0][len(condition[0])-1])
		}
		c := step.If{Condition: a.p.readings(condition), Then: a.p.branch(then), Else: a.p.branch(arg[[]meaning](a, "else"))}
		if unless {
			c.Then, c.Else = nil, c.Then
		}
		return []meaning{{newClause(a.whole, c)}}
	}
}

func ifPresent(a args) []meaning { return whereShown(a, arg[meaning](a, "action")) }

// whereShown does an action only if its element is on show.
func whereShown(a args, action meaning) []meaning {
	condition := clause{span: action[0].span}
	for _, o := range action[0].options {
		if target := targetOf(o.value); target != nil && !target.Same {
			condition.options = append(condition.options, option{step.Visible{Target: target}, o.cost})
		}
	}
	if condition.options == nil {
		return nil
	}
	c := step.If{Condition: a.p.readings([]meaning{{condition}}), Then: a.p.branch([]meaning{action})}
	return []meaning{{newClause(a.whole, c)}}
}

// branch is part of the sentence as a step of its own. It keeps the whole text, which its spans refer to.
func (p *parser) branch(meanings []meaning) []step.Step {
	if meanings == nil {
		return nil
	}
	return []step.Step{{Text: p.text, Readings: p.readings(meanings)}}
}

// referBack makes "it" in the first clause of each meaning stand for the element of another clause.
func referBack(meanings []meaning, antecedent clause) []meaning {
	meanings = slices.Clone(meanings)
	for i, m := range meanings {
		var options []option
		for _, o := range m[0].options {
			if it := targetOf(o.value); it == nil || !it.Same || it.Noun != "" {
				continue
			}
			for _, known := range antecedent.options {
				if target := targetOf(known.value); target != nil {
					options = append(options, option{retarget(o.value, func(*step.Target) *step.Target { return target }), o.cost + known.cost})
				}
			}
		}
		if options != nil {
			meanings[i] = slices.Clone(m)
			meanings[i][0].options = bestOptions(options)
		}
	}
	return meanings
}
