package recording

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/secret"
)

// Outcome is what became of a proposal, or in a dry run what would.
type Outcome struct {
	Proposal
	Done    Done   `json:"outcome"`
	Refusal string `json:"refusal,omitempty"`
}

// Done is a kind of Outcome.
type Done string

// The kinds of Outcome.
const (
	Rewritten Done = "rewritten" // the spec has the new words
	Aliased   Done = "aliased"   // the target has a new alias
	Stored    Done = "stored"    // the lock file has the plan
	Replaced  Done = "replaced"  // the lock file has the plan, in place of another
	Rejected  Done = "rejected"
	Refused   Done = "refused"
)

// Waiting lists a project's proposals.
func Waiting(home Home) ([]Proposal, error) {
	waiting, err := readProposals(home)
	listed := make([]Proposal, len(waiting))
	for i, p := range waiting {
		listed[i] = p.shown()
	}
	return listed, err
}

// Decide accepts or rejects the proposals with these ids. A dry run writes nothing.
func Decide(home Home, ids []string, accept, dryRun bool) (outcomes []Outcome, err error) {
	work := func() error {
		r, err := openReview(home)
		if err != nil {
			return err
		}
		chosen := slices.DeleteFunc(slices.Clone(r.waiting), func(p *Proposal) bool { return !slices.Contains(ids, p.ID) })
		if accept {
			outcomes = r.accept(chosen)
		} else {
			outcomes = reject(chosen)
		}
		if dryRun {
			return nil
		}
		return r.commit()
	}
	if dryRun {
		err = work()
	} else {
		err = exclusively(work)
	}
	return outcomes, err
}

// review holds the changes to a project's files until they are committed together.
type review struct {
	home    Home
	waiting []*Proposal
	texts   map[string]*textFile
	locks   map[string]lock // by spec; only those that change
}

func openReview(home Home) (*review, error) {
	waiting, err := readProposals(home)
	return &review{home: home, waiting: waiting, texts: map[string]*textFile{}, locks: map[string]lock{}}, err
}

