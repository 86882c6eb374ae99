package recording

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"sayso/internal/element"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// Mode says what a run may write.
type Mode int

// The modes.
const (
	ReadOnly Mode = iota // nothing
	Propose              // proposals only, as in CI
	Record               // proposals and missing fingerprints
	Accept               // missing fingerprints, and the run's proposals are accepted at once
)

// Home says where a project keeps things.
type Home struct {
	Root   string
	Output string // the folder for proposals
	Config string // sayso.yaml, for a target's aliases
}

func (h Home) proposals() string { return filepath.Join(h.Output, "proposals.json") }

// Store is a project's recordings during one run. It is safe for concurrent use.
type Store struct {
	home Home
	mode Mode

	mu    sync.Mutex
	locks map[string]func() (*loaded, error) // by spec
	kept  []*Tape
}

// loaded is a lock file as a run reads it.
type loaded struct {
	entries lock
	titles  []string
	masked  map[Key][]string // the steps with a secret in them, by test and target
}

func index(entries lock) *loaded {
	file := &loaded{entries: entries, masked: map[Key][]string{}}
	for _, e := range entries.sorted() {
		file.titles = append(file.titles, e.Test)
		if test := (Key{Test: e.Test, Target: e.Target}); strings.Contains(e.Step, secret.Mask) {
			file.masked[test] = slices.Compact(append(file.masked[test], e.Step))
		}
	}
	file.titles = slices.Compact(file.titles)
	return file
}

// title is a test's title as the lock file has it, which may be with a secret masked.
func (l *loaded) title(title string) string {
	if _, found := slices.BinarySearch(l.titles, title); !found {
		if at := slices.IndexFunc(l.titles, func(masked string) bool { return fitsMasked(masked, title) }); at >= 0 {
			return l.titles[at]
		}
	}
	return title
}

// NewStore opens a project's recordings. It reads nothing yet.
func NewStore(home Home, mode Mode) *Store {
	return &Store{home: home, mode: mode, locks: map[string]func() (*loaded, error){}}
}

// Check reads a spec's lock file, and says what is wrong with it.
func (s *Store) Check(spec string) error {
	_, err := s.load(spec)
	return err
}

func (s *Store) load(spec string) (*loaded, error) {
	s.mu.Lock()
	if s.locks[spec] == nil {
		s.locks[spec] = sync.OnceValues(func() (*loaded, error) {
			entries, err := readLock(spec + Suffix)
			return index(entries), err
		})
	}
	read := s.locks[spec]
	s.mu.Unlock()
	return read()
}

// Tape starts an attempt at a test. A nil Store gives a nil Tape.
func (s *Store) Tape(test step.TestID, redactor *secret.Redactor) (*Tape, error) {
	if s == nil {
		return nil, nil
	}
	file, err := s.load(test.File)
	if err != nil {
		return nil, err
	}
	test.Title = file.title(test.Title)
	return &Tape{
		test: test, redactor: redactor, records: s.mode >= Record,
		recorded: file.entries, masked: file.masked[Key{Test: test.Title, Target: test.Target}],
		repeats: map[string]int{}, byPlace: map[string]*Take{},
	}, nil
}

// Keep takes the tape of a test's last attempt, and returns its proposals. A failed or flaky test adds nothing.
func (s *Store) Keep(tape *Tape, status result.Status) []result.Proposal {
	if tape == nil || !tape.held && status != result.Passed && status != result.Healed {
		return nil
	}
	if tape.held {
		for _, take := range tape.takes {
			take.seen, take.renames = nil, nil
		}
	}
	if s.mode != ReadOnly {
		s.mu.Lock()
		s.kept = append(s.kept, tape)
		s.mu.Unlock()
	}
	var shown []result.Proposal
	for _, proposal := range tape.proposals() {
		shown = append(shown, proposal.Proposal)
	}
	return shown
}

// Saved says what Save did.
type Saved struct {
	Recorded []string  // the lock files that gained fingerprints
	Waiting  int       // the run's proposals that wait for review
	Outcomes []Outcome // of accepting them, in Accept mode
}

