package project

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/files"
	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/run"
	"sayso/internal/step"
)

// Shards are balanced by this committed file and never by a machine's own history, so that all machines agree.
const (
	durationsName    = "sayso-durations.json"
	durationsVersion = 1
)

type recordedDuration struct {
	step.TestID               // File is relative to the project's root
	Millis      result.Millis `json:"ms"`
}

func (p *Project) durationsPath() string { return filepath.Join(p.Config.Root, durationsName) }

func (p *Project) recordedDurations() (run.Durations, error) {
	durations := run.Durations{}
	text, err := files.ReadText(p.durationsPath())
	if errors.Is(err, fs.ErrNotExist) {
		return durations, nil
	}
	var file struct {
		Version int
		Tests   []recordedDuration
	}
	if err == nil {
		err = json.Unmarshal([]byte(text), &file)
	}
	if err == nil && file.Version != durationsVersion {
		err = fmt.Errorf("its format is version %d, and this Sayso reads %d", file.Version, durationsVersion)
	}
	if err != nil {
		return durations, fmt.Errorf("%s: %w. `sayso durations` writes it anew", p.durationsPath(), err)
	}
	for _, entry := range file.Tests {
		entry.File = relative(".", filepath.Join(p.Config.Root, entry.File))
		durations[entry.TestID] = entry.Millis
	}
	return durations, nil
}

// knownDurations are the latest durations here over the recorded ones. They order a run or replace
// the file, so a bad file is no reason to stop.
func (p *Project) knownDurations(latest map[step.TestID]report.Outcome) run.Durations {
	durations, _ := p.recordedDurations()
	for id, last := range latest {
		if last.Status != result.Skipped {
			durations[id] = last.Duration
		}
	}
	return durations
}

// SaveDurations records how long each of the project's tests last took here, for shards to be balanced by.
func (p *Project) SaveDurations() error {
	suite, err := p.Select(Selection{})
	if err != nil {
		return err
	}
	known := p.knownDurations(p.Store.Last())
	var lines []string
	for _, job := range suite.Jobs {
		if took, ok := known[job.TestID]; ok {
			entry := recordedDuration{job.TestID, result.Millis(math.Ceil(float64(took)))}
			entry.File = relative(p.Config.Root, entry.File)
			line, _ := json.Marshal(entry)
			lines = append(lines, "  "+string(line))
		}
	}
	if len(lines) == 0 {
		return errors.New("no test has a duration yet: run the tests, or merge their shards, first")
	}
	slices.Sort(lines)
	text := fmt.Sprintf("{\"version\": %d, \"tests\": [\n%s\n]}\n", durationsVersion, strings.Join(lines, ",\n"))
	if err := files.Write(p.durationsPath(), []byte(text), 0o644); err != nil {
		return err
	}
	fmt.Fprintf(p.Out, "Wrote %s with %d of %d tests. Commit it.\n", relative(".", p.durationsPath()), len(lines), len(suite.Jobs))
	return nil
}

// relative is path as seen from base, with forward slashes.
func relative(base, path string) string {
	base, _ = filepath.Abs(base)
	path, _ = filepath.Abs(path)
	between, _ := filepath.Rel(base, path)
	return filepath.ToSlash(cmp.Or(between, path))
}
