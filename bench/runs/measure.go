package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// cost is what one command took. Memory is the peak proportional set size, in MiB.
type cost struct {
	wall       time.Duration
	own, whole int // of the first process, and of it and its descendants
	left       int // descendants that outlived it
}

func (c cost) String() string {
	return fmt.Sprintf("%.2f s, peak %d MiB with the browser and %d MiB without, %d processes left", c.wall.Seconds(), c.whole, c.own, c.left)
}

// measure runs a command, which must succeed, and samples its memory once a second.
func measure(command *exec.Cmd) cost {
	var output bytes.Buffer
	command.Stdout, command.Stderr = &output, &output
	began := time.Now()
	check(command.Start())
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	var took cost
	seen := map[int]bool{}
	for samples := time.Tick(time.Second); ; {
		select {
		case <-samples:
			whole := 0
			for _, pid := range family(command.Process.Pid) {
				whole, seen[pid] = whole+memory(pid), true
			}
			took.own, took.whole = max(took.own, memory(command.Process.Pid)>>10), max(took.whole, whole>>10)
		case err := <-ended:
			if took.wall = time.Since(began); err != nil {
				log.Fatalf("%s\n%s: %v", &output, command, err)
			}
			for pid := range seen {
				took.left += min(memory(pid), 1)
			}
			return took
		}
	}
}

// family is a process and its descendants.
func family(pid int) []int {
	members := []int{pid}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, thread := range threads {
		children, _ := os.ReadFile(thread) // it may have ended
		for child := range strings.FieldsSeq(string(children)) {
			number, _ := strconv.Atoi(child)
			members = append(members, family(number)...)
		}
	}
	return members
}

// memory is a process's proportional set size in KiB, and zero once it has ended.
func memory(pid int) (size int) {
	rollup, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid))
	_, rest, _ := strings.Cut(string(rollup), "\nPss:")
	_, _ = fmt.Sscan(rest, &size)
	return size
}

// compare times two commands in turn, after a round that fills their caches, and returns their medians in seconds.
func compare(rounds int, first, second func() *exec.Cmd) (float64, float64) {
	var firsts, seconds []float64
	for range rounds + 1 {
		firsts, seconds = append(firsts, measure(first()).wall.Seconds()), append(seconds, measure(second()).wall.Seconds())
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times[1:]))[rounds/2] }
	return median(firsts), median(seconds)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
