package report

import (
	"bytes"
	"encoding/json"

	"sayso/internal/files"
	"sayso/internal/result"
)

// WriteJSON writes the run in the format of the --json flag.
func WriteJSON(path string, run *result.Run) error {
	stamped := *run
	stamped.Version = result.Version
	if stamped.Tests == nil {
		stamped.Tests = []result.Test{}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(&stamped); err != nil {
		return err
	}
	return files.Write(path, text.Bytes(), 0o644)
}
