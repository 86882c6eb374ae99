package english

import (
	"cmp"
	"slices"

	"sayso/internal/step"
	"sayso/internal/words"
)

// reportingForms check a message that is retold and not quoted. Any form for a quoted message will do for the rest.
func reportingForms() []form[meaning] {
	return []form[meaning]{{
		pattern: "<head:words> something like <quoted> [<tail:words>]", cost: -2 * lastResort, build: retold,
		help:     "Retell a message. Its words of sense must be in one clause of the page, in order, and denied or not as yours are.",
		examples: examples("The page says that it is in stock", `The page says something like "they are in stock"`),
	}}
}

func retold(a args) (all []meaning) {
	quoting := a.p.joined([]span{a.span("head"), {a.span("quoted").from, a.whole.to}})
	for _, m := range a.p.readOther(quoting, "statement", a.whole) {
		at := slices.IndexFunc(m, func(c clause) bool { return asReport(c.options[0].value, a.value("quoted")) != nil })
		if at < 0 {
			continue
		}
		var options []option
		for _, o := range m[at].options {
			if report := asReport(o.value, a.value("quoted")); report != nil {
				if see, isText := report.(step.See); isText {
					see.In = cmp.Or(see.In, messageNamedIn(a)) // a retelling is too loose to be sought in all the page
					if cue := a.p.text[:a.p.bytes(a.span("quoted")).Start]; words.Contains(cue, "confirms") || words.Contains(cue, "confirming") {
						see.Tone = "success"
					}
					report = see
				}
				options = append(options, option{report, o.cost})
			}
		}
		m[at].options = options
		all = append(all, m)
	}
	return all
}

func messageNamedIn(a args) *step.Target {
	for head := a.span("head"); head.len() > 0; head = head.after(1) {
		if n := a.p.noun(head.first()); n != nil && n.roles[0] == step.Message {
			return &step.Target{Role: step.Message, Noun: n.singular}
		}
	}
	return nil
}

// asReport loosens a check for some words, or gives nil for any other command. That a retelling is absent proves nothing.
func asReport(command step.Command, said step.Value) step.Command {
	if moodOf(command) != affirms {
		return nil
	}
	switch c := command.(type) {
	case step.See:
		if c.Reported = true; c.Times == nil && slices.Equal(c.Text, said) {
			return c
		}
	case step.Visible:
		if holder := *c.Target; slices.Equal(holder.Holding, said) {
			holder.Holding = nil
			return step.See{Text: said, In: &holder, Reported: true}
		}
	case step.Compare:
		isPart := (c.Op == step.Shows || c.Op == step.Contains) && slices.Equal(c.Want, said) && !c.All
		switch {
		case isPart && c.Source.Kind == step.Content && (c.Source.Target.Role == step.Message || c.Source.Target.Role == step.Dialog):
			return step.See{Text: said, In: c.Source.Target, Reported: true} // it may have gone already
		case isPart:
			c.Op, c.Reported = step.Shows, true
			return c
		}
	}
	return nil
}

// leadingReports find a retelling by its cue, and by its having a verb and no capital.
func leadingReports() []paraphrase {
	const (
		hearer  = "(me|you|us|the user|user|users)"
		tells   = "(say~|state|states|(tell~|inform~|remind~) " + hearer + "|warn~ [" + hearer + "]|confirm~|report|reports|explain~|indicate~|complain~|mention~|note|notes|announce~)"
		telling = "(saying|stating|(telling|informing|reminding) " + hearer + "|warning " + hearer + "|confirming|reporting|explaining|indicating|complaining|mentioning|noting|(that|which) (says|states))"
		report  = `something like "<words>"`
	)
	speakerRetells := func(a args) bool { return isSpeaker(a) && retells(a) }
	speakerAsks := func(a args) bool { return a.p.tokens[a.span("words").from].among("whether if") && speakerRetells(a) }
	return []paraphrase{
		{`{` + telling + ` [that] <words>} [<be> $shown|<does> $appear] <last>`, `saying ` + report, retells, `A warning explaining that the code has expired is shown`},
		{`{` + tells + ` [that] <words>} <last>`, `says ` + report, speakerRetells, `A toast tells you that the draft was sent`},
		{`{(ask|asks) [` + hearer + `] <words>} <last>`, `says ` + report, speakerAsks, `The dialog asks whether you are certain`},
		{`{asking [` + hearer + `] <words>} <last>`, `saying ` + report, speakerAsks, `A dialog opens asking if you want to leave`},
		{`(message|error|warning|notice|notification|alert) {that <words>} [<be> $shown|<does> $appear] <last>`, `saying ` + report, func(a args) bool {
			first := a.p.tokens[a.span("words").from]
			return retells(a) && (first.is(article|pronoun) || first.marked) // "a message that says" has no subject of its own
		}, `I get a notice that the file is too large`},
		{`<start> {$actor <be> (told|warned|informed|notified|reminded) [that] <words>} <last>`, `the page says ` + report, retells, `I am told that the basket is full`},
	}
}

// isSpeaker reports whether the clause so far names a message or a page, and is not just "Confirm that" or "I note that".
func isSpeaker(a args) bool {
	lead := a.p.clauseBefore(a.span("replaced").from)
	for at := lead.from; at < lead.to; at++ {
		if n := a.p.noun(span{at, at + 1}); n != nil && n.isA(step.Message, step.Dialog, step.Tooltip) || a.p.tokens[at].among("page screen app system site it") {
			return !a.p.before(a.span("replaced")).is(conjunction | separator)
		}
	}
	return false
}

func retells(a args) bool {
	p, s := a.p, a.span("words")
	lead := span{0, a.span("replaced").from}
	if s.len() < 2 || p.has(p.clauseBefore(lead.to), negation) || p.isActedOn(lead.to) && !p.says(lead, "and") || p.phrase(span{s.from, s.from + 2}) == "something like" {
		return false
	}
	isCued := p.before(s).word == "that" || p.tokens[s.from].among("whether if")
	startsAsReport := !p.tokens[s.from].marked && p.word(s, 0) != "that" || isCued
	for at := s.from + 1; at < s.to; at++ {
		t := p.tokens[at]
		if !t.marked && t.among("shown displayed visible appear appears , ; but") || p.startsClause(at, s.to) {
			return false
		}
	}
	hasVerb := p.isSentence(s) || p.has(s, negation) || isCued
	return startsAsReport && hasVerb && (!p.endsInNamedPlace(s) || p.word(s, s.len()-2) == "this")
}
