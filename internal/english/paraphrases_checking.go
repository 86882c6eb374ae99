package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

func leadingChecks() []paraphrase {
	return []paraphrase{
		{`<start> {(the (list|table)|i) <does> ($show|$have|$see) (exactly|only|just) one <kind:word> (,|:) <label>} <end>`, `only <label> is listed`, func(a args) bool { return !a.negated() }, `The list should show exactly one member, Sofia Marin`},
		{`<start> {$actor [should] see~ <label> as the <name>} <end>`, `the <name> is <label>`, func(a args) bool {
			return a.p.figure(a.span("label")) != nil && a.p.noun(a.span("name").last()) == nil && a.span("name").len() < 3
		}, `I should see $82.00 as the Amount`},
		{`<start> {check~ for <target>} <end>`, `verify <target> is shown`, func(a args) bool {
			e := a.element("target")
			return e.Name != nil && !e.is(guessed|plural) && isControl(e.Role)
		}, `Click Add and check for the city field`},
		{`$see {all} <number> <counted> <end>`, ``, func(a args) bool { return !a.p.capitalised(a.span("replaced").from) && !a.p.has(a.whole, negation) }, `We see all 4 invoices`},
		{`(page|screen) {successfully} <end>`, ``, nil, `The user is redirected to the Home page successfully`},
		{`<noun> {(displayed|shown)} (is|should|reads|says|contains|equals|matches)`, ``, nil, `Verify error message displayed is "Required"`},
		{`<noun> {} (displayed|shown) as`, `is`, lacksVerb, `Verify the error message displayed as "Required"`},
		{`$see <target> {} <state> <end>`, `that is`, func(a args) bool {
			return isControl(a.target("target").Role) && !a.isLabel("state") && a.p.noun(a.span("target").last()) != nil
		}, `I should see the Save button disabled`},
		{`<start> {the (blurb|intro|tagline|copy|wording|paragraph|small print|help text|helper text|explanation)} (says|reads|should (say|read)) <quoted>`, `the page`, nil, `The blurb says "Adds two numbers"`},
		{`<target> {can [now|still] be (clicked|pressed)}`, `is enabled`, nil, `Remove can be clicked now`},
		{`url <does> {(stay~|remain~) (on|at)} <url>`, `equals`, nil, `The URL stays on /login`},
		{`url {(hash|fragment) (is|should be)} <word>`, `ends with`, func(a args) bool { return strings.HasPrefix(a.value("word").String(), "#") }, `The URL hash is "#prices"`},
		{`<start> {[the] placeholder [text] <quoted> <be> [$shown] (in|on|for) <target>} <end>`, `the placeholder of <target> <be> <quoted>`, targetIs(step.Field, step.SearchBox), `The placeholder "Search" is shown in the search box`},
		{`<start> {[the|an] empty state [message|text]} <does> (show~|say~|read~|display~) <quoted>`, `the page`, nil, `The empty state shows "Nothing here"`},
		{`{<possessive>} (gone|there|back|still|now|not|no|in|on|at|been|empty|blank|open|closed|visible|shown|hidden|listed|marked|<state>|<quoted> <end>|<figure> <end>)`, `<possessive>' is`, isContraction, `Ada's gone`},
		{`<start> {we now (have|get|see)}`, `we see`, nil, `We now have 4 rows`},
		{`<start> {up (comes|pops) <target>} <end>`, `<target> appears`, nil, `Up comes a dialog asking "Sure?"`},
		{`<be> {nowhere} (in|on)`, `not`, nil, `Ada is nowhere in the list`},
		{`<quoted> <be> {up} <end>`, `shown`, nil, `"Saved" is up`},
		{`<be> {back} to <label> <end>`, `set`, nil, `Name is back to Ada`},
		{`<figure> {[,] (instead of|rather than|not) <old:figure>} <end>`, ``, func(a args) bool { return a.p.before(a.span("figure")).is(auxiliary) }, `The total is now $40 instead of $20`},
		{`{<possessive> got}`, `<possessive>' has`, func(a args) bool {
			return strings.HasSuffix(a.phrase("possessive"), "'s") && len(a.phrase("possessive")) > 2
		}, `The table's got 3 rows`},
		{`<start> {none of the <noun> (should be|is|are)} <label> <end>`, `no <noun> should show`, func(a args) bool { return a.p.as("state", a.span("label")) == nil || a.isLabel("label") }, `None of the rows should be Archived`},
		{`$show {(my|your|the user's) (name|username|user name|email|email address) , <label> [,]} (<end>|in|at)`, `<label>`, nil, `The user menu shows my name, Ada`},
		{`<start> {(my|your|the user's|the) (name|username|user name|email|email address|file name|filename) , <label> ,} <be>`, `<label>`, nil, `My username, Ada, is shown in the header`},
		{`<start> {the (file name|filename)} <file> <be>`, ``, func(a args) bool { return isFileName(a.value("file").String()) }, `The file name report.pdf is shown next to the Upload button`},
		{`<start> {the (form|dialog|modal) $show <value> in <field>} <end>`, `<field> is <value>`, func(a args) bool {
			return labelled("value")(a) && namesOneField(a) && a.phrase("field") != "" && !a.holds("value", separator|conjunction) && strings.HasSuffix(a.phrase("field"), " field")
		}, `The form shows Bob in the Name field`},
		{`<label> {(preselected|pre-selected)} <end>`, `selected`, nil, `The Country dropdown should have Norway preselected`},
		{`<start> {[a|the] [new] row (with|containing|showing) <quoted> and <second:quoted> (<be> ($shown|added [to the table])|appears) [in the table]} <end>`, `the row for <quoted> shows <second>`, func(a args) bool { return !a.negated() }, `A new row with "Bob" and "Editor" is added to the table`},
		{`<start> {a [new] row (appears|is added|is shown) for <label>} <end>`, `a row for <label> appears`, nil, `A new row appears for Bob`},
		{`<start> {(the table [now] (has|includes|contains|shows)|there is [now]) a [new] row for <label> with [the|a|an] <kind:word> [of] <text:label>} <end>`, `<label> is listed in the table with the <kind> <text>`, nil, `The table now includes a row for Bob with the role Editor`},
		{`<start> {<container> (shows|displays|should (show|display)) <words> (instead of|rather than) <old:words>} <end>`, `<container> shows "<words>" and <container> does not show "<old>"`, replacesLabel, `The navigation bar shows Log out instead of Log in`},
	}
}

