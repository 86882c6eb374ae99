package execute

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// A page may have the expected words and not say what the check means: "Paid" is in "Not paid" and in "Mark as paid",
// and "Teapot" is in "No results for Teapot". Such a mention bears out nothing.

// claim is what a check says is on show.
type claim struct {
	text   string
	in     *step.Target // where, if it says
	thing  bool         // it names a part of the app
	listed bool         // it is an entry of a list
	tone   string       // it is a message of success, or an error
}

// claimOf reports false for a check that does not look for words among others.
func (s *Session) claimOf(check step.Check) (c claim, ok bool) {
	switch check := check.(type) {
	case step.See:
		c, ok = claim{text: s.text(check.Text), in: check.In, listed: check.Listed, tone: check.Tone}, check.Times == nil
		c.thing = check.Thing && !s.past.wasTyped(c.text)
	case step.Compare:
		c = claim{text: s.text(check.Want), in: check.Source.Target}
		ok = check.Source.Kind == step.Content && c.in != nil && (check.Op == step.Contains || check.Op == step.Shows)
	case step.Visible:
		c = claim{text: s.text(check.Target.Holding), in: check.Target, listed: check.Target.Role == step.Item}
		ok = c.listed || c.in.Role == step.Message || c.in.Role == step.Dialog
	}
	c.listed = c.listed || namesList(c.in)
	return c, ok && c.text != "" && !check.Negated()
}

func namesList(target *step.Target) bool {
	if target == nil || target.Role != step.AnyRole {
		return target != nil && (target.Role == step.List || target.Role == step.Table)
	}
	name := words.Split(target.Name.String())
	return len(name) > 0 && slices.Contains([]string{"list", "results", "table", "cart", "basket"}, name[len(name)-1])
}

// pastMentions fails a check that holds only by mentions of its words.
func (s *Session) pastMentions(v view, judged verdict) verdict {
	c, ok := s.claimOf(judged.check)
	if !ok || !judged.holds || !c.thing && !c.listed && c.tone == "" && !c.tellsOfState() {
		return judged
	}
	scopes := scopesOf(v, judged)
	var mentions []*element.Node
	for holder := range holdersOf(scopes, c.text) {
		if mention := c.mentionAround(v, holder); mention != nil {
			mentions = append(mentions, mention)
		} else if line := lineOf(holder); c.timesMeant(line.Text()) == words.Count(line.Text(), c.text) {
			return judged
		}
	}
	if shown, meant := c.showings(scopes, mentions); shown == 0 || meant > 0 {
		return judged
	}
	judged.holds, judged.failure = false, func() *result.Failure { return c.onlyMentioned(scopes, mentions) }
	return judged
}

// scopesOf returns the parts of the page that a check has looked in.
func scopesOf(v view, judged verdict) []locate.Match {
	if judged.subject == nil {
		return []locate.Match{{Node: v.Root()}}
	}
	return judged.subject.found.Best
}

// mentionAround returns the control, sentence or notice in which a holder only mentions the words, or nil.
func (c claim) mentionAround(v view, holder *element.Node) *element.Node {
	if message := locate.ContraryMessage(holder, c.tone); message != nil {
		return message
	}
	if heading := holder.Closest(func(n *element.Node) bool { return n.Role == "heading" }); heading != nil && !c.listed {
		return either(c.thing && (c.isInProse(heading) || words.Contains(heading.Text(), c.text+" not found")), heading, nil)
	}
	if control := holder.Closest(leadsSomewhere); control != nil {
		return either(c.thing || c.isOfferedBy(control), control, nil)
	}
	switch line := lineOf(holder); {
	case c.thing && c.isInProse(line), c.listed && c.isEchoedBy(line):
		return line
	case c.listed && inMessage(v.Page, holder) && holder.Closest(isEntry) == nil:
		return holder
	}
	return nil
}

func leadsSomewhere(n *element.Node) bool {
	return slices.Contains([]string{"link", "button", "menuitem", "tab"}, n.Role) && !n.Is(element.Selected|element.Expanded)
}

func lineOf(holder *element.Node) *element.Node {
	return holder.Closest(func(n *element.Node) bool { return n.Is(element.Block) || n.Parent == nil })
}

func isEntry(n *element.Node) bool { return n.Role == "listitem" || n.Role == "row" }

// isOfferedBy reports whether a control only offers to bring a state about, or to deal with what is in it.
func (c claim) isOfferedBy(control *element.Node) bool {
	label := words.Split(control.Text())
	if len(label) < 2 || words.Contains(c.text, label[0]) || !c.tellsOfState() {
		return false
	}
	switch label[0] {
	case "mark":
		return true
	case "make", "set", "move":
		return endsLikeState(words.Fold(c.text)) || c.in != nil && c.in.Role == step.Row
	case "clear", "show", "hide", "view", "delete", "remove":
		return endsLikeState(words.Fold(c.text))
	}
	return false
}

