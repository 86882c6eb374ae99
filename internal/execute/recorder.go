package execute

import (
	"context"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/evidence"
	"sayso/internal/result"
)

// A video is for watching, and a trace's film strip only for finding one's place.
const (
	videoPause = 40 * time.Millisecond
	stripPause = 250 * time.Millisecond
	stripSide  = 800
)

// recorder gathers step screenshots, video and trace in memory. They are written only at the end,
// when every secret of the attempt is known.
type recorder struct {
	config.Evidence
	film      evidence.Film
	pictures  map[int]stepPicture // by step
	snapshots []rawSnapshot
	assets    func(context.Context) []browser.Asset
	observed  int // the steps up to this one have been seen, counting from 1

	began    result.Millis
	veiledAt map[string]result.Millis // when each secret began to be painted over
	texts    []shownText
}

type stepPicture struct {
	evidence.Frame
	box *element.Box
}

// rawSnapshot is decoded only if the trace is kept.
type rawSnapshot struct {
	evidence.Snapshot
	frames, documents []string
}

type shownText struct {
	at   result.Millis
	text string
}

// startRecorder begins to record a page that has just opened, if more than a failure's evidence is wanted.
func (s *Session) startRecorder(ctx context.Context) {
	wanted := s.Settings.Evidence
	if wants(wanted.Video) {
		if err := evidence.CanEncode(); err != nil {
			s.warn("no video", err)
			wanted.Video = config.Off
		}
	}
	if s.Dir == "" || wanted.Screenshots != config.On && !wants(wanted.Video) && !wants(wanted.Trace) {
		return
	}
	r := &recorder{Evidence: wanted, pictures: map[int]stepPicture{}}
	err := s.veil(ctx, r)
	if err == nil && wants(r.Trace) {
		r.assets, err = s.page.KeepAssets(ctx)
	}
	if err != nil {
		s.warn("no step screenshots, video or trace", err)
		return
	}
	r.began = s.clock(time.Now())
	receive := func(painted time.Time, jpeg []byte) {
		r.film.Add(evidence.Frame{At: s.clock(painted), JPEG: jpeg})
	}
	if wants(r.Video) {
		s.page.Film(videoPause, 0, receive)
	} else if wants(r.Trace) {
		s.page.Film(stripPause, stripSide, receive)
	}
	s.recorder = r
}

func wants(keep config.Keep) bool { return keep == config.On || keep == config.OnFailure }

// veil tells the page of any secret that it has not yet heard of.
func (s *Session) veil(ctx context.Context, r *recorder) error {
	secrets := s.Secrets.Forms()
	if r.veiledAt != nil && len(secrets) == len(r.veiledAt) {
		return nil
	}
	if err := s.page.Veil(ctx, secrets); err != nil {
		return err
	}
	now, known := s.clock(time.Now()), map[string]result.Millis{}
	for _, secret := range secrets {
		known[secret] = now
	}
	maps.Copy(known, r.veiledAt)
	r.veiledAt = known
	return nil
}

// observeStep records the end of a step that gave no input. One that did was seen just before it.
func (s *Session) observeStep(ctx context.Context) {
	if r := s.recorder; r == nil || r.observed > len(s.attempt.Steps) && s.out.Status != result.Failed {
		return
	}
	var subject *element.Node
	if n := len(s.out.Done); n > 0 && s.out.Done[n-1].Box != nil && s.out.Status != result.Failed {
		subject = &element.Node{Handle: s.last, Box: *s.out.Done[n-1].Box}
	}
	s.observe(ctx, subject)
}

// observe records the page as the current step finds it. A page that is between documents, or frozen by a
// dialog, is passed over.
func (s *Session) observe(ctx context.Context, subject *element.Node) {
	r, index := s.recorder, len(s.attempt.Steps)
	if r == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, evidenceWait)
	defer cancel()
	first := r.observed <= index
	r.observed = index + 1
	if s.veil(ctx, r) != nil {
		return
	}
	text, err := s.page.ShownText(ctx)
	if err != nil {
		return
	}
	at := s.clock(time.Now())
	r.texts = append(r.texts, shownText{at, text})
	if wants(r.Trace) && (first || subject == nil) {
		s.takeSnapshot(ctx, evidence.Snapshot{Step: index, At: at}, subject)
	}
	if r.Screenshots != config.On && !wants(r.Video) {
		return
	}
	// Steps can be quicker than frames, so a video needs this picture too.
	if jpeg, err := s.page.Screenshot(ctx, browser.Shot{JPEG: true}); err == nil {
		picture := stepPicture{Frame: evidence.Frame{At: at, JPEG: jpeg}}
		if subject != nil {
			picture.box = new(subject.Box)
		}
		r.film.Add(picture.Frame)
		r.pictures[index] = picture
	}
}

func (s *Session) takeSnapshot(ctx context.Context, snapshot evidence.Snapshot, subject *element.Node) {
	frames, documents, err := s.page.Snapshot(ctx, subject, evidence.TargetMark(snapshot.Step))
	if err != nil {
		return
	}
	if subject != nil {
		snapshot.Point = &evidence.Point{X: subject.Box.X + subject.Box.Width/2, Y: subject.Box.Y + subject.Box.Height/2}
	}
	s.recorder.snapshots = append(s.recorder.snapshots, rawSnapshot{snapshot, frames, documents})
}

// exposure returns a test for the moments at which the page may have shown a secret that was learnt only later.
func (r *recorder) exposure(secrets []string) func(result.Millis) bool {
	never := result.Millis(math.Inf(1))
	var spans [][2]result.Millis
	for i, shown := range r.texts {
		from, to, shows := result.Millis(0), never, searcher(shown.text)
		if i > 0 {
			from = r.texts[i-1].at
		}
		if i+1 < len(r.texts) {
			to = r.texts[i+1].at
		}
		for _, secret := range secrets {
			veiledAt, veiled := r.veiledAt[secret]
			if !veiled {
				veiledAt = never
			}
			if veiledAt > max(from, r.began) && shows(secret) {
				spans = append(spans, [2]result.Millis{from, min(to, veiledAt)})
			}
		}
	}
	return func(at result.Millis) bool {
		return slices.ContainsFunc(spans, func(span [2]result.Millis) bool { return span[0] < at && at < span[1] })
	}
}

// distinctLength is the least length at which a secret is sought inside other words and numbers.
const distinctLength = 4

// searcher looks for secrets in a text as the page's veil does: in any case and with any white space.
func searcher(text string) func(secret string) bool {
	squash := func(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }
	squashed := sync.OnceValue(func() string { return squash(text) })
	return func(secret string) bool {
		if len(secret) >= distinctLength {
			return strings.Contains(squashed(), squash(secret))
		}
		kin := "a-z"
		if strings.Trim(secret, "0123456789") == "" {
			kin = "0-9"
		}
		found, _ := regexp.MatchString(fmt.Sprintf("(?i)(^|[^%[1]s])%s($|[^%[1]s])", kin, regexp.QuoteMeta(secret)), text)
		return found
	}
}
