package english

import (
	"strings"

	"sayso/internal/step"
)

// leadingPlaces are ways to say where that would be taken for part of a name.
func leadingPlaces() []paraphrase {
	const everyRow = "(every|each|all [the]) (row|rows|result|results|line|lines)"
	return []paraphrase{
		{`<start> {$actor [should] see~ <words> in (the <name> column (of|for|in) ` + everyRow + `|(every|each) (row|cell) (of|in) the <name> column)} <end>`,
			`every cell in the <name> column shows <words>`, nil, `I see Bug in the Tracker column of every row`},
		{`{the <name> column <said:words> (in|for|on) ` + everyRow + `} <end>`, `every cell in the <name> column <said>`, func(a args) bool { return !a.holds("said", negation) }, `The Withdrawal column is empty in all rows`},
		{`<start> {<quoted> <be> $shown <side> [both] <label> and <other:label>} <end>`, `<quoted> <be> shown <side> <label> and <quoted> <be> shown <side> <other>`, nil, `"Required" is shown under First Name and Last Name`},
		{`<start> {(the|a) (panel|pane|drawer) <be> titled <quoted>} <end>`, `the <quoted> panel <be> shown`, nil, `The panel is titled "Edit order"`},
		{`(button|link|icon) <side> {them} <end>`, `it`, inAction, `Click the Go button beside them`},
		{`<start> {<quoted> <does> appear~ <side> [both] <label> and <other:label>} <end>`, `<quoted> <does> appear <side> <label> and <quoted> <does> appear <side> <other>`, nil, `"Required" should appear under both Size and Colour`},
	}
}

func placingParaphrases() []paraphrase {
	return []paraphrase{
		{`{(in|on|from) the <zone> (bar|column|pane|rail|strip|side of the page)}`, `on the <zone>`, nil, `Click Flowers in the right-hand column`},
		{`the {<zone> <words>} (<end>|and|,)`, `<words> at the <zone>`, placesOneOfSeveral, `Choose Delete in the top Bulk actions dropdown`},
		{`<side> the {[<kind:word>] tabs} <end>`, `tab bar`, func(a args) bool { return !a.has("kind") || !a.holds("kind", degree|vague) }, `Click the + button to the right of the tabs`},
		{`<first> in {<words>} ($type|$pick) <value> <last>`, `"<words>"`, func(a args) bool {
			return a.isLabel("words") && a.p.says(a.span("words"), "/") && !a.p.hasQuotation(a.span("words"))
		}, `In Notes / Remarks write "Fragile"`},
		{`the {(big|large)} (text area|textarea|text box|editor)`, ``, inAction, `Type "tea" into the big text area`},
		{`<zone> {of the <kind:word> page} <end>`, ``, worded("kind", entity), `Open the menu at the top right of the order page`},
		{`{(above|over) the (cards|tiles|rows|results)} <end>`, `above the list`, inAction, `Click the Failed tab above the cards`},
		{`{at the [right|right-hand] end of the [<kind:word>] (tabs|tab bar)}`, `to the right of the tab bar`, nil, `Click the arrow at the end of the tabs`},
		{`<first> {<front> <place>} ,`, `<place> , <front>`, nil, `Under Categories on the right, click Flowers`},
		{`<first> {<action> <place>} <last>`, `<place> , <action>`, holdsWholeStep, `Enter "tea" in both Code and Repeat code in the Register form`},
		{`<first> {<name> :} ($type|$pick|tick~|untick~)`, `in <name> ,`, labelled("name"), `Email Address: enter ada@example.com`},
		{`<noun> {after} <quoted> <end>`, `to the right of`, inAction, `Type refund in the box after "contains"`},
		{`(every|each) {<label> in the (results|table|list)} (<be>|<does> ($hold|$show|start~|end~))`, `cell in the <label> column`, nil, `Every Description in the results contains ONLINE`},
		{`{the <label> form's <name>} (<end>|<be>)`, `the <name> in the <label> form`, nil, `Enter "tea" as the Register form's password`},
		{`(as|in|into) the {<possessive>} <known>`, ``, ownedByThing, `Type "notes" as the folder's name`},
		{`<label> {(under|below|next to|beside) (his|her|their|its) name} <end>`, ``, func(a args) bool { return a.p.says(a.whole, "with") && !inAction(a) }, `Bob is listed with "View only" under his name`},
	}
}

// placesOneOfSeveral is true of "the left tree" and "the top Bulk actions dropdown". The top row is the first one.
func placesOneOfSeveral(a args) bool {
	s := a.span("words")
	n := a.p.noun(s.last())
	isPlaced := n != nil && !n.plural && (isControl(n.roles[0]) || n.isA(step.List, step.Table, step.Form, step.Section))
	return isPlaced && !a.isLabel("zone") && !a.holds("words", grammatical)
}

// holdsWholeStep is true of a container at the end of some actions, which is then where they are all done.
func holdsWholeStep(a args) bool {
	place := a.element("place")
	return a.holds("action", conjunction) && !a.holds("place", conjunction) && place.In != nil && place.definitePlace() && isContainer(place.In.Role)
}

// ownedByThing is true of "the folder's", which only points back at the story so far.
func ownedByThing(a args) bool {
	return classes()[strings.TrimSuffix(a.phrase("possessive"), "'s")]&entity != 0
}
