package english

import (
	"sayso/internal/step"
	"sayso/internal/words"
)

// A check of several things often leaves out words that a reader supplies: "Ada is ticked and Bob unticked".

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
		{`<start> {<name> <be> [the] <ordinal> [<kind:word>] and <other:name> <second:be> [the] <next:ordinal> [one]} <end>`, `"<name>" <be> listed <ordinal> and "<other>" <second> listed <next>`, func(a args) bool {
			return !a.isLabel("ordinal") && !a.isLabel("next") && (!a.has("kind") || !a.isLabel("kind") && !a.holds("kind", grammatical))
		}, `Teapot is first and Mug is last`},
		{`<start> {<label> (<be>|<does> come~) after <first:label> and before <other:label>} <end>`, `<label> is after <first> and <label> is before <other>`, affirmed, `Mug comes after Teapot and before Tray`},
		{`($show|$hold|$have) <first:words> {[,] but neither <words> nor <other:words>} <end>`, `but not <words> or <other>`, nil, `The table has Teapot, but neither Mug nor Tray`},
		{`($show|$hold|$have|read~) <label:caption> {again} <end>`, ``, func(a args) bool {
			return !a.p.capitalised(a.span("replaced").from) && !a.p.tokens[a.span("label").from].is(verb|reason)
		}, `The sidebar shows Order history again`},
		{`<start> {<container> <does> ` + holds + ` <label> with the <name> <value:word>} <end>`, `the row for <label> in <container> shows "<value>"`, func(a args) bool {
			return affirmed(a) && a.element("container").isA(step.Table, step.List) && a.span("name").len() == 1 && !a.isLabel("name") && a.p.noun(a.span("name")) == nil && a.p.figure(a.span("value")) == nil && !a.quoted("value") && !a.p.tokens[a.span("name").from].among("status role")
		}, `The list shows Undo with the shortcut ctrl-z`},
		{`<start> <container> <does> {$have} <caption> , <words> and <other:caption> <end>`, `contain`, func(a args) bool { return affirmed(a) && a.isLabel("words") && a.target("container").Noun != "" }, `The sidebar has Pages, Images and Documents`},
		{`($show|and) {the [<kind:word>] message <value:caption>} <end>`, `"<value>"`, func(a args) bool { return a.has("kind") && a.holds("kind", entity) }, `The page shows the commit message Plain wording`},
		{`($show|$hold|$have) <first:caption> [,] {but no} <caption> <end>`, `but not`, func(a args) bool { return a.p.noun(a.span("caption").last()) == nil }, `The list has Teapot but no Mug`},
		{`row <does> {$have the (values|figures|numbers)} <words> and`, `shows`, nil, `The Depth row has the values 4 and 16`},
		{`{with its} <quoted> <noun> (<be>|<does> $appear)`, `with a`, nil, `The login form with its "Sign in" button is shown`},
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
		{`($show|$hold|$see|and|,) {(the|a|an|its) <kind:page> <value:caption>} (<end>|and|,)`, `"<value>"`, givesAttribute, `The dashboard shows "Teas" and the name Ada Byron`},
		{`{as well as} <words> <end>`, `and`, func(a args) bool { return !a.p.has(a.whole, negation) }, `The table lists Teapot as well as Mug`},
		{`<start> {(only|exactly|just) <number> <kind:word> <be> $shown (:|,|-) <series>} <last>`, `only <series> <be> listed`, countsItsSeries, `Only two teas should be listed: "Assam" and "Sencha"`},
		{`(card|row|entry|tile) for {<word>} <end>`, `"<word>"`, func(a args) bool { return a.p.tokens[a.span("word").from].isFree() || a.p.noun(a.span("word")) != nil }, `There should be no card for photos`},
		{`{(cards|tiles) for <first:word> (,|and) <words>} <end>`, `a card for "<first>" and cards for <words>`, nil, `There are cards for photos, notes and mail`},
		{`{(cards|tiles) for <word>} <end>`, `a card for "<word>"`, nil, `There are cards for photos`},
		{`<start> {the (cards|tiles) <does> include <word>} <end>`, `there is a card for "<word>"`, affirmed, `The cards should include photos`},
		{`<start> {<word> <be> (marked|flagged) as <text:label> in <container>} <end>`, `the row for "<word>" in <container> does not show <text>`, func(a args) bool { return a.negated() }, `Mail is no longer marked as Paused in the sidebar`},
		{`<start> {<container> <does> (mark~|flag~) <word> as <label>} <end>`, `the row for "<word>" in <container> shows <label>`, affirmed, `The sidebar should mark mail as Paused`},
		{`($appear|$shown) {(at|on|by|for)} the <words> (field|input|box|dropdown) <end>`, `next to`, nil, `"Required" should appear at the Price field`},
		{`tab (called|named|titled) <label> {(opens|is opened)} <end>`, `appears`, nil, `A tab called "Draft 1" opens`},
		{`(menu|dropdown) <does> {offer~} <words> (,|and)`, `shows`, nil, `The menu offers Full, Changed Pages, Changed Files and Restart`},
		{`<start> {no <kind:word> (called|named|titled) <label> <be> [$shown]} (in|on|<end>)`, `<label> is not shown`, func(a args) bool { return affirmed(a) && !a.isLabel("kind") }, `No template called "Spare" is in the list`},
		{`<start> {the <kind:word> (from|by|for|of) <label> and <other:label> (remain|are still there|<be> listed)} <end>`, `there are rows for <label> and <other>`, func(a args) bool { return affirmed(a) && worded("kind", entity)(a) }, `The orders from Ada Byron and Bo Chan remain`},
		{`<start> {<container> <does> $show [the <kind:word>] <key:word> with the value <value:word>} <end>`, `"<key>" in <container> shows "<value>"`, affirmed, `The Teapot row shows the tag colour with the value blue`},
		{`<ordinal> (card|row|item|tile|entry) <be> {<word>} <end>`, `"<word>"`, func(a args) bool { return a.p.noun(a.span("word")) != nil && a.p.noun(a.span("word")).plural }, `The last card should now be photos`},
		{`($show|$hold|$have) {<word>} , <next:words> and <other:words> <end>`, `"<word>"`, func(a args) bool {
			return !a.isLabel("word") && a.isLabel("next") && a.isLabel("other") && !a.holds("word", grammatical)
		}, `The table lists model, max_depth and min_size`},
		{`<start> <container> <does> $show <first:caption> {(and|but) no longer $show} <caption> <end>`, `and <container> no longer shows`, affirmed, `The table lists Green tea and no longer lists Mugs`},
		{`<start> {<caption> <be> suggested} <end>`, `"<caption>" <be> shown in the suggestions`, nil, `Green tea is suggested`},
		{`<start> {<container> (gives|has) <value:caption> as the <caption>} <end>`, `"<caption>" in <container> is "<value>"`, nil, `The Summary gives Oslo as the City`},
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

// givesAttribute is true of "the email ada@example.com" and "the city Leeds", where a value follows the word for its kind.
func givesAttribute(a args) bool {
	kind := a.span("kind")
	last := a.p.tokens[kind.to-1]
	isKind := last.names(attribute|placeholder) || a.p.isKnownField(kind)
	return isKind && !inAction(a) && kind.len() < 3 && !a.isLabel("kind") && !a.holds("kind", grammatical|vague|quality) && !a.p.matters(kind) && a.p.noun(a.span("value").last()) == nil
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
