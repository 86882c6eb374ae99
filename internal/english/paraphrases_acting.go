package english

import (
	"strings"
	"unicode"

	"sayso/internal/step"
)

// targetIs holds where the slot "target" is of one of these kinds.
func targetIs(kinds ...step.Role) func(args) bool {
	return func(a args) bool { return a.element("target").isA(kinds...) }
}

// labelled holds where a slot's words start as a label does.
func labelled(name string) func(args) bool { return func(a args) bool { return a.isLabel(name) } }

// worded holds where a slot's last word is of that class.
func worded(name string, class wordClass) func(args) bool {
	return func(a args) bool { return a.p.tokens[a.span(name).to-1].names(class) && !a.p.matters(a.span(name)) }
}

func inAction(a args) bool { return a.p.isActedOn(a.span("replaced").from) }

func leadingActions() []paraphrase {
	const thenSubmits = "[,] (and|then|and then) ($click|press~|hit~) [on] [the] (go|search|find) [button|icon] <end>" // which Enter would do twice
	return []paraphrase{
		{`<start> {search~ for <quoted>} ` + thenSubmits, `type <quoted> into the search box`, nil, `Search for "tea" and click Go`},
		{`<start> {search~ for <value> (in|with|using) <field>} ` + thenSubmits, `type <value> into <field>`, nil, `Search for "tea" in the Orders box and click Go`},
		{`(replace~|overwrite~) the <label> {text} with`, ``, nil, `Replace the Prompt text with "Hello"`},
		{`the {new [,]} <ordinal> <noun>`, ``, nil, `In the new third line, enter Mug as the Item`},
		{`$click [on] {the <name> (value|cell) <figure> in} <words> row`, `"<figure>" in the <name> column of`, nil, `Click the stock value 21 in the Teapot row`},
		{`the {<word>} (heading|link|button|tab|card)`, `"<word>"`, func(a args) bool {
			n := a.p.noun(a.span("word"))
			return n != nil && n.plural && !a.isLabel("word") && n.roles[0] == step.Image
		}, `Click the icon next to the photos heading`},
		{`(stored|saved) value {(from|of|in)} <quoted>`, ``, nil, `The page shows the saved value of "price"`},
		{`$pick {the <name> <value:word> (from|in) the (list|dropdown)} <end>`, `"<value>" from <name>`, func(a args) bool {
			return a.span("name").len() == 1 && a.holds("name", attribute) && !a.holds("value", anyKind) && a.p.noun(a.span("value")) == nil
		}, `Pick the priority urgent from the dropdown`},
		{`(tick~|untick~) the <word> {<kind:word>} <end>`, `row`, func(a args) bool { return worded("kind", entity)(a) && isSlug(a.p.written(a.span("word"))) }, `Tick the nightly-build job`},
		{`<start> {(back|over|up|down|still)} (in|on|at) the`, ``, nil, `Back in the table, Ada is listed`},
		{`<quoted> {/} <second:quoted> <noun>`, `or`, func(a args) bool {
			return isControl(a.p.noun(a.span("noun")).roles[0]) && !a.p.noun(a.span("noun")).isA(step.MenuItem, step.Option)
		}, `Click the "Sign in" / "Login" button`},
		{`the first <name> [field|box] and <words> (as|in|into) the <ordinal> {} <end>`, `<name>`, func(a args) bool { return a.p.noun(a.span("name").last()) == nil }, `Enter Catan as the first answer and Wingspan as the second`},
		{`$type <value> $into <field> [,] (and|then|and then) $pick {it} [(from|in) the (list|suggestions|dropdown|results)] <end>`, `"<value>"`, nil, `Type Italy in Destination and pick it from the list`},
		{`<start> {use~} the (browser|browser's) (back|forward)`, `press`, nil, `Use the browser's Back button`},
		{`(set~|change~) the <name> of <owner:words> to <value> and {its <other:name>} to`, `set the <other> of <owner>`, nil, `Set the Type of the second row to VARCHAR and its Length to 80`},
		{`($click [on]|open~) {the (title|name) of the <kind:word> <words>} <end>`, `"<words>"`, func(a args) bool {
			return a.holds("kind", entity) && a.isLabel("words") && !a.holds("words", article|conjunction|separator)
		}, `Click the title of the post Pruning roses in winter`},
		{`{(against|opposite)} (<label>|the)`, `next to`, func(a args) bool { return !a.p.capitalised(a.span("replaced").from) && inAction(a) }, `Click Edit against Ada`},
		{`$pick <words> {off [of]} the`, `from`, nil, `Pick Norway off the list`},
		{`fill~ <words> {(in|out)} with`, ``, nil, `Fill Name in with Ada`},
		{`(put~|type~|write~|key~) <words> {(in|down)} (as|for|under)`, ``, nil, `Put Ada down as Name`},
		{`$type <words> {as [the|a] value (for|of|in)}`, `into`, nil, `Enter "Ada" as the value of Name`},
		{`(field|input|box) {value} (with|as|to)`, ``, func(a args) bool { return !a.p.has(a.whole, copula|modal) }, `Update the Name field value with "Ada"`},
		{`$pick {[the] <name> [as|:|=] <quoted> (from|in) [the] (dropdown|drop-down|drop down|list) [list|menu]} <end>`, `<quoted> from <name>`, namesItsList,
			`Select the Country as "Norway" from the dropdown`},
		{`sort~ [[the] <what:word>] {[in] <sorting> by <name>} <end>`, `by <name> <sorting>`, nil, `Sort descending by Name`},
		{`<file> {(to|for) (upload|uploading|attach|import)} <end>`, ``, func(a args) bool { return isFileName(a.value("file").String()) }, `Select the file a.png to upload`},
		{`browser [,] [and] [then] {$type} [the] url [:|-] <url>`, `open`, nil, `Launch the browser and enter the URL https://example.com`},
		{`($click|press~|hit~|submit~) <words> {[,] (leaving|keeping|with) [all] [the] [other|required|mandatory] (fields|form|inputs) [left] (empty|blank)} <end>`, ``, nil,
			`Click Save with all fields empty`},
		{`<size> {<lparen> <words> <rparen>} <end>`, ``, func(a args) bool { return a.p.tokens[0].startsWith("set resiz chang") && a.span("words").len() < 4 }, `Set the viewport to 390x844 (a phone)`},
		{`(after|on|upon) {(reloading|refreshing) the page} <label>`, `reloading ,`, nil, `After reloading the page Ada is listed`},
		{`<first> <action> {(-|--)} <check> <last>`, `, then`, nil, `Refresh - Ada is still there`},
		{`<start> {confirm~} <quoted> <end>`, `click`, func(a args) bool {
			return isCommand(a.value("quoted").String()) && !strings.Contains(a.value("quoted").String(), " ")
		}, `I confirm "Delete"`},
		{`(on|to|at) the {(front|landing|start|main|index) (page|screen)}`, `homepage`, func(a args) bool { return !a.p.tokens[a.span("replaced").from].marked }, `I am back on the front page`},
		{`$type <words> {(slowly|(character|letter|key) by (character|letter|key)|one (character|letter|key) at a time)} <end>`, ``, nil, `Type "mug" into the search box character by character`},
		{`(viewport|window|browser|screen) [size] to {<words> <lparen> <size> <rparen>}`, `<size>`, nil, `Set the viewport to mobile (390x844)`},
		{`<start> (on|from) the <word> {} ,`, `page`, func(a args) bool { return a.phrase("word") == "dashboard" }, `From the dashboard, click Reports`},
		{`page {(number|no.|#)} <number>`, ``, inAction, `Go to page number 2`},
		{`{in the <noun> under <label>} <end>`, `under <label> in the <noun>`, func(a args) bool { return isLandmark(a.p.noun(a.span("noun")).roles[0]) }, `Ada appears in the sidebar under "Members"`},
		{`<start> {(turn~|put~|knock~|take~|bring~) the <name> (up|down) to} <figure>`, `set <name> to`, nil, `Turn the volume up to 80`},
		{`<start> {(drop~|throw~|pop~) [in]} <quoted> (in|into) <target> <end>`, `type`, func(a args) bool { return isField(a.target("target").Role) && !isFileName(a.value("quoted").String()) }, `Drop "hello" into the comment box`},
		{`(log~|sign~) in (as|with) <word> {(,|and) (the|my) password is}`, `with password`, nil, `Log in as ada, the password is tea-42`},
		{`<start> {let it (load|settle|finish loading)} <end>`, `wait a moment`, nil, `Let it load`},
		{`<start> {hit~} the x (on|next to|for|beside)`, `click`, nil, `Hit the x next to Ada`},
		{`<start> {(leave~|keep~) (everything else|the rest [of (it|them|the (form|fields))]|the defaults) [alone|as is|as it is|as they are|unchanged|untouched|blank|empty] [,] (and|then)} <action> <end>`, ``, nil, `Leave the rest as is and click Save`},
		{`<words> {, <zone>} <last>`, `at the <zone>`, func(a args) bool { return inAction(a) && !a.isLabel("zone") }, `Click Add device, bottom right`},
		{`<start> {$pick [the] [file] <file> as the (file|attachment|image|document) [to (upload|attach|import)]} <end>`, `upload <file>`, func(a args) bool { return isFileName(a.value("file").String()) }, `Choose report.pdf as the file to upload`},
	}
}

