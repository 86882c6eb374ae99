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
		{`<side> the {[<kind:word>] tabs} <end>`, `tab bar`, func(a args) bool { return inAction(a) && !a.holds("kind", degree|vague) }, `Click the + button to the right of the tabs`},
		{`{at the right of the ([<kind:word>] tabs|tab bar)} <end>`, `to the right of the tab bar`, inAction, `Click the arrow at the right of the order tabs`},
		{`<ordinal> {<kind:word>} (card|row|tile)`, ``, func(a args) bool { return worded("kind", entity)(a) && !a.holds("kind", thing) }, `The first queue card should be Apollo`},
		{`<start> {replace~ <old:quoted> in <field> with <value>} <end>`, `replace <old> with <value> in <field>`, nil, `Replace "Hello" in the Notes box with "Goodbye"`},
		{`(replace~|change~|clear~) the search {(text|term|query)}`, `box`, nil, `Replace the search text with "tea"`},
		{`$click [on] the {(number|figure)} in the <name> column`, `link`, nil, `Click the number in the Stock column of the Teapot row`},
		{`(row|entry) {from} <label> <end>`, `for`, func(a args) bool { return a.p.tokens[0].startsWith("tick untick") }, `Tick the row from Ada Byron`},
		{`(<noun>|<quoted>) {(right|just|directly|immediately)} (beside|next to|below|above|under)`, ``, nil, `Click the Save icon right beside the dropdown`},
		{`<start> {the (line|text|note|caption) (under|below|beneath) the <noun> <does> (read~|say~|show~) <quoted>} <end>`, `<quoted> is shown below the <noun>`, affirmed, `The line under the table reads "1 of 1"`},
		{`(button|link|icon) <side> {them} <end>`, `it`, inAction, `Click the Go button beside them`},
		{`<start> {<quoted> <does> appear~ <side> [both] <label> and <other:label>} <end>`, `<quoted> <does> appear <side> <label> and <quoted> <does> appear <side> <other>`, nil, `"Required" should appear under both Size and Colour`},
	}
}

func placingParaphrases() []paraphrase {
	return []paraphrase{
		{`{(in|on|from) the <zone> (bar|column|pane|rail|strip|side of the page)}`, `on the <zone>`, nil, `Click Flowers in the right-hand column`},
		{`the {<zone> <words>} (<end>|and|,)`, `<words> at the <zone>`, placesOneOfSeveral, `Choose Delete in the top Bulk actions dropdown`},
		{`<first> in {<words>} ($type|$pick) <value> <last>`, `"<words>"`, func(a args) bool {
			return a.isLabel("words") && a.p.says(a.span("words"), "/") && !a.p.hasQuotation(a.span("words"))
		}, `In Notes / Remarks write "Fragile"`},
		{`the {(big|large)} (text area|textarea|text box|editor)`, ``, inAction, `Type "tea" into the big text area`},
		{`<zone> {of the <kind:word> page} <end>`, ``, worded("kind", entity), `Open the menu at the top right of the order page`},
		{`{(above|over) the (cards|tiles|rows|results)} <end>`, `above the list`, inAction, `Click the Failed tab above the cards`},
		{`{at the [right|left|right-hand|left-hand] end of} the <words> row`, `in`, nil, `Click the arrow at the right end of the Blog row`},
		{`{on the (left|left-hand) (edge|end) of}`, `to the left of`, inAction, `Click the button on the left edge of "Start"`},
		{`{on the (right|right-hand) (edge|end) of}`, `to the right of`, inAction, `Click the button on the right edge of "Start"`},
		{`(on|in|for) that {<kind:word>} <end>`, `item`, worded("kind", entity), `Click the retry icon on that job`},
		{`$click [on] the {<possessive>} <label> (tab|button|link)`, ``, ownedByThing, `Click the order's Notes tab`},
		{`(row|card|link|button|icon|arrow) {to (see|view) its <words>} <end>`, ``, func(a args) bool { return inAction(a) && !a.isLabel("words") && a.span("words").len() < 3 }, `Click the arrow in the Blog row to see its child pages`},
		{`($shown|$appear) {by} the (field|input|box) <end>`, `next to`, nil, `"Already taken" is shown by the field`},
		{`<first> {in the (login|log in|sign in|sign-in) (box|form|panel|dialog) [(on|at) the <zone>] ,} (log~|sign~) in`, ``, nil, `In the Login box on the left, log in as ada with the password tea-42`},
		{`(log~|sign~) in {[again] as <word> , this time} with`, `as <word>`, nil, `Log in again as ada, this time with the password tea-42`},
		{`(dropdown|select|list) to {<words>} <end>`, `"<words>"`, func(a args) bool {
			return a.p.tokens[0].startsWith("set chang") && a.span("words").len() == 1 && a.holds("words", attribute|placeholder)
		}, `Set the first "Sort by" dropdown to title`},
		{`if it is {open} <end>`, `shown`, nil, `Close the Help panel if it is open`},
		{`(dialog|popup|banner) {about [the] [new] <caption>} (appears|<be>)`, `containing "<caption>"`, nil, `If a dialog about the new Order Desk appears, close it`},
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
