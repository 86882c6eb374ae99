package triage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/locate"
	"sayso/internal/playwright"
	"sayso/internal/words"
)

// change is an element that may be what a locator meant, and the part that would find it.
type change struct {
	before, after playwright.Part // after has no Method when nothing would find the element
	element       *playwright.Element
	confidence    float64
	why           string
}

var (
	clickables = []string{"button", "link", "tab", "menuitem"}
	containers = []string{"region", "form", "dialog", "navigation", "group", "tabpanel"}
	// controlMatchers check the state of a control, so that its name is no expected value.
	controlMatchers = []string{"toBeChecked", "toHaveValue", "toHaveValues", "toBeEnabled", "toBeDisabled", "toBeEditable", "toBeFocused", "toBeEmpty"}
)

func isControl(e *playwright.Element) bool { return e.IsField() || slices.Contains(clickables, e.Role) }

// namesExpectedWords reports whether the words of a locator are what its check is about. They never heal.
func (f *Failure) namesExpectedWords() bool {
	return f.checks && f.locator.ByWords() && !slices.Contains(controlMatchers, f.matcher)
}

// renaming looks for the missing element under another name.
func (q *inquiry) renaming() *Verdict {
	var verdict *Verdict
	switch {
	case q.symptom != missing:
		return nil
	case q.renamed != nil:
		verdict = q.verdict(BrokenLocator, min(max(q.renamed.Confidence, likely), certain), fmt.Sprintf("%q is now %q", q.renamed.Before, q.renamed.After),
			"Run `sayso run --heal`, then `sayso review`.", q.renamed.Evidence...)
		verdict.Before, verdict.After = q.renamed.Before, q.renamed.After
		verdict.cause = words.Fold(verdict.Before + " → " + verdict.After)
	default:
		if q.change = q.likeliestChange(); q.change == nil {
			return nil
		}
		verdict = q.changeVerdict(q.change)
	}
	if message := q.errorMessage(); message != "" {
		if verdict.Confidence < likely {
			return nil
		}
		verdict.Confidence = plausible
		verdict.Evidence = append(verdict.Evidence, `but the page also says "`+message+`"`)
	}
	return verdict
}

func (q *inquiry) changeVerdict(c *change) *Verdict {
	before, after := c.before.String(), c.after.String()
	if q.inEnglish {
		before, after = fmt.Sprintf("%q", c.before.Words), fmt.Sprintf("%q", c.after.Words)
	}
	verdict := q.verdict(BrokenLocator, c.confidence, before+" is now "+after, "Write "+after+" in its place.", c.why)
	verdict.Before, verdict.After, verdict.cause = before, after, before
	if q.inEnglish { // with no recording there is no healing
		verdict.After = ""
	}
	if c.after.Method == "" {
		verdict.Summary, verdict.After = before+" has lost its name", ""
		verdict.Next = "Give the element an accessible name again, or find it by a test id."
	}
	return verdict
}

