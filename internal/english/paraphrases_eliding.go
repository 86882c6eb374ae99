package english

import (
	"sayso/internal/step"
	"sayso/internal/words"
)

// The second of two checks often leaves out what the first has said: "Ada is ticked and Bob unticked".

func leadingElisions() []paraphrase {
	const holds = "($show|$hold|$have)"
	return []paraphrase{
		{`<start> <container> <does> ` + holds + ` {<first:words> , not <other:words>} <end>`, `"<first>" but not "<other>"`, contrastsNames, `The list shows Green tea, not Black tea`},
		{`<start> {<container> <does> $show <first:words> as <value:word> and <other:words> as <second:word>} <end>`, `"<first>" in <container> is <value> and "<other>" in <container> is <second>`, contrastsNames, `The dialog shows Type as Large and Colour as Red`},
		{`<start> {<target> <be> <label> (at|for) <figure>} <end>`, `<target> <be> <label> and <target> shows <figure>`, picksRecord, `The first row is now Teapot at 24.00`},
		{`<start> {<container> <does> ` + holds + ` [a row [for]] <key:word> with the value <value:word>} <end>`, `the row for "<key>" in <container> shows "<value>"`, func(a args) bool {
			return affirmed(a) && a.target("container").Role == step.Table
		}, `The Labels table shows team with the value sales`},
		{`$see {<quoted> and the <known> <label> <place>} <end>`, `<quoted> and i see <label> <place>`, func(a args) bool { return !a.p.has(a.whole, negation) }, `I see "Hello" and the name Ada in the header`},
		{`<start> {<label> <be> <ordinal> and <other:label> <second:be> <next:ordinal>} <end>`, `<label> <be> listed <ordinal> and <other> <second> listed <next>`, func(a args) bool { return !a.isLabel("ordinal") && !a.isLabel("next") }, `Teapot is first and Mug is last`},
	}
}

func elidingParaphrases() []paraphrase {
	return []paraphrase{
		{`<be> <state> [,] (and|but|while) <label> {} <other:state> <end>`, `is`, affirmed, `Milk should be ticked and Sugar unticked`},
		{`expect~ <first:words> (and|but) {} <words> to (be|remain|stay|appear|show)`, `expect`, func(a args) bool { return a.p.says(a.span("first"), "to") && !a.holds("words", verb) }, `Expect Teapot to be gone and Mug to be shown`},
		{`to {(remain|stay)} <end>`, `be shown`, func(a args) bool { return a.p.tokens[0].startsWith("expect") }, `Expect Mug to remain`},
		{`the <possessive> <words> (and|,) {its} <name> <be>`, `the`, ownedByThing, `The order's status is "Open" and its owner is "Ada"`},
		{`<start> {its} <name> <does> ($hold|$show)`, `the`, func(a args) bool { return a.span("name").len() == 1 }, `Verify that its log contains ada@example.com`},
		{`there <be> <words> {(and|but|, and|, but) no} <next:words> <last>`, `and there is no`, affirmed, `There is a Billing tab and no Trial tab`},
		{`<first> {while <check> ,} <second:check> <last>`, `<check> and`, nil, `While Name is empty, the Save button is disabled`},
		{`<start> {<target> <be> <label> with <words>} <end>`, `<target> <be> <label> and <target> has <words>`, picksRecord, `The last row should be "Mug" with a price of 9.50`},
		{`<start> {<container> <does> ($show|$hold|$have) (exactly|only|just) <number> <kind:word> (,|:) <series>} <last>`, `only <series> are shown in <container>`, countsItsSeries, `The table lists exactly two teas, Assam and Sencha`},
		{`($show|$hold|$have|$see) {the <first:words> and <last:word> <kind:word>} <end>`, `<first> and "<last>"`, namesKindOfSeries, `The sidebar lists the Red, Green and Blue teams`},
		{`{<word>} [,] <next:words> and <quoted> <end>`, `"<word>"`, startsPlainSeries, `The sidebar lists alpha, beta and "gamma"`},
		{`($show|$hold|$have) {<word> but not <other:word>} <end>`, `"<word>" but not "<other>"`, func(a args) bool {
			return a.p.tokens[a.span("word").from].isFree() && !a.p.tokens[a.span("other").from].is(grammatical)
		}, `The sidebar should list payments but not refunds`},
		{`<start> {the <kind:word> <does> ($show|$have|$hold) (a|an) <other:word> (called|named|titled)} <label> <end>`, `i see`, func(a args) bool { return affirmed(a) && worded("kind", entity)(a) }, `The order should show a parcel called "Spare lid"`},
		{`<start> {(a|an) [new] <kind:word> (called|named|titled) <word>} <be> $shown`, `"<word>"`, worded("kind", entity), `A job named send-report is listed`},
		{`<quoted> and {the <known>} <label> <end>`, ``, func(a args) bool { return !inAction(a) }, `The dashboard shows "Teas" and the name Ada Byron`},
		{`($appear|$shown) {(at|on|by|for)} the <words> (field|input|box|dropdown) <end>`, `next to`, nil, `"Required" should appear at the Price field`},
		{`page (opens|open|loads) {(on|at)} <quoted> <end>`, `showing`, nil, `The Apollo page opens on "Step 1 of 3"`},
	}
}

func affirmed(a args) bool { return !a.negated() }

// contrastsNames is true of two short names with capitals. "Sent, not read" may be one text.
func contrastsNames(a args) bool {
	isName := func(slot string) bool {
		s := a.span(slot)
		return s.len() < 5 && (a.p.isQuotation(s) || a.p.capitalised(s.from) && !a.holds(slot, grammatical))
	}
	return affirmed(a) && isName("first") && isName("other")
}

// picksRecord is true of "the first row", which is then said to be one thing and to have another.
func picksRecord(a args) bool {
	e := a.element("target")
	return affirmed(a) && e.Ordinal != 0 && e.isMember()
}

func countsItsSeries(a args) bool {
	return affirmed(a) && len(arg[[]*step.Target](a, "series")) == arg[int](a, "number") && !a.isLabel("kind")
}

// namesKindOfSeries is true of a plural after a list of names, which only says what they all are.
func namesKindOfSeries(a args) bool {
	kind := a.p.tokens[a.span("kind").from]
	isPlural := !kind.marked && kind.isFree() && words.Singular(kind.word) != kind.word
	return isPlural && a.p.noun(a.span("kind")) == nil && !a.holds("first", preposition|auxiliary|article) && !a.p.has(a.whole, negation)
}

// startsPlainSeries is true of a lower-case name that stands in a list with a quoted one.
func startsPlainSeries(a args) bool {
	word, lead := a.p.tokens[a.span("word").from], a.p.before(a.span("word"))
	return !word.marked && word.isFree() && (lead.is(predicate|nounLike) || lead.word == ",") && a.p.following(a.span("word")).word == ","
}
