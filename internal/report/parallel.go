package report

import (
	"runtime"

	"golang.org/x/sync/errgroup"
)

// inParallel calls work for 0 to n-1 on every core, and returns the first error.
func inParallel(n int, work func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error { return work(i) })
	}
	return group.Wait()
}