// gaps are the places where the locator's trail ends in each snapshot, if they can be mended at all.
func (q *inquiry) gaps() []*playwright.Gap {
	var gaps []*playwright.Gap
	for _, page := range q.pages {
		_, gap := page.Follow(q.locator)
		if gap == nil || gap.Part.Narrows || gap.Part.Pattern || strings.HasPrefix(q.matcher, "not.") {
			continue
		}
		// The words of a row or an item are data, and words that a check looks for are its expected value.
		if gap.Part.Words == "" || gap.Last && !q.namesExpectedWords() || !gap.Last && slices.Contains(containers, gap.Part.Role) {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}

// likeliestChange returns nil if no element is likely. Two that are equally likely lower the confidence.
func (q *inquiry) likeliestChange() *change {
	var best *change
	for _, gap := range q.gaps() {
		var changes []*change
		for _, element := range gap.Among {
			if c := q.changeTo(gap, element); c != nil && q.isOnShow(element) {
				changes = append(changes, c)
			}
		}
		if len(changes) == 0 {
			continue
		}
		top := slices.MaxFunc(changes, func(a, b *change) int { return cmp.Compare(a.confidence, b.confidence) })
		if at := slices.IndexFunc(changes, func(c *change) bool { return c.confidence >= top.confidence && c.after.String() != top.after.String() }); at >= 0 {
			top.confidence, top.why = leaning, top.why+"; but "+describe(changes[at].element)+" is as likely"
		}
		if best == nil || top.confidence > best.confidence {
			best = top
		}
	}
	return best
}

// isOnShow checks an element of the markup against the ARIA snapshot, which knows what styles hide.
func (q *inquiry) isOnShow(element *playwright.Element) bool {
	page := q.plainestPage()
	return page.HasDOM || element.Tag == "" || element.Name == "" || strings.Contains(squashed(page.Outline()), squashed(element.Name))
}

func (q *inquiry) changeTo(gap *playwright.Gap, e *playwright.Element) *change {
	part := gap.Part
	var c *change
	switch {
	case part.Words != "" && (e.Tag == "" || part.FitsMarkup(e)):
		c = q.rewording(part, e)
	case part.Words == "" && len(part.Attrs) > 0:
		c = reidentifying(part, e, gap.Last && !q.checks)
	}
	if c != nil {
		c.before, c.element = part, e
	}
	return c
}

// rewording weighs an element for a part that names it by its words.
func (q *inquiry) rewording(part playwright.Part, e *playwright.Element) *change {
	if !couldBe(part, e) {
		return nil
	}
	now := cmp.Or(part.WordsOf(e), e.Name)
	if now != "" && locate.NotARenaming(part.Words, now) != "" {
		return nil
	}
	c := &change{after: reworded(part, e, now)}
	likeness, attribute := locate.NameLikeness(part.Words, now), attributeThatSays(e, part.Words)
	switch sameRole := part.Role == "" || part.Role == e.Role; {
	case words.Equal(part.Words, now) && (!sameRole || now != part.Words):
		c.confidence, c.why = strong, describe(e)+" has the same words"
	case attribute != "" && (now != "" || e.Tag != "a"):
		c.confidence, c.why = strong, describe(e)+" still has "+attribute
	case now == "" || words.Equal(part.Words, now):
		return nil
	case likeness == 1 && sameRole:
		c.confidence, c.why = likely, describe(e)+" means the same"
	case e.Role == "combobox" && q.lastValue != "" && slices.ContainsFunc(e.Children, func(o *playwright.Element) bool { return words.Equal(o.Name, q.lastValue) }):
		c.confidence, c.why = likely, fmt.Sprintf("%s has the option %q", describe(e), q.lastValue)
	case likeness > 0.6 && sameRole:
		c.confidence, c.why = plausible, describe(e)+" means nearly the same"
	default:
		return nil
	}
	return c
}

// couldBe reports whether an element is of the kind that a part looks for. Options, rows and the like are values.
func couldBe(part playwright.Part, e *playwright.Element) bool {
	switch {
	case e.Role == "radio":
		return false
	case slices.Contains(containers, part.Role):
		return e.Role == part.Role
	case slices.Contains(clickables, part.Role), part.Tag == "button", part.Tag == "a":
		return slices.Contains(clickables, e.Role)
	case part.Method == "getByLabel", part.Method == "getByPlaceholder", part.Role != "" && (&playwright.Element{Role: part.Role}).IsField():
		return e.IsField()
	}
	return part.Role == "" && isControl(e)
}

// reworded is the part that finds an element by its new words, in the same way if that still works.
func reworded(part playwright.Part, e *playwright.Element, now string) playwright.Part {
	switch {
	case now == "":
		return playwright.Part{}
	case part.Role == "" && part.WordsOf(e) == now:
		return part.WithWords(now)
	}
	return byRole(e)
}

func byRole(e *playwright.Element) playwright.Part {
	return playwright.Part{Method: "getByRole", Role: e.Role, Words: e.Name}
}

// attributeThatSays returns an attribute in which the element's old name lives on, as id="phone" for "Phone".
func attributeThatSays(e *playwright.Element, name string) string {
	for _, attribute := range []string{playwright.TestID, "id", "name", "aria-controls", "href"} {
		value := e.Attrs[attribute]
		held := identifierWords(value)
		isLost := func(word string) bool { return len(word) > 2 && !slices.Contains(held, word) }
		if len(held) > 0 && !slices.ContainsFunc(words.Split(name), isLost) && locate.NameLikeness(name, strings.Join(held, " ")) > 0 {
			return fmt.Sprintf("%s %q", attribute, value)
		}
	}
	return ""
}

// reidentifying weighs an element for a part that names it by a test id, an id, a class or another attribute.
func reidentifying(part playwright.Part, e *playwright.Element, acts bool) *change {
	for _, attr := range part.Attrs {
		old := identifierWords(attr.Value)
		if len(old) == 0 || slices.Contains([]string{"type", "role", "href", "value"}, attr.Name) {
			continue
		}
		for _, value := range e.Values(attr.Name) {
			after := part.WithAttr(attr, value)
			if value != attr.Value && slices.Equal(old, identifierWords(value)) && after.FitsMarkup(e) && fitsRoleIn(attr.Value, e) {
				return &change{after: after, confidence: certain - 0.05, why: fmt.Sprintf("%s has the %s %q", describe(e), attr.Name, value)}
			}
		}
		if confidence := spells(old, e); acts && confidence > 0 && fitsRoleIn(attr.Value+" "+part.Tag, e) {
			return &change{after: byRole(e), confidence: confidence, why: fmt.Sprintf("%s is what %q spells", describe(e), attr.Value)}
		}
	}
	return nil
}

// spells says how sure it is that an identifier's words name a control.
func spells(identifier []string, e *playwright.Element) float64 {
	if !isControl(e) || e.Name == "" {
		return 0
	}
	phrase := strings.Join(identifier, " ")
	likeness := locate.NameLikeness(phrase, e.Name)
	overlaps := e.IsField() && (strings.Contains(squashed(phrase), squashed(e.Name)) || words.Contains(e.Name, phrase))
	switch {
	case likeness <= 0.6 && !overlaps, locate.NotARenaming(phrase, e.Name) != "":
		return 0
	case likeness == 1, overlaps:
		return likely
	}
	return plausible
}

// roleWords are the words by which identifiers say what kind of control they are on.
var roleWords = map[string]bool{"button": false, "btn": false, "link": false, "cta": false, "input": true, "field": true, "textarea": true, "txt": true}

func fitsRoleIn(identifier string, e *playwright.Element) bool {
	return !slices.ContainsFunc(playwright.SplitName(identifier), func(word string) bool {
		isField, known := roleWords[word]
		return known && isControl(e) && isField != e.IsField()
	})
}

// identifierWords are the words of an identifier that say what it is for, and
// not its version, its kind of control or a generated ending. Plain numbers stay, as they tell rows apart.
func identifierWords(identifier string) []string {
	return slices.DeleteFunc(playwright.SplitName(identifier), func(word string) bool {
		_, isRole := roleWords[word]
		digits := strings.ContainsAny(word, "0123456789")
		isVersion := digits && strings.TrimRight(word, "0123456789") == "v"
		isGenerated := strings.ContainsAny(strings.TrimRight(word, "0123456789"), "0123456789") && len(word) < 8
		return isRole || isVersion || isGenerated
	})
}

// lookAlikes says why the nearest elements were not taken for the missing one.
func (q *inquiry) lookAlikes() []string {
	var reasons []string
	for _, gap := range q.gaps() {
		for _, e := range gap.Among {
			if gap.Part.Words == "" || !couldBe(gap.Part, e) || len(reasons) == 2 || locate.NameLikeness(gap.Part.Words, e.Name) == 0 {
				continue
			}
			if objection := locate.NotARenaming(gap.Part.Words, e.Name); objection != "" && !slices.Contains(reasons, describe(e)+" is not it: "+objection) {
				reasons = append(reasons, describe(e)+" is not it: "+objection)
			}
		}
	}
	return reasons
}

func describe(e *playwright.Element) string {
	if e.Name == "" {
		return "an unnamed " + cmp.Or(e.Role, e.Tag)
	}
	return fmt.Sprintf("%s %q", e.Role, e.Name)
}

func squashed(text string) string { return strings.Join(words.Split(text), "") }
