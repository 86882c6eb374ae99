// Package cdp starts a Chromium browser and speaks the DevTools protocol to it.
package cdp

import (
	"context"
	"errors"
	"fmt"
	"sync"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
)

// ErrDetached fails the calls to a tab or frame that has closed or crashed.
var ErrDetached = errors.New("the tab is gone")

// Error is the browser's refusal of a command.
type Error struct {
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

type transport interface {
	read() ([]byte, error)
	write(message []byte) error
	// close ends the browser, or leaves a remote one, and returns its last words.
	close() string
}

// Conn is a connection to one browser.
type Conn struct {
	transport transport
	done      chan struct{}
	writing   sync.Mutex

	mu        sync.Mutex
	lastID    int64
	calls     map[int64]*Pending
	listeners map[string]Listener
	err       error
}

// Listener receives a session's events in order. It runs on the reading loop, so it may Send but not wait.
type Listener func(method string, params jsonv2.Value)

// Session addresses the browser, or one of its tabs or frames.
type Session struct {
	Conn *Conn
	ID   string
}

// Pending is a command that was sent.
type Pending struct {
	session string
	done    chan struct{}
	result  jsonv2.Value
	err     error
}

func newConn(t transport) *Conn {
	c := &Conn{transport: t, done: make(chan struct{}), calls: map[int64]*Pending{}, listeners: map[string]Listener{}}
	go c.readLoop()
	return c
}

// Root is the session of the browser itself.
func (c *Conn) Root() Session { return Session{Conn: c} }

// Done is closed once the connection has ended.
func (c *Conn) Done() <-chan struct{} { return c.done }

// Err says why the connection ended, or is nil.
func (c *Conn) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

// Close ends the browser and removes its profile.
func (c *Conn) Close() { c.transport.close() }

// Listen sets the receiver of the session's events.
func (s Session) Listen(listener Listener) {
	s.Conn.mu.Lock()
	defer s.Conn.mu.Unlock()
	s.Conn.listeners[s.ID] = listener
}

// Abandon fails the calls that wait on a session that has gone, and stops listening to it.
func (s Session) Abandon() {
	s.Conn.mu.Lock()
	defer s.Conn.mu.Unlock()
	delete(s.Conn.listeners, s.ID)
	for id, call := range s.Conn.calls {
		if call.session == s.ID {
			s.Conn.finish(id, nil, ErrDetached)
		}
	}
}

// Send sends a command without waiting, so that several can share one round trip.
func Send[P, R any](s Session, command proto.Command[P, R], params P) *Pending {
	c := s.Conn
	call := &Pending{session: s.ID, done: make(chan struct{})}
	c.mu.Lock()
	c.lastID++
	id := c.lastID
	c.calls[id] = call
	err := c.err
	c.mu.Unlock()
	if err == nil {
		err = c.write(id, s.ID, command.Method, params)
	}
	if err != nil {
		c.mu.Lock()
		c.finish(id, nil, err)
		c.mu.Unlock()
	}
	return call
}

// Call sends a command and waits for its result.
func Call[P, R any](ctx context.Context, s Session, command proto.Command[P, R], params P) (R, error) {
	var result R
	call := Send(s, command, params)
	err := call.Wait(ctx)
	if err == nil {
		err = call.Decode(&result)
	}
	return result, err
}

// Done is closed at the command's end.
func (p *Pending) Done() <-chan struct{} { return p.done }

// Decode reads the result of a command that has ended.
func (p *Pending) Decode(into any) error { return Decode(p.result, into) }

// Wait waits for the command's end.
func (p *Pending) Wait(ctx context.Context) error {
	select {
	case <-p.done:
		return p.err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Page text that was cut inside an emoji is not valid UTF-8, and must not fail its whole message.
var lenient = jsonv2.AllowInvalidUTF8(true)

// Decode reads JSON from the browser.
func Decode(data []byte, into any) error { return jsonv2.Unmarshal(data, into, lenient) }

func (c *Conn) write(id int64, session, method string, params any) error {
	message, err := jsonv2.Marshal(struct {
		ID      int64  `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  any    `json:"params"`
	}{id, session, method, params}, lenient)
	if err != nil {
		return err
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	// A failed write means that the browser has gone. The reading loop reports that, with its last words.
	_ = c.transport.write(message)
	return nil
}

func (c *Conn) readLoop() {
	for {
		data, err := c.transport.read()
		if err != nil {
			break
		}
		c.dispatch(data)
	}
	lastWords := c.transport.close()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.err = fmt.Errorf("the browser has quit%s", lastWords)
	for id := range c.calls {
		c.finish(id, nil, c.err)
	}
	close(c.done)
}

func (c *Conn) dispatch(data []byte) {
	var message struct {
		ID      int64        `json:"id"`
		Session string       `json:"sessionId"`
		Method  string       `json:"method"`
		Params  jsonv2.Value `json:"params"`
		Result  jsonv2.Value `json:"result"`
		Error   *Error       `json:"error"`
	}
	err := Decode(data, &message)
	if message.Error != nil {
		err = message.Error
	}
	c.mu.Lock()
	c.finish(message.ID, message.Result, err)
	listener := c.listeners[message.Session]
	c.mu.Unlock()
	if message.Method != "" && listener != nil {
		listener(message.Method, message.Params)
	}
}

func (c *Conn) finish(id int64, result jsonv2.Value, err error) {
	if call := c.calls[id]; call != nil {
		delete(c.calls, id)
		call.result, call.err = result, err
		close(call.done)
	}
}
