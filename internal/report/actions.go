package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"sayso/internal/result"
	"sayso/internal/step"
)

// GitHub shows ten annotations of a level for each step, and drops a summary of more than 1 MiB.
const (
	annotationsPerLevel = 10
	summaryBytes        = 256 << 10
)

// TellActions annotates the spec lines at fault and adds to the job's summary, if this is GitHub Actions.
func TellActions(out io.Writer, run *result.Run) error {
	if os.Getenv("GITHUB_ACTIONS") != "true" {
		return nil
	}
	annotate(out, run)
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(jobSummary(run))
	return errors.Join(err, file.Close())
}

func annotate(out io.Writer, run *result.Run) {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	written := map[string]int{}
	write := func(level string, test *result.Test, place step.Position, message string) {
		if written[level]++; written[level] > annotationsPerLevel {
			return
		}
		fmt.Fprintf(out, "::%s file=%s,line=%d,title=%s::%s\n", level, property.Replace(inWorkspace(cmp.Or(place.File, test.File))),
			cmp.Or(place.Line, test.Line, 1), property.Replace(Harmless(test.Name())+" ("+string(test.Status)+")"),
			data.Replace(strings.TrimSpace(message)))
	}
	for i := range run.Tests {
		test := &run.Tests[i]
		switch cause := test.Cause(); {
		case cause != nil && test.Status == result.Failed:
			write("error", test, cause.Position, FailureText(cause))
		case cause != nil && test.Status == result.Flaky:
			write("warning", test, cause.Position, FailureText(cause))
		}
		for _, heal := range healsOf(test) {
			write("warning", test, heal.step.Position, Harmless(heal.String()))
		}
	}
}

// inWorkspace is a file's path from the repository's root, which a step's working directory need not be.
func inWorkspace(file string) string {
	absolute, _ := filepath.Abs(file)
	if relative, err := filepath.Rel(os.Getenv("GITHUB_WORKSPACE"), absolute); err == nil && filepath.IsLocal(relative) {
		file = filepath.ToSlash(relative)
	}
	return Harmless(file)
}

func jobSummary(run *result.Run) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\n## Sayso: %s in %s", verdicts(run.Tally(), palette(false).status), run.Duration)
	if run.Shard != "" {
		text.WriteString(" (shard " + Prose(run.Shard) + ")")
	}
	text.WriteString("\n")
	for _, remark := range remarks(run) {
		text.WriteString("\n" + Prose(remark) + "\n")
	}
	leftOut := 0
	for _, status := range []result.Status{result.Failed, result.Flaky, result.Healed} {
		for i := range run.Tests {
			test := &run.Tests[i]
			if test.Status != status {
				continue
			}
			entry := fmt.Sprintf("\n### %s (%s)\n\n%s", Prose(test.Name()), status, Fenced(palette(false).reasons(test)))
			if text.Len()+len(entry) > summaryBytes {
				leftOut++
			} else {
				text.WriteString(entry)
			}
		}
	}
	if leftOut > 0 {
		fmt.Fprintf(&text, "\nThe HTML report has %d more.\n", leftOut)
	}
	return text.String()
}