func namesItsList(a args) bool {
	name := a.span("name")
	return a.p.noun(name.last()) == nil && !a.p.has(name, grammatical|vague) && !a.p.matters(name) && a.phrase("name") != "value" && a.phrase("name") != "date"
}

func linkingParaphrases() []paraphrase {
	return []paraphrase{
		{`<action> {<arrow>} [expected :] <check> <end>`, `, then`, nil, `Click Save -> "Saved" is shown`},
		{`<action> {<lparen> [expect|expected [:]] <words> <rparen>} <end>`, `, expect <words>`, func(a args) bool {
			return a.p.before(a.span("words")).word != "(" || a.holds("words", modal)
		}, `Click Save (expect "Saved")`},
		{`<first> {} <path> <last>`, `go to`, func(a args) bool {
			return a.isLabel("path") && a.span("path").len() > 2 && !a.p.has(a.whole, copula|modal|predicate|article) && !a.p.tokens[0].is(verb|reason)
		}, `Tools > Manage tags`},
		{`after {[a|the] [page|browser] (refresh|reload)} ,`, `reloading`, nil, `After a refresh, Ada is still listed`},
		{`from <words> {<arrow>}`, `to`, func(a args) bool { return a.p.tokens[0].startsWith("chang updat switch drag mov") }, `Change Status from Open -> Closed`},
		{`<label> , <second:label> {,} <third:label> <end>`, `and`, nil, `The table has columns Name, Email, Phone`},
		{`<first> {(clicking|tapping|pressing)} <words> <last>`, `click`, tellsStep, `clicking the link "Help"`},
		{`<first> {(entering|typing|filling [in])} <words> <last>`, `fill`, tellsStep, `filling "Name" with "Ada"`},
		{`<first> {(selecting|choosing)} <words> <last>`, `select`, tellsStep, `selecting "Norway" from "Country"`},
		{`{, (so|which means|meaning)} <check> <end>`, `, and`, nil, `Name is empty, so the Save button is disabled`},
		{`$click <words> {, then} <label> <end>`, `, then click`, nil, `Click garden in the header, then Logout`},
		{`(greater|more|less|fewer|higher|lower) {(that|then)} <figure>`, `than`, nil, `The Total is greater then 5`},
		{`(log~|sign~) in {<lparen> <words> <rparen>}`, `as <words>`, nil, `Log in (ada, password tea-42)`},
		{`<action> {[,] [in order|so as] to <aim:word> [<words>]} <end>`, ``, onlyGivesReason, `Click "Cancel" to discard the changes`},
		{`{<lparen> <quoted> <rparen>}`, `<quoted>`, func(a args) bool {
			return inAction(a) && !a.p.before(a.span("replaced")).quoted() && !a.p.isClicking(a.span("replaced").from)
		}, `Fill in Name ("Ada") and Email ("ada@example.com")`},
		{`<start> {(reopen~|re-open~)}`, `open`, nil, `Reopen the File menu`},
		{`(reload~|refresh~) [$page] {<lparen> [press] (f5|ctrl+r|cmd+r) <rparen>}`, ``, nil, `Reload the page (F5)`},
		{`<action> {[just] to (be (sure|safe)|make sure|check)} <end>`, ``, nil, `Reload to be sure`},
		{`<start> {as} for the`, ``, nil, `As for the role, pick Admin`},
		{`<first> {} <zone> ,`, `at the`, nil, `Top right, click Ada`},
		{`{up top} <end>`, `at the top`, nil, `Type ada in the search box up top`},
		{`(change~|set~|save~|submit~|turn~|switch~|cancel~|close~|send~|open~) {(that|this)} (to|on|off|<end>)`, `it`, nil, `Change that to Ada`},
		{`<start> {(we're|you're|i'm)}`, `we are`, nil, `We're bounced to the login page`},
		{`(log~|sign~) {(yourself|myself|us|back)} (in|out)`, ``, nil, `Log back out`},
		{`(log~|sign~) in {(-|:)} <word> /`, `as`, nil, `Sign in: ada / tea-42`},
		{`(log~|sign~) in (as|with) <word> {<lparen> password [:] <password:word> <rparen>}`, `with password <password>`, nil, `Log in as ada (password tea-42)`},
		{`<start> {it (asks|will ask|prompts) [me|you|us] (for confirmation|to confirm) (,|-) [so]} <action>`, ``, nil, `It asks for confirmation, click Delete`},
		{`<start> {assign~ (it|the <kind:word>) to <label> (using|with|via|from|in) <target>} <end>`, `select <label> from <target>`, targetIs(step.Dropdown, step.List, step.Menu), `Assign it to Alice using the Assignees dropdown`},
		{`<start> {(narrow~ [down] (it|the (list|table|results)) [down]|filter~ (it|the (list|table|results))) by (choosing|selecting|picking)}`, `choose`, nil, `Narrow the list down by choosing Active under Status`},
		{`<start> <words> (is|are|should be) <said:words> [,] (but|and|while|whereas) <other:words> (is not|are not|isn't|aren't|should not be) {} <last>`, `<said>`, func(a args) bool { return !a.holds("said", negation) }, `The Logs tab is highlighted and the Statistics tab is not`},
		{`<start> <words> (appears|appear|shows up|should appear) [<place>] [,] (but|and|while|whereas) <other:words> (does not|do not|doesn't|don't|should not) {} <last>`, `appear <place>`, nil, `Ada appears in the table, but Bob does not`},
		{`$click <words> , then {} <next:words> <end>`, `click`, func(a args) bool {
			return a.p.capitalised(a.span("next").from) && a.span("next").len() < 4 && !a.holds("next", auxiliary|quote)
		}, `Click books, then New record`},
		{`<start> <words> should be <said:words> [,] (but|and|while|whereas) <other:words> (should not|shouldn't) {} <last>`, `be <said>`, func(a args) bool { return !a.holds("said", negation) }, `Lou Reed should be listed, and Ada Lovelace should not`},
	}
}

