package e2e

import (
	"archive/zip"
	"bytes"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"io/fs"
	"os"
	"os/exec"
	"path"

	"github.com/rogpeppe/go-internal/testscript"
)

func init() {
	commands["leaks"] = leaks
	commands["unzipped"] = unzipped
}

// leaks DIR TEXT succeeds if a file in the folder holds the text or, as a picture, anything red.
// It looks inside zip files and videos.
func leaks(ts *testscript.TestScript, negated bool, args []string) {
	found := leakIn(ts, os.DirFS(ts.MkAbs(args[0])), []byte(args[1]))
	if (found == "") != negated {
		ts.Fatalf("the leak found is %q", found)
	}
}

func leakIn(ts *testscript.TestScript, folder fs.FS, text []byte) (found string) {
	ts.Check(fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		switch path.Ext(name) {
		case ".zip":
			archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
			ts.Check(err)
			found += leakIn(ts, archive, text)
		case ".webm":
			found += leakIn(ts, framesOf(ts, data), text)
		default:
			if bytes.Contains(data, text) || hasRed(data) {
				found += name + " "
			}
		}
		return err
	}))
	return found
}

func framesOf(ts *testscript.TestScript, video []byte) fs.FS {
	dir, err := os.MkdirTemp(ts.MkAbs("."), "frames")
	ts.Check(err)
	ffmpeg := exec.Command("ffmpeg", "-i", "-", "-fps_mode", "passthrough", "%d.jpg")
	ffmpeg.Dir, ffmpeg.Stdin = dir, bytes.NewReader(video)
	ts.Check(ffmpeg.Run())
	return os.DirFS(dir)
}

func hasRed(data []byte) bool {
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return false
	}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); r > max(g, b)+0x6000 {
				return true
			}
		}
	}
	return false
}

// unzipped GLOB NAME prints one file of the first zip file that fits the pattern.
func unzipped(ts *testscript.TestScript, _ bool, args []string) {
	matches, _ := fs.Glob(os.DirFS(ts.MkAbs(".")), args[0])
	if len(matches) == 0 {
		ts.Fatalf("no file fits %s", args[0])
	}
	archive, err := zip.OpenReader(ts.MkAbs(matches[0]))
	ts.Check(err)
	defer archive.Close()
	data, err := fs.ReadFile(archive, args[1])
	ts.Check(err)
	_, err = ts.Stdout().Write(data)
	ts.Check(err)
}