// lacksVerb holds where the clause has only a subject so far, as in a tester's note: "3 rows shown".
func lacksVerb(a args) bool {
	lead := a.p.clauseBefore(a.span("replaced").from)
	subject := a.p.afterVerify(lead)
	if subject.len() == 0 || subject == lead && a.p.tokens[subject.from].commands() && a.p.noun(subject.last()) == nil {
		return false
	}
	return !a.p.hasVerb(subject) && !a.p.capitalised(subject.to)
}

// afterVerify is the start of a clause less any "verify", "make sure" or "Expected:".
func (p *parser) afterVerify(s span) span {
	for at := s.to - 1; at >= s.from; at-- {
		if t := p.tokens[at]; t.verifies() || t.among(": sure") {
			return span{at + 1, s.to}
		}
	}
	return s
}

func (p *parser) hasVerb(s span) bool {
	return slices.ContainsFunc(p.in(s), func(t token) bool {
		return t.is(command) || t.plain(auxiliary|predicate) && !t.among("no all both") || t.startsWith("see")
	})
}

// lacksVerbOf is lacksVerb, for a subject in the plural or not.
func lacksVerbOf(plural bool) func(args) bool {
	return func(a args) bool {
		last := a.p.before(a.span("replaced"))
		return lacksVerb(a) && plural == (words.Singular(last.word) != last.word)
	}
}

