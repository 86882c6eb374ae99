package english

import (
	"slices"

	"sayso/internal/step"
)

func countingForms() topic {
	windows := func(a args) []step.Command {
		amount := arg[step.Amount](a, "amount")
		return commands(step.Compare{Polarity: a.polarity(), Source: step.Source{Kind: step.Windows}, Op: amount.Op, Want: amount.N})
	}
	const tabs = "([open] browser (tab|tabs)|[open] [browser] (window|windows)|open (tab|tabs))"
	return topic{title: "Checking counts and order", statements: slices.Concat(commandForms{
		{
			pattern: "(" + viewer + "|" + existing + "|[$actor] <does> (only|just) $see|there should only be|$actor <does> $have|should (have|be)) {<amount> <counted>} [$shown] [<place>]", cost: -lessLikely, build: count,
			help:     "Count elements. A table's header row does not count.",
			examples: examples("There are 3 rows in the table", "The Fruit list has at least 2 items", "I should see 3 Edit links", "There should be 1 browser tab"),
		},
		{pattern: "<amount> <counted> in <container>|<container> (down|back) to <amount> <counted>", cost: doubtful, last: true, build: func(a args) []step.Command {
			if a.whole.from > 0 || !a.element("container").isA(step.Table, step.List) {
				return nil // with no verb, only a whole step is plainly a check
			}
			return count(a)
		}},
		{pattern: "(is|are) there <amount> <counted>|<amount> <counted> (<be> ($shown|left|remaining)|<does> ($appear|remain~|match~)) [<place>]|<amount> <counted> <be> <place>", build: count},
		{pattern: "<container> (<does> [only|just] ($have|$hold|$show)|<be> (down|back) to) {<amount> <counted>} [in it]", cost: -doubtful, build: count},
		{pattern: "(" + viewer + "|" + existing + ") <holder:shown> (with|containing|of) <amount> <counted>", cost: -lastResort, build: func(a args) []step.Command {
			if holder := a.target("holder"); holder.Noun == "" || isControl(holder.Role) && holder.Role != step.Dropdown || a.negated() {
				return nil
			}
			if a.element("holder").isMember() && a.element("counted").is(guessed) { // a row prints its number of replies, and does not hold them
				return commands(step.See{Text: a.p.value(span{a.span("amount").from, a.span("counted").to}), In: a.target("holder")})
			}
			return commands(step.Count{Target: within(a.target("counted"), &element{Target: step.Target{In: a.target("holder")}}), Amount: arg[step.Amount](a, "amount")})
		}},
		{pattern: "<amount> <counted> <does> ($have [the] (status|state|label|tag)|$show|$hold) <text>", cost: -margin, build: func(a args) []step.Command {
			members := a.element("counted")
			if !members.isMember() || members.Holding != nil || !a.isLabel("text") || a.negated() {
				return nil
			}
			return commands(step.Count{Target: &members.with(func(e *element) { e.Holding = a.value("text") }).Target, Amount: arg[step.Amount](a, "amount")})
		}},
		{pattern: "(<amount> (element|elements)|nothing|no (element|elements)) <does> match~ <quoted>", cost: -lastResort, build: func(a args) []step.Command {
			query, amount := guessSelector(a.value("quoted").String()), arg[step.Amount](a, "amount")
			if !a.has("amount") {
				amount = step.Amount{Op: step.Equals, N: step.Text("0")}
			}
			if query == nil {
				return nil
			}
			return commands(step.Count{Polarity: a.polarity(), Target: &step.Target{Query: query}, Amount: amount})
		}},
		{pattern: "<amount> <counted> <be> <state>", build: func(a args) []step.Command {
			target := *a.target("counted")
			if target.State != "" || a.element("counted").is(guessed) {
				return nil
			}
			target.State = arg[step.State](a, "state")
			return commands(step.Count{Polarity: a.polarity(), Target: &target, Amount: arg[step.Amount](a, "amount")})
		}},
		{pattern: "(no|none of the) <counted> <be> <state>", cost: -lastResort, build: func(a args) []step.Command {
			target := *a.target("counted")
			if target.State != "" || a.element("counted").is(guessed) || a.negated() {
				return nil
			}
			target.State = arg[step.State](a, "state")
			return commands(step.Count{Target: &target, Amount: step.Amount{Op: step.Equals, N: step.Text("0")}})
		}},
		{pattern: existing + " <amount> (" + tabs + " [open]|(tab|tabs) open)|<amount> (" + tabs + "|tabs) <be> open", cost: -lastResort, build: windows},
		{pattern: "[a] new $window (<be> (open|opened)|<does> (open~|appear~))", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Compare{Polarity: a.polarity(), Source: step.Source{Kind: step.Windows}, Op: step.AtLeast, Want: step.Text("2")})
		}},
	}, orderForms(), positionForms()), pairs: listingForms()}
}

func count(a args) []step.Command {
	counted, amount, container := a.element("counted"), arg[step.Amount](a, "amount"), a.element("container")
	target := &counted.Target
	lacksPlural := container != nil && counted.Name == nil && counted.isA(step.Link, step.Row, step.Option, step.Checkbox, step.Image)
	if one := amount.N.String() == "1"; !one && !counted.is(plural) && !lacksPlural && counted.Query == nil {
		return nil
	}
	if container != nil {
		provesNothing := counted.is(guessed) && container.Noun == "" && a.p.word(a.span("amount"), 0) == "0"
		if provesNothing || container.isPage() || counted.In != nil && counted.In.Same {
			return nil
		}
		target = within(target, &element{Target: step.Target{In: &container.Target}})
	}
	return commands(step.Count{Polarity: a.polarity(), Target: target, Amount: amount})
}

