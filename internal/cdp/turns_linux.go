package cdp

import "golang.org/x/sys/unix"

// takeTurns has a process that has just started, and all that it starts, wait for a free core when a message wakes them.
// A browser's threads send each other thousands of messages a second, and by default each one interrupts its sender.
// Their share of the processors stays the same. It is only a hint, which a sandbox may refuse.
func takeTurns(pid int) {
	if scheduling, err := unix.SchedGetAttr(pid, 0); err == nil && scheduling.Policy == unix.SCHED_NORMAL {
		scheduling.Policy = unix.SCHED_BATCH
		_ = unix.SchedSetAttr(pid, scheduling, 0)
	}
}
