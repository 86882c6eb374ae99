package recording

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"sayso/internal/element"
	"sayso/internal/files"
	"sayso/internal/result"
)

// Proposal is a heal or a plan that waits for review.
type Proposal struct {
	ID string `json:"id"`
	result.Proposal
	Diff  []string `json:"diff,omitempty"` // what accepting it changes, as lines that start with "-", "+" or a space
	Basis *basis   `json:"basis,omitempty"`

	source        string // the step with its secrets, known only to the run that proposes
	held, settled bool
}

// basis is what it takes to accept a proposal, and to tell that it no longer applies.
type basis struct {
	Steps      []string `json:"steps"` // of the whole test, since a new text renumbers repeated steps
	Index      int      `json:"index"`
	TestDigest string   `json:"testDigest"`
	StepDigest string   `json:"stepDigest"` // of the file that has the step, which may be a snippet

	Slot    slot                 `json:"slot,omitzero"`
	At      int                  `json:"at"` // where the old words stand in the file, or -1
	Quote   bool                 `json:"quote,omitempty"`
	Element *element.Fingerprint `json:"element,omitempty"`
}

func (p *Proposal) key() Key { return keysOf(p.Test, p.Basis.Steps)[p.Basis.Index] }

// shown is the proposal as a person sees it.
func (p *Proposal) shown() Proposal {
	shown := Proposal{ID: p.ID, Proposal: p.Proposal}
	switch {
	case p.Heal == nil:
		shown.Diff = []string{"  " + p.Step}
		for _, text := range p.Plan.Steps {
			shown.Diff = append(shown.Diff, "+   "+text)
		}
	case p.edits():
		written := p.Heal.After
		if p.Basis.Quote {
			written = `"` + written + `"`
		}
		text, _ := reworded(p.Step, p.Basis.Slot, written)
		shown.Diff = []string{"- " + p.Step, "+ " + text}
	default:
		shown.Diff = []string{"  targets." + p.Test.Target + ".aliases:", "+   " + flowEntry([]string{p.Heal.Before}, strconv.Quote(p.Heal.After))}
	}
	return shown
}

// proposals lists what the attempt healed or planned, with secrets masked.
func (t *Tape) proposals() []*Proposal {
	var all []*Proposal
	for i, take := range t.takes {
		propose := func(heal *result.Heal, plan *result.Plan, b basis) {
			b.Steps, b.Index = t.steps(), i
			shown := result.Proposal{Position: take.step.Pos, Step: take.step.Text, Heal: heal, Plan: plan}
			t.redactor.Deep(&shown)
			shown.Test = t.test
			all = append(all, &Proposal{Proposal: shown, Basis: &b, source: take.step.Text, held: t.held})
		}
		for _, change := range take.renames {
			heal, fingerprint, at := change.Heal, t.storable(change.Element), -1
			heal.Evidence = slices.Clone(heal.Evidence)
			if take.step.Pos.Offset >= 0 && change.span.End > 0 {
				at = take.step.Pos.Offset + change.span.Start
			}
			place := slotAt(take.step.Text, change.span.Start, heal.Before)
			place.Words = t.redactor.String(place.Words)
			propose(&heal, nil, basis{Slot: place, At: at, Quote: change.Quote, Element: &fingerprint})
		}
		if plan := take.plan; plan != nil {
			propose(nil, &result.Plan{
				Steps: slices.Clone(plan.Steps), Confidence: plan.Confidence, Evidence: slices.Clone(plan.Evidence),
			}, basis{})
		}
	}
	return all
}

type proposalsFile struct {
	Version   int         `json:"version"`
	Proposals []*Proposal `json:"proposals"`
}

// readProposals gives the waiting proposals, with their files relative to the working directory.
func readProposals(home Home) ([]*Proposal, error) {
	path := home.proposals()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var file proposalsFile
	err = json.Unmarshal(data, &file)
	if file.Version > Version {
		return nil, fmt.Errorf("%s: the proposals have format %d and this Sayso reads format %d; upgrade Sayso",
			path, file.Version, Version)
	}
	if err != nil || slices.ContainsFunc(file.Proposals, (*Proposal).damaged) {
		return nil, fmt.Errorf("%s: the file is damaged; delete it and run the tests again", path)
	}
	for _, p := range file.Proposals {
		p.File, p.Test.File = rebase(p.File, home.Root, "."), rebase(p.Test.File, home.Root, ".")
	}
	return file.Proposals, nil
}

func (p *Proposal) damaged() bool {
	return p == nil || p.Basis == nil || p.Basis.Index < 0 || p.Basis.Index >= len(p.Basis.Steps) ||
		p.Basis.Slot.Repeat < 0 || p.Plan == nil && p.Heal == nil || p.Heal != nil && p.Basis.Element == nil
}

func writeProposals(home Home, proposals []*Proposal) error {
	file := proposalsFile{Version: Version}
	for _, p := range proposals {
		if !p.settled {
			stored := *p
			stored.File, stored.Test.File = rebase(p.File, ".", home.Root), rebase(p.Test.File, ".", home.Root)
			file.Proposals = append(file.Proposals, &stored)
		}
	}
	if len(file.Proposals) == 0 {
		return remove(home.proposals())
	}
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return files.Write(home.proposals(), data, 0o644)
}

// rebase makes a path that is relative to one folder relative to another.
func rebase(path, from, to string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(from, path)
	}
	absolute, pathErr := filepath.Abs(path)
	base, baseErr := filepath.Abs(to)
	if relative, err := filepath.Rel(base, absolute); errors.Join(pathErr, baseErr, err) == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
