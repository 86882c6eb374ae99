package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"strconv"

	"github.com/rogpeppe/go-internal/testscript"

	"sayso/internal/result"
)

func init() {
	commands["samecommands"] = sameCommands
	commands["nowhere"] = nowhere
	commands["drawcross"] = drawCross
}

// drawCross FILE writes a PNG of a red cross, 32 pixels wide, on white.
func drawCross(ts *testscript.TestScript, _ bool, args []string) {
	picture := image.NewRGBA(image.Rect(0, 0, 40, 40))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	for _, bar := range []image.Rectangle{image.Rect(16, 4, 24, 36), image.Rect(4, 16, 36, 24)} {
		draw.Draw(picture, bar, image.NewUniform(color.RGBA{0xcc, 0, 0, 0xff}), image.Point{}, draw.Src)
	}
	var encoded bytes.Buffer
	ts.Check(png.Encode(&encoded, picture))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), encoded.Bytes(), 0o600))
}

// nowhere SECRET requires that no file in the script's folder, nor any inside a zip, holds the secret's first
// six characters, plain or in base64. Those survive every other escape.
func nowhere(ts *testscript.TestScript, _ bool, args []string) {
	traces := []string{args[0][:6], hex.EncodeToString([]byte(args[0][:6]))}
	for shift := range 3 {
		traces = append(traces, base64.StdEncoding.EncodeToString([]byte("..."[:shift] + args[0]))[4:12])
	}
	var search func(folder fs.FS)
	search = func(folder fs.FS) {
		ts.Check(fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			content, err := fs.ReadFile(folder, path)
			if archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content))); err == nil {
				search(archive)
			}
			for _, trace := range traces {
				if bytes.Contains(content, []byte(trace)) {
					ts.Fatalf("%s holds %q", path, trace)
				}
			}
			return err
		}))
	}
	search(os.DirFS(ts.MkAbs(".")))
}

// sameCommands FILE COUNT requires a run of that many tests, which all did the same and got the same verdict.
func sameCommands(ts *testscript.TestScript, _ bool, args []string) {
	var run result.Run
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &run))
	if strconv.Itoa(len(run.Tests)) != args[1] {
		ts.Fatalf("%d tests ran", len(run.Tests))
	}
	var first string
	for i, test := range run.Tests {
		did := string(test.Status)
		for _, step := range test.Attempts[0].Steps {
			for _, done := range step.Done {
				did += fmt.Sprintf("\n%s on %s", done.Reading, done.Element)
			}
		}
		if i == 0 {
			first = did
		} else if did != first {
			ts.Fatalf("%s:\n%s\n\n%s:\n%s", run.Tests[0].File, first, test.File, did)
		}
	}
}