func pointerParaphrases() []paraphrase {
	folds := func(a args) bool { return a.element("target").expands() }
	return []paraphrase{
		{`<ordinal> {(visible|displayed|shown|listed)}`, ``, nil, `Click the first visible Edit button`},
		{`<ordinal> {(available|clickable|selectable)} <target> <end>`, `enabled`, targetIs(step.Option, step.Button, step.Radio, step.Checkbox), `Select the first available option`},
		{`{<lparen> <word> <rparen>} <noun>`, `<word>`, func(a args) bool {
			return !startsWithLetter(a.phrase("word")) && a.p.before(a.span("replaced")).is(article|particle|command)
		}, `Click the (+) icon`},
		{`<start> {(pop~ open|bring~ up|pull~ down|drop~ down|unhide|reveal|show|display|maximize|maximise)} <target> <end>`, `open`, folds, `Bring up the Filters panel`},
		{`<start> {(hide|minimize|minimise|shut|fold up)} <target> <end>`, `close`, folds, `Hide the sidebar`},
		{`<start> {(get~ rid of|exit~ [from|out of]|leave~|quit|hide|shut|(escape~|back~|x|get~|close~) out of|close~ (out|down)|clear~)} <target> <end>`, `close`, targetIs(step.Dialog, step.Message),
			`Get rid of the cookie banner`},
		{`<start> {($pick|submit~|use~|toggle~|trigger~) [on]} <target> <end>`, `click`, func(a args) bool {
			e := a.element("target")
			return e.picked() && e.isA(step.Icon, step.Button, step.Heading, step.ColumnHeader, step.Cell, step.Image) && !e.is(plainName) || e.Name != nil && e.Role == step.Icon
		}, `Select the gear icon`},
		{`<start> {(confirm~|finish~ [up|off]|wrap~ up|continue~|proceed~|save~|submit~|back~ out|cancel~ [out]|exit~|leave~|close~|dismiss~) [it] (with|via|using)} <label> <end>`, `press`, func(a args) bool { return isCommand(a.element("label").Name.String()) || a.phrase("label") == "enter" }, `Confirm with Delete`},
		{`<start> {confirm~ (with|using|via)} <quoted> (in|on) $dialog`, `click`, nil, `Confirm with "Submit all" in the pop-up`},
		{`<start> {answer~ <label> (to|in|on)} $dialog`, `click <label> in`, nil, `Answer "Yes" to the confirmation`},
		{`$click <words> {without (answering|typing|filling in|changing|selecting|choosing) [anything]} <end>`, ``, nil, `Click Next without answering`},
		{`confirm~ {(deleting|removing|[the] (delete|remove|removal|deletion) (action|operation|request|prompt|dialog)|(that|when asked if) (i|you|we) [really] want to (delete|remove) it)} <end>`, `the deletion`, nil, `Confirm that you want to delete it`},
		{`$click [on] (edit|delete|remove|view) {} <kind:word> <quoted> <end>`, `for the`, worded("kind", entity), `Click delete user "ada"`},
		{`$click [on] <words> column {} to sort`, `header`, nil, `Click the Name column to sort`},
		{`{to (see|view|reveal|show|display)} (the|a|its) <noun> <end>`, `and see`, func(a args) bool {
			return inAction(a) && a.p.noun(a.span("noun")).isA(step.Tooltip, step.Dialog, step.Menu)
		},
			`Hover over the "?" icon to see the tooltip`},
		{`(drag~|move~) <words> {to the top of} <target> <end>`, `above the first item of`, targetIs(step.List), `Drag Apples to the top of the list`},
		{`(drag~|move~) <words> {to the (bottom|end) of} <target> <end>`, `below the last item of`, targetIs(step.List), `Drag Apples to the end of the list`},
		{`<start> {(find|finds|identify|look at|view)} <target> <end>`, `locate`, func(a args) bool {
			e := a.element("target")
			return e.Name != nil && !e.is(plainName|guessed) && (isControl(e.Role) || e.isA(step.Heading, step.Section, step.Form, step.Table))
		}, `Find the "About" link in the footer`},
		{`$click [on] the {(primary|secondary|main|floating|round|highlighted|prominent|small|little)} <label> <noun>`, ``, nil, `Click the primary "Save" button`},
		{`$click {(anywhere|somewhere|directly|once)} (on|in|inside)`, ``, nil, `Click anywhere on the "Apollo" card`},
		{`$click <words> {[,] (instead of|rather than) <label>} <end>`, ``, nil, `Click "Cancel" instead of "Save"`},
		{`$click [on] the {[modal|dialog] overlay to (close|dismiss) (it|$dialog)}`, `backdrop`, nil, `Click on the overlay to close the modal`},
		{`{at the (end|bottom|foot) of} the (list|table)`, `below`, func(a args) bool {
			return a.p.isClicking(a.span("replaced").from) && a.p.before(a.span("replaced")).quoted()
		}, `Click "Load more" at the end of the list`},
		{`<start> {<word> [over|through|forward] to <target>} <end>`, `press <word> until <target> is focused`, func(a args) bool { return a.phrase("word") == "tab" && a.element("target").picked() }, `Tab to the "Save" button`},
		{`<start> {(cancel~|abort~) the (deletion|removal|delete|action|operation|confirmation)} <end>`, `cancel the dialog`, nil, `Cancel the deletion`},
		{`<noun> {<lparen> <word> <rparen>}`, ``, func(a args) bool {
			return inAction(a) && !a.quoted("word") && !strings.ContainsFunc(a.phrase("word"), isLetterOrDigit)
		}, `Open the Actions menu (⋮) for "Apollo"`},
		{`<start> {give~ <words> a (click|tap|press)} <end>`, `click <words>`, nil, `Give the Save button a click`},
		{`{(the (one|thing) (called|named|labelled|labeled|that says|saying)|where it says)} <label>`, ``, inAction, `Click the one called Apollo`},
		{`the {(top|upper|topmost)} <label> (<noun>|<end>)`, `first`, func(a args) bool { return a.p.isClicking(a.span("replaced").from) }, `Click the top Edit link`},
		{`the {(bottom|lower|bottommost)} <label> (<noun>|<end>)`, `last`, func(a args) bool { return a.p.isClicking(a.span("replaced").from) }, `Click the bottom Save button`},
		{`(icon|button|checkbox|box|link|pencil|tick) {by} <label> <end>`, `next to`, nil, `Click the pencil by Ada`},
		{`<start> {(hover~ [over|on] or $click [on]|$click [on] or hover~ [over|on])} <target> <end>`, `open`, folds, `Click or hover over the "Teas" menu`},
		{`<start> {(close~|dismiss~) (all|any) [open] (popups|pop-ups|dialogs|modals) if (there are any|any|they appear|present|shown)} <end>`, `if a dialog appears , close it`, nil, `Dismiss any dialogs if present`},
		{`(in|on) {(a|the) (new|newly) (opened|open)} (window|popup|modal|dialog|form) <end>`, `the`, func(a args) bool { return a.p.following(span{0, a.span("kept").from}).word != "window" }, `Type "tea" into Title in the newly opened dialog`},
		{`submit~ the {(changes|edits)} <end>`, `form`, nil, `Submit the changes`},
		{`<start> {cancel~ out} <end>`, `cancel it`, nil, `Cancel out`},
		{`<start> {(send~|fire~) (it off|off the form)} <end>`, `submit the form`, nil, `Fire off the form`},
		{`(icon|button|link|x|×|cross|menu|pencil) {(that|which) (appears|shows up|comes up|is revealed)} <end>`, ``, inAction, `Hover over "Buy milk" and click the X that appears`},
		{`<start> {(delete~|remove~|edit~|open~|close~|dismiss~) <words> (using|with|via|by clicking [on]) its <own:words>} <end>`, `click the <own> for <words>`, nil, `Delete the "Buy milk" todo using its delete button`},
		{`(x|×|cross|close button|close icon) {in (the|its) [top|upper] [right|top-right|right-hand] corner} <end>`, ``, nil, `Close the popup with the X in the corner`},
		{`<start> {$pick <label> from the (context|right-click) menu (of|for|on) <target>} <end>`, `right-click <target> and click <label>`, nil, `Choose Rename from the context menu of "notes.txt"`},
		{`<start> {open~ the (details|detail page|details page) (of|for)} <words> <end>`, `open`, func(a args) bool { return a.p.has(a.span("words"), quote) || a.p.capitalised(a.span("words").to-1) }, `Open the details of order "1043"`},
		{`<start> (remove~|delete~) {the} <label> from (the|my)`, ``, nil, `Remove the Teapot from the cart`},
		{`(close~|dismiss~) it (with|using|via) (the|its) (x|×|cross) {} <end>`, `button`, nil, `Close it with the X`},
	}
}