// add puts a run's proposals on the list, once each, and returns them.
func (r *review) add(fresh []*Proposal) []*Proposal {
	var added []*Proposal
	ids := map[string]bool{}
	for _, p := range fresh {
		p.ID = digest(fmt.Sprint(rebase(p.Test.File, ".", r.home.Root), p.key(), p.Basis.Slot))[:7]
		if !ids[p.ID] {
			ids[p.ID], added = true, append(added, p)
			r.anchor(p)
		}
	}
	r.waiting = append(slices.DeleteFunc(r.waiting, func(p *Proposal) bool { return ids[p.ID] }), added...)
	slices.SortStableFunc(r.waiting, func(a, b *Proposal) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return added
}

// anchor ties a proposal to its files as they are now. One whose step was edited during the run is never valid.
func (r *review) anchor(p *Proposal) {
	file := r.text(p.File)
	if p.Heal != nil && p.Offset >= 0 && !file.has(p.Offset, p.source) {
		return
	}
	p.Basis.StepDigest, p.Basis.TestDigest = file.digest(), r.text(p.Test.File).digest()
	if p.Heal != nil && !file.has(p.Basis.At, p.Heal.Before) {
		p.Basis.At = file.findOnLine(p.Line, p.Heal.Before)
	}
}

func (r *review) text(path string) *textFile {
	if r.texts[path] == nil {
		r.texts[path] = readTextFile(path)
	}
	return r.texts[path]
}

func reject(chosen []*Proposal) []Outcome {
	var outcomes []Outcome
	for _, p := range chosen {
		p.settled, outcomes = true, append(outcomes, Outcome{Proposal: p.shown(), Done: Rejected})
	}
	return outcomes
}

func (r *review) accept(chosen []*Proposal) []Outcome {
	var outcomes []Outcome
	for _, p := range chosen {
		if p.settled {
			continue
		}
		group := r.sharingWords(p)
		shown := make([]Proposal, len(group))
		for i, member := range group {
			shown[i] = member.shown()
		}
		done, err := r.apply(p, group)
		if err != nil {
			outcomes = append(outcomes, Outcome{Proposal: p.shown(), Done: Refused, Refusal: err.Error()})
			continue
		}
		for i, member := range group {
			member.settled, outcomes = true, append(outcomes, Outcome{Proposal: shown[i], Done: done})
		}
	}
	return outcomes
}

// sharingWords lists the proposals that one edit settles: tests that share a snippet each propose it.
func (r *review) sharingWords(p *Proposal) []*Proposal {
	group := []*Proposal{p}
	for _, other := range r.waiting {
		if other != p && !other.settled && p.edits() && other.edits() && other.File == p.File &&
			other.Basis.At == p.Basis.At && other.Basis.StepDigest == p.Basis.StepDigest {
			group = append(group, other)
		}
	}
	return group
}

func (p *Proposal) edits() bool { return p.Heal != nil && p.Test.Target == "" }

func (r *review) apply(p *Proposal, group []*Proposal) (Done, error) {
	if r.text(p.File).digest() != p.Basis.StepDigest || r.text(p.Test.File).digest() != p.Basis.TestDigest {
		return "", errors.New("the spec has changed since this was proposed; run the test again")
	}
	for _, member := range group {
		if r.locks[member.Test.File] == nil {
			entries, err := readLock(member.Test.File + Suffix)
			if err != nil {
				return "", err
			}
			r.locks[member.Test.File] = entries
		}
	}
	switch {
	case p.Heal == nil:
		return r.storePlan(p), nil
	case strings.Contains(p.Heal.Before+p.Heal.After, secret.Mask):
		return "", errors.New("its words hold a secret; edit the step yourself")
	case p.edits():
		return Rewritten, r.rewrite(p, group)
	}
	if err := r.addAlias(p.Test.Target, p.Heal.Before, p.Heal.After); err != nil {
		return "", err
	}
	r.storeElement(p, p.Basis.Slot)
	return Aliased, nil
}

func (r *review) storePlan(p *Proposal) Done {
	entries, key := r.locks[p.Test.File], p.key()
	old := entries[key]
	entries[key] = entry{Key: key, Accepted: today(), Elements: old.Elements, Plan: p.Plan}
	if old.Plan != nil {
		return Replaced
	}
	return Stored
}

func (r *review) storeElement(p *Proposal, at slot) {
	entries, key := r.locks[p.Test.File], p.key()
	elements := map[string]element.Fingerprint{}
	maps.Copy(elements, entries[key].Elements)
	delete(elements, p.Basis.Slot.String())
	elements[at.String()] = *p.Basis.Element
	entries[key] = entry{Key: key, Accepted: today(), Elements: elements, Plan: entries[key].Plan}
}

// rewrite puts the new words into the spec, and keeps the recordings and the other proposals in step with it.
func (r *review) rewrite(p *Proposal, group []*Proposal) error {
	for _, other := range group {
		if other.Heal.After != p.Heal.After {
			return fmt.Errorf("proposal %s renames the same words to %q; reject one of the two", other.ID, other.Heal.After)
		}
	}
	file, at := r.text(p.File), p.Basis.At
	oldDigest, oldLength := file.digest(), len(file.text)
	written, err := file.replaceWords(at, p.Heal.Before, p.Heal.After, p.Basis.Quote)
	if err != nil {
		return err
	}
	for _, other := range r.waiting {
		if other.Test.File == p.File && other.Basis.TestDigest == oldDigest {
			other.Basis.TestDigest = file.digest()
		}
		if other.File == p.File && other.Basis.StepDigest == oldDigest {
			other.Basis.StepDigest = file.digest()
			if other.Basis.At > at {
				other.Basis.At += len(file.text) - oldLength
			}
		}
	}
	for _, member := range group {
		r.rekey(member, written)
	}
	return nil
}

// rekey moves a test's entries to the keys that its steps have once p's words are written.
func (r *review) rekey(p *Proposal, written string) {
	text, start := reworded(p.Step, p.Basis.Slot, written)
	r.storeElement(p, slotAt(text, start, p.Heal.After))
	entries, index := r.locks[p.Test.File], p.Basis.Index
	steps := slices.Clone(p.Basis.Steps)
	steps[index] = text
	moved, newKeys := lock{}, keysOf(p.Test, steps)
	for i, key := range keysOf(p.Test, p.Basis.Steps) {
		if e, ok := entries[key]; ok {
			delete(entries, key)
			e.Key = newKeys[i]
			moved[e.Key] = e
		}
	}
	maps.Copy(entries, moved)
	for _, other := range r.waiting {
		if other.Test == p.Test && index < len(other.Basis.Steps) {
			other.Basis.Steps[index] = text
			other.Step = other.Basis.Steps[other.Basis.Index]
		}
	}
}

// reworded is a step with new words in a slot, and where they start.
func reworded(text string, at slot, written string) (string, int) {
	found := occurrences(text, at.Words)
	if at.Repeat >= len(found) {
		return text, 0
	}
	start := found[at.Repeat]
	return text[:start] + written + text[start+len(at.Words):], start
}

// commit writes the specs first: if the process dies after that, the next passing run records them again.
func (r *review) commit() error {
	for _, path := range slices.Sorted(maps.Keys(r.texts)) {
		if err := r.texts[path].save(); err != nil {
			return err
		}
	}
	for _, spec := range slices.Sorted(maps.Keys(r.locks)) {
		if err := r.locks[spec].write(spec + Suffix); err != nil {
			return err
		}
	}
	return writeProposals(r.home, r.waiting)
}
