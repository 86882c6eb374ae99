package browser

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/page"

	"sayso/internal/cdp"
	"sayso/internal/element"
)

// Dialog is an alert, confirm or prompt of the browser's own. It freezes its page, so while it is open
// it is the error of every call that needs the page.
type Dialog struct {
	Kind    string
	Message string

	text string // in a prompt's field
	url  string
	tab  *tab
	link cdp.Session
}

func (d *Dialog) Error() string {
	return fmt.Sprintf("the browser's %s dialog is open: %q", d.Kind, d.Message)
}

// Tree draws the dialog as elements, so that steps can name its text, field and buttons as they would a page's.
func (d *Dialog) Tree() *element.Tree {
	part := func(tag, role, text string) *element.Node {
		return &element.Node{Tag: tag, Role: role, Flags: element.Block, Children: []*element.Node{{Value: text}}}
	}
	box := part("dialog", "alertdialog", d.Message)
	box.Class = "browser native javascript js confirmation dialog " + d.Kind
	if d.Kind == "prompt" {
		box.Children = append(box.Children, &element.Node{
			Tag: "input", Role: "textbox", Value: d.text, Flags: element.Editable | element.Focused,
			Attrs: element.Attrs{AriaLabel: d.Message, Title: "prompt"},
		})
	}
	// The buttons' words are names but not text, so that the dialog's text is its message.
	box.Children = append(box.Children, &element.Node{Tag: "button", Role: "button", Attrs: element.Attrs{AriaLabel: "OK", Type: "submit"}})
	if d.Kind != "alert" {
		box.Children = append(box.Children, &element.Node{Tag: "button", Role: "button", Attrs: element.Attrs{AriaLabel: "Cancel"}})
	}
	tree := element.NewTree(&element.Node{Tag: "body", Children: []*element.Node{box}})
	tree.URL = d.url
	return tree
}

// Type puts text in a prompt's field.
func (d *Dialog) Type(text string) { d.text = text }

func (s *Session) onDialog(t *tab, link cdp.Session, opened page.EventJavascriptDialogOpening) {
	if opened.Type == "beforeunload" { // the step asked to leave
		s.warned = time.Now()
		cdp.Send(link, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		return
	}
	s.dialog = &Dialog{string(opened.Type), opened.Message, opened.DefaultPrompt, t.url, t, link}
	if opened.Type == "alert" {
		s.alerts = append(s.alerts, opened.Message)
	}
}

// WarnedOfLeaving reports whether the last action made a page ask whether to leave it. That is answered at once, with yes.
func (s *Session) WarnedOfLeaving() bool {
	return locked(s, func() bool { return s.warned.After(s.marked) })
}

// Answer accepts or dismisses the open dialog.
func (s *Session) Answer(ctx context.Context, dialog *Dialog, accept bool) error {
	answer := page.HandleJavaScriptDialogParams{Accept: accept, PromptText: dialog.text}
	s.update(func() { s.lastBusy = time.Now() })
	if err := cdp.Send(dialog.link, page.HandleJavaScriptDialog, answer).Wait(ctx); err != nil {
		return exceptStale(staleIfRefused(err))
	}
	if err := s.until(ctx, func() bool { return s.dialog != dialog }); err != nil {
		return err
	}
	// The script that asked goes on now, and may navigate.
	return exceptDialog(exceptStale(s.callTop(ctx, nil, "disarm")))
}

// exceptDialog passes over a dialog that an action opened, which is for the next step to answer.
func exceptDialog(err error) error {
	if _, open := errors.AsType[*Dialog](err); open {
		return nil
	}
	return err
}
