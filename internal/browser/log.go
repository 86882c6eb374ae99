package browser

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/runtime"

	"sayso/internal/cdp"
	"sayso/internal/result"
)

// Past this many entries, the log drops the older half of those that report no fault.
const longestLog = 4000

type log struct {
	entries []Entry
	warned  time.Time // when a page last asked whether to leave it
	alerts  []string  // what the alerts since the last action said
}

// Entry is a console message or a request, with its time.
type Entry struct {
	At      time.Time
	Console *result.Console
	Request *result.Request
}

// Faulty reports whether the entry is an error, or a request that failed.
func (e Entry) Faulty() bool {
	if e.Console != nil {
		return e.Console.Level == "error" || e.Console.Level == "exception" || e.Console.Level == "assert"
	}
	return e.Request.Error != "" || e.Request.Status >= 400
}

// Log is what the session's pages have logged and requested so far.
func (s *Session) Log() []Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	entries := slices.Clone(s.entries)
	for i, entry := range entries {
		if entry.Request != nil { // one that is in flight goes on changing
			entries[i].Request = new(*entry.Request)
		}
	}
	return entries
}

func (l *log) add(entry Entry) {
	if len(l.entries) >= longestLog {
		older := slices.DeleteFunc(slices.Clone(l.entries[:longestLog/2]), func(e Entry) bool { return !e.Faulty() })
		l.entries = append(older[:min(len(older), longestLog/4)], l.entries[longestLog/2:]...)
	}
	l.entries = append(l.entries, entry)
}

func (l *log) logRequest(r *request) { l.add(Entry{At: r.sent, Request: &r.Request}) }

func (l *log) onConsoleEvent(method string, params jsonv2.Value) {
	var message result.Console
	switch method {
	case runtime.ConsoleAPICalled.Method:
		called := decode[runtime.EventConsoleAPICalled](params)
		texts := make([]string, len(called.Args))
		for i, arg := range called.Args {
			texts[i] = objectText(arg)
		}
		message = result.Console{Level: string(called.Type), Text: strings.Join(texts, " ")}
	case runtime.ExceptionThrown.Method:
		message = result.Console{Level: "exception", Text: exceptionText(decode[runtime.EventExceptionThrown](params).ExceptionDetails)}
	default:
		return
	}
	l.add(Entry{At: time.Now(), Console: &message})
}

func exceptionText(details *runtime.ExceptionDetails) string {
	if details.Exception == nil {
		return details.Text
	}
	return objectText(details.Exception)
}

func objectText(object *runtime.RemoteObject) string {
	var text string
	if cdp.Decode(object.Value, &text) == nil && text != "" {
		return text
	}
	return cmp.Or(object.Description, string(object.Value), string(object.Type))
}
