package main

import (
	"fmt"
	"log"

	"sayso/internal/result"
)

// flakes runs the real apps' specs on fresh instances until so many tests have run, beside some busy threads.
func (b *bench) flakes(tests, busyThreads int) {
	for range busyThreads {
		go func() {
			for { //nolint:staticcheck,revive // keeping a core busy is its job
			}
		}()
	}
	ran, failed := 0, 0
	for ran < tests {
		for _, app := range realApps {
			stop := b.serve(app)
			for _, test := range b.replay(app) {
				if ran++; test.Status != result.Passed {
					failed++
					fmt.Printf("%s %s: %+v\n", test.Status, test.File, test.Failure)
				}
			}
			stop()
		}
		fmt.Printf("%d tests ran and %d did not pass\n", ran, failed)
	}
	if failed > 0 {
		log.Fatal("there were flakes")
	}
}
