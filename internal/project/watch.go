package project

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"sayso/internal/config"
	"sayso/internal/report"
	"sayso/internal/run"
	"sayso/internal/step"
)

// An editor saves a file in several writes, so a change is over only after a quiet moment.
const quietAfterChange = 60 * time.Millisecond

// watch is the state of run --watch.
type watch struct {
	*Project
	options   RunOptions
	files     *fsnotify.Watcher
	ran       map[step.TestID]run.Digest // each test as it was when it last ran
	complaint string                     // the fault that was last shown
}

// Watch runs the tests, and then each one whose steps or settings change, until ctx ends.
// A line on keys runs them all again. The browser and the app stay up throughout.
func (p *Project) Watch(ctx context.Context, options RunOptions, keys io.Reader) error {
	files, err := fsnotify.NewWatcher()
	if err != nil {
		return &MissingError{fmt.Errorf("watch files: %w", err)}
	}
	defer files.Close()
	w := &watch{Project: p, options: options, files: files, ran: map[step.TestID]run.Digest{}}
	for enter := lines(keys); ctx.Err() == nil; w.wait(ctx, enter) {
		err := w.round(ctx)
		if _, fatal := errors.AsType[*MissingError](err); fatal {
			return err
		}
		w.complain(err)
	}
	return nil
}

// round runs the tests that differ from when they last ran.
func (w *watch) round(ctx context.Context) error {
	w.watchTrees()
	if err := w.reload(); err != nil {
		return err
	}
	suite, err := w.Select(w.options.Selection)
	w.watchSources(suite.Jobs)
	if err != nil {
		return err
	}
	suite.Jobs = slices.DeleteFunc(suite.Jobs, func(job run.Job) bool {
		before := w.ran[job.TestID]
		w.ran[job.TestID] = job.Digest()
		return before == w.ran[job.TestID]
	})
	if len(suite.Jobs) == 0 && w.complaint == "" {
		return nil
	}
	if len(suite.Jobs) > 0 {
		err = w.runSuite(ctx, suite, w.options, w.newRun(w.options.Shard))
	}
	if ctx.Err() != nil {
		return nil
	}
	if err == nil || errors.Is(err, ErrFailed) {
		fmt.Fprint(w.Out, "\nWatching for changes. Enter runs every test, and Ctrl-C ends.\n\n")
		return nil
	}
	return err
}

// reload reads the settings again, and replaces the browser only if its own have changed.
func (w *watch) reload() error {
	fresh, err := config.Load(w.flags)
	if err != nil {
		return err
	}
	if !reflect.DeepEqual(fresh.Browser, w.Config.Browser) || !reflect.DeepEqual(fresh.Network, w.Config.Network) {
		w.Browser.Close()
		w.Browser = run.NewBrowser(fresh.Settings)
	}
	w.Config = fresh
	return nil
}

// complain shows a fault once, however often other files change while it lasts.
func (w *watch) complain(err error) {
	if err == nil {
		w.complaint = ""
	} else if text := w.Config.Secrets.String(err.Error()); text != w.complaint {
		w.complaint = text
		for line := range strings.Lines(text) {
			fmt.Fprintln(w.Out, report.Harmless(strings.TrimSuffix(line, "\n")))
		}
	}
}

// watchTrees watches the folders where a spec or a setting may appear. Those that do not exist are passed over.
func (w *watch) watchTrees() {
	_ = w.files.Add(w.Config.Root)
	trees := append([]string{filepath.Join(w.Config.Root, "environments")}, w.options.Paths...)
	if len(w.options.Paths) == 0 {
		trees = append(trees, w.Config.Root)
	}
	for _, tree := range trees {
		_ = w.files.Add(filepath.Dir(tree))
		_ = filepath.WalkDir(tree, func(path string, entry fs.DirEntry, _ error) error {
			switch {
			case entry == nil || !entry.IsDir():
			case path != tree && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
				return fs.SkipDir
			default:
				_ = w.files.Add(path)
			}
			return nil
		})
	}
}

// watchSources watches the folders of snippets too, wherever they are.
func (w *watch) watchSources(jobs []run.Job) {
	folders := map[string]bool{}
	for _, job := range jobs {
		for _, each := range job.AllSteps() {
			folders[filepath.Dir(each.Pos.File)] = true
		}
	}
	for folder := range folders {
		_ = w.files.Add(folder)
	}
}

// wait returns when files have changed, Enter was pressed or ctx has ended.
func (w *watch) wait(ctx context.Context, enter <-chan struct{}) {
	var quiet <-chan time.Time
	for {
		select {
		case event := <-w.files.Events:
			if holdsSettings(event.Name) && event.Op != fsnotify.Chmod {
				clear(w.ran)
			}
			quiet = time.After(quietAfterChange)
		case <-w.files.Errors: // events were lost
			quiet = time.After(quietAfterChange)
		case <-enter:
			clear(w.ran)
			return
		case <-quiet:
			return
		case <-ctx.Done():
			return
		}
	}
}

// holdsSettings reports whether any test may depend on the file.
func holdsSettings(path string) bool {
	name := filepath.Base(path)
	return name == config.FileName || name == "sayso.yml" || name == ".env" || strings.HasPrefix(name, ".env.") ||
		filepath.Base(filepath.Dir(path)) == "environments" && filepath.Ext(name) == ".json"
}

func lines(keys io.Reader) <-chan struct{} {
	entered := make(chan struct{})
	go func() {
		for scanner := bufio.NewScanner(keys); scanner.Scan(); {
			entered <- struct{}{}
		}
	}()
	return entered
}
