package evidence

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"sayso/internal/files"
	"sayso/internal/result"
)

// Steps take a few milliseconds, far too little to watch, so a video lingers on the end of each.
const (
	shortestStep result.Millis = 500
	lastFrame    result.Millis = 1000
)

// ErrNoFFmpeg means that videos cannot be made on this machine.
var ErrNoFFmpeg = errors.New("ffmpeg is not on the PATH; install it to record videos")

// CanEncode says why WriteVideo is sure to fail, if it is.
func CanEncode() error {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return ErrNoFFmpeg
	}
	return nil
}

// WriteVideo encodes frames as a WebM file of the given size.
func WriteVideo(ctx context.Context, path string, frames []Frame, steps []result.Step, width, height int) error {
	if len(frames) == 0 {
		return errors.New("the page drew nothing")
	}
	work, err := os.MkdirTemp("", "sayso-video-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	list := []byte("ffconcat version 1.0\n")
	for i, shown := range screenTimes(frames, steps) {
		if err := os.WriteFile(filepath.Join(work, fmt.Sprint(i, ".jpg")), frames[i].JPEG, 0o600); err != nil {
			return err
		}
		list = fmt.Appendf(list, "file %d.jpg\nduration %.3f\n", i, float64(shown)/1000)
	}
	list = fmt.Appendf(list, "file %d.jpg\n", len(frames)-1) // a frame lasts only until the next one
	if err := os.WriteFile(filepath.Join(work, "frames.txt"), list, 0o600); err != nil {
		return err
	}
	video, err := encode(ctx, work, width&^1, height&^1)
	if err != nil {
		return err
	}
	return files.Write(path, video, 0o644)
}

func encode(ctx context.Context, work string, width, height int) ([]byte, error) {
	fit := fmt.Sprintf("scale=%[1]d:%[2]d:force_original_aspect_ratio=decrease,pad=%[1]d:%[2]d:-1:-1:gray", width, height)
	ffmpeg := exec.CommandContext(ctx, "ffmpeg", "-loglevel", "error", "-f", "concat", "-i", "frames.txt", "-vf", fit,
		"-pix_fmt", "yuv420p", "-c:v", "libvpx", "-deadline", "realtime", "-cpu-used", "8", "-crf", "8", "-qmax", "24", "-b:v", "2M",
		"-threads", "1", "video.webm")
	ffmpeg.Dir = work
	if output, err := ffmpeg.CombinedOutput(); err != nil {
		complaint, _, _ := strings.Cut(string(bytes.TrimSpace(output)), "\n")
		return nil, fmt.Errorf("ffmpeg: %w: %s", err, complaint)
	}
	return os.ReadFile(filepath.Join(work, "video.webm"))
}

// screenTimes is how long to show each frame.
func screenTimes(frames []Frame, steps []result.Step) []result.Millis {
	times := make([]result.Millis, len(frames))
	for i := range frames[1:] {
		times[i] = frames[i+1].At - frames[i].At
	}
	times[len(frames)-1] = lastFrame
	shown := 0
	for _, step := range steps {
		if step.Status == result.Skipped {
			continue
		}
		for shown+1 < len(frames) && frames[shown+1].At <= step.At+step.Duration {
			shown++
		}
		times[shown] += max(0, shortestStep-step.Duration)
	}
	return times
}
