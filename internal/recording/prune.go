package recording

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sayso/internal/files"
)

// Stale is an entry of a lock file that is old, or whose step is gone.
type Stale struct {
	File string `json:"file"`
	Key
	Accepted string `json:"accepted"`
	HasPlan  bool   `json:"hasPlan,omitempty"`
	Why      string `json:"why"`
}

// Staleness says which entries are stale.
type Staleness struct {
	Days int
	// Steps gives the steps of each test in a spec, by title, or nil if the spec cannot be read.
	Steps func(spec string) map[string][]string
}

// Prune lists the stale entries of the lock files at or under paths, and removes them unless it is a dry run.
func Prune(paths []string, rule Staleness, dryRun bool) ([]Stale, error) {
	locks, err := findLocks(paths)
	if err != nil {
		return nil, err
	}
	stale := []Stale{}
	err = exclusively(func() (problems error) {
		for _, path := range locks {
			entries, err := readLock(path)
			found := rule.find(path, entries)
			for _, each := range found {
				delete(entries, each.Key)
			}
			if stale = append(stale, found...); len(found) > 0 && !dryRun {
				err = entries.write(path)
			}
			problems = errors.Join(problems, err)
		}
		return problems
	})
	return stale, err
}

func (rule Staleness) find(path string, entries lock) []Stale {
	spec := strings.TrimSuffix(path, Suffix)
	_, missing := os.Stat(spec)
	steps := rule.Steps(spec)
	oldest := time.Now().UTC().AddDate(0, 0, -rule.Days).Format(time.DateOnly)
	planned := map[Key]bool{}
	for _, e := range entries {
		if e.Plan != nil {
			for _, text := range e.Plan.Steps {
				planned[Key{Test: e.Test, Step: text}] = true
			}
		}
	}
	var found []Stale
	for _, e := range entries.sorted() {
		stale := Stale{File: filepath.ToSlash(path), Key: e.Key, Accepted: e.Accepted, HasPlan: e.Plan != nil}
		switch {
		case errors.Is(missing, fs.ErrNotExist):
			stale.Why = "its spec is gone"
		case steps != nil && !planned[Key{Test: e.Test, Step: e.Step}] && !e.among(steps):
			stale.Why = "its step is gone"
		case e.Accepted <= oldest:
			stale.Why = fmt.Sprintf("it is at least %d days old", rule.Days)
		default:
			continue
		}
		found = append(found, stale)
	}
	return found
}

func (k Key) among(steps map[string][]string) bool {
	fits := func(text string) bool { return fitsMasked(k.Step, text) }
	if texts, ok := steps[k.Test]; ok {
		return slices.ContainsFunc(texts, fits)
	}
	for title, texts := range steps {
		if fitsMasked(k.Test, title) && slices.ContainsFunc(texts, fits) {
			return true
		}
	}
	return false
}

// Clear removes the lock files at or under paths, and the proposals for their specs. It returns the lock files.
func Clear(home Home, paths []string, dryRun bool) ([]string, error) {
	locks, err := findLocks(paths)
	if err != nil || dryRun {
		return locks, err
	}
	return locks, exclusively(func() error {
		waiting, problems := readProposals(home)
		if problems == nil {
			problems = writeProposals(home, slices.DeleteFunc(waiting, func(p *Proposal) bool {
				return slices.ContainsFunc(paths, p.Under)
			}))
		}
		for _, path := range locks {
			problems = errors.Join(problems, remove(path))
		}
		return problems
	})
}

// Under reports whether the proposal is for a test in the file or folder at path.
func (p *Proposal) Under(path string) bool {
	return filepath.IsLocal(rebase(p.Test.File, ".", strings.TrimSuffix(path, Suffix)))
}

// findLocks lists the lock files of the specs that paths name, and those in the folders that they name.
func findLocks(paths []string) ([]string, error) {
	locks := []string{}
	for _, start := range paths {
		// A spec's lock file counts when it is too damaged to be recognised.
		if named := strings.TrimSuffix(start, Suffix) + Suffix; isLock(named) || named != start && isFile(start) && isFile(named) {
			locks = append(locks, named)
			continue
		}
		err := filepath.WalkDir(start, func(path string, item fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case item.IsDir() && path != start && (strings.HasPrefix(item.Name(), ".") || item.Name() == "node_modules"):
				return filepath.SkipDir
			case strings.HasSuffix(path, Suffix) && isLock(path):
				locks = append(locks, path)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	slices.Sort(locks)
	return slices.Compact(locks), nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// isLock tells a recording from the lock file of another tool.
func isLock(path string) bool {
	text, _ := files.ReadText(path)
	return strings.Contains(text, strings.TrimSpace(lockHeader))
}