func typingParaphrases() []paraphrase {
	const field = "[the] <name>"
	isProperty := func(a args) bool {
		name := a.span("name")
		return a.p.isKnownField(name) || name.len() <= 2 && (a.p.tokens[name.to-1].is(attribute) || a.p.tokens[name.to-1].among("role category")) && !a.p.has(name, grammatical) && a.phrase("name") != "value"
	}
	givesProperty := func(a args) bool { return isProperty(a) && a.isLabel("value") }
	return []paraphrase{
		{`<start> {$type} <field> with <value> <end>`, `fill`, func(a args) bool {
			return isField(a.target("field").Role) || a.quoted("value") && a.p.isKnownField(a.p.withoutArticle(a.span("field")))
		}, `Input the Name field with "Ada"`},
		{`($fill|replace~|overwrite~) <words> {(using|by)} <value> <end>`, `with`, labelled("value"), `Replace the contents of Name by Ada`},
		{`<start> {set~} [the] (value|text) <quoted> (for|$into)`, `enter`, nil, `Set the value "Ada" for Name`},
		{`<start> {(set~|mark~|make~) ` + field + ` [as] <value>} <end>`, `set <name> to <value>`, func(a args) bool {
			return givesProperty(a) && (!a.isLabel("name") || a.quoted("value")) && !a.holds("value", grammatical)
		}, `Set priority High`},
		{`<start> {set~ <value> as the <name>} <end>`, `set <name> to <value>`, givesProperty, `Set High as the priority`},
		{`<start> {give~ (it|the <kind:word>) (a|an|the) <name> [of] <value>} <end>`, `set <name> to <value>`, func(a args) bool {
			return givesProperty(a) && !a.isLabel("name") && (!a.has("kind") || a.holds("kind", entity))
		}, `Give the project the title Apollo`},
		{`<start> (call~|name~|title~) {the [new] <kind:word>} <label> <end>`, `it`, worded("kind", entity), `Call the project Apollo`},
		{`$type [a|an|the] {$sort} <known> (:|-|=|as)`, ``, nil, `Enter valid Username: ada`},
		{`$type [a|an|the] [$sort] <known> {<lparen> <word> <rparen>}`, `"<word>"`, func(a args) bool { return a.quoted("word") || strings.Contains(a.phrase("word"), "@") }, `Enter the username ("ada")`},
		{`$type (a|an|the) <known> {(saying|reading|that says|with [the] text|of)} <quoted>`, ``, nil, `Write a comment saying "Hello"`},
		{`$type {[the] [$sort] [<sort:word>] credentials <lparen> <user:word> (/|,) <password:word> <rparen>}`, `credentials "<user>" and "<password>"`, labelled("password"), `Enter the admin credentials (ada / tea-42)`},
		{`$type {(on|to|at|inside)} <field> [,|:] the (value|text)`, `into`, nil, `Enter on the PIN field the value 1234`},
		{`(field|box|input) [,] {(put~ [in]|insert~|provide~|specify~|fill~ [in]|add~)} <value> <end>`, `type`, labelled("value"), `In the PIN field, put 1234`},
		{`<start> {(do not|don't|does not|doesn't) ($type (anything|a value|any (value|text|data)) $into|$fill) <field>} <end>`, `leave <field> empty`, namesOneField, `Do not enter anything in the Name field`},
		{`<start> {(leave~|keep~) <field> (as|at|on|set to) [[the|its] default [value] [of]] <value>} <end>`, `verify <field> is <value>`, labelled("value"), `Leave the Priority as High`},
		{`<start> {edit~ <field> and (change~|set~|update~) it} to`, `change <field>`, namesOneField, `Edit the Name field and change it to "Ada"`},
		{`search~ {(by|on|with|using) [the] <known>} <label> <end>`, `for`, nil, `Search by name Ada`},
		{`(do|does|perform~|run~) a search {(on|with|using)} <label>`, `for`, nil, `Do a search on Ada`},
		{`(look~ for <words> (using|with|in)|search~ for <words> (using|with)) the search {} <end>`, `box`, nil, `Look for Ada using the search`},
		{`search~ for <quoted> (in|from) {} <target> <end>`, `the search box in`, targetIs(step.Header, step.Sidebar, step.Navigation, step.Toolbar, step.Dialog, step.Section), `Search for "mug" in the header`},
		{`<start> {try~} <value> (as|for|in|into) <field>`, `enter`, labelled("value"), `Try "nope" as the code`},
		{`$type {(the|a|an) <words> , <word> ,} $into`, `"<word>"`, func(a args) bool {
			return a.isLabel("word") && a.span("words").len() < 4 && !a.p.hasQuotation(a.span("words"))
		}, `Type the real one, tea-42, into Code`},
		{`(set~|change~|update~|edit~) the {<possessive>} <name> (from|to)`, ``, ownedByThing, `Change the member's role from "Viewer" to "Admin"`},
		{`$fill {[in|out] [the] [<kind:word>] form with} [the] <known> [:] <quoted>`, ``, nil, `fill contact form with email "ada@example.com"`},
		{`($type|upload~|attach~) {[a|an|the] <words> [:|,] <quoted> [,]} $into`, `<quoted>`, describesQuotation, `Enter a very long name: "Adalovelace" into Name`},
		{`(with|to|upload~|attach~) {(a|an|the) <words> [:|,]} <quoted> <end>`, ``, func(a args) bool {
			return describesQuotation(a) && inAction(a) && !a.p.isClicking(a.span("replaced").from)
		}, `Fill in Email with the invalid value "abc"`},
		{`$type {<words> <lparen> [e.g|e.g.] [,] <quoted> <rparen>} $into`, `<quoted>`, func(a args) bool { return !a.p.tokens[a.span("words").from].quoted() && !a.holds("words", command) }, `Enter spaces only ("  ") in the Name field`},
		{`$type {(a|an) [<sort:word>]} <name> [:] <quoted> <end>`, `the`, func(a args) bool {
			return (!a.has("sort") || isAdjective(a.p.tokens[a.span("sort").from])) && a.span("name").len() <= 2 && !isAdjective(a.p.tokens[a.span("name").from])
		}, `Enter a mismatching confirmation "abc"`},
		{`<start> {(clear~|delete~|remove~) the (existing|current|old) <name> (and|then|and then) $type <quoted>} <end>`, `set <name> to <quoted>`, isProperty, `Clear the existing name and enter "Ada"`},
		{`<start> {select~ (all [the]|the) text in <field> and (delete~|remove~) it} <end>`, `clear <field>`, nil, `Select all text in the Name field and delete it`},
		{`<start> {(leave~|keep~) (all [the]|the|every|both) [required|mandatory|form|input] (fields|field|inputs|form) (empty|blank) [,] (and|then)} <action>`, ``, nil, `Keep both inputs blank and click "Sign up"`},
		{`(log~|sign~) in {(as|with|using) <words> <lparen> <user:word> / <password:word> <rparen>}`, `as <user> / <password>`, nil, `Sign in as the admin user (admin / tea-42)`},
		{`<start> {(punch~|plug~|throw~|chuck~) [in]} <value> (as|for|in|into) <field> <end>`, `enter`, labelled("value"), `Punch in 1234 as the PIN`},
		{`<start> {(swap~|switch~) [out] <field> (for|to)} <value> <end>`, `change <field> to`, func(a args) bool { return a.isLabel("value") && (namesOneField(a) || a.phrase("field") == "it") }, `Swap the name for Ada`},
		{`<start> {(up|bump~|push~) the <name> to} <figure>`, `set <name> to`, isProperty, `Up the quantity to 3`},
		{`<start> {<label> goes (in|into) <field>} <end>`, `type <label> into <field>`, func(a args) bool { return isField(a.target("field").Role) }, `Ada goes in the Name field`},
		{`<start> {(wipe~ out|blank|get~ rid of (the text|whatever is|what is|what's) in|clear~ [out] (whatever is|what is|what's) in)} <field> <end>`, `clear`, namesOneField, `Get rid of the text in the Name field`},
		{`<start> {(hunt~ for|search~ on)} <word> <end>`, `search for`, func(a args) bool { return a.isLabel("word") || a.p.isOwnWord(a.span("word")) }, `Search on ada`},
		{`<start> {$fill the <name> and <other:name> fields with <label> and <second:label> [respectively]} <end>`, `fill <name> with <label> and fill <other> with <second>`, nil, `Fill in the Name and City fields with Ada and Oslo`},
		{`$into {(each|both) of} the <name> and`, ``, inAction, `Enter "x" into each of the Name and Email fields`},
		{`<first> [$actor] {<action> with <field> [left] (empty|blank)} <last>`, `leave <field> empty , then <action>`, nil, `Click "Save" with the name left empty`},
		{`<start> {(keep~|leave~|accept~) the (default|suggested) <known> [,] (and|then)} <action>`, ``, nil, `Keep the default title and click "Add"`},
		{`<start> {(leave~|keep~) <target> (selected|chosen)} <end>`, `verify <target> is selected`, nil, `Leave the guest option selected and click Continue`},
		{`(as|in|into|for) the {<words>} (account|date|address|field|airport|currency) <end>`, `"<words>"`, func(a args) bool { return a.phrase("words") == "from" || a.phrase("words") == "to" }, `Select 13344 as the from account`},
		{`(add~|type~|append~) {[the (line|text|sentence)] <quoted> [on a new line] (at|to) the end [of the (page|document|file|note)]} <end>`, `<quoted> at the end of the text`, func(a args) bool { return !a.p.says(a.whole, "new") }, `Add the line "Signed, QA" at the end`},
		{`$type [the] {<words> <figure>} (and|,|<last>)`, `<words> "<figure>"`, namesFieldBeforeFigure, `Enter Qty 1 and Unit Price 135.00`},
		{`$type <first:words> (and|,) [the] {<words> <figure>} <end>`, `<words> "<figure>"`, namesFieldBeforeFigure, `Enter Colour "Red" and Unit Price 135.00`},
		{`$type <value> {(in|into)} the <ordinal> [list] (item|row|line) <end>`, `in the field in`, labelled("value"), `Type Passport in the first list item`},
		{`<start> {(name~|call~|title~) the [new] <kind:word>} <label> <end>`, `name it`, func(a args) bool { return !a.isLabel("kind") && a.p.tokens[a.span("replaced").from].startsWith("name") }, `Name the vault Household`},
		{`<first> [$actor] {(leave~|keep~) (all [the]|every|both [the]) [form|input] (fields|field|inputs) (empty|blank)} <last>`, `verify every field is empty`, nil, `Keep both inputs blank`},
		{`search~ {} <words> (in|using) <target> <end>`, `for`, func(a args) bool {
			return a.target("target").Role == step.SearchBox && !a.holds("words", grammatical|vague|anyKind)
		}, `Search teapot 12 in the search bar`},
		{`give~ it (a|an) <known> {(like|such as)} <quoted> <end>`, ``, nil, `Give it a name such as "Apollo"`},
		{`$type <quoted> {<lparen> <words> <rparen>}`, ``, func(a args) bool { return a.span("words").len() < 4 && a.holds("words", filler) }, `Type "  " (spaces) into Name`},
		{`(replace~|overwrite~) {(everything|all [the] text|whatever is) in} <field> with`, ``, nil, `Replace everything in the editor with {"size": "L"}`},
		{`<start> {repeat~} <quoted> (in|into)`, `enter`, nil, `Repeat "tea" in the Code field`},
	}
}

