package cdp

import (
	"os"
	"path/filepath"
	"strings"
)

// Features that a test never uses, or that cost time on every navigation.
var disabledFeatures = []string{
	"PaintHolding", "HttpsUpgrades", "Translate", "OptimizationHints", "MediaRouter", "DialMediaRouteProvider",
	"GlobalMediaControls", "AutofillServerCommunication", "RenderDocument", "ProactivelySwapBrowsingInstance",
	"BackForwardCache",
	"DeferRendererTasksAfterInput", // until the next frame, for which every step would then wait
	"ScriptStreaming",              // it parses a script again that a warm renderer has already compiled
}

// Optimised code dies with its page, and a test's pages are short-lived. Code that is really hot still gets there.
const patientCompiler = "--js-flags=--invocation-count-for-maglev=20000 --invocation-count-for-turbofan=100000"

func launchFlags(folder string, headed bool) []string {
	flags := []string{
		"--user-data-dir=" + filepath.Join(folder, "profile"),
		"--remote-debugging-pipe", "--no-startup-window", "--no-first-run", "--no-default-browser-check",
		"--allow-pre-commit-input", "--password-store=basic", "--use-mock-keychain", "--force-color-profile=srgb",
		"--enable-unsafe-swiftshader", "--enable-automation", "--disable-smooth-scrolling",
		"--renderer-process-limit=1", // so that a new tab shares its context's warm renderer
		"--v8-cache-options=none",    // that renderer keeps compiled scripts in memory
		patientCompiler,
		"--disable-features=" + strings.Join(disabledFeatures, ","),
	}
	for _, name := range []string{
		"field-trial-config", "background-networking", "background-timer-throttling", "backgrounding-occluded-windows",
		"renderer-backgrounding", "sync", "breakpad", "back-forward-cache", "dev-shm-usage", "extensions", "default-apps",
		"component-update", "hang-monitor", "ipc-flooding-protection", "popup-blocking", "prompt-on-repost",
		"search-engine-choice-screen",
	} {
		flags = append(flags, "--disable-"+name)
	}
	if !headed {
		flags = append(flags, "--headless", "--hide-scrollbars", "--mute-audio",
			"--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4")
	}
	// Chromium refuses to start as root with its sandbox on, and most containers cannot give it one.
	if os.Geteuid() == 0 || os.Getenv("SAYSO_NO_SANDBOX") == "1" {
		flags = append(flags, "--no-sandbox")
	}
	return flags
}
