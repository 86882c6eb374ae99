package browser

import (
	"context"
	"errors"
	"mime"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"sayso/internal/cdp"
	"sayso/internal/element"
)

type fileChooser struct {
	link cdp.Session
	page.EventFileChooserOpened
}

// Upload gives files to a file input, or clicks an element and gives them to the chooser that it opens.
func (s *Session) Upload(ctx context.Context, n *element.Node, paths []string) error {
	w, err := s.worldOf(n.Handle)
	if err != nil {
		return err
	}
	input := dom.SetFileInputFilesParams{Files: paths}
	if n.Type == "file" {
		s.mark(w.tab)
		found, err := call(ctx, w.tab, w.link, runtime.Evaluate, runtime.EvaluateParams{Expression: invocation("elementOf", n.Handle.ID), ContextID: w.id})
		if err != nil || found.Result.ObjectID == "" {
			return Stale
		}
		described, err := call(ctx, w.tab, w.link, dom.DescribeNode, dom.DescribeNodeParams{ObjectID: found.Result.ObjectID})
		if err != nil {
			return staleIfRefused(err)
		}
		input.BackendNodeID = described.Node.BackendNodeID
	} else {
		chooser, err := s.openChooser(ctx, w, n)
		if err != nil {
			return err
		}
		w.link, input.BackendNodeID = chooser.link, chooser.BackendNodeID
	}
	if s.settings.Browser.URL != "" {
		return w.sendFiles(ctx, input)
	}
	return w.deliver(ctx, cdp.Send(w.link, dom.SetFileInputFiles, input))
}

func (s *Session) openChooser(ctx context.Context, w world, n *element.Node) (chooser *fileChooser, err error) {
	t := w.tab
	s.update(func() { t.chooser = nil })
	if _, err := call(ctx, t, w.link, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true}); err != nil {
		return nil, err
	}
	defer cdp.Send(w.link, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{})
	if err := s.Click(ctx, n, "left", 1, nil); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, s.settings.Timeout, errors.New("the click did not ask for a file"))
	defer cancel()
	err = s.until(ctx, func() bool {
		chooser = t.chooser
		return chooser != nil
	})
	return chooser, err
}

// sendFiles hands over the files' bytes, as a remote browser cannot read this machine's paths.
func (w world) sendFiles(ctx context.Context, input dom.SetFileInputFilesParams) error {
	files, err := readFiles(input.Files)
	if err != nil {
		return err
	}
	return w.runOn(ctx, input.BackendNodeID, "giveFiles", files)
}

// DropFiles drops files on an element. It returns Refused if the page does not take them.
func (s *Session) DropFiles(ctx context.Context, n *element.Node, paths []string) error {
	files, err := readFiles(paths)
	if err != nil {
		return err
	}
	s.mark(s.tab())
	_, _, err = s.callOn(ctx, n, "dropFiles", files)
	return exceptDialog(err)
}

func readFiles(paths []string) (files []map[string]any, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		kind, _, _ := mime.ParseMediaType(mime.TypeByExtension(filepath.Ext(path)))
		files = append(files, map[string]any{"name": filepath.Base(path), "type": kind, "data": data})
	}
	return files, nil
}
