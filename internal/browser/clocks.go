package browser

import (
	"slices"
	"strings"
	"sync"
)

// Clocks are the timers that pages were seen to repeat without end. Seeing that takes a second or two,
// which no later page of the app need spend again. The zero value knows of none.
type Clocks struct {
	mu    sync.Mutex
	names []string // of callbacks and of call sites, the latest last
}

const (
	mostClocks     = 40
	callSitePrefix = "@"
)

// Learn notes some clocks, in place of the oldest if there are too many.
func (c *Clocks) Learn(names []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, name := range names {
		if !slices.Contains(c.names, name) {
			c.names = append(c.names[max(0, len(c.names)+1-mostClocks):], name)
		}
	}
}

// Lasting returns what a later run may rely on: the exact places in the app's code that start a clock.
// A callback's text is not enough, as the code that it calls may have changed by then.
func (c *Clocks) Lasting() []string {
	return slices.DeleteFunc(c.known(), func(name string) bool { return !strings.HasPrefix(name, callSitePrefix) })
}

func (c *Clocks) known() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.names)
}