func orderForms() commandForms {
	const (
		lies    = "(<be> [$shown|located|positioned|placed]|<does> ($appear|come~|sit~))"
		inOrder = "in (this|that|the following) order"
	)
	order := func(swap bool) func(args) []step.Command {
		return func(a args) []step.Command {
			targets := []*step.Target{a.target("subject"), a.target("other")}
			side := arg[step.Side](a, "side")
			one, other := a.element("subject"), a.element("other")
			if one.is(every) || one.depicted() || other.is(every) || other.refersBack() || a.p.isMeasure(a.span("other")) || a.p.tellsWhen(a.span("other")) {
				return nil
			}
			if side == step.Beside || a.has("side") && (isWording(targets[0].Role) || a.p.word(a.span("side"), 0) == "under") {
				if a.negated() && side != step.Beside {
					return nil
				}
				var seen []step.Command
				for _, c := range neighbouring(one, other, side, a.p.word(a.span("side"), 0)) {
					seen = append(seen, sighting(c.value, a.polarity())...)
				}
				return seen
			}
			if swap {
				slices.Reverse(targets)
			}
			return commands(step.Order{Polarity: a.polarity(), Targets: targets, Side: side})
		}
	}
	return commandForms{
		{
			pattern: "(<subject> " + lies + " [directly|just] <side> <other:subject>|<subject> " + lies + " (before|ahead of) <other:subject>) [<place>]", cost: -unlikely, build: order(false),
			help:     "Check where things lie, or how a column or list is sorted.",
			examples: examples(`"Apples" appears above "Cherries"`, "Apples, Bananas and Cherries are in this order", "The table is sorted by Price in descending order"),
		},
		{pattern: "<subject> <does> precede~ <other:subject> [<place>]", build: order(false)},
		{pattern: "<subject> " + lies + " after <other:subject> [<place>]", build: order(true)},
		{pattern: "[$actor] <does> $see <subject> after <other:subject> [<place>]", build: order(true)},
		{pattern: "[$actor] <does> $see <subject> (before|followed by) <other:subject> [<place>]", build: order(false)},
		{pattern: "<series> " + lies + " " + inOrder + " [from <way>] [<place>]|" + viewer + " <series> [,] " + inOrder, cost: -margin, build: inSeries},
		{pattern: "(the <what:word> " + lies + " in (the|this|the following) order|the order (<be>|of the <what:word> <be>)) [:] <series>", cost: -margin, build: inSeries},
		{pattern: "<container> <does> ($show|$hold) <series> [,] (" + inOrder + "|in order)", cost: -margin, build: inSeries},
		{pattern: "<sorted> <be> (sorted|ordered) (by <name> [,] [<sorting>]|[<sorting>] [by <name>])|<sorted> (<be> [$shown]|<does> (go~|run~)) <sorting>", cost: -unlikely, build: sorted},
	}
}

// tellsWhen is true of the end of "after reloading the page" and "after the row is added", which is no element.
func (p *parser) tellsWhen(s span) bool {
	first := p.tokens[s.from]
	isReload := !first.marked && first.startsWith("reload refresh")
	return p.before(s).among("after before") && (isReload || first.plain(article) && p.has(s, copula))
}

var wayWords = synonyms[step.Side]{
	{step.Above, "top to bottom"}, {step.Below, "bottom to top"}, {step.LeftOf, "left to right"}, {step.RightOf, "right to left"},
}

// series reads "A, B and C" as the best reading of each.
func (p *parser) series(s span) []choice {
	var targets []*step.Target
	for from, at := s.from, s.from+1; at <= s.to; at++ {
		next := p.afterJoint(at, s.to)
		if next == at && at < s.to {
			continue
		}
		item := p.as("subject", span{from, at})
		if item == nil {
			return nil
		}
		targets, from, at = append(targets, &item[0].value.(*element).Target), next, next
	}
	if len(targets) < 2 {
		return nil
	}
	return only(targets, 0)
}

func inSeries(a args) []step.Command {
	order := step.Order{Polarity: a.polarity(), Targets: arg[[]*step.Target](a, "series"), Side: arg[step.Side](a, "way")}
	if container := a.element("container"); container != nil {
		return inPlace(order, &element{Target: step.Target{In: &container.Target}})
	}
	return commands(order)
}

func sortable(e *element) (int, bool) {
	holds := e.isA(step.Table, step.List, step.Column, step.Dropdown)
	if e.is(plural) && e.isA(step.Row, step.Item, step.Option) {
		return 0, true
	}
	return 0, e.bare() && !e.is(plainName) || holds && !e.is(plural)
}

func sorted(a args) []step.Command {
	e := a.element("sorted")
	target := &e.Target
	switch {
	case a.has("name") && e.Role == step.Column, a.phrase("name") == "relevance", a.phrase("name") == "popularity":
		return nil
	case !a.has("name") && e.bare():
		target = &e.as(step.Column, "column").Target
	case !a.has("name") && e.is(guessed) && classes()[e.Noun]&attribute != 0:
		target = &step.Target{Role: step.Column, Noun: "column", Column: step.Text(e.Noun), In: e.In} // "the prices"
	case a.has("name") && e.is(plural):
		target = &step.Target{Role: step.Column, Noun: "column", Column: a.value("name"), In: e.In}
	case a.has("name"):
		target = &step.Target{Role: step.Column, Noun: "column", Column: a.value("name"), In: target}
	}
	return commands(step.Sorted{Polarity: a.polarity(), Target: target, Descending: arg[bool](a, "sorting")})
}
