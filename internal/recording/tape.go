package recording

import (
	"fmt"
	"strings"

	"sayso/internal/element"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Tape is one attempt's view of its test's recording, and what the attempt adds to it.
// A nil Tape knows nothing and keeps nothing.
type Tape struct {
	test     step.TestID
	redactor *secret.Redactor
	records  bool // missing fingerprints are wanted
	recorded lock
	masked   []string       // the recorded steps that have a secret in them
	repeats  map[string]int // by recorded text
	byPlace  map[string]*Take
	takes    []*Take
	held     bool
}

// Take is one step on a Tape. A nil Take knows nothing and keeps nothing.
type Take struct {
	tape     *Tape
	step     step.Step
	recorded entry
	seen     map[string]element.Fingerprint
	renames  []rename
	plan     *result.Plan
}

// Rename is a heal, with what it takes to write it into the spec.
type Rename struct {
	result.Heal
	Element element.Fingerprint
	Quote   bool // the new words would be misread without quotes around them
}

type rename struct {
	Rename
	span step.Span
}

// Step returns the take of a step. Asking again for the same step gives the same take.
func (t *Tape) Step(s step.Step) *Take {
	if t == nil {
		return nil
	}
	place := fmt.Sprint(s.Pos, s.Pos.Offset, s.Via, s.Text)
	if t.byPlace[place] == nil {
		take := &Take{tape: t, step: s, recorded: t.next(s.Text), seen: map[string]element.Fingerprint{}}
		t.byPlace[place], t.takes = take, append(t.takes, take)
	}
	return t.byPlace[place]
}

// Hold keeps the attempt's plans for review although it fails, as it must when only a model's word supports them.
// Nothing else of it is kept, and only a person can accept them.
func (t *Tape) Hold() {
	if t != nil {
		t.held = true
	}
}

// next finds a step's entry. A secret may not be known as one until its step has run, so a mask fits any text.
func (t *Tape) next(text string) entry {
	found, ok := t.count(text)
	for _, pattern := range t.masked {
		if pattern == text || !fitsMasked(pattern, text) {
			continue
		}
		if e, recorded := t.count(pattern); recorded && !ok {
			found, ok = e, true
		}
	}
	return found
}

func (t *Tape) count(text string) (entry, bool) {
	e, ok := t.recorded[Key{t.test.Title, t.test.Target, text, t.repeats[text]}]
	t.repeats[text]++
	return e, ok
}

func fitsMasked(pattern, text string) bool {
	parts := strings.Split(pattern, secret.Mask)
	text, ok := strings.CutPrefix(text, parts[0])
	for i := 1; ok && i < len(parts)-1; i++ {
		_, text, ok = strings.Cut(text, parts[i])
	}
	return ok && (len(parts) > 1 && strings.HasSuffix(text, parts[len(parts)-1]) || text == "")
}

// Recorded reports whether the recording has any element for this step.
func (t *Take) Recorded() bool { return t != nil && len(t.recorded.Elements) > 0 }

// Element returns the recorded fingerprint of one of the step's named targets.
func (t *Take) Element(target *step.Target) (element.Fingerprint, bool) {
	if t == nil {
		return element.Fingerprint{}, false
	}
	fingerprint, ok := t.recorded.Elements[t.slot(target).String()]
	return fingerprint, ok
}

// ReadOtherwise reports whether the recording has some of a target's words as part of another name,
// which means that the step was read in another way.
func (t *Take) ReadOtherwise(target *step.Target) bool {
	if t == nil || target == nil {
		return false
	}
	if _, recorded := t.Element(target); !recorded && target.Span.End > 0 {
		for name := range t.recorded.Elements {
			found := occurrences(t.step.Text, name)
			if len(found) > 0 && found[0] < target.Span.End && target.Span.Start < found[0]+len(name) {
				return true
			}
		}
	}
	return t.ReadOtherwise(target.In)
}

// Wants reports whether a target's fingerprint is missing and would be kept.
func (t *Take) Wants(target *step.Target) bool {
	_, recorded := t.Element(target)
	return t != nil && t.tape.records && !recorded
}

// Saw notes the element that a target came to.
func (t *Take) Saw(target *step.Target, fingerprint element.Fingerprint) {
	if t.Wants(target) {
		t.seen[t.slot(target).String()] = fingerprint
	}
}

// Healed proposes new words for a target.
func (t *Take) Healed(target *step.Target, change Rename) {
	if t != nil {
		t.renames = append(t.renames, rename{change, target.Span})
	}
}

// Plan returns the accepted plan for this step, or nil.
func (t *Take) Plan() *result.Plan {
	if t == nil || t.recorded.Step != t.step.Text && t.recorded.Step != t.tape.redactor.String(t.step.Text) {
		return nil
	}
	return t.recorded.Plan
}

// Propose offers a model's plan for review, in place of any accepted one.
func (t *Take) Propose(plan result.Plan) {
	if t != nil {
		t.plan = &plan
	}
}

// slot names a target within its step: its words, and which time they stand there.
type slot struct {
	Words  string `json:"words"`
	Repeat int    `json:"repeat,omitempty"`
}

func (s slot) String() string {
	if s.Repeat == 0 {
		return s.Words
	}
	return fmt.Sprintf("%s #%d", s.Words, s.Repeat+1)
}

func (t *Take) slot(target *step.Target) slot {
	return slotAt(t.step.Text, target.Span.Start, target.Name.String())
}

func slotAt(text string, start int, name string) slot {
	return slot{name, len(occurrences(text[:min(start, len(text))], name))}
}

// occurrences lists where name stands in text as whole words.
func occurrences(text, name string) []int {
	var found []int
	for at := words.Index(text, name, 0); at >= 0; at = words.Index(text, name, at+len(name)) {
		found = append(found, at)
	}
	return found
}

// steps is the text of every step so far, as a lock file has it.
func (t *Tape) steps() []string {
	texts := make([]string, len(t.takes))
	for i, take := range t.takes {
		texts[i] = t.redactor.String(take.step.Text)
	}
	return texts
}

// keysOf gives each of a test's steps its key.
func keysOf(test step.TestID, steps []string) []Key {
	keys, repeats := make([]Key, len(steps)), map[string]int{}
	for i, text := range steps {
		keys[i] = Key{test.Title, test.Target, text, repeats[text]}
		repeats[text]++
	}
	return keys
}

// storable masks a fingerprint's secrets, and only then shortens its texts, lest half a secret stay.
func (t *Tape) storable(fingerprint element.Fingerprint) element.Fingerprint {
	return fingerprint.Map(func(text string) string {
		return words.Clip(t.redactor.String(text), element.MaxFingerprintText)
	})
}
