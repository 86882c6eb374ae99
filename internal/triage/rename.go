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
	was, now      string // the names, where the change rests on them
	confidence    float64
	why           string
}

// nearly is the likeness of two names that differ in one word of three, or less.
const nearly = 0.6

var (
	clickables = []string{"button", "link", "tab", "menuitem"}
	containers = []string{"region", "form", "dialog", "navigation", "group", "tabpanel"}
	// controlMatchers check the state of a control, so that its name is no expected value.
	controlMatchers = []string{"toBeChecked", "toHaveValue", "toHaveValues", "toBeEnabled", "toBeDisabled", "toBeEditable", "toBeFocused", "toBeEmpty"}
)

// names holds the names that were taken apart, as the same ones stand on page after page.
type names map[string]locate.ParsedName

func (n names) likeness(a, b string) float64 { return n.parsed(a).Likeness(n.parsed(b)) }

func (n names) parsed(text string) locate.ParsedName {
	name, ok := n[text]
	if !ok {
		name = locate.ParseName(text)
		n[text] = name
	}
	return name
}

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

// likeliestChange returns nil if no element is likely.
func (q *inquiry) likeliestChange() *change {
	var best *change
	for _, gap := range q.gaps() {
		if top := q.bestOf(q.changesAt(gap)); top != nil && (best == nil || top.confidence > best.confidence) {
			best = top
		}
	}
	return best
}

// changesAt lists the elements that a gap's part may have meant, likeliest first.
func (q *inquiry) changesAt(gap *playwright.Gap) []*change {
	var changes []*change
	part, identifiers := gap.Part, identifiersOf(gap.Part)
	for _, e := range gap.Among {
		var c *change
		if part.Words == "" {
			c = q.reidentifying(part, identifiers, e, gap.Last && !q.checks)
		} else if e.Tag == "" || part.FitsMarkup(e) {
			c = q.rewording(part, e)
		}
		if c != nil {
			c.before, c.element = part, e
			changes = append(changes, c)
		}
	}
	slices.SortStableFunc(changes, func(a, b *change) int { return cmp.Compare(b.confidence, a.confidence) })
	return changes
}

// bestOf returns the first change that nothing rules out. Another that is as likely lowers its confidence.
func (q *inquiry) bestOf(changes []*change) *change {
	var best *change
	for _, c := range changes {
		switch {
		case best != nil && c.confidence < best.confidence:
			return best
		case best != nil && c.after.String() == best.after.String():
		case c.was != "" && c.now != "" && locate.NotARenaming(c.was, c.now) != "", !q.isOnShow(c.element):
		case best == nil:
			best = c
		default:
			best.confidence, best.why = leaning, best.why+"; but "+describe(c.element)+" is as likely"
			return best
		}
	}
	return best
}

// isOnShow checks an element of the markup against the ARIA snapshot, which knows what styles hide.
func (q *inquiry) isOnShow(element *playwright.Element) bool {
	page := q.plainestPage()
	return page.HasDOM || element.Tag == "" || element.Name == "" || strings.Contains(squashed(page.Outline()), squashed(element.Name))
}

// rewording weighs an element for a part that names it by its words.
func (q *inquiry) rewording(part playwright.Part, e *playwright.Element) *change {
	if !couldBe(part, e) {
		return nil
	}
	now := cmp.Or(part.WordsOf(e), e.Name)
	var c change
	likeness, attribute := q.names.likeness(part.Words, now), q.attributeThatSays(e, part.Words)
	switch sameRole, sameWords := part.Role == "" || part.Role == e.Role, likeness == 1 && words.Equal(part.Words, now); {
	case sameWords && (!sameRole || now != part.Words):
		c.confidence, c.why = strong, describe(e)+" has the same words"
	case attribute != "" && (now != "" || e.Tag != "a"):
		c.confidence, c.why = strong, describe(e)+" still has "+attribute
	case now == "" || sameWords:
		return nil
	case likeness == 1 && sameRole:
		c.confidence, c.why = likely, describe(e)+" means the same"
	case e.Role == "combobox" && q.lastValue != "" && slices.ContainsFunc(e.Children, func(o *playwright.Element) bool { return words.Equal(o.Name, q.lastValue) }):
		c.confidence, c.why = likely, fmt.Sprintf("%s has the option %q", describe(e), q.lastValue)
	case likeness > nearly && sameRole:
		c.confidence, c.why = plausible, describe(e)+" means nearly the same"
	default:
		return nil
	}
	c.was, c.now, c.after = part.Words, now, reworded(part, e, now)
	return &c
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
func (q *inquiry) attributeThatSays(e *playwright.Element, name string) string {
	for _, attribute := range []string{playwright.TestID, "id", "name", "aria-controls", "href"} {
		value := e.Attrs[attribute]
		if value == "" {
			continue
		}
		held := phraseOf(value)
		isLost := func(word string) bool { return len(word) > 2 && !words.Contains(held, word) }
		if q.names.likeness(name, held) > 0 && !slices.ContainsFunc(words.Split(name), isLost) {
			return fmt.Sprintf("%s %q", attribute, value)
		}
	}
	return ""
}

// lookAlike says why the nearest element was not taken for the missing one.
func (q *inquiry) lookAlike() string {
	var nearest *playwright.Element
	var sought string
	most := 0.0
	for _, gap := range q.gaps() {
		for _, e := range gap.Among {
			if !couldBe(gap.Part, e) {
				continue
			}
			if likeness := q.names.likeness(gap.Part.Words, e.Name); likeness > most {
				nearest, sought, most = e, gap.Part.Words, likeness
			}
		}
	}
	if nearest == nil {
		return ""
	}
	return describe(nearest) + " is not it: " + cmp.Or(locate.NotARenaming(sought, nearest.Name), "too little of the meaning is the same")
}

func describe(e *playwright.Element) string {
	if e.Name == "" {
		return "an unnamed " + cmp.Or(e.Role, e.Tag)
	}
	return fmt.Sprintf("%s %q", e.Role, e.Name)
}

func squashed(text string) string { return strings.Join(words.Split(text), "") }
