package project

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"sayso/internal/evidence"
	"sayso/internal/files"
	"sayso/internal/report"
	"sayso/internal/result"
)

// Approve makes the pictures that failed a stored run's screenshot checks the approved ones.
// It takes the latest run if id is empty, and only the tests with text in their title or file.
func (p *Project) Approve(id, text string) error {
	outcome, err := p.Store.Load(id)
	if err == nil && text != "" {
		err = narrow(outcome, text)
	}
	if err != nil {
		return err
	}
	approved := map[string]bool{}
	for i := range outcome.Tests {
		for _, artifact := range outcome.Tests[i].LastAttempt().Artifacts {
			if artifact.ApproveAs == "" || approved[artifact.ApproveAs] {
				continue
			}
			if err := p.approve(artifact); err != nil {
				return err
			}
			approved[artifact.ApproveAs] = true
		}
	}
	if len(approved) == 0 {
		return errors.New("no screenshot check failed in that run, so there is no picture to approve")
	}
	return nil
}

func (p *Project) approve(artifact result.Artifact) error {
	path := filepath.Join(p.Config.Root, artifact.ApproveAs)
	// A stored run may have come from another machine.
	if !filepath.IsLocal(artifact.ApproveAs) || !strings.HasSuffix(filepath.Dir(path), evidence.ApprovedSuffix) || filepath.Ext(path) != ".png" {
		return fmt.Errorf("%s is not the place of an approved picture in this project", report.Harmless(artifact.ApproveAs))
	}
	picture, err := os.ReadFile(artifact.Path)
	if err == nil {
		err = files.Write(path, picture, 0o644)
	}
	if err == nil {
		fmt.Fprintln(p.Out, "Approved", report.Harmless(files.Shown(path)))
	}
	return err
}