// noteParaphrases supply the words that testers leave out of their notes.
func noteParaphrases() []paraphrase {
	const said = "([not|no longer|still|now] (visible|displayed|shown|present|listed|gone|removed|hidden|closed|opened|open|empty|selected|checked|unchecked|ticked|enabled|disabled|expanded|collapsed|focused|cleared|left|remaining)" +
		"|(not|no longer|still|now) (in|on)|(set|reset|updated|changed) to|(prefilled|pre-filled) with|sorted by)"
	return []paraphrase{
		{`{} ` + said, `is`, lacksVerbOf(false), `Ada no longer in the list`},
		{`{} ` + said, `are`, lacksVerbOf(true), `3 rows shown`},
		{`<noun> {} (display|show|read|say|state|list) <label>`, `should`, lacksVerb, `Toast display "Saved"`},
		{`<first> {} <target> <last>`, `expect`, func(a args) bool {
			e := a.element("target")
			return e.Role == step.Message && e.Quoted && !a.p.tokens[0].commands()
		}, `"Saved" toast`},
		{`<start> {[$actor] expect~ to} (be|have|get|land|stay|end|remain|receive)`, `i should`, nil, `Expect to be asked "Are you sure?"`},
		{`($see|$show|$have) <words> {(and|but|, and|, but) no} <next:words> <last>`, `and there is no`, nil, `I see a "Plan" card and no "Draft" card`},
		{`<words> {, with <label> <ordinal>} <last>`, `, then <label> is listed <ordinal>`, func(a args) bool { return !inAction(a) }, `I see 4 files in the list, with "a.csv" first`},
		{`<first> {} should (navigate|go|return|be able to|get|receive|have)`, `i`, nil, `Should navigate to the Home page`},
		{`(if|whether) <words> {or not} <end>`, ``, nil, `Check whether the Save button is displayed or not`},
		{`<start> {check~} [the|a|an] <noun> [:] <quoted>`, `verify`, func(a args) bool {
			return a.p.noun(a.span("noun")).isA(step.Message, step.Label, step.Heading, step.Tooltip)
		}, `Check the message "Saved"`},
		{`$verify [that] <source> {(as|to be|:)} <label> <end>`, `is`, nil, `Verify page title as Home`},
		{`$verify {[for] [the] (presence|existence|visibility|availability|display|appearance) of <words>} <end>`, `<words> is shown`, func(a args) bool { return a.p.hasQuotation(a.span("words")) }, `Verify presence of "Save" button on the page`},
		{`$verify {[a|the] [successful] (redirect|redirection|navigation)} to`, `i am redirected`, nil, `Verify successful redirection to /home`},
		{`(page|screen) {<lparen> <url> <rparen>} <end>`, `and the url is <url>`, func(a args) bool { return !inAction(a) }, `I am redirected to the Orders page (/orders)`},
		{`<first> {no [more]} <target> [anywhere|now] <last>`, `there is no`, func(a args) bool { return a.target("target").Noun != "" && !a.element("target").is(guessed|plainName) }, `No more "New study" dialog`},
		{`<check> {<lparen> <second:check> <rparen>} <end>`, `, and <second>`, func(a args) bool { return a.p.word(a.span("second"), 0) != "see" }, `The Add button is disabled (the Name field is empty)`},
		{`{$page (load~|open~|render~|reload~|refresh~|update~|<be> (displayed|shown|loaded)) [successfully] (with|showing|displaying|and (show~|display~)|to (show|display))} <words>`, `the page shows`, func(a args) bool { return !a.negated() && a.p.hasQuotation(a.span("words")) }, `The page loads with the heading "Projects"`},
		{`(<url>|page) {(with|showing)} <sighted> <end>`, `and i see`, func(a args) bool {
			return !inAction(a) && a.p.hasQuotation(a.span("sighted")) && a.span("replaced").from > 2
		}, `The user lands on /projects with the "Projects" heading`},
		{`(expands|opens|updates|refreshes|changes|<be> (filtered|updated|refreshed|expanded)) {to (show|display|reveal|list)}`, `and shows`, nil, `The Returns section expands to show "Free returns"`},
		{`(list|table|results|grid|url|total|count|counter|badge|heading|title|label|text) {(updates|refreshes|changes|is (filtered|updated|refreshed)) (and|to)} (show~|display~|list~|include~|contain~|read~)`, `should`, nil, `The URL updates to include "?page=2"`},
		{`<label> {(persists|is (persisted|retained|preserved|kept)|survives|remains|stays)} after`, `is still shown`, nil, `"Buy milk" persists after a reload`},
		{`<first> {[still|and] no [more|sign of] <label> [anymore|any more]} (<last>|in)`, `<label> is not shown`, nil, `No sign of Ada in the list`},
		{`<first> no (errors|error|error message|error messages|warnings) {[this time|now]} <last>`, `are shown`, nil, `No errors`},
		{`<start> {(that (leaves|makes|gives) [us|you]|(we're|you're|i'm|we are) [now] (down|back|up) to)} <amount> <counted> <end>`, `there are`, nil, `That leaves 3 rows`},
		{`there <be> no {more} <noun>`, ``, nil, `There are no more rows`},
		{`there <be> no <noun> {(left|remaining)}`, ``, nil, `There are no rows left`},
		{`<start> {there's} (no longer|still|now|not)`, `there is`, nil, `There's no longer a row for Ada`},
		{`<start> {((you'd|i'd|we'd) (expect|like) to|$actor (want~|hope~) to)} see <quoted>`, `i`, nil, `I'd expect to see "Saved"`},
		{`<start> {(watch~ [out] for|note)} <target> <end>`, `expect`, func(a args) bool { return a.target("target").Role == step.Message && a.target("target").Quoted }, `Watch for the "Saved" toast`},
		{`<start> {with (nothing|no (field|fields)) (filled in|entered|typed) ,}`, ``, nil, `With nothing filled in, Save is disabled`},
		{`<start> <container> <does> $show <quoted> {<lparen> [and] not <other:quoted> <rparen>} <end>`, `and <container> does not show <other>`, func(a args) bool { return !a.negated() }, `The heading shows "New title" (not "Old title")`},
		{`{(it|the browser) (has|should have) (download|downloaded) the file <file>} <end>`, `the file <file> is downloaded`, nil, `Verify the browser has downloaded the file "a.png"`},
		{`<be> {} on (this|the) page <end>`, `shown`, nil, `Maya Chen should not be on this page`},
	}
}

