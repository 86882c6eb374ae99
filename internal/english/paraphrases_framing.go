package english

import (
	"strings"
)

// A step is often framed by words that ask for nothing: "Please verify that ...", "... as usual". They are
// taken off before it is read, or else they would join its first or its last name.

const (
	opener = "(ok|okay|alright|so|well|then|next [up]|first [of all|off]|firstly|secondly|to (begin|start) [with]|finally|lastly|last of all|at last|at the end|after (this|that)|afterwards|" +
		"(once|when|after) [that's|that is|this is|you're|you are|it's|it is] (done|finished|ready)|from (here|there)|this time|as before|in addition|meanwhile|subsequently|later|" +
		"as a result|in response|eventually|immediately|initially|at first|by default|for now|at this (point|stage)|actually|instead|never mind|further down|for good measure|" +
		"don't save|without (saving|reloading|refreshing)|using the mouse|(on|in) the ui|still on (that|this|the same) page|" + pageLoaded + ")"
	pageLoaded = "((once|when|after) [the] page (loads|(has|is) [fully] loaded)|(on|after) page load)"
	// closer ends no label, and adverb may: "Buy now", "Newest first", "Saved successfully".
	closer = "(too|as (well|usual|before|expected)|like before|this time|once (more|again)|one more time|a second time|at this (point|stage)|for now|so far|by now|to (begin|start) with|" +
		"from the start|straight away|right away|in the end|afterwards|after that|eventually|shortly|after a (moment|while|few seconds)|when ready|, please|, right|to (continue|proceed)|" + pageLoaded + ")"
	adverb = "(now|again|already|successfully|immediately|automatically|instantly|initially|at first|by default)"
)

func leadingFrames() []paraphrase {
	return []paraphrase{
		{`<first> {` + opener + ` , [(then|finally|just) [,]]}`, ``, nil, `Afterwards, Ada is listed`},
		{`<first> {(after (this|that)|as a result|eventually|` + pageLoaded + `)} <words>`, ``, opensStep, `After that the Total is 5`},
		{`<start> {(please|kindly|visually|manually)} $verify <word:words>`, ``, func(a args) bool { return !a.p.tokens[a.span("word").from].among("your you") }, `Please verify that Ada is listed`},
		{`<start> {(re-check|recheck|cross-check|re-verify|reverify|test (if|whether)|(check|verify|wait|observe) and (confirm|verify|check|ensure)|(verify|check) (again|also)|it (is expected|should be) that|i find that)} <words>`,
			`verify`, func(a args) bool { return a.p.has(a.span("words"), copula|modal|predicate|auxiliary) }, `Cross-check that Ada is listed`},
		{`<first> {(expected [result|results|outcome|behaviour|behavior|output]|expect|expectation|er|verify|check|assert|validation|validate) (<arrow>|:|=)}`, `expect`, nil, `Expected result - Ada is listed`},
		{`{[,] ` + closer + `} <last>`, ``, followsWholePhrase, `Tick Remember me and click Save as usual`},
		{`{[,] ` + adverb + `} <last>`, ``, followsNoLabel, `Ada is in the table now`},
		{`{(first|next)} <last>`, ``, func(a args) bool { return inAction(a) && followsNoLabel(a) }, `Click the Save button first`},
		{`<first> {the page (loads|(has|is) [fully] loaded) [,]} <words> <last>`, ``, func(a args) bool { return a.p.given && opensStep(a) }, `When the page loads the Total is 5`},
		{`<word> {} after [a|the] [page|browser] (reload|refresh|reloading|refreshing) [the page] <last>`, `,`, followsWholePhrase, `The Total is $40 after a reload`},
	}
}

func opensStep(a args) bool {
	first := a.p.tokens[a.span("words").from]
	return first.marked || first.is(article|pronoun|verb)
}

// followsWholePhrase holds where the words before those replaced do not run on as a message does: "Try again after a while".
func followsWholePhrase(a args) bool {
	replaced := a.span("replaced")
	last := a.p.before(replaced)
	if replaced.from < 2 || a.p.capitalised(replaced.from) || last.commands() && a.p.word(span{replaced.from, a.whole.to}, 0) == "to" && !a.p.isActedOn(replaced.from) {
		return false
	}
	isPraise := strings.HasSuffix(a.p.phrase(a.whole), "as expected") && !a.p.namesSomething(a.whole)
	return !isPraise && (last.marked || last.among("me page") || last.is(predicate|judgement) || a.p.as("state", span{replaced.from - 1, replaced.from}) != nil || followsNoLabel(a))
}

// followsNoLabel holds where the word before those replaced cannot be followed by more of the same name or value.
func followsNoLabel(a args) bool {
	p, at := a.p, a.span("replaced").from
	if at < 2 || p.capitalised(at) {
		return false
	}
	last := span{at - 1, at}
	switch t := p.tokens[last.from]; {
	case t.quoted(), p.url(last) != nil, strings.Contains(t.word, "@"), p.figure(last) != nil && p.before(last).is(auxiliary|preposition):
		return true
	case t.marked:
		return p.isOwnWord(last) && p.before(last).plain(grammatical|predicate) && !t.qualifies() && !p.before(last).startsWith("see say")
	}
	return p.noun(last) != nil && p.has(span{max(0, at-4), at}, article) || p.before(last).is(copula|negation) && p.tokens[last.from].is(predicate|judgement)
}

// fallbackFrames take off what only an unread sentence can be taken to have as a frame.
func fallbackFrames() []paraphrase {
	return []paraphrase{
		{`<start> {` + opener + ` (,|-) [just]}`, ``, nil, `Click Save; once that's done, click Close`},
		{`<start> {(after this|first of all|from (here|there)|this time|subsequently|initially|at first|by default|(make|be) sure to|remember to|go [on] and|proceed (and|by))} <clause> <end>`, ``, nil, `Be sure to click Save`},
		{`<clause> {[,] (` + closer + `|at first|by default|initially|automatically|instantly|already)} <end>`, ``, func(a args) bool {
			return a.p.before(a.span("kept")).word != "expected" || a.p.hasQuotation(a.whole)
		}, `Remove is greyed out at this point, and Add is enabled`},
		{`<first> {(action|step|test step|do|user action|precondition|setup) (:|-)}`, ``, nil, `Action: click Save`},
		{`<first> {as $actor [,]} <clause> <last>`, ``, nil, `As an admin, I click Save`},
		{`<first> {((can|could|would) you [please]|(i'd|we'd|i would) like to|(ask|tell) the user to|have the user)} <action> <last>`, ``, nil, `Could you please click Save`},
		{`<first> [the|a] {(logged-in|logged in|signed-in|signed in|registered|authenticated|current|new|same)} (user|customer|admin)`, ``, nil, `The signed-in user clicks Save`},
		{`<first> $actor {((is|am|are) (required|asked|supposed|going) to|successfully)} <action> <last>`, ``, func(a args) bool { return !a.p.tokens[a.span("action").from].qualifies() }, `The user is required to click Save`},
		{`<first> $actor {(is|am|are)} <word>`, `try`, func(a args) bool { return a.holds("word", verb) && strings.HasSuffix(a.phrase("word"), "ing") }, `I am clicking Save`},
		{`<action> (and|then) wait~ {} <end>`, `a moment`, nil, `Click Save and wait`},
	}
}