// namesFieldBeforeFigure is true of "Unit Price 135.00", as opposed to the value "Room 12".
func namesFieldBeforeFigure(a args) bool {
	s := a.span("words")
	last := a.p.tokens[s.to-1]
	isMeasure := last.names(attribute|placeholder) || last.among("qty reference discount tax")
	return isMeasure && s.len() <= 3 && !a.holds("words", grammatical) && !a.p.hasQuotation(span{s.from, a.span("figure").to}) && a.span("figure").len() == 1
}

func namesOneField(a args) bool {
	return isField(a.target("field").Role) || a.p.isKnownField(a.p.withoutArticle(a.span("field")))
}

func choosingParaphrases() []paraphrase {
	isBox := func(a args) bool { return a.element("box").isBox() }
	return []paraphrase{
		{`<start> {((check~|tick~) (on|mark)|check-mark~|checkmark~|tick-mark~|accept~)} <box> <end>`, `tick`, isBox, `Tick on the Terms checkbox`},
		{`{$click [on]} the (checkbox|box) to (accept|agree)`, `tick`, nil, `Click the checkbox to accept the terms`},
		{`<start> {(turn~|flip~|change~|set~|switch~|toggle~) <box> to (on|true|yes|enabled|checked)} <end>`, `tick <box>`, isBox, `Turn the Active toggle to on`},
		{`<start> {(turn~|flip~|change~|set~|switch~|toggle~) <box> to (off|false|no|disabled|unchecked)} <end>`, `untick <box>`, isBox, `Set the Active checkbox to false`},
		{`<start> {(do not|don't|does not|doesn't) (check|tick|select)} <box> <end>`, `untick`, isBox, `Do not check the Terms checkbox`},
		{`$pick {(from|in) <target> <label>} <end>`, `<label> from <target>`, targetIs(step.Dropdown, step.List, step.Menu), `Select from the Country dropdown Norway`},
		{`$pick {(a|an) <kind:word> of} <label>`, `<kind>`, worded("kind", attribute), `Select a size of M`},
		{`{go~ with} <label> <end>`, `choose`, nil, `Go with Express`},
		{`(checkboxes|boxes) {of} <label>`, `for`, nil, `Select the checkboxes of Ada and Bob`},
		{`filter~ [<words>] to {only [show]}`, ``, nil, `Filter the table to only Active`},
		{`<start> {(apply~|use~|turn~ on) the <label> filter} <end>`, `filter by <label>`, func(a args) bool { return !a.p.tokens[a.span("label").to-1].names(attribute | entity) }, `Apply the Active filter`},
		{`<first> {show only <label> [<kind:word>]} <end>`, `filter by <label>`, func(a args) bool { return !a.has("kind") || worded("kind", entity)(a) }, `Show only Active`},
		{`<start> {(allow~|agree~ to|consent~ to|approve~)} [all] [the] cookies`, `accept`, nil, `Allow all cookies`},
		{`(select~|mark~|tick~|check~) <words> {(using|via|with|by (clicking|ticking|checking) [on]) (its|their|the) (checkbox|checkboxes)} <end>`, ``, nil, `Select the first two rows using their checkboxes`},
		{`<start> {toggle~} <box> (as|to) (complete|completed|done) <end>`, `mark`, nil, `Toggle "Buy milk" as complete`},
		{`(tick~|untick~|check~|uncheck~) the {one} (for|next to|beside)`, `checkbox`, nil, `Tick the one for Ada`},
		{`(tick~|untick~|uncheck~|deselect~) {everything} <end>`, `all the checkboxes`, nil, `Untick everything`},
		{`$pick {<name:word> <value:word>} <end>`, `"<value>" from <name>`, func(a args) bool {
			return (a.phrase("name") == "color" || a.phrase("name") == "colour") && a.holds("value", colour)
		}, `choose colour green`},
		{`<start> {mark~ (each|every|all [the]) (todo|todos|task|tasks|item|items) [as] (complete|completed|done)} <end>`, `tick all the checkboxes in the list`, nil, `Mark every task as done`},
		{`<start> {flick~}`, `flip`, nil, `Flick Dark mode off`},
		{`(sort~|order~|filter~) {(it|them)} (by|down|to|on)`, ``, nil, `Sort it by Name`},
		{`the {<words>} (switch|toggle|checkbox)`, `"<words>"`, namesSetting, `Turn on the available switch`},
	}
}