func messageParaphrases() []paraphrase {
	isMessage := func(a args) bool { return a.p.noun(a.span("noun")).isA(step.Message, step.Dialog, step.Tooltip) }
	ofMessage := func(a args) bool {
		subject := a.p.clauseBefore(a.span("replaced").from)
		for at := subject.from; at < subject.to; at++ {
			if a.p.isRole(at, step.Message) || a.p.isRole(at, step.Dialog) {
				return true
			}
		}
		return false
	}
	return []paraphrase{
		{`<noun> {<arrow>} <quoted>`, ``, isMessage, `Error message - "Required" should be shown`},
		{`(saying|stating|indicating|reading|says|states) {(that|,|as|<arrow>)} <quoted>`, ``, nil, `An error should appear saying that "Required"`},
		{`<be> {(thrown|prompted|raised|triggered|popped up|given|flashed)}`, `shown`, ofMessage, `An error "Required" should be thrown`},
		{`(should|must|will) {(pop-up|popup|come|occur)}`, `appear`, ofMessage, `A message "Saved" should pop-up`},
		{`$page <does> {(prompt~|throw~|give~|return~|present~|raise~|pop~ up|respond~ with|warn~ [with])} [a|an|the] [<noun>] [:] <quoted>`, `shows`, nil, `The system prompts "Saved"`},
		{`(field|input|box) <be> {(highlighted|flagged|marked) with} (the|an) (error|message)`, `showing`, nil, `The Email field is flagged with the error "Required"`},
		{`<start> {(it|the form|$page) (complains|warns [me|you|us]|tells (me|you|us)|reports|confirms|comes (back|up)|refuses|fails|errors [out]|responds|answers|(is|gets) (rejected|refused)) [that|with]} [:] <quoted> <end>`, `it says`, nil, `It complains "Name is taken"`},
		{`<start> {the (assistant|bot|chatbot|agent) <does> (answer~|reply~|respond~) [with]} [:] <quoted> <end>`, `it says`, func(a args) bool { return !a.negated() }, `The assistant answers "Hello"`},
		{`<start> {$actor [should] see~ (a|an|the) <noun> (beginning|starting|that (begins|starts))} with`, `the <noun> starts`, isMessage, `I see an error toast beginning with "Failed"`},
		{`{empty state [message|text] [with [the] (text|message)]} <quoted>`, `text`, nil, `The empty state "Nothing here" is shown`},
		{`<start> {it (should|must|will) (warn|complain|tell|report) [me|you|us] [that|with]} <quoted> <end>`, `it says`, nil, `It should warn that "Name is required"`},
		{`(opens|open|appears|appear|up|shown|displayed) {(that|which) (mentions|contains|includes|shows|asks)} <label> <end>`, `containing`, nil, `A dialog should open that mentions "Version"`},
	}
}

