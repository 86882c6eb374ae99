package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sayso/internal/report"
)

func TestFourShardsMergedEqualOneRun(t *testing.T) {
	w := newWorkspace(t, map[string]string{"bad.txt": "Test: Bad\n" + get("bad")})
	w.failAt("bad", 9)
	for i := range 9 {
		w.write(fmt.Sprintf("t%d.txt", i), "Test: T\n"+strings.Repeat(get("ok"), i+1))
	}
	sayso := func(arguments ...string) int {
		command := exec.Command(binary, arguments...)
		command.Dir = w.dir
		output, _ := command.CombinedOutput()
		t.Logf("%s", output)
		return command.ProcessState.ExitCode()
	}
	verdicts := func(file string) (lines []string) {
		run, err := report.ReadJSON(filepath.Join(w.dir, file))
		w.must(err)
		for _, test := range run.Tests {
			lines = append(lines, fmt.Sprint(test.TestID, test.Status, test.Failure != nil, len(test.Attempts[0].Steps)))
		}
		return lines
	}

	w.start().ends(1, "failed"+strings.Repeat(" passed", 9))
	if sayso("durations") != 0 {
		t.Fatal("the durations were not recorded")
	}
	merge := []string{"report", "--json", "merged.json", "--merge"}
	for shard := 1; shard <= 4; shard++ {
		if shard == 4 && sayso(merge...) != 2 {
			t.Error("three shards of four were merged")
		}
		file := fmt.Sprintf("shard%d.json", shard)
		sayso("run", "--base-url", w.url, "--shard", fmt.Sprintf("%d/4", shard), "--json", file, "--output-dir", t.TempDir())
		merge = append(merge, file)
	}
	if code := sayso(merge...); code != 1 || !slices.Equal(verdicts("merged.json"), verdicts("out.json")) {
		t.Errorf("got exit code %d and %v, want 1 and %v", code, verdicts("merged.json"), verdicts("out.json"))
	}
	w.start("--shard", "20/20").ends(0, "")
}
