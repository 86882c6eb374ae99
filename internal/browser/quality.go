package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"

	proto "github.com/chromedp/cdproto/cdp"

	"sayso/internal/element"
)

// axe-core is embedded unchanged, as its licence asks.
//go:generate go tool esbuild ../../node_modules/axe-core/axe.min.js --loader:.js=copy --outdir=bundle --log-level=warning

var (
	//go:embed bundle/axe.min.js
	axeSource string
	//go:embed bundle/audit.js
	auditSource string
	//go:embed bundle/vitals.js
	vitalsSource string
)

// Violation is a rule of accessibility that some elements break.
type Violation struct {
	Rule     string        `json:"id"`
	Impact   string        `json:"impact"` // "minor", "moderate", "serious" or "critical"
	Help     string        `json:"help"`
	HelpURL  string        `json:"helpUrl"`
	Elements []string      `json:"elements"` // as CSS selectors
	Boxes    []element.Box `json:"boxes"`    // of those in the audited document itself
}

// Audit checks the current tab, or one element if within is set, against WCAG 2.2 levels A and AA.
func (s *Session) Audit(ctx context.Context, within *element.Node) (violations []Violation, err error) {
	w, err := s.top(ctx)
	scope := code("document")
	if within != nil && err == nil {
		w, err = s.worldOf(within.Handle)
		// A missing scope would widen the audit to the whole page.
		scope = code(fmt.Sprintf("{include: [sayso.elementOf(%d)]}", within.Handle.ID))
	}
	if err != nil {
		return nil, err
	}
	auditor := lazyScript{"saysoAudit", axeSource + "\n" + auditSource}
	partials, err := s.auditParts(ctx, auditor, w, scope)
	if err != nil {
		return nil, err
	}
	err = auditor.call(ctx, w, &violations, "finishAudit", partials)
	return violations, err
}

// auditParts audits a document and then, depth first, the frames in it.
func (s *Session) auditParts(ctx context.Context, auditor lazyScript, w world, scope any) ([]json.RawMessage, error) {
	s.introduceFrames(ctx, w)
	var text string
	if err := auditor.call(ctx, w, &text, "auditPart", scope, frameIDOf); err != nil {
		return nil, err
	}
	var part struct {
		Partial json.RawMessage
		Frames  []struct {
			ID      proto.FrameID
			Context json.RawMessage
		}
	}
	if err := json.Unmarshal([]byte(text), &part); err != nil {
		return nil, err
	}
	partials := []json.RawMessage{part.Partial}
	for _, child := range part.Frames {
		inner := locked(s, func() (inner world) {
			if f := w.tab.frames[child.ID]; f != nil {
				inner = f.world
			}
			return inner
		})
		if inner.id == 0 { // it holds no document
			partials = append(partials, json.RawMessage("null"))
			continue
		}
		more, err := s.auditParts(ctx, auditor, inner, child.Context)
		if err != nil {
			return nil, err
		}
		partials = append(partials, more...)
	}
	return partials, nil
}

// WatchVitals measures later documents from their start. Read only afterwards, INP misses interactions
// that took under 104 ms, because the browser keeps no record of those.
func (s *Session) WatchVitals(ctx context.Context) error { return s.preload(ctx, vitalsSource) }

// Vitals gives the Web Vitals that the current tab's document has so far, by their short names.
func (s *Session) Vitals(ctx context.Context) (vitals map[string]float64, err error) {
	w, err := s.top(ctx)
	if err == nil {
		err = lazyScript{"saysoVitals", vitalsSource}.call(ctx, w, &vitals, "read")
	}
	return vitals, err
}
