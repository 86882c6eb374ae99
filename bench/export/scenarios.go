package main

import (
	"cmp"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"sayso/internal/files"
)

// measureScenarios exports the executor's own scenarios, which use every command, and runs the code.
func measureScenarios(style string) error {
	archives, _ := filepath.Glob("internal/execute/testdata/*.txtar")
	var faults []error
	for _, archive := range archives {
		faults = append(faults, measureArchive(archive, style))
	}
	return errors.Join(faults...)
}

func measureArchive(archivePath, style string) error {
	name := strings.TrimSuffix(filepath.Base(archivePath), ".txtar")
	archive, err := txtar.ParseFile(archivePath)
	if err != nil {
		return err
	}
	pages := map[string]string{}
	for _, file := range archive.Files {
		pages[file.Name] = string(file.Data)
	}
	spec := specOf(name, pages["steps"])
	if spec == "" {
		return nil
	}
	fmt.Printf("== %s, %s\n", name, style)
	dir := filepath.Join(*work, "scenarios-"+name+"-"+style)
	if err := errors.Join(os.RemoveAll(dir), os.CopyFS(dir, os.DirFS(filepath.Dir(archivePath))), files.Write(filepath.Join(dir, "all.txt"), []byte(spec), 0o644)); err != nil {
		return err
	}
	server := httptest.NewServer(scenarioPages(pages))
	defer server.Close()
	defer server.CloseClientConnections()
	verified := run(dir, nil, *sayso, "export", "all.txt", "--base-url", server.URL, "--architecture", style, "--verify")
	return errors.Join(verified, lint(filepath.Join(dir, "playwright"), "--rule=playwright/expect-expect:off")) // some only act
}

// specOf makes a test of each wanted scenario, less the step that must fail.
func specOf(name, steps string) (spec string) {
	wanted := regexp.MustCompile(*grep)
	for scenario := range strings.SplitSeq(strings.TrimSpace(steps), "\n\n") {
		scenario, _, _ = strings.Cut(scenario, "\n! ")
		title, body, _ := strings.Cut(strings.TrimPrefix(scenario, "# "), "\n")
		if first, _, _ := strings.Cut(body, "\n"); body != "" && !strings.Contains(first, "Open /") {
			body = "Open /\n" + body
		}
		if strings.Contains(body, "\n") && wanted.MatchString(name+"/"+title) {
			spec += "Test: " + title + "\n" + body + "\n\n"
		}
	}
	return spec
}

// scenarioPages serves what the scenarios expect: files by name, slowly with ?ms= and with any ?status=.
type scenarioPages map[string]string

func (pages scenarioPages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.URL.Path[1:], "index.html")
	body, known := pages[name]
	status, _ := strconv.Atoi(r.FormValue("status"))
	if !known && !strings.HasPrefix(name, "api") {
		status = cmp.Or(status, http.StatusNotFound)
	}
	if path.Ext(name) == ".html" {
		body = "<!doctype html>" + body
	}
	delay, _ := time.ParseDuration(r.FormValue("ms") + "ms")
	select {
	case <-time.After(delay):
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.WriteHeader(cmp.Or(status, http.StatusOK))
		_, _ = fmt.Fprint(w, body)
	case <-r.Context().Done():
	}
}
