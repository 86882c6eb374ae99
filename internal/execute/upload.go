package execute

import (
	"cmp"
	"context"
	"errors"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// upload gives files to a file input, or to whatever asks for them or takes them when dropped.
func (s *Session) upload(ctx context.Context, v view, c step.Upload, n *element.Node) error {
	var paths []string
	for _, name := range c.Files {
		path, err := s.findFile(s.text(name))
		if err != nil {
			return result.Fail(result.Environment, "%v", err)
		}
		paths = append(paths, path)
	}
	if n == nil {
		inputs := locate.Found{Best: fileInputs(cmp.Or(v.Dialog(), v.Root()))}
		m, err := s.only(v, &step.Target{Name: step.Text("file"), Role: step.Field}, locate.Upload, inputs)
		if err != nil {
			return err
		}
		n = m.Node
	}
	if !locate.IsControl(n) {
		n = cmp.Or(inputUnder(n), n)
	}
	return s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error {
		if TakesOnlyDrops(n) {
			if err := s.page.DropFiles(ctx, n, paths); !errors.Is(err, browser.Refused) {
				return err
			}
		}
		return s.page.Upload(ctx, n, paths)
	})
}

func fileInputs(in *element.Node) (inputs []locate.Match) {
	for _, n := range in.Subtree() {
		if n.Type == "file" {
			inputs = append(inputs, locate.Match{Node: n, Grade: locate.Whole})
		}
	}
	return inputs
}

// inputUnder returns the one file input in an element, or in the widget that it is the title of.
func inputUnder(title *element.Node) *element.Node {
	for _, box := range []*element.Node{title, title.Next()} {
		if box == nil {
			continue
		}
		if inputs := fileInputs(box); len(inputs) == 1 {
			return inputs[0].Node
		}
	}
	return nil
}

// TakesOnlyDrops reports whether an element asks for files to be dropped on it, on a page with no file input.
func TakesOnlyDrops(n *element.Node) bool {
	asksForDrop := words.Contains(n.Text(), "drop") || words.Contains(n.Text(), "drag")
	return asksForDrop && len(fileInputs(n.Tree.Root())) == 0
}
