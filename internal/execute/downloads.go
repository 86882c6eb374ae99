package execute

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"strings"

	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

func (s *Session) judgeDownloaded(c step.Downloaded) verdict {
	name, holding := s.text(c.Name), s.text(c.Holding)
	var names []string
	holds := false
	for _, download := range s.page.Downloads() {
		names = append(names, download.Name)
		named, _ := path.Match(name, download.Name)
		if !download.Done && !c.Not || !named && name != "" && name != download.Name {
			continue
		}
		if holding == "" {
			holds = true
			continue
		}
		data, err := os.ReadFile(download.Path)
		if err != nil {
			return verdict{err: fmt.Errorf("the download %q cannot be read from here", download.Name)}
		}
		holds = holds || words.Contains(string(data), holding)
	}
	return plainVerdict(holds != c.Not, func() *result.Failure {
		failure := result.Fail(result.Mismatch, "no such file was downloaded")
		if c.Not {
			failure.Message = "such a file was downloaded"
		}
		failure.Sought, failure.Found = sought(c), "downloads: "+cmp.Or(strings.Join(names, ", "), "none")
		return failure
	})
}
