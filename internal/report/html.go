package report

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"sayso/internal/files"
	"sayso/internal/result"
)

//go:generate go tool esbuild page/main.ts page/style.css --bundle --minify --target=es2022 --entry-names=[name].min --outdir=page --log-level=warning

var (
	//go:embed page/index.html
	pageFrame string
	//go:embed page/main.min.js
	pageScript string
	//go:embed page/style.min.css
	pageStyle string
)

// testsPerChunk is how many tests' details the page unpacks at a time.
const testsPerChunk = 50

// WriteHTML writes a run's report and returns its path. The report is one page and a folder of evidence,
// and needs no server or network.
func (s *Store) WriteHTML(run *result.Run) (string, error) {
	dir := filepath.Join(s.dir, "report")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	lock := flock.New(filepath.Join(s.dir, "report.lock"))
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Close()

	tests, evidenceErr := gatherEvidence(run, dir)
	page, err := renderPage(overviewOf(run, s.Recent(len(run.Tests)).UpTo(run)), tests)
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, "index.html")
	if err := files.Write(path, page, 0o644); err != nil {
		return "", err
	}
	return files.Shown(path), evidenceErr
}

// gatherEvidence replaces the report's evidence with this run's, and returns the tests with paths that are
// good from the page. Downloads stay out: they are the app's own files, and nothing masks what is in them.
func gatherEvidence(run *result.Run, dir string) ([]result.Test, error) {
	fault := os.RemoveAll(filepath.Join(dir, "files"))
	gather := func(from string) string {
		rest, ok := withinRun(from, run.ID)
		if !ok || !slices.Contains([]string{".png", ".jpg", ".webm", ".zip", ".txt"}, filepath.Ext(rest)) {
			return ""
		}
		if err := linkOrCopy(from, filepath.Join(dir, "files", rest)); err != nil {
			fault = cmp.Or(fault, err)
			return ""
		}
		return "files/" + rest
	}
	tests := make([]result.Test, len(run.Tests))
	for i, test := range run.Tests {
		tests[i] = mapEvidence(test, func(path string) string {
			if isDownload(&test, path) {
				return ""
			}
			return gather(path)
		})
	}
	return tests, fault
}

func isDownload(test *result.Test, path string) bool {
	return slices.ContainsFunc(test.Attempts, func(attempt result.Attempt) bool {
		return slices.ContainsFunc(attempt.Artifacts, func(a result.Artifact) bool { return a.Kind == result.Download && a.Path == path })
	})
}

func renderPage(overview *overview, tests []result.Test) ([]byte, error) {
	groups := slices.Collect(slices.Chunk(tests, testsPerChunk))
	chunks := make([]string, len(groups))
	if err := inParallel(len(groups), func(i int) (err error) {
		chunks[i], err = pack(groups[i])
		return err
	}); err != nil {
		return nil, err
	}
	data, err := json.Marshal(overview) // which escapes <, so that nothing in it can end its element
	if err != nil {
		return nil, err
	}
	return []byte(strings.NewReplacer(
		"{{title}}", html.EscapeString(verdicts(overview.Tally, palette(false).status)),
		"{{style}}", pageStyle, "{{styleHash}}", hashOf(pageStyle),
		"{{script}}", pageScript, "{{scriptHash}}", hashOf(pageScript),
		"{{overview}}", string(data), "{{chunks}}", strings.Join(chunks, "\n"),
	).Replace(pageFrame)), nil
}

// pack is the tests as an element that holds gzipped JSON, which the browser passes over until it is wanted.
func pack(tests []result.Test) (string, error) {
	var packed bytes.Buffer
	encoder := base64.NewEncoder(base64.StdEncoding, &packed)
	zipper, err := gzip.NewWriterLevel(encoder, gzip.BestSpeed)
	if err != nil {
		return "", err
	}
	err = errors.Join(json.NewEncoder(zipper).Encode(tests), zipper.Close(), encoder.Close())
	return fmt.Sprintf(`<script type="application/gzip">%s</script>`, &packed), err
}

func hashOf(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
