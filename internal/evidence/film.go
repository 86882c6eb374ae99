// Package evidence makes the files that show what a test saw: videos, traces and comparisons of pictures.
// It knows their formats and nothing of the browser.
package evidence

import (
	"cmp"
	"slices"
	"sync"

	"sayso/internal/result"
)

// maxFilmBytes bounds the memory of one attempt's frames. Past it, a film loses every other frame.
const maxFilmBytes = 64 << 20

// Frame is the page as it looked at one moment.
type Frame struct {
	At   result.Millis // from the attempt's start
	JPEG []byte
}

// Film is the frames of an attempt. It is safe for concurrent use, and its zero value is ready.
type Film struct {
	mu     sync.Mutex
	frames []Frame
	bytes  int
}

// Add keeps a frame.
func (f *Film) Add(frame Frame) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.frames = append(f.frames, frame)
	if f.bytes += len(frame.JPEG); f.bytes <= maxFilmBytes {
		return
	}
	var kept []Frame
	f.bytes = 0
	for i, frame := range f.frames {
		if (len(f.frames)-i)%2 == 1 {
			kept, f.bytes = append(kept, frame), f.bytes+len(frame.JPEG)
		}
	}
	f.frames = kept
}

// Frames lists, in order, the frames from the moments that are not cut.
func (f *Film) Frames(cut func(result.Millis) bool) []Frame {
	f.mu.Lock()
	defer f.mu.Unlock()
	frames := slices.DeleteFunc(slices.Clone(f.frames), func(frame Frame) bool { return cut(frame.At) })
	slices.SortStableFunc(frames, func(a, b Frame) int { return cmp.Compare(a.At, b.At) })
	return frames
}
