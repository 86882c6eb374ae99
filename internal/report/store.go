package report

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sayso/internal/result"
	"sayso/internal/step"
)

// The rule by which a Store is pruned.
const (
	keptRuns    = 10             // in full, with their evidence
	keptDigests = 50             // as verdicts and times
	abandonedAt = 24 * time.Hour // a run that has not ended by now was killed
)

const (
	runFile      = "run.json"
	runIDPattern = "20060102-150405.000"
)

// ErrNoRuns means that nothing has been run in the project yet.
var ErrNoRuns = errors.New("no run is stored here yet: start with `sayso run`")

// Store keeps a project's past runs: runs/ID holds one in full, and history/ID.json its Digest.
// Several processes may use one Store at once.
type Store struct{ dir string }

// NewStore opens the store in a project's output folder. Nothing is created until a run is saved.
func NewStore(dir string) *Store { return &Store{dir} }

// NewRunID names a run. IDs sort by time.
func NewRunID(started time.Time) string {
	return started.UTC().Format(runIDPattern) + "-" + strings.ToLower(rand.Text()[:4])
}

// Dir is the folder for a run's evidence.
func (s *Store) Dir(runID string) string { return filepath.Join(s.dir, "runs", runID) }

// AttemptDir is the folder for the evidence of one attempt, counted from 1.
func (s *Store) AttemptDir(runID string, test step.TestID, attempt int) string {
	name := keyOf(test)
	if attempt > 1 {
		name += fmt.Sprintf("-retry%d", attempt-1)
	}
	return filepath.Join(s.Dir(runID), name)
}

// keyOf names a test in paths and links. It is the same in every run.
func keyOf(test step.TestID) string {
	stem := strings.ToLower(strings.TrimSuffix(path.Base(test.File), path.Ext(test.File)))
	stem = strings.Join(strings.FieldsFunc(stem, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }), "-")
	sum := sha256.Sum256(fmt.Appendf(nil, "%q%q%q%d", test.File, test.Title, test.Target, test.Row))
	return strings.TrimPrefix(fmt.Sprintf("%.24s-%x", stem, sum[:5]), "-")
}

// Save stores a run and prunes the oldest ones.
func (s *Store) Save(run *result.Run) error {
	// Pruning comes first, since it may be what makes room.
	return errors.Join(s.prune(run), writeJSON(filepath.Join(s.Dir(run.ID), runFile), stamped(run), ""),
		writeJSON(s.digestPath(run.ID), digestOf(run), ""))
}

// Load reads a stored run, or the latest one if id is empty. The paths of its evidence are good from the
// present working directory, and evidence that has gone is left out.
func (s *Store) Load(id string) (*result.Run, error) {
	ids := slices.DeleteFunc(s.ids("runs"), func(id string) bool { return !s.ended(id) })
	switch {
	case len(ids) == 0:
		return nil, ErrNoRuns
	case id == "":
		id = ids[len(ids)-1]
	case !slices.Contains(ids, id):
		return nil, fmt.Errorf("no stored run %q; there are: %s", id, strings.Join(ids, ", "))
	}
	run, err := ReadJSON(filepath.Join(s.Dir(id), runFile))
	if err != nil {
		return nil, err
	}
	findEvidence(run, s.Dir(id))
	return run, nil
}

func (s *Store) digestPath(id string) string { return filepath.Join(s.dir, "history", id+".json") }

func (s *Store) ended(id string) bool {
	_, err := os.Stat(filepath.Join(s.Dir(id), runFile))
	return !errors.Is(err, fs.ErrNotExist)
}

// ids lists the runs in one of the store's folders, oldest first. It passes over whatever else is there.
func (s *Store) ids(folder string) []string {
	entries, _ := os.ReadDir(filepath.Join(s.dir, folder)) // no folder means no runs
	var ids []string
	for _, entry := range entries {
		if id := strings.TrimSuffix(entry.Name(), ".json"); !startOf(id).IsZero() {
			ids = append(ids, id)
		}
	}
	return ids
}

// startOf is the time in a run's ID, and zero for any other name.
func startOf(id string) time.Time {
	started, _ := time.Parse(runIDPattern, id[:min(len(id), len(runIDPattern))])
	return started
}

func (s *Store) prune(current *result.Run) error {
	var faults []error
	kept := 1
	for _, id := range slices.Backward(s.ids("runs")) {
		switch ended := s.ended(id); {
		case id == current.ID:
		case ended && kept < keptRuns:
			kept++
		case ended || time.Since(startOf(id)) > abandonedAt:
			faults = append(faults, os.RemoveAll(s.Dir(id)))
		}
	}
	kept = 1
	for _, id := range slices.Backward(s.ids("history")) {
		switch {
		case id == current.ID:
		case kept < keptDigests && !slices.Contains(current.MergedFrom, id): // a merged run stands for its shards
			kept++
		default:
			faults = append(faults, os.RemoveAll(s.digestPath(id)))
		}
	}
	return errors.Join(faults...)
}
