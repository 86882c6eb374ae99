package project

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
)

//go:embed ci
var pipelineFiles embed.FS

// pipelines says, for each CI engine, which file it gets and where.
var pipelines = map[string]struct{ template, path string }{
	"github":     {"ci/github.yml", ".github/workflows/sayso.yml"},
	"gitlab":     {"ci/gitlab.yml", ".gitlab/sayso.yml"},
	"kubernetes": {"ci/kubernetes.yaml", "sayso.k8s.yaml"},
}

// Engines names the CI engines that there is a pipeline for.
func Engines() []string { return slices.Sorted(maps.Keys(pipelines)) }

// pipeline returns the file that runs a project's tests in shards on an engine, and its path in the project.
func pipeline(engine string) (path string, text []byte, err error) {
	found, ok := pipelines[engine]
	if !ok {
		return "", nil, fmt.Errorf("--ci takes %s, not %q", strings.Join(Engines(), ", "), engine)
	}
	text, err = pipelineFiles.ReadFile(found.template)
	return found.path, text, err
}
