package spec

import (
	"os"
	"path/filepath"
	"slices"

	"sayso/internal/step"
)

func inLifecycle(path string) bool { return filepath.Base(filepath.Dir(path)) == lifecycleFolder }

// addLifecycle wraps a TestDriver test in the files of the nearest lifecycle folder. The format has no command
// that opens a page, so a test that does not start by opening one starts on the base URL.
func (f *frame) addLifecycle(test *Test, at step.Position) {
	folder := ""
	for _, above := range f.reader.folders(at.File) {
		if info, err := os.Stat(filepath.Join(above, lifecycleFolder)); err == nil && info.IsDir() && !inLifecycle(at.File) {
			folder, _ = filepath.Rel(filepath.Dir(at.File), filepath.Join(above, lifecycleFolder))
			break
		}
	}
	stage := func(name string) []step.Step {
		for _, extension := range []string{".yaml", ".yml"} {
			if path := filepath.Join(folder, name+extension); folder != "" && isFile(filepath.Join(filepath.Dir(at.File), path)) {
				return slices.DeleteFunc(f.include(line{text: name, pos: at}, path, nil), awaitsAddressBar)
			}
		}
		return nil
	}
	test.Setup = slices.Concat(stage("provision"), stage("prerun"), test.Setup)
	test.Cleanup = append(test.Cleanup, stage("postrun")...)
	if !opensPage(slices.Concat(test.Setup, test.Steps)) {
		test.Setup = append(f.generated(at, step.Open{URL: step.Var("baseUrl")}), test.Setup...)
	}
	test.Variables = map[string]step.Value{"TD_THIS_FILE": step.Var("TD_THIS_FILE:-" + at.File)}
}

// awaitsAddressBar knows the usual wait for the browser's window to show the site's address.
func awaitsAddressBar(s step.Step) bool {
	see, ok := firstCommand(s).(step.See)
	return ok && slices.Contains([]string{"{{TD_WEBSITE}}", "Google Chrome"}, see.Text.String())
}

// opensPage reports whether the steps open a page before they need one.
func opensPage(steps []step.Step) bool {
	for _, s := range steps {
		switch command := firstCommand(s).(type) {
		case step.Open:
			return !command.NewTab
		case step.Exec, step.Pause, step.Route, step.Resize, step.API:
		default:
			return false
		}
	}
	return true
}
