package execute_test

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"sayso/internal/element"
	"sayso/internal/execute"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// TestFinding holds many sentences against each page of testdata/finding/*.txtar. The file NAME has those for NAME.html:
//
//	Total is $5               must pass
//	! Total is $6             must be read, and fail
//	Click Edit -> #3          must go to the element with that id, or to one inside it, and is not carried out
//	Click Edit -> in the row  the same, for an element whose description has those words
func TestFinding(t *testing.T) {
	paths, _ := filepath.Glob("testdata/finding/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			files := map[string]string{}
			for _, file := range archive.Files {
				files[file.Name] = string(file.Data)
			}
			finder := newFinder(t, serve(t, files))
			for _, file := range archive.Files {
				if filepath.Ext(file.Name) == "" {
					finder.try(t, "Open /"+file.Name+".html\n"+string(file.Data))
				}
			}
		})
	}
}

// finder is a session that can hold back its actions, and tell where they would have gone.
type finder struct {
	*execute.Session
	holdsBack bool
	aimedAt   string
}

func newFinder(t *testing.T, baseURL string) *finder {
	f := &finder{}
	f.Session = start(t, baseURL, func(options *execute.Options) { options.BeforeAction = f.beforeAction })
	return f
}

func (f *finder) beforeAction(_ context.Context, action execute.Action) error {
	if !f.holdsBack {
		return nil
	}
	_, hovers := action.Command.(step.Hover)
	if reveals := hovers && !strings.HasPrefix(action.Step.Text, "Hover"); !reveals && action.Node != nil && f.aimedAt == "" {
		f.aimedAt = locate.Describe(action.Node)
		if identified := action.Node.Closest(func(n *element.Node) bool { return n.ID != "" }); identified != nil {
			f.aimedAt += " #" + identified.ID + " "
		}
	}
	return execute.ErrSkip
}

func (f *finder) try(t *testing.T, lines string) {
	for line := range strings.SplitSeq(strings.TrimSpace(lines), "\n") {
		if line != "" && !strings.HasPrefix(line, "# ") {
			if fault := f.tryLine(t.Context(), line); fault != "" {
				t.Errorf("%s\n%s", line, fault)
			}
		}
	}
}

// tryLine returns what went wrong with a line, if anything did.
func (f *finder) tryLine(ctx context.Context, line string) (fault string) {
	text, mustFail := strings.CutPrefix(line, "! ")
	text, goal, aims := strings.Cut(text, " -> ")
	f.holdsBack, f.aimedAt, f.Settings.Timeout = mustFail || aims, "", findingTimeout
	if mustFail || aims { // the page is at rest, so there is nothing to wait for
		f.Settings.Timeout = time.Millisecond
	}
	failure := f.Run(ctx, sentence(1, text)).Failure
	if strings.HasPrefix(goal, "#") {
		goal += " "
	}
	switch {
	case aims && f.aimedAt != "" && !strings.Contains(f.aimedAt, goal), mustFail && f.aimedAt != "":
		return "it went to " + f.aimedAt
	case aims && f.aimedAt != "":
		return ""
	case mustFail && failure != nil && failure.Kind != result.Unread && failure.Kind != result.Environment:
		return ""
	case mustFail || aims || failure != nil:
		return "got " + describe(failure)
	}
	_, _ = f.Look(ctx)
	return ""
}

var findingTimeout = 10 * time.Second
