package execute

import (
	"context"
	"time"

	"sayso/internal/browser"
	"sayso/internal/element"
)

// Browser is what steps need of a browser, whatever protocol drives it. *browser.Session documents each method.
type Browser interface {
	Ready(ctx context.Context) error
	Look(ctx context.Context, focus browser.Focus) (*element.Tree, error)
	Settled(ctx context.Context, untilChange bool) (bool, error)
	Unsettled() string
	Writing() bool
	WarnedOfLeaving() bool
	Work() browser.Work
	Flaw(ctx context.Context, n *element.Node, sighting browser.Sighting) (string, error)
	Silhouette(ctx context.Context, svg *element.Node) string
	TimersPending(ctx context.Context) bool
	Changed(ctx context.Context) error
	URL() string
	Document() browser.Document
	Property(ctx context.Context, n *element.Node, kind, name string) (*string, error)
	Computed(ctx context.Context, style, value string) (string, error)
	Evaluate(ctx context.Context, into any, expression string) error
	Log() []browser.Entry
	Downloads() []browser.Download

	Open(ctx context.Context, address string) error
	Travel(ctx context.Context, by int) error
	Click(ctx context.Context, n *element.Node, button string, count int, modifiers []string) error
	ClickAt(ctx context.Context, x, y float64, button string, count int) error
	ClickAcross(ctx context.Context, n *element.Node, fraction float64) error
	ClickOutside(ctx context.Context, n *element.Node, onlyAround bool) error
	Retreat(ctx context.Context, n *element.Node) error
	Hover(ctx context.Context, n *element.Node) error
	Drag(ctx context.Context, n *element.Node, drop browser.Drop) error
	Reveal(ctx context.Context, n *element.Node) error
	Scroll(ctx context.Context, n *element.Node, direction string, pixels int) (bool, error)
	Focus(ctx context.Context, n *element.Node) error
	Blur(ctx context.Context, n *element.Node) error
	Fill(ctx context.Context, n *element.Node, text string, add bool) error
	Choose(ctx context.Context, n *element.Node, option int, selected bool) error
	Upload(ctx context.Context, n *element.Node, paths []string) error
	DropFiles(ctx context.Context, n *element.Node, paths []string) error
	Press(ctx context.Context, keys []string) error
	Type(ctx context.Context, text string) error
	Answer(ctx context.Context, dialog *browser.Dialog, accept bool) error

	Windows(ctx context.Context) []browser.Window
	NewTab(ctx context.Context) error
	Switch(ctx context.Context, id string) error
	CloseWindow(ctx context.Context, id string) error
	Resize(ctx context.Context, viewport browser.Viewport) error
	Route(ctx context.Context, route browser.Route) error

	State(ctx context.Context) (*browser.State, error)
	Cookies(ctx context.Context) ([]browser.Cookie, error)
	SetCookies(ctx context.Context, cookies []browser.Cookie) error
	Storage(ctx context.Context, area string) (map[string]string, error)
	Store(ctx context.Context, area, key string, value *string) error
	Close()

	Screenshot(ctx context.Context, shot browser.Shot) ([]byte, error)
	Veil(ctx context.Context, secrets []string) error
	ShownText(ctx context.Context) (string, error)
	Snapshot(ctx context.Context, target *element.Node, mark string) (frames, documents []string, err error)
	Film(pause time.Duration, maxSide int, receive func(painted time.Time, jpeg []byte))
	KeepAssets(ctx context.Context) (func(context.Context) []browser.Asset, error)
	Audit(ctx context.Context, within *element.Node) ([]browser.Violation, error)
	WatchVitals(ctx context.Context) error
	Vitals(ctx context.Context) (map[string]float64, error)
}
