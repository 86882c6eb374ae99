package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

const (
	rankedTests = 10 // in a list of the slowest or flakiest
	listedTests = 50 // in a list of those that need mending
	recentRuns  = 20 // of one test, shown beside it
)

// Markdown tells how the tests have fared over these runs. The analysis may be nil.
func (h History) Markdown(analysis *result.Analysis) string {
	if len(h) == 0 {
		return ""
	}
	latest, trends := h[len(h)-1], h.trends()
	var text strings.Builder
	fmt.Fprintf(&text, "# Test history\n\n%s of %s, from %s to %s", words.Counted(len(h), "run"), words.Counted(len(trends), "test"), when(h[0]), when(latest))
	if latest.Environment != "" {
		text.WriteString(", in " + Prose(latest.Environment))
	}
	fmt.Fprintf(&text, ". The latest: %s.\n", verdicts(latest.Tally, palette(false).status))
	text.WriteString(analysisMarkdown(analysis))

	section := func(heading string, limit int, score func(*trend) float64, columns []string, cells func(*trend) []string) {
		var rows [][]string
		list := ranked(trends, len(trends), score)
		for _, t := range list[:min(limit, len(list))] {
			rows = append(rows, append([]string{nameOf(t.TestID), t.File}, cells(t)...))
		}
		if limit == listedTests && len(list) > limit {
			heading += fmt.Sprintf(" (%d of %d)", limit, len(list))
		}
		text.WriteString(table("## "+heading, append([]string{"Test", "File"}, columns...), rows))
	}
	streak := func(status result.Status) func(*trend) float64 {
		return func(t *trend) float64 { return float64(t.streak(status)) }
	}
	section("Failing", listedTests, streak(result.Failed), []string{"Runs in a row", "Latest cause"}, func(t *trend) []string {
		return []string{strconv.Itoa(t.streak(result.Failed)), t.cause}
	})
	section("Flakiest", rankedTests, flakiness, []string{"Flaked", "Latest cause"}, func(t *trend) []string {
		return []string{fmt.Sprintf("%d of %s", t.flakes(), words.Counted(len(t.statuses), "run")), t.cause}
	})
	section("Passing only by a heal", listedTests, streak(result.Healed), []string{"Runs in a row"}, func(t *trend) []string {
		return []string{strconv.Itoa(t.streak(result.Healed))}
	})
	section("Slowest", rankedTests, slowness, []string{"Median pass", "Latest pass"}, func(t *trend) []string {
		return []string{t.usualTime().String(), t.durations[len(t.durations)-1].String()}
	})
	text.WriteString(h.runsTable())
	return text.String()
}

func (h History) runsTable() string {
	var rows [][]string
	for _, digest := range slices.Backward(h) {
		model := "none"
		if digest.Usage.Calls > 0 {
			model = digest.Usage.String()
		}
		rows = append(rows, []string{when(digest), verdicts(digest.Tally, palette(false).status), digest.Duration.String(), model})
	}
	return table("## Runs", []string{"Started", "Verdicts", "Time", "Model"}, rows)
}

func when(digest Digest) string { return digest.Started.UTC().Format("2006-01-02 15:04 UTC") }

func nameOf(id step.TestID) string { return (&result.Test{TestID: id}).Name() }