func movingParaphrases() []paraphrase {
	return []paraphrase{
		{`(switch~|change~) {[the] tab to <label>} <end>`, `to the <label> tab`, nil, `Switch tab to Billing`},
		{`wait~ {[for] (a (few|couple of) (seconds|moments)|some time|a while|a short (while|time)|briefly)} <end>`, `a moment`, nil, `Wait a few seconds`},
		{`scroll~ (up|down) {$page} (to|until|till)`, ``, nil, `Scroll down the page to the Reviews section`},
		{`<start> {(over|on|back|off) to} [the] <label>`, `go to`, nil, `Now over to Reports in the top bar`},
		{`navigate~ {} <target> <end>`, `to`, targetIs(step.Tab, step.Link, step.MenuItem), `The user navigates the Preview tab`},
		{`<start> {(bring~ up|fire~ up|call~ up|hit~|get~ to|hop~ (to|over to)|point~ the browser (at|to))} <url> <end>`, `open`, nil, `Bring up /dashboard`},
		{`(open~|visit~|to) the {<word> (homepage|home page)} <end>`, `homepage`, func(a args) bool {
			return !a.p.tokens[a.span("word").from].is(software|entity) && a.p.tokens[a.span("word").from].isFree()
		}, `The user opens the portfolio homepage`},
		{`<start> (wait~|sleep~|pause~) [for] <number> {} <end>`, `seconds`, func(a args) bool { return arg[int](a, "number") <= 60 }, `Wait 10`},
		{`<start> (wait~|sleep~|pause~) [for] <number> {} <end>`, `ms`, func(a args) bool { return arg[int](a, "number") >= 250 }, `Wait 2000`},
		{`(navigate~|go~) {(away|off|directly|straight)} to`, ``, nil, `Navigate away to /about`},
		{`(and|then) {come~ back} <end>`, `go back`, nil, `Go to /about and come back`},
		{`(back|forward) {(in|using|via|with) [the] [browser|browser's] (history|navigation)} <end>`, ``, nil, `Go back in browser history`},
		{`<noun> {(of|on) $page} <end>`, ``, inAction, `Scroll down to the "Pricing" section of the page`},
		{`(wait~|pause~) [for] <duration> {(for|to (let|allow)|so) <words>} <end>`, ``, func(a args) bool {
			return !a.p.hasQuotation(a.span("words")) && !a.holds("words", conjunction|separator|command)
		}, `Wait 500ms for the debounce`},
		{`<start> {((pop~|hop~|jump~|flip~|skip~|nip) [over|back|across] (to|into)|(dig~|drill~ [down]|dive~) into|go~ ahead to|$click on through to|pull~ up|(have|take~) a look at)} (<url>|[the] <label> <end>|the <words> (page|tab|screen))`, `go to`, nil, `Hop over to Reports`},
		{`<start> {(start~ (off|out)|kick~ [things] off|begin~)} (at|on|from)`, `start`, nil, `Start off on the home page`},
		{`$go (to|into) <label> {, then} <second:label> <end>`, `, then click`, nil, `Head to Settings, then Billing`},
		{`<start> {(hang~|hold~) on} (for|until)`, `wait`, nil, `Hold on until "Done" shows`},
		{`wait~ [for] {(a|about|around|approximately|roughly)} <number> (seconds|second|ms)`, ``, nil, `I wait about 2 seconds`},
		{`<start> {give~ it a (moment|bit|few seconds|couple of seconds)} <end>`, `wait a moment`, nil, `Give it a moment`},
		{`scroll~ (up|down) {a (bit|little)} (to|until)`, ``, nil, `Scroll down a bit to Reviews`},
		{`<start> {(load~|fire~|boot~) up}`, `open`, nil, `Load up the home page`},
		{`open~ <words> {, then} <label> <end>`, `, then click`, nil, `Open the Archive folder, then Edit`},
		{`(log~|sign~) out {(via|from|using|through) the <label> (menu|dropdown)} <end>`, ``, nil, `Log out via the Ada menu`},
		{`(log~|sign~) out {(via|from|using|through) the (avatar|user|account|profile) (menu|dropdown)} <end>`, ``, nil, `Sign out from the avatar menu`},
		{`(tab|window) (and|then|and then) (return~|go~ back|switch~ back) to the (first|original|previous|main) {one} <end>`, `tab`, nil, `Close this tab and return to the first one`},
		{`$go to <label> {and then} <second:label> <end>`, `, then click`, nil, `Go to Settings and then Folders`},
		{`wait~ {(for|until|till) the [<kind:word>] (results|data|list|table|chart|content) (to|has|have|is|are) [finish|finished] (load|loading|loaded|refresh|refreshed|update|updated)} <end>`, `a moment`, nil, `Wait for the results to load`},
		{`wait~ {(until|till) the [<kind:word>] (results|data|list|table|chart|content) (finish~ loading|load~|refresh~)} <end>`, `a moment`, nil, `Wait until the results finish loading`},
		{`<start> {(jump~|skip~|flip~|move~) to} page <number> of`, `go to`, nil, `Jump to page 3 of the results`},
	}
}