func sightParaphrases() []paraphrase {
	isPlural := func(a args) bool { return a.p.noun(a.span("noun")).plural }
	return []paraphrase{
		{`the {(new|newly (created|added)|created|added)} <kind:word> [named|called] <label>`, ``, worded("kind", entity), `The new user Ada appears in the list`},
		{`<target> <be> {(added|created|inserted)} <end>`, `shown`, func(a args) bool {
			return a.element("target").isMember() && a.target("target").Holding != nil && !a.element("target").is(guessed)
		}, `A new row for Ada is added`},
		{`{(move~|jump~|go~|(is|was|should be) moved) to} the <edge> of`, `is at`, func(a args) bool {
			return a.span("replaced").from > 0 && !a.p.before(a.span("replaced")).is(auxiliary|pronoun|conjunction)
		}, `Ada moves to the top of the list`},
		{`<start> only <words> <be> {(shown|displayed|visible|present|returned|found)} <end>`, `listed`, nil, `Only Ada is shown`},
		{`<start> {$actor [should|can|will] [now] (see~ only|only see~) <label>} in`, `only <label> is listed`, nil, `I should see only "Ada" in the list`},
		{`{$actor <be> (presented with|greeted (with|by)|looking at)} the <page> (page|screen)`, `i see`, func(a args) bool { return !a.negated() }, `The user is presented with the Login page`},
		{`{(is|am|are|should) not [be] redirected (and|but)} (remain~|stay~)`, ``, nil, `The user is not redirected and remains on the login page`},
		{`<noun> {((with|having) [the] (text|texts|labels|names|titles)|named|labelled|labeled|called|titled)} [:] <label>`, ``, isPlural, `The footer contains links with text: "About" and "Help"`},
		{`<start> {[the] [<kind:words>] <noun> <lparen> <words> <rparen>} (are|should)`, `the <noun> <words>`, func(a args) bool {
			isKind := !a.p.matters(a.span("kind")) && !a.holds("kind", grammatical|command|verb)
			return isPlural(a) && isKind && a.isLabel("words") && a.holds("words", separator|conjunction)
		}, `Verify social icons (Mastodon, Bluesky and RSS) are present`},
		{`($show|$hold|$have) <number> <noun> {:} <label>`, `and has the <noun>`, isPlural, `The form shows two fields: Name and Email`},
		{`($show|$hold) {(the|a|an|its) <kind:page> [of|:]} <quoted>`, ``, func(a args) bool {
			return worded("kind", attribute|placeholder)(a) && !a.holds("kind", vague|quality|grammatical) && !saysHowItIs(a.phrase("kind"))
		}, `The footer displays the company name "Acme"`},
		{`<quoted> {(written|printed|mentioned)} (on|in)`, ``, nil, `I should see "Paid" written in the header`},
		{`<start> {$actor [should] see~ [the] [<kind:word>] <quoted> with [the|a|an] <name> [of] <value:quoted> [<place>]} <end>`, `<quoted> is listed <place> with <name> <value>`, func(a args) bool {
			return (!a.has("kind") || worded("kind", entity)(a)) && worded("name", attribute|entity)(a)
		}, `I should see user "ada" with status "Locked" in the table`},
		{`(there's|there <be>|$see) {(a|an)} <quoted>`, ``, func(a args) bool { return a.p.following(a.span("quoted")).is(grammatical) || !a.has("after") }, `There's an "Objective 1" as well`},
		{`<start> {<name> <be> at <figure> in <words>} <end>`, `<figure> <be> shown in the row for <name> in <words>`, labelled("name"), `Clara is now at 0.00 in the table`},
		{`(all|every|each) [the] {(visible|displayed|listed|shown)} <noun>`, ``, nil, `All visible rows show "Active"`},
		{`(hidden|invisible) {(from|to|for) (the user|me|view)} <end>`, ``, nil, `The "Edit" button is hidden from the user`},
		{`<label> {(appears|shows up)} as the <ordinal>`, `is shown`, nil, `"Apollo" appears as the first item in the list`},
		{`<quoted> <be> (listed|shown|displayed) [<place>] with {(a|an|the) <text:quoted> (badge|label|tag|chip|pill|status)} <end>`, `<text>`, nil, `"Apollo" is listed with a "Draft" badge`},
		{`<start> {<quoted> ($have|$show) (a|an|the) <words> (next to|beside) it} <end>`, `the <words> next to <quoted> is shown`, nil, `"Apollo" has a "Draft" label next to it`},
		{`button <be> replaced (by|with) <quoted> {} <end>`, `button`, nil, `The "Follow" button is replaced with "Unfollow"`},
		{`<start> {$page scrolls [down|up|smoothly] to <target>} <end>`, `<target> is in view`, nil, `The page scrolls to the "Features" section`},
		{`<noun> (appears|opens) {(showing|listing|displaying)} <quoted> (,|and)`, `with`, nil, `A menu appears showing "Edit" and "Delete"`},
		{`{(drops (off|out of)|leaves)} the (list|table|results)`, `disappears from`, func(a args) bool { return a.span("replaced").from > 0 }, `Ada drops off the list`},
		{`{(has|have) gone} (from|<end>)`, `is gone`, nil, `Ada has gone`},
		{`<noun> {(shuts|is shut)} <end>`, `closes`, nil, `The dialog shuts`},
		{`<noun> <be> {up} <end>`, `open`, nil, `The dialog is still up`},
		{`{(bounced|kicked|thrown|dropped|dumped|put)} [back] (to|on|onto) (<url>|the <page> (page|screen))`, `taken`, func(a args) bool { return a.p.before(a.span("replaced")).is(copula) }, `We get kicked back to /login`},
		{`(a|the) {(little|small|short)} <quoted> <noun>`, ``, nil, `A little "Saved" message appears`},
		{`there <be> <amount> (rows|row|results|result|cards|card|entries|entry) {(left|remaining)} <end>`, ``, nil, `There should be exactly three rows left`},
		{`<start> {nothing <be> listed} <end>`, `the list <be> empty`, nil, `Nothing is listed`},
		{`<start> {<label> <be> the only (<kind:word>|one) [shown|listed|displayed|left]} (<end>|(in|on) the)`, `only <label> <be> listed`, func(a args) bool {
			return !a.has("kind") || worded("kind", entity)(a) || a.p.noun(a.span("kind")) != nil
		}, `Bob is the only user in the table`},
		{`<start> {the (table's|table|column) (headers|headings|columns) are} <words> <end>`, `the table has the columns`, nil, `The table's headers are Name, Email and Role`},
		{`<quoted> <be> {} under <words> <end>`, `shown`, nil, `"Task 1" is no longer under To do`},
		{`<start> {the (new|newly (created|added)) <kind:word>} <label> <be> at the`, ``, worded("kind", entity), `The new project Apollo is at the top of the list`},
		{`(row|card|item) {$have (a|an) <words> (label|badge|tag)} <end>`, `shows "<words>"`, func(a args) bool {
			return a.p.capitalised(a.span("words").from) && a.span("words").len() < 4 && !a.holds("words", conjunction|separator)
		}, `The Teapot row has a Sold out label`},
		{`<start> {the (pagination|pager) shows page <number> as the current page} <end>`, `the current page is <number>`, nil, `The pagination shows page 2 as the current page`},
		{`<start> {($page|the (form|dialog)) <does> (ask~|prompt~) [me|you|us] for (a|an|my|your) <known>} <end>`, `the <known> field is shown`, func(a args) bool { return !a.negated() }, `The page should ask for an Email`},
		{`<be> the <ordinal> {one} (<end>|in)`, `item`, nil, `"Weekly digest" should be the first one`},
		{`<number> {<kind:word>} (row|rows|entry|entries|card|cards|line|lines)`, ``, worded("kind", entity), `The table has only one user row`},
		{`(row|card|item) <does> {($have|carry|carries) (a|an|the) <quoted> (label|badge|tag|chip|pill|status)} <end>`, `shows <quoted>`, nil, `The qa-data row should have an "Unused" label`},
		{`<start> {the <kind:word> <does> ($have|$show)} (a|an) <quoted> (label|badge|tag|chip|pill) <end>`, `i <does> see`, worded("kind", entity), `The issue should have an "Open" badge`},
		{`<container> <be> {(headed|titled)} <quoted> <end>`, `showing`, nil, `The list is now headed "Choices (4)"`},
		{`(listed|shown|displayed|visible|appears|appear) {(there|here)} <end>`, ``, func(a args) bool { return !a.p.has(a.whole, negation) }, `Hotel Miramar should be listed there`},
		{`<start> {the only <kind:word> (listed|shown|displayed|left) <be> <label>} <end>`, `only <label> <be> listed`, nil, `The only person listed is "Daniel Okafor"`},
		{`<label> <be> the <ordinal> {<kind:word> (listed|shown|displayed)} <end>`, `item`, nil, `"Release notes" is the first thread listed`},
		{`<start> {$actor [should] see~ <label> as the (top|first) (entry|item|row|result)} <end>`, `<label> is listed first`, nil, `I see "Weekly digest" as the top entry`},
		{`<start> {($actor [should] see~|there <be>) (a|an) <noun> (that|which)} (starts|begins|ends) with`, `the <noun>`, nil, `I see a heading that starts with "Lisbon"`},
		{`<start> {$actor [should] see~ <target>} (change|turn|become|disappear|close)`, `<target> should`, nil, `I see the Follow button change to "Unfollow"`},
		{`<start> {$actor [should] see~ <label> [already|still]} (selected|ticked|checked) (in|<end>)`, `<label> is`, nil, `I should see "India" already selected in the Country dropdown`},
		{`<start> {[a|an|the] <label> button has replaced <other:label>} <end>`, `the <other> button is replaced by the <label> button`, nil, `A Resume button has replaced Pause`},
		{`<start> {$actor [should] see~ <label> as <quoted> and <other:label> as} <second:quoted> <end>`, `<label> is <quoted> and <other> is`, nil, `I see VERSION as "1.4.2" and FORMAT as "pdf"`},
		{`<start> {the <label> <kind:word>} (should open|opens|is open) <end>`, `the <label> page`, worded("kind", entity), `The Off-Topic channel should open`},
		{`<start> {the <kind:word> page for <label>} (should open|opens|<be>)`, `the "<label>" page`, worded("kind", entity), `The customer page for Cool Cars should open`},
		{`<be> {(one of|among) the (options|choices)} <end>`, `an option in the dropdown`, nil, `"Norway" should not be one of the options`},
		{`<be> {(among|one of) them} <end>`, `listed`, nil, `"Your invoice" is not among them`},
	}
}

