package api

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"sayso/internal/result"
)

// Limits on one request.
const (
	maxReply     = 64 << 20 // after decompression
	maxUpload    = 256 << 20
	maxRedirects = 10
)

// exchange sends a request and follows its redirects, all within limit.
func (s *Session) exchange(ctx context.Context, first *request, limit time.Duration) (*reply, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	started := time.Now()
	var cookies []*http.Cookie
	for r, hops := first, 0; ; hops++ {
		sentAt := time.Now()
		answer, err := s.roundTrip(ctx, r)
		s.log(r, answer, err, result.Since(sentAt))
		var next *request
		if err == nil {
			cookies = append(cookies, answer.cookies...)
			next, err = s.redirect(r, answer, hops)
		}
		if err != nil {
			failure := explain(ctx, err, r, limit)
			failure.Detail = s.show(r, answer)
			return nil, failure
		}
		if r = next; next == nil {
			answer.first, answer.cookies, answer.took = first, cookies, time.Since(started)
			return answer, nil
		}
	}
}

// roundTrip gives what there is of the reply, even with an error.
func (s *Session) roundTrip(ctx context.Context, r *request) (*reply, error) {
	r.sent = s.headersFor(r)
	transport, err := s.client.transport(s.Settings.Network)
	if err != nil {
		return nil, err
	}
	outgoing := &http.Request{Method: r.method, URL: r.url, Header: r.sent, Host: r.sent.Get("Host")}
	if len(r.body) > 0 {
		outgoing.Body, outgoing.ContentLength = io.NopCloser(bytes.NewReader(r.body)), int64(len(r.body))
	}
	response, err := transport.RoundTrip(outgoing.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer := &reply{request: r, status: response.StatusCode, header: response.Header, cookies: response.Cookies()}
	if len(response.TransferEncoding) > 0 {
		answer.header["Transfer-Encoding"] = response.TransferEncoding
	}
	for _, cookie := range answer.cookies {
		s.guardCookie(cookie.Value)
	}
	if len(answer.cookies) > 0 {
		s.Jar.SetCookies(r.url, answer.cookies)
	}
	answer.body, err = readBody(response)
	return answer, err
}

func (s *Session) headersFor(r *request) http.Header {
	header := http.Header{"Accept": {jsonType}, "User-Agent": {"sayso"}}
	if r.noCredentials {
		maps.Copy(header, r.header)
		return header
	}
	addConfigured(header, r.url, s.Settings)
	maps.Copy(header, r.header)
	cookies := slices.Clone(header["Cookie"])
	own := "; " + header.Get("Cookie")
	for _, cookie := range s.Jar.Cookies(r.url) {
		if !strings.Contains(own, "; "+cookie.Name+"=") {
			s.guardCookie(cookie.Value)
			cookies = append(cookies, cookie.Name+"="+quoteIf(cookie.Quoted, cookie.Value))
		}
	}
	if len(cookies) > 0 {
		header.Set("Cookie", strings.Join(cookies, "; "))
	}
	return header
}

func quoteIf(quoted bool, value string) string {
	if quoted {
		return `"` + value + `"`
	}
	return value
}

var errTooLarge = fmt.Errorf("the response is larger than the limit of %d MiB", maxReply>>20)

func readBody(response *http.Response) ([]byte, error) {
	if response.Body == http.NoBody || response.Request.Method == http.MethodHead {
		return nil, nil
	}
	if response.ContentLength > maxReply {
		return nil, errTooLarge
	}
	var body io.Reader = response.Body
	var err error
	switch encoding := strings.ToLower(response.Header.Get("Content-Encoding")); encoding {
	case "gzip", "x-gzip":
		body, err = gzip.NewReader(body)
	case "deflate":
		body, err = zlib.NewReader(body)
	case "br", "zstd":
		err = fmt.Errorf("the response is compressed with %s, and only gzip and deflate can be read", encoding)
	}
	if errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(body, maxReply+1))
	if len(content) > maxReply {
		err = errTooLarge
	}
	return content, err
}

// redirect gives the request that a reply leads to, or nil. Nothing secret follows it to another origin.
func (s *Session) redirect(r *request, answer *reply, hops int) (*request, error) {
	location := answer.header.Get("Location")
	if r.noRedirects || location == "" || !slices.Contains([]int{301, 302, 303, 307, 308}, answer.status) {
		return nil, nil
	}
	if hops == maxRedirects {
		return nil, fmt.Errorf("more than the limit of %d redirects", maxRedirects)
	}
	target, err := r.url.Parse(location)
	if err != nil {
		return nil, fmt.Errorf("it redirects to a bad address: %w", err)
	}
	next := *r
	next.url, next.header = target, r.header.Clone()
	target.Fragment, target.User, target.RawQuery = "", nil, escapeQuery(target.RawQuery)
	if answer.status == 303 && r.method != http.MethodHead || answer.status < 303 && r.method == http.MethodPost {
		next.method, next.body, next.fields, next.file = http.MethodGet, nil, nil, ""
		next.header.Del("Content-Type")
	}
	if origin(target) != origin(r.url) {
		maps.DeleteFunc(next.header, func(name string, _ []string) bool {
			return !strings.HasPrefix(name, "Accept") && name != "Content-Type" && name != "User-Agent" && name != "Range"
		})
		if body := string(next.body); s.Secrets.String(body) != body {
			return nil, fmt.Errorf("it redirects to %s, and its body holds a secret that is not for there", origin(target))
		}
	}
	return &next, nil
}

// explain says why a request got no whole reply.
func explain(ctx context.Context, err error, r *request, limit time.Duration) *result.Failure {
	fail := func(format string, args ...any) *result.Failure {
		return result.Fail(result.Environment, "%s %s%s: %s", r.method, origin(r.url), r.url.EscapedPath(), fmt.Sprintf(format, args...))
	}
	if certificate, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return withNext(fail("the server's certificate cannot be trusted: %v", certificate.Err),
			"If your own authority signed it, name that authority's file as network.caFile in sayso.yaml.")
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok && ctx.Err() == nil {
		return withNext(fail("the host %s was not found", lookup.Name), "Check the address and the base URL.")
	}
	switch {
	case ctx.Err() != nil:
		return withNext(fail("no complete response within the limit of %s", limit.Round(time.Millisecond)),
			`If it needs longer, end the step with "within 60 seconds", or raise --timeout.`)
	case errors.Is(err, syscall.ECONNREFUSED):
		return withNext(fail("the connection was refused"), "Start the server, or check the base URL.")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, syscall.ECONNRESET):
		return fail("the server closed the connection before its response was complete")
	}
	return fail("%v", err)
}

func withNext(failure *result.Failure, format string, args ...any) *result.Failure {
	failure.Next = fmt.Sprintf(format, args...)
	return failure
}

func (r *reply) retryAfter() time.Duration {
	seconds, _ := strconv.Atoi(r.header.Get("Retry-After"))
	return time.Duration(seconds) * time.Second
}