// isInProse reports whether a line speaks of a thing in passing: "Sign in to see your dashboard".
func (c claim) isInProse(line *element.Node) bool {
	text := line.Text()
	isSentence := !strings.Contains(text, "\n") && len(words.Split(text)) >= len(words.Split(c.text))+4
	return isSentence && strings.Contains(text, " "+strings.ToLower(c.text)) && !words.Contains(text, "welcome")
}

var echoLeads = []string{
	"results for", "result for", "matches for", "found for", "matching", "matches", "match", "search for", "searched for", "searching for", "find", "results of",
}

// isEchoedBy reports whether a line gives back what was searched for: "No results for Teapot".
func (c claim) isEchoedBy(line *element.Node) bool {
	said, text := strings.Join(words.Split(line.Text()), " "), strings.Join(words.Split(c.text), " ")
	return !strings.Contains(line.Text(), "\n") && line.Closest(isEntry) == nil &&
		slices.ContainsFunc(echoLeads, func(lead string) bool { return words.Contains(said, lead+" "+text) })
}

var (
	denyingWords = []string{
		"not ", "not yet ", "not be ", "not been ", "no longer ", "never ", "cannot be ", "can't be ", "couldn't be ", "wasn't ", "isn't ", "aren't ", "hasn't been ",
		"nothing was ", "nothing ", "none ",
	}
	stateEndings = []string{"ed", "ed in", "ed out", "sent", "paid", "done", "found", "available", "complete", "active", "successful", "successfully"}
)

// showings counts the words on the scopes' lines, and then those that are neither denied nor in a mention.
func (c claim) showings(scopes []locate.Match, mentions []*element.Node) (shown, meant int) {
	for _, scope := range scopes {
		text := textIn(scope, c.in)
		shown += timesOnOneLine(text, c.text)
		for _, mention := range mentions {
			text = strings.Replace(text, mention.Text(), "\n", 1)
		}
		meant += c.timesMeant(text)
	}
	return shown, meant
}

// timesMeant counts the words in a text, but for where they are denied.
func (c claim) timesMeant(text string) (meant int) {
	for line := range strings.SplitSeq(text, "\n") {
		times := words.Count(line, c.text)
		for i := 0; i < len(denyingWords) && times > 0 && c.tellsOfState(); i++ {
			times -= words.Count(line, denyingWords[i]+c.text)
		}
		meant += times
	}
	return meant
}

// tellsOfState tells "Paid" and "saved" from a word that a test picks out of an error, such as "match".
func (c claim) tellsOfState() bool {
	if strings.Count(c.text, " ") > 1 {
		return false
	}
	if first, _ := utf8.DecodeRuneInString(c.text); unicode.IsUpper(first) {
		return true
	}
	isInError := c.in != nil && c.in.Role == step.Message && c.in.Noun != "message"
	return !isInError && endsLikeState(c.text)
}

func endsLikeState(text string) bool {
	return slices.ContainsFunc(stateEndings, func(ending string) bool { return strings.HasSuffix(text, ending) })
}

func (c claim) onlyMentioned(scopes []locate.Match, mentions []*element.Node) *result.Failure {
	failure := result.Fail(result.Mismatch, "%q is %s only after words that deny it", c.text, placeOf(c.in))
	mention := textHolder(scopes, c.text, 1)
	failure.Next = "Fix the app or this line: expected values are never healed."
	if len(mentions) > 0 {
		mention = mentions[0]
		failure.Message = fmt.Sprintf("%q is only mentioned %s, in %q", c.text, placeOf(c.in), words.Clip(mention.Text(), 80))
		failure.Next = fmt.Sprintf("If that is what you mean, write: I should see %q", words.Clip(mention.Text(), 80))
	}
	if locate.ContraryMessage(mention, c.tone) != nil {
		failure.Message = fmt.Sprintf("%q is shown, but as %s", c.text, either(c.tone == "error", "a success", "an error"))
	}
	if c.thing && leadsSomewhere(mention) {
		failure.Message = fmt.Sprintf("the %s is not shown: only a %s has that name", c.text, mention.Role)
		failure.Next = fmt.Sprintf("If that is what you mean, write: The %q %s is visible", c.text, mention.Role)
	}
	failure.Words, failure.Expected = c.text, c.text
	failure.Found, failure.Boxes = locate.Describe(mention), []element.Box{mention.Box}
	return failure
}