func valueParaphrases() []paraphrase {
	return []paraphrase{
		{`<be> {(highlighted|marked|shown|displayed|set|flagged) (as|to)} (active|selected|current|checked|disabled|enabled|read-only|mandatory|required)`, ``, nil, `The Users tab is highlighted as active`},
		{`(field|input|box) {<be> (filled|filled in|filled out|populated|prefilled|pre-filled|pre-populated)} <end>`, `is not empty`, func(a args) bool { return !a.negated() }, `The City box is populated`},
		{`<be> set {by default} to`, ``, nil, `Plan was set by default to "Basic"`},
		{`$verify {[the|a|an] <tone:word> (message|toast|notification|alert|banner)} <end>`, `the <tone> message is shown`, func(a args) bool {
			return a.p.tokens[a.span("tone").from].among("success error confirmation warning") && !a.p.before(a.span("replaced")).startsWith("confirm")
		}, `Assert the error message`},
		{`button <be> {(inactive|deactivated|locked)} <end>`, `disabled`, nil, `The Save button is inactive`},
		{`$have <quoted> as {} (value|text) <end>`, `its`, nil, `The Name field has "Ada" as value`},
		{`(field|input|box|dropdown) <does> (retain~|keep~) {} <label>`, `the value`, nil, `The Name field retains "Ada"`},
		{`link <does> {(navigate~|redirect~|direct~|(take~|send~) (me|you|the user))} to <url>`, `points`, nil, `The Help link navigates to /help`},
		{`<start> {the url of the <page> page} (is|should|contains)`, `on the <page> page , the url`, nil, `The URL of the login page is "/login"`},
		{`(field|input|box) {(clears|empties|resets to (empty|blank))} <end>`, `is empty`, nil, `The Name field clears`},
		{`password [field] <be> {(unmasked|revealed|[visible|shown|displayed] (as|in) (plain|clear) text)} <end>`, `not masked`, func(a args) bool { return !a.negated() }, `The password becomes visible as plain text`},
		{`{(increment~|decrement~|jump~|grow~|shrink~|climb~|recalculate~)} to <figure>`, `changes`, func(a args) bool { return a.span("replaced").from > 0 && !inAction(a) }, `The counter increments to 2`},
		{`{(shows|reads|appears)} as <figure>`, `is shown`, nil, `The subtotal shows as $30.00`},
		{`$show <label> as {the (selected|chosen|current) (value|option|item)} <end>`, `selected`, nil, `The dropdown displays "Norway" as the selected value`},
		{`{(comes out (at|to|as)|works out (at|to|as)|flips to|is unchanged at)} (<label>|<figure>) <end>`, `is`, func(a args) bool { return a.span("replaced").from > 0 }, `The total works out to $40`},
		{`{comes} (prefilled|pre-filled|filled in) with`, `is`, nil, `Name comes prefilled with Ada`},
		{`<start> {[the] (table|list|form|panel|details) $show <quoted> (for|as) <name:quoted>} <end>`, `<name> shows <quoted>`, nil, `The table shows "Send only" for "Folder type"`},
		{`(opens|is open) {with <label> (set to|filled with|prefilled with) <value>} <end>`, `and <label> is <value>`, labelled("value"), `The edit form opens with Name set to Bob`},
		{`<start> {<label> is the <words>} <end>`, `the <words> is <label>`, func(a args) bool {
			return a.p.tokens[a.span("words").from].among("selected chosen") && a.span("words").len() > 1
		}, `Express is the selected shipping method`},
		{`<start> {(its|her|his|their) <known>} <be>`, `the <known> in that row`, nil, `Her email is kim@example.com`},
		{`<start> {the <name> column (for|of) <label>} <be> <state> <end>`, `in the row for <label> , "<name>"`, nil, `The active column for Ada Lovelace is not checked`},
	}
}

// isContraction holds where 's stands for "is", as nothing else in the clause is a verb.
func isContraction(a args) bool {
	word := a.span("possessive")
	if !strings.HasSuffix(a.p.phrase(word), "'s") || len(a.p.phrase(word)) == 2 || a.p.tokens[word.from].among("there's let's what's here's") {
		return false
	}
	if word.to < len(a.p.tokens) && a.p.capitalised(word.to) && startsWithLetter(a.p.tokens[word.to].word) {
		return false // "the browser's Back button"
	}
	rest := span{word.to, word.to}
	for !a.p.mayEndClause(rest.to) {
		rest.to++
	}
	lead := a.p.clauseBefore(word.from)
	return !a.p.hasVerb(a.p.afterVerify(lead)) && !slices.ContainsFunc(a.p.in(rest), func(t token) bool { return t.plain(copula|modal) && t.word != "been" })
}

// replacesLabel is true of two short unquoted labels on either side of "instead of".
func replacesLabel(a args) bool {
	isLabel := func(name string) bool { return a.span(name).len() < 4 && a.p.capitalised(a.span(name).from) }
	return a.target("container").Noun != "" && !a.p.hasQuotation(a.whole) && isLabel("words") && isLabel("old")
}