// Save writes what the kept tapes add. The order in which tests ended makes no difference.
func (s *Store) Save() (Saved, error) {
	if s == nil || s.mode == ReadOnly {
		return Saved{}, nil
	}
	slices.SortStableFunc(s.kept, func(a, b *Tape) int {
		return cmp.Or(cmp.Compare(a.test.File, b.test.File), cmp.Compare(a.test.Title, b.test.Title),
			cmp.Compare(a.test.Target, b.test.Target), cmp.Compare(a.test.Row, b.test.Row))
	})
	additions, proposals := map[string][]entry{}, []*Proposal{}
	for _, tape := range s.kept {
		tape.test.Title = tape.redactor.String(tape.test.Title)
		if added := tape.additions(); len(added) > 0 {
			additions[tape.test.File] = append(additions[tape.test.File], added...)
		}
		proposals = append(proposals, tape.proposals()...)
	}
	if _, err := os.Stat(s.home.proposals()); err != nil && len(additions)+len(proposals) == 0 {
		return Saved{}, nil
	}
	var saved Saved
	err := exclusively(func() error {
		var recordErr, proposeErr error
		saved.Recorded, recordErr = record(additions)
		saved.Waiting, saved.Outcomes, proposeErr = s.propose(proposals)
		return errors.Join(recordErr, proposeErr)
	})
	return saved, err
}

// additions are the entries for the fingerprints that the recording lacked.
func (t *Tape) additions() []entry {
	var added []entry
	for i, key := range keysOf(t.test, t.steps()) {
		elements := map[string]element.Fingerprint{}
		for name, fingerprint := range t.takes[i].seen {
			if t.redactor.String(name) == name {
				elements[name] = t.storable(fingerprint)
			}
		}
		if len(elements) > 0 {
			added = append(added, entry{Key: key, Accepted: today(), Elements: elements})
		}
	}
	return added
}

// record reads each lock file afresh, since another run may have written it, and adds what it still lacks.
func record(additions map[string][]entry) (written []string, problems error) {
	for _, spec := range slices.Sorted(maps.Keys(additions)) {
		entries, err := readLock(spec + Suffix)
		if err == nil && entries.fill(additions[spec]) {
			if err = entries.write(spec + Suffix); err == nil {
				written = append(written, spec+Suffix)
			}
		}
		problems = errors.Join(problems, err)
	}
	return written, problems
}

// fill adds the fingerprints that are missing, and reports whether there were any.
func (l lock) fill(additions []entry) (changed bool) {
	for _, added := range additions {
		if old, ok := l[added.Key]; ok {
			maps.Copy(added.Elements, old.Elements)
			added.Accepted, added.Plan = old.Accepted, old.Plan
		}
		changed = changed || len(added.Elements) > len(l[added.Key].Elements)
		l[added.Key] = added
	}
	return changed
}

// propose replaces the waiting proposals of the tests that passed with this run's.
func (s *Store) propose(fresh []*Proposal) (waiting int, outcomes []Outcome, err error) {
	review, err := openReview(s.home)
	if err != nil {
		return 0, nil, err
	}
	passed := map[step.TestID]bool{}
	for _, tape := range s.kept {
		passed[tape.test] = true
	}
	review.waiting = slices.DeleteFunc(review.waiting, func(p *Proposal) bool { return passed[p.Test] })
	fresh = review.add(fresh)
	if s.mode == Accept {
		outcomes = review.accept(slices.DeleteFunc(slices.Clone(fresh), func(p *Proposal) bool { return p.held }))
	}
	waiting = len(slices.DeleteFunc(fresh, func(p *Proposal) bool { return p.settled }))
	return waiting, outcomes, review.commit()
}

// exclusively runs work while no other process of this user changes a recording. The guard is not in the project,
// since two runs can reach one spec from different folders.
func exclusively(work func() error) error {
	guard := flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("sayso-recordings-%d.flock", os.Getuid())))
	if err := guard.Lock(); err != nil {
		return err
	}
	return errors.Join(work(), guard.Unlock())
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func today() string { return time.Now().UTC().Format(time.DateOnly) }
