package locate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/policy"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Veto says how the recording shows that a step meant another element than the one that its words now match,
// or returns "". A control of the recorded kind that shows the whole name is refused only for being in another row.
func (p *Page) Veto(m Match, recorded element.Fingerprint) string {
	was, control := familyOfRole(recorded.Role), m.Node.Closest(isShownControl)
	switch {
	case was == content:
		return p.containerVeto(m, recorded)
	case control == nil:
		return keptIf(m.fit == lastResort || m.Node.Closest(isTitle) != nil, "it is a heading, and the step was recorded on a control")
	}
	now := familyOfRole(roleForHealing(control))
	switch {
	case was == pressable && now == typeable && !control.Is(element.ReadOnly):
		return "it is a field, and the step was recorded on something to click"
	case was == typeable && now == pressable && !isDropdown(control):
		return "it is something to click, and the step was recorded on a field"
	case p.inAnotherRow(m, recorded):
		return fmt.Sprintf("its row only mentions %q, and the recorded row had that name", recorded.Row)
	case words.Equal(Name(control), recorded.Name) || strings.Contains(recorded.Name, secret.Mask):
		return ""
	}
	wanted := p.phrase(m.Target.Name)
	hadWholeName := wanted.is(recorded.Name)
	if m.Grade == Whole {
		return keptIf(hadWholeName && !wanted.is(Name(control)), showsAnotherAction(recorded.Name, control))
	}
	f := newSurvey(p.Tree).fingerprint(control)
	addCostly(&f, control)
	return Compare(TraitsOf(recorded), []*Traits{TraitsOf(f)}).partialObjection(hadWholeName)
}

// containerVeto objects to a title that has only a part of the recorded one, and stood beside it then.
func (p *Page) containerVeto(m Match, recorded element.Fingerprint) string {
	if m.Grade == Whole {
		return ""
	}
	now, titled := p.Fingerprint(m)
	if !titled || words.Equal(now.Name, recorded.Name) {
		return ""
	}
	return keptIf(Compare(TraitsOf(recorded), []*Traits{TraitsOf(now)}).wasThere[0], wasAlreadyThere)
}

// showsAnotherAction objects to a control that has a name only as its tooltip or spoken label, and shows words against it.
func showsAnotherAction(name string, control *element.Node) string {
	old, now := parsePhrasing(name), parsePhrasing(Name(control))
	if !isPressable(control) || old.action().text == "" || now.action().text == "" && policy.OfWords(now.name) == policy.Harmless {
		return ""
	}
	if reason := NotARenaming(name, now.name); reason != "" {
		return fmt.Sprintf("it shows %q, and %s", now.name, reason)
	}
	return ""
}

// inAnotherRow reports whether the words that were the whole name of the recorded row are now only a part of some
// other text: "Budget" in "Copy of Budget". A code with digits is the same code wherever it stands.
func (p *Page) inAnotherRow(m Match, recorded element.Fingerprint) bool {
	if recorded.Row == "" || strings.ContainsFunc(recorded.Row, unicode.IsDigit) {
		return false
	}
	return slices.ContainsFunc(m.Via, func(via Match) bool {
		if via.Target == nil || via.Grade != Part {
			return false
		}
		naming := slices.Concat(via.Target.Holding, via.Target.Name)
		isWritten := !slices.ContainsFunc(naming, func(part step.Part) bool { return part.Kind != step.Literal })
		wanted := p.phrase(naming)
		return isWritten && wanted.is(recorded.Row) && !slices.ContainsFunc(strings.FieldsFunc(via.Text(), partsTexts), wanted.is)
	})
}

func partsTexts(r rune) bool {
	return unicode.IsDigit(r) || strings.ContainsRune("\n\t·•|–—-:,;/()<>$€£¥", r)
}

// Twins describes the other controls that a search found by the same name, and that a preference put behind the match.
func (p *Page) Twins(found Found) (places []string) {
	all := p.placesOf(found.All)
	if len(all) < 2 {
		return nil
	}
	own := p.placesOf(found.Best)
	all = slices.DeleteFunc(all, func(place string) bool { return slices.Contains(own, place) })
	return all[:min(len(all), maxAlike)]
}

// TwinVeto objects when the recorded control has gone, and only those that stood beside it with the same name are left.
func (p *Page) TwinVeto(found Found, recorded element.Fingerprint) string {
	if len(recorded.Twins) == 0 {
		return ""
	}
	places := p.placesOf(found.All)
	isNew := func(place string) bool { return !slices.Contains(recorded.Twins, place) }
	return keptIf(len(places) > 0 && !slices.ContainsFunc(places, isNew), wasAlreadyThere+", and the one that the step used has gone")
}

// placesOf says where the controls with the whole name are, in words that outlast a new layout.
func (p *Page) placesOf(matches []Match) (places []string) {
	var s *survey
	for _, m := range matches {
		if m.Grade != Whole || !isShownControl(m.Node) {
			continue
		}
		if s == nil {
			s = newSurvey(p.Tree)
		}
		n := m.Node
		place := roleForHealing(n)
		if area := cmp.Or(s.area(n.Parent), keptIf(inFurniture(n), "sidebar")); area != "" {
			place += " in the " + area
		}
		if title := s.within(n); title != "" {
			place += " under " + title
		}
		if place = words.Clip(place, element.MaxFingerprintText); !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	return places
}

// partialObjection says why the only candidate, whose name has the step's words in it, is not the recorded element.
// A name that was more than those words when it was recorded may well vary from run to run.
func (c *Comparison) partialObjection(hadWholeName bool) string {
	old, now, s := c.recorded, c.candidates[0], &c.Signals[0]
	switch {
	case c.wasThere[0]:
		return wasAlreadyThere
	case harmNamed(now.Risk) > harmNamed(old.Risk):
		return moreDestructive
	case !hadWholeName:
		return changedMeaning(old.phrasing, now.phrasing)
	case s[likeMeaning] < 1 && s.markedAsAnother() && !c.markupWasRewritten():
		return "its markup is that of another element"
	case s[likeMeaning] < 1 && s[otherArea] > 0 && !s.anchored():
		return inAnotherArea
	}
	return cmp.Or(changedState(old.phrasing, now.phrasing), changedMeaning(old.phrasing, now.phrasing),
		keptIf(!s.anchored(), changedAction(old.phrasing, now.phrasing)))
}

// markupWasRewritten reports whether all the recorded neighbours have lost their ids too.
func (c *Comparison) markupWasRewritten() bool {
	marksAround := func(t *Traits) (marks []string) {
		for _, label := range slices.Concat(t.Before, t.After) {
			if _, mark := splitNeighbour(label); mark != "" {
				marks = append(marks, mark)
			}
		}
		return marks
	}
	old := marksAround(c.recorded)
	return len(old) > 0 && overlap(old, marksAround(c.candidates[0])) == 0
}
