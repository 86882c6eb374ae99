package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"sayso/internal/files"
	"sayso/internal/result"
)

// WriteJSON writes the run in the format of the --json flag. The path "-" is standard output.
func WriteJSON(path string, run *result.Run) error { return writeJSON(path, stamped(run), "  ") }

// stamped is a copy of the run with its format version and its sums of model usage.
func stamped(run *result.Run) *result.Run {
	copied := *run
	copied.Version = result.Version
	copied.Usage = result.UsageOf(run.Tests...)
	copied.Tests = append([]result.Test{}, run.Tests...)
	for i := range copied.Tests {
		copied.Tests[i].Usage = result.UsageOf(copied.Tests[i])
	}
	return &copied
}

func writeJSON(path string, value any, indent string) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	if path == "-" {
		_, err := text.WriteTo(os.Stdout)
		return err
	}
	return files.Write(path, text.Bytes(), 0o644)
}

// ReadJSON reads what WriteJSON wrote.
func ReadJSON(path string) (*result.Run, error) {
	var run result.Run
	return &run, readJSON(path, &run, &run.Version)
}

// readJSON fills value, of which version is a field.
func readJSON(path string, value any, version *int) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	err = json.Unmarshal(data, value)
	switch {
	case *version > result.Version:
		return fmt.Errorf("%s: has format version %d and this Sayso reads version %d: upgrade Sayso", path, *version, result.Version)
	case err != nil:
		return fmt.Errorf("%s: not the JSON results of a Sayso run: %w", path, err)
	case *version < 1:
		return fmt.Errorf("%s: not the JSON results of a Sayso run: it has no format version", path)
	}
	return nil
}
