package evidence

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/sha1" // the format names its files by SHA-1
	"encoding/json"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // to read the size of frames
	"io"
	"runtime"
	"strings"

	"sayso/internal/files"
	"sayso/internal/result"
)

// traceVersion is of Playwright's trace format. Its viewer upgrades older versions and refuses newer ones.
const traceVersion = 8

// pageID stands for whichever tab the test was on.
const pageID = "page@1"

// Trace is an attempt as Playwright's trace viewer shows it. All of it must already be redacted.
type Trace struct {
	Title         string
	Width, Height int
	Attempt       *result.Attempt
	Snapshots     []Snapshot // in order
	Frames        []Frame
	Assets        []Asset
}

// Asset is a style sheet, image or font that snapshots refer to.
type Asset struct {
	URL, MIMEType string
	Body          []byte
}

// object is a line of a trace, or a part of one.
type object = map[string]any

// traceWriter builds the zip file. It keeps its first error, after which it writes nothing.
type traceWriter struct {
	*Trace
	archive        *zip.Writer
	lines, network bytes.Buffer
	stored         map[string]bool
	documents      map[string]writtenDocument // by frame
	err            error
}

// Write writes the trace as a zip file.
func (t *Trace) Write(path string) error {
	var packed bytes.Buffer
	w := &traceWriter{Trace: t, archive: zip.NewWriter(&packed), stored: map[string]bool{}, documents: map[string]writtenDocument{}}
	w.archive.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) { return flate.NewWriter(out, flate.BestSpeed) })
	w.line(object{
		"type": "context-options", "version": traceVersion, "origin": "library", "browserName": "chromium", "platform": runtime.GOOS,
		"wallTime": t.Attempt.Started.UnixMilli(), "monotonicTime": clock(0), "title": t.Title, "sdkLanguage": "javascript",
		"options": object{"viewport": object{"width": t.Width, "height": t.Height}, "deviceScaleFactor": 1},
	})
	for _, frame := range t.Frames {
		w.frame(frame)
	}
	for i := range t.Attempt.Steps {
		w.step(i)
	}
	w.events()
	w.file("trace.trace", zip.Deflate, w.lines.Bytes())
	w.file("trace.network", zip.Deflate, w.network.Bytes())
	if err := errors.Join(w.err, w.archive.Close()); err != nil {
		return err
	}
	return files.Write(path, packed.Bytes(), 0o644)
}

// clock is a time in the trace. The viewer takes a time of zero for none.
func clock(at result.Millis) float64 { return float64(at) + 1000 }

func callID(step int) string { return fmt.Sprint("call@", step+1) }

func (w *traceWriter) line(value object) { w.encode(&w.lines, value) }

func (w *traceWriter) encode(into io.Writer, value object) {
	if w.err == nil {
		w.err = json.NewEncoder(into).Encode(value)
	}
}

func (w *traceWriter) file(name string, method uint16, content []byte) {
	if w.err != nil {
		return
	}
	var entry io.Writer
	if entry, w.err = w.archive.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: w.Attempt.Started}); w.err == nil {
		_, w.err = entry.Write(content)
	}
}

// resource stores content once, and returns the name by which lines refer to it.
func (w *traceWriter) resource(content []byte, method uint16, extension string) string {
	name := fmt.Sprintf("%x%s", sha1.Sum(content), extension)
	if !w.stored[name] {
		w.stored[name] = true
		w.file("resources/"+name, method, content)
	}
	return name
}

func (w *traceWriter) frame(frame Frame) {
	if size, _, err := image.DecodeConfig(bytes.NewReader(frame.JPEG)); err == nil {
		w.line(object{
			"type": "screencast-frame", "pageId": pageID, "sha1": w.resource(frame.JPEG, zip.Store, ".jpeg"),
			"width": size.Width, "height": size.Height, "timestamp": clock(frame.At),
		})
	}
}

func (w *traceWriter) step(index int) {
	step, id := &w.Attempt.Steps[index], callID(index)
	if step.Status == result.Skipped {
		return
	}
	during, after := w.snapshotsOf(index)
	// The viewer fills {name} in a title from the parameters, so the sentence goes in as one.
	before := object{
		"type": "before", "callId": id, "startTime": clock(step.At), "class": "Sayso", "method": "step", "pageId": pageID,
		"title": "{step}", "params": object{"step": step.Text, "written at": fmt.Sprint(step.Position)},
	}
	end := object{"type": "after", "callId": id, "endTime": clock(step.At + step.Duration)}
	if during != nil {
		before["beforeSnapshot"] = "before@" + id
	}
	w.line(before)
	if during != nil {
		w.snapshot(during, "before", id)
	}
	if during != nil && during.Point != nil {
		w.line(object{"type": "input", "callId": id, "point": during.Point, "inputSnapshot": "input@" + id})
		w.snapshot(during, "input", id)
	}
	for _, done := range step.Done {
		w.line(object{"type": "log", "callId": id, "time": clock(step.At), "message": strings.TrimSuffix(done.Reading+" → "+done.Element, " → ")})
	}
	if step.Failure != nil {
		end["error"] = object{"name": string(step.Failure.Kind), "message": errorText(step.Failure)}
	}
	if after != nil {
		end["afterSnapshot"] = "after@" + id
	}
	w.line(end)
	if after != nil {
		w.snapshot(after, "after", id)
	}
}

func errorText(failure *result.Failure) string {
	lines := []string{fmt.Sprintf("%s: %s: %s", failure.Position, failure.Kind, failure.Message)}
	for _, fact := range [][2]string{{"sought", failure.Sought}, {"found", failure.Found}, {"nearest", strings.Join(failure.Nearest, "; ")}} {
		if fact[1] != "" {
			lines = append(lines, fact[0]+": "+fact[1])
		}
	}
	return strings.Join(lines, "\n")
}
