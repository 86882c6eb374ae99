package playwright

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"math"
	"os"
	"path"
	"slices"

	"sayso/internal/result"
)

const largestTraceLog = 256 << 20

// Trace is what a trace says of a test, up to its failure.
type Trace struct {
	Actions    []Action
	Requests   []result.Request // one with no status and no error was still unanswered; mocked ones are left out
	Exceptions []string
	URL        string
	Page       *Page
	Passwords  []string // typed into password fields
}

type traceEvent struct {
	Type, CallID, Class, Method string
	Title, APIName              string
	TestIDAttributeName         string
	StartTime, Time             float64
	Params                      json.RawMessage
	Snapshot                    traceSnapshot
}

// traceSnapshot is either a frame's markup or a request.
type traceSnapshot struct {
	CallID, FrameID, FrameURL string
	IsMainFrame               bool
	HTML                      json.RawMessage

	Started      float64 `json:"_monotonicTime"`
	Time         float64 // that a request took
	ResourceType string  `json:"_resourceType"`
	Fulfilled    bool    `json:"_wasFulfilled"`
	Aborted      bool    `json:"_wasAborted"`
	Request      struct{ Method, URL string }
	Response     struct {
		Status  int
		Failure string `json:"_failureText"`
	}
}

type traceParams struct {
	Selector, URL, Value, Text, Key, Expression string
	IsNot                                       bool
	ExpectedNumber                              json.Number
	ExpectedText                                []struct{ String, RegexSource string }
	Options                                     []struct{ ValueOrLabel, Value, Label string }
	Error                                       struct {
		Error struct{ Name, Message string }
	}
}

// ReadTrace reads a trace.zip. Events of kinds or shapes that it does not know are passed over.
func ReadTrace(file *os.File) (*Trace, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(file, info.Size())
	if err != nil {
		return nil, err
	}
	var events []traceEvent
	for _, entry := range archive.File {
		if kind := path.Ext(entry.Name); kind == ".trace" || kind == ".network" {
			if events, err = appendEvents(events, entry); err != nil {
				return nil, err
			}
		}
	}
	return traceOf(events), nil
}

func appendEvents(events []traceEvent, entry *zip.File) ([]traceEvent, error) {
	log, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer log.Close()
	lines := bufio.NewScanner(io.LimitReader(log, largestTraceLog))
	lines.Buffer(nil, largestTraceLog)
	for lines.Scan() {
		var event traceEvent
		if !bytes.HasPrefix(lines.Bytes(), []byte(`{"type":"log"`)) && json.Unmarshal(lines.Bytes(), &event) == nil {
			events = append(events, event)
		}
	}
	return events, lines.Err()
}

func traceOf(events []traceEvent) *Trace {
	end := math.Inf(1) // what the hooks do after a failure is no evidence of it
	if at := slices.IndexFunc(events, func(e traceEvent) bool { return cmp.Or(e.Title, e.APIName) == "After Hooks" }); at >= 0 {
		end = events[at].StartTime
	}
	trace, testIDAttribute := &Trace{}, ""
	frames, late := map[string]*snapshots{}, map[string]bool{}
	var latest *snapshots
	var requests []traceSnapshot
	for _, event := range events {
		switch snapshot := event.Snapshot; {
		case max(event.StartTime, event.Time, snapshot.Started) > end:
			late[event.CallID] = true
		case event.Type == "context-options":
			testIDAttribute = cmp.Or(event.TestIDAttributeName, testIDAttribute)
		case event.Type == "resource-snapshot":
			requests = append(requests, snapshot)
		case event.Type == "frame-snapshot" && snapshot.IsMainFrame && !late[snapshot.CallID]:
			latest = cmp.Or(frames[snapshot.FrameID], &snapshots{})
			frames[snapshot.FrameID], trace.URL = latest, snapshot.FrameURL
			trace.Passwords = append(trace.Passwords, latest.add(snapshot.HTML)...)
		default:
			trace.addCall(event)
		}
	}
	trace.addRequests(requests, end)
	if latest != nil {
		trace.Page = pageOf(latest.last(), testIDAttribute)
	}
	return trace
}

// addRequests keeps an unanswered request only if one of the last two actions set it off: an older one is a poll.
func (t *Trace) addRequests(snapshots []traceSnapshot, end float64) {
	recent := 0.0
	if len(t.Actions) > 1 {
		recent = t.Actions[len(t.Actions)-2].started
	}
	for _, s := range snapshots {
		request := result.Request{Method: s.Request.Method, URL: s.Request.URL, Type: s.ResourceType, Status: max(s.Response.Status, 0), Error: s.Response.Failure}
		if s.Started+s.Time > end {
			request.Status, request.Error = 0, ""
		}
		if isAnswered := request.Status > 0 || request.Error != ""; !s.Fulfilled && !s.Aborted && (isAnswered || s.Started >= recent) {
			t.Requests = append(t.Requests, request)
		}
	}
}

func (t *Trace) addCall(event traceEvent) {
	isAction := event.Type == "before" && event.Class != "Test"
	if !isAction && event.Method != "pageError" {
		return
	}
	var params traceParams
	_ = json.Unmarshal(event.Params, &params) // a field of another shape is left empty
	if !isAction {
		t.Exceptions = append(t.Exceptions, params.Error.Error.Name+": "+params.Error.Error.Message)
		return
	}
	action := Action{
		Method: cmp.Or(params.Expression, event.Method), Negated: params.IsNot, started: event.StartTime,
		Value: cmp.Or(params.URL, params.Value, params.Text, params.Key, params.ExpectedNumber.String()),
	}
	if params.Selector != "" {
		action.Target = parseTraced(params.Selector).describe()
	}
	for _, text := range params.ExpectedText {
		action.Value = cmp.Or(action.Value, text.String, text.RegexSource)
	}
	for _, option := range params.Options {
		action.Value = cmp.Or(action.Value, option.ValueOrLabel, option.Label, option.Value)
	}
	if action.Sentence() != "" {
		t.Actions = append(t.Actions, action)
	}
}
