// Package install gets a browser: from the system's package manager, or from Chrome for Testing.
package install

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

// Way is one way to get a browser. It reports its progress to out.
type Way func(ctx context.Context, out io.Writer) error

// Ways lists the ways to try on this machine, best first. A download goes to dir. A system package
// brings its libraries and gets updates, but only root takes it first, since it asks others for a password.
func Ways(dir string) []Way {
	download := Download{Index: chromeForTesting, Platform: platforms[runtime.GOOS+"/"+runtime.GOARCH], Dir: dir}.Install
	switch {
	case runtime.GOOS != "linux":
		return []Way{download}
	case os.Geteuid() == 0:
		return []Way{systemPackage, download}
	}
	return []Way{download, systemPackage}
}

// managers holds, for each package manager, the commands that install a browser.
var managers = [][]string{
	{"apt-get update", "apt-get install --yes --no-install-recommends chromium-headless-shell fonts-liberation"},
	{"dnf install --assumeyes chromium"},
	{"apk add chromium"},
	{"zypper --non-interactive install chromium"},
	{"pacman --sync --noconfirm --needed chromium"},
}

func systemPackage(ctx context.Context, out io.Writer) error {
	at := slices.IndexFunc(managers, func(lines []string) bool {
		_, err := exec.LookPath(strings.Fields(lines[0])[0])
		return err == nil
	})
	if at < 0 {
		return errors.New("no known package manager was found")
	}
	for _, line := range managers[at] {
		if os.Geteuid() != 0 {
			line = "sudo " + line
		}
		fmt.Fprintln(out, "$", line)
		arguments := strings.Fields(line)
		command := exec.CommandContext(ctx, arguments[0], arguments[1:]...)
		command.Env = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive")
		command.Stdout, command.Stderr = out, out
		if err := command.Run(); err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	return nil
}
