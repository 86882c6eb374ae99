package locate

import (
	"path"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/secret"
	"sayso/internal/words"
)

// Signal is one way in which a candidate is like or unlike a recorded element.
type Signal int

// The signals. Each is between 0 and 1, and is 0 where either element lacks the property.
const (
	sameName Signal = iota
	likeMeaning
	synonym
	kindredAction
	likeSpelling
	partOfName
	bothUnnamed
	nameInMarkup
	sameRole
	sameTag
	sameType
	tellingType
	otherType
	sameID
	likeID
	otherID
	sameTestID
	otherTestID
	sameField
	otherField
	sameHref
	samePage
	likeHref
	otherHref
	sameControls
	likeClass
	ownClass
	sameHint
	likeHolds
	sameArea
	otherArea
	sameWithin
	otherWithin
	sameUnder
	likePath
	samePathEnd
	samePlace
	likeNeighbours
	sameGap
	inNamedScope
	anyCandidate // always 1: its weight sets the odds against the element being gone
	signalCount
)

// Signals holds a value for each Signal: what a candidate shows, or how much each counts.
type Signals [signalCount]float64

// Score is the log of the odds that a candidate is the recorded element, and not that the element is gone.
func (s *Signals) Score(weights *Signals) float64 {
	score := 0.0
	for i, value := range s {
		score += value * weights[i]
	}
	return score
}

// Traits is a fingerprint taken apart for comparing.
type Traits struct {
	element.Fingerprint
	phrasing
	letters                     string
	previous, next              neighbour
	path, tags                  []string
	classes, ids, address, near []string
	classWords, pairs           []string
	markup                      phrasing
}

// TraitsOf takes a fingerprint apart.
func TraitsOf(fingerprint element.Fingerprint) *Traits {
	f := fingerprint.Map(func(text string) string {
		return keptIf(text != secret.Mask, words.Clip(text, element.MaxFingerprintText))
	})
	t := &Traits{
		Fingerprint: f, phrasing: parsePhrasing(f.Name), letters: strings.Join(plainWords(f.Name), ""),
		path: strings.Split(f.Path, "/"), classes: strings.Fields(f.Class), classWords: markupWords(f.Class),
		ids: markupWords(f.ID + " " + f.TestID + " " + f.Field), address: markupWords(f.Href),
	}
	for _, segment := range t.path {
		tag, _, _ := strings.Cut(segment, "[")
		t.tags = append(t.tags, tag)
	}
	for _, label := range slices.Concat(f.Before, f.After) {
		t.near = append(t.near, words.Split(label)...)
	}
	own := words.Split(f.Name)
	t.near = slices.DeleteFunc(t.near, func(word string) bool { return slices.Contains(own, word) })
	for i := 2; i <= len(t.letters); i++ {
		t.pairs = append(t.pairs, t.letters[i-2:i])
	}
	t.previous, t.next = nearestOf(f.Before, f.Name), nearestOf(f.After, f.Name)
	t.markup = parsePhrasing(strings.Join(slices.Concat(t.ids, t.address, markupWords(f.Class+" "+f.Hint)), " "))
	return t
}

// Comparison is a recorded element set against each candidate on a page.
type Comparison struct {
	Signals []Signals // by candidate

	recorded     *Traits
	candidates   []*Traits
	titleRemains bool   // the title that the element stood under is still on the page
	wasThere     []bool // by candidate: it stood beside the recorded element
}

// Compare measures every signal of every candidate.
func Compare(recorded *Traits, candidates []*Traits) *Comparison {
	c := &Comparison{recorded: recorded, candidates: candidates, Signals: make([]Signals, len(candidates))}
	for i, candidate := range candidates {
		c.Signals[i] = measure(recorded, candidate)
	}
	for _, mark := range []Signal{sameID, sameTestID, sameField, sameHref, samePage, sameControls, sameHint} {
		c.discountShared(mark)
	}
	c.findOwnClasses()
	c.findNeighbours()
	return c
}

// discountShared divides a mark among the differently named candidates that have it.
func (c *Comparison) discountShared(mark Signal) {
	names := map[string]bool{}
	for i, candidate := range c.candidates {
		if c.Signals[i][mark] > 0 {
			names[candidate.letters] = true
		}
	}
	for i := range c.Signals {
		c.Signals[i][mark] /= float64(max(1, len(names)))
	}
}

// findOwnClasses marks the candidates that have a class of the recorded element which no other name has.
func (c *Comparison) findOwnClasses() {
	for _, class := range c.recorded.classes {
		names, bearers := map[string]bool{}, []int{}
		for i, candidate := range c.candidates {
			if slices.Contains(candidate.classes, class) {
				names[candidate.letters], bearers = true, append(bearers, i)
			}
		}
		for _, i := range bearers {
			c.Signals[i][ownClass] = max(c.Signals[i][ownClass], truth(len(names) == 1))
		}
	}
}

