package project

import (
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/files"
)

// recallClocks tells the browser of the app's endless timers that earlier runs waited to recognise, and returns
// what stores those that this run adds. The file only saves time, so trouble with it is no fault.
func (p *Project) recallClocks() (store func()) {
	path := filepath.Join(p.output, "clocks.txt")
	text, _ := files.ReadText(path)
	stored := strings.Fields(text)
	p.Browser.Clocks.Learn(stored)
	return func() {
		if lasting := p.Browser.Clocks.Lasting(); !slices.Equal(lasting, stored) {
			_ = files.Write(path, []byte(strings.Join(lasting, "\n")+"\n"), 0o644)
		}
	}
}
