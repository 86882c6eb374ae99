package recording

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"unsafe"

	"sayso/internal/step"
)

const victim = "SAYSO_TEST_DIE_WHILE_WRITING"

// dieAfterWriting has the kernel end this process, with no clean-up, once a file that it writes reaches a size.
func dieAfterWriting(t *testing.T, size int) {
	must(t, syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: uint64(size)}))
	var byDefault [4]uint64 // Go's own handler would turn the signal into an error
	if _, _, errno := syscall.RawSyscall6(syscall.SYS_RT_SIGACTION, uintptr(syscall.SIGXFSZ), uintptr(unsafe.Pointer(&byDefault)), 0, 8, 0, 0); errno != 0 {
		t.Fatal(errno)
	}
}

func TestARunThatDiesWhileWritingLeavesTheLockAsItWas(t *testing.T) {
	test := step.TestID{File: "a.txt", Title: "A"}
	save, send := use{text: "Click Save", name: "Save"}, use{text: "Click Send", name: "Send"}
	if os.Getenv(victim) != "" {
		dieAfterWriting(t, len(contentOf("a.txt.lock"))/2)
		pass(t, Record, test, nil, save, send)
		return
	}
	self, err := os.Executable()
	must(t, err)
	inProject(t, map[string]string{"a.txt": "Click Save\nClick Send\n"})
	pass(t, Record, test, nil, save)
	before := contentOf("a.txt.lock")

	run := exec.CommandContext(t.Context(), self, "-test.run=^"+t.Name()+"$")
	run.Env = append(os.Environ(), victim+"=1")
	output, err := run.CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.Sys().(syscall.WaitStatus).Signal() != syscall.SIGXFSZ {
		t.Fatalf("the run did not die while writing: %v\n%s", err, output)
	}
	equal(t, contentOf("a.txt.lock"), before)

	pass(t, Record, test, nil, save, send)
	recorded, _ := pass(t, Record, test, nil, save, send)
	equal(t, recorded, []string{"Save1", "Send2"})
}