// tellsStep is true of a step that goes on from "When": `clicking "Save"`. With a capital, or with no quotes, it is the title of a test.
func tellsStep(a args) bool { return !a.p.tokens[0].marked && a.p.hasQuotation(a.whole) }

// onlyGivesReason is true of "to" and any verb after an action whose own words are in quotes, where that asks for no more.
func onlyGivesReason(a args) bool {
	aim, rest := a.p.tokens[a.span("aim").from], a.span("words")
	isVerb := aim.is(reason) || aim.isFree() && rest.len() > 1 && a.p.tokens[rest.from].plain(determiner)
	asksMore := aim.verifies() || a.p.has(rest, conjunction|separator|subordinator|command|copula|modal|degree) || a.p.hasQuotation(rest)
	return !aim.marked && isVerb && !asksMore && a.p.hasQuotation(a.span("action")) && rest.len() < 8
}

// describesQuotation is true of words that only say what the quotation after them is: "a valid email".
func describesQuotation(a args) bool {
	s := a.span("words")
	return s.len() <= 4 && !a.p.hasQuotation(s) && !a.p.has(s, grammatical|degree|bracket|linking) && a.p.tokens[s.to-1].names(anyKind|placeholder|filler)
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isAdjective(t token) bool {
	return !t.marked && (t.qualifies() || t.is(vague) || strings.HasSuffix(t.word, "ing") && !t.among("billing shipping"))
}

// namesSetting is true of one word that would be a state anywhere else, and by which a switch is often labelled.
func namesSetting(a args) bool {
	return a.span("words").len() == 1 && a.p.tokens[a.span("words").from].among("available visible hidden required featured default")
}
