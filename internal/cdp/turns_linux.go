package cdp

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// takeTurns has the processes that the caller starts, until it calls restore, wait for a free core when a message wakes them.
// A browser's threads send each other thousands of messages a second, and by default each one interrupts its sender.
// Their share of the processors stays the same. It is only a hint, which a sandbox may refuse.
func takeTurns() (restore func()) {
	const thisThread = 0
	runtime.LockOSThread()
	usual, err := unix.SchedGetAttr(thisThread, 0)
	if err != nil || usual.Policy != unix.SCHED_NORMAL {
		return runtime.UnlockOSThread
	}
	batch := *usual
	batch.Policy = unix.SCHED_BATCH
	_ = unix.SchedSetAttr(thisThread, &batch, 0)
	return func() {
		_ = unix.SchedSetAttr(thisThread, usual, 0)
		runtime.UnlockOSThread()
	}
}