func measure(old, now *Traits) Signals {
	var s Signals
	s[anyCandidate] = 1
	s[sameName], _ = agreement(old.letters, now.letters)
	s[likeMeaning] = max(s[sameName], old.likeness(now.phrasing))
	s[synonym] = truth(s[likeMeaning] == 1 && s[sameName] == 0)
	s[kindredAction] = truth(s[likeMeaning] == 0 && kindred(old.action(), now.action()))
	s[likeSpelling] = overlap(old.pairs, now.pairs)
	s[partOfName] = max(old.shareIn(now.phrasing), now.shareIn(old.phrasing))
	s[bothUnnamed] = truth(old.letters == "" && now.letters == "")
	s[nameInMarkup] = max(old.shareIn(now.markup), now.shareIn(old.markup)) * (1 - s[likeMeaning])
	s[sameRole] = truth(old.Role == now.Role)
	s[sameTag] = truth(old.tags[len(old.tags)-1] == now.tags[len(now.tags)-1])
	s[sameType], s[otherType] = agreement(old.Type, now.Type)
	s[tellingType] = s[sameType] * truth(slices.Contains([]string{"submit", "email", "tel", "search", "file", "password", "textarea"}, old.Type))
	s[sameID], s[otherID] = markAgreement(old.ID, now.ID)
	s[likeID] = overlap(old.ids, now.ids)
	s[sameTestID], s[otherTestID] = markAgreement(old.TestID, now.TestID)
	s[sameField], s[otherField] = markAgreement(old.Field, now.Field)
	s[sameHref], s[otherHref] = markAgreement(strings.TrimSuffix(old.Href, "/"), strings.TrimSuffix(now.Href, "/"))
	s[samePage], _ = agreement(pageOf(old.Href), pageOf(now.Href))
	s[otherHref] *= 1 - s[samePage]
	s[likeHref] = overlap(old.address, now.address)
	s[sameControls], _ = markAgreement(old.Controls, now.Controls)
	s[likeClass] = overlap(old.classWords, now.classWords)
	s[sameHint], _ = agreement(old.Hint, now.Hint)
	s[likeHolds] = overlap(old.Holds, now.Holds)
	s[sameArea], _ = agreement(old.Area, now.Area)
	s[otherArea] = truth(old.Area != now.Area) / (1 + truth(old.Area+now.Area == "header"))
	s[sameWithin], s[otherWithin] = agreement(old.Within, now.Within)
	s[sameUnder], _ = agreement(old.Under, now.Under)
	s[likePath] = sequenceLikeness(old.tags, now.tags)
	s[samePathEnd] = commonEnd(old.tags, now.tags)
	s[samePlace] = commonEnd(old.path, now.path)
	s[likeNeighbours] = overlap(old.near, now.near)
	s[sameGap] = (old.previous.same(now.previous) + old.next.same(now.next)) / 2
	return s
}

// shareIn is how much of the name's meaning is found in other.
func (w phrasing) shareIn(other phrasing) float64 {
	return float64(w.shared(other)) / float64(max(1, len(w.content)))
}

// pageOf is an address without its query and file extension.
func pageOf(address string) string {
	address, _, _ = strings.Cut(address, "?")
	return strings.TrimSuffix(strings.TrimSuffix(address, path.Ext(address)), "/")
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func agreement(a, b string) (same, other float64) {
	known := a != "" && b != ""
	return truth(known && a == b), truth(known && a != b)
}

// markAgreement gives half the credit to a mark that had a number in it, which may only be a position.
func markAgreement(a, b string) (same, other float64) {
	same, other = agreement(a, b)
	if strings.Contains(a, anyNumber) {
		same /= 2
	}
	return same, other
}

// overlap is the Dice coefficient of two sets.
func overlap(a, b []string) float64 {
	shared := 0
	for _, sets := range [][2][]string{{a, b}, {b, a}} {
		for _, item := range sets[0] {
			if slices.Contains(sets[1], item) {
				shared++
			}
		}
	}
	return float64(shared) / float64(max(1, len(a)+len(b)))
}

// sequenceLikeness is the share of two sequences that lies in their longest common subsequence.
func sequenceLikeness(a, b []string) float64 {
	lengths := make([]int, len(b)+1)
	for _, item := range a {
		diagonal := 0
		for j := range b {
			above := lengths[j+1]
			if lengths[j+1] = max(above, lengths[j]); item == b[j] {
				lengths[j+1] = diagonal + 1
			}
			diagonal = above
		}
	}
	return 2 * float64(lengths[len(b)]) / float64(len(a)+len(b))
}

// commonEnd is how far up from the element two paths agree, as a share of the first few levels.
func commonEnd(a, b []string) float64 {
	const levels = 4
	same := 0
	for same < min(len(a), len(b), levels) && a[len(a)-1-same] == b[len(b)-1-same] {
		same++
	}
	return float64(same) / float64(min(max(len(a), len(b)), levels))
}

// neighbour is the nearest control on one side of an element.
type neighbour struct {
	phrasing
	mark       string
	none, twin bool // there is no control on that side, or one with the element's own name
}

func nearestOf(side []string, ownName string) neighbour {
	if len(side) == 0 {
		return neighbour{none: true}
	}
	nearest := neighbourOf(side[0])
	nearest.twin = nearest.name != "" && nearest.name == ownName
	return nearest
}

func neighbourOf(label string) neighbour {
	name, mark := splitNeighbour(label)
	return neighbour{phrasing: parsePhrasing(name), mark: mark}
}

func (n neighbour) same(other neighbour) float64 {
	return truth(n.none && other.none || n.twin && other.twin || n.mark != "" && n.mark == other.mark ||
		n.name != "" && n.name == other.name || n.likeness(other.phrasing) == 1)
}

func splitNeighbour(label string) (name, mark string) {
	if at := strings.LastIndex(" "+label, " #"); at >= 0 {
		return strings.TrimSpace(label[:at]), label[at+1:]
	}
	return label, ""
}
