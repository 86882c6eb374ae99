package triage

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/publicsuffix"

	"sayso/internal/result"
)

// lacks are the things that a run needs, each with the phrases by which browsers, Node and Go say that it is not there.
var lacks = []struct {
	summary, next string
	ofHost        bool
	phrases       []string
}{
	{"cannot be reached", "Start the app, or correct the base URL.", true, []string{
		"ERR_CONNECTION_", "ERR_NAME_NOT_RESOLVED", "ERR_ADDRESS_", "ERR_INTERNET_DISCONNECTED", "ERR_EMPTY_RESPONSE", "ERR_TIMED_OUT", "ERR_NETWORK_CHANGED",
		"ERR_PROXY_", "ERR_TUNNEL_", "NS_ERROR_CONNECTION_REFUSED", "NS_ERROR_UNKNOWN_HOST", "NS_ERROR_NET_", "NS_ERROR_OFFLINE", "Could not connect",
		"Couldn't connect", "Connection refused", "connection refused", "could not be found.", "Could not resolve host", "no such host",
		"ECONNREFUSED", "ECONNRESET", "ENOTFOUND", "EAI_AGAIN", "ETIMEDOUT", "EHOSTUNREACH", "socket hang up",
	}},
	{"has a certificate that is not trusted", "Renew the certificate, or trust its authority.", true, []string{
		"ERR_CERT_", "ERR_SSL_", "SEC_ERROR_", "SSL_ERROR_", "self-signed certificate", "certificate has expired", "x509:",
	}},
	{"the browser did not start", "Install the browser and its libraries: npx playwright install --with-deps.", false, []string{
		"browserType.launch", "browserType.connect", "Host system is missing dependencies",
	}},
	{"the app did not start", "Run the webServer command by hand and read its output.", false, []string{"config.webServer", "is already used, make sure"}},
	{"the machine ran out of something", "Give the job more memory, disk or fewer workers.", false, []string{
		"Page crashed", "Target crashed", "ENOSPC", "ENOMEM", "EMFILE", "EADDRINUSE", "worker process exited unexpectedly",
	}},
	{"a setting is missing", "Set the base URL, the variable or the option that the error names.", false, []string{
		"Cannot navigate to invalid URL", "Invalid URL", "expected string, got undefined", "nvironment variable", "Error reading storage state", "context option",
	}},
}

func (q *inquiry) environment() *Verdict {
	if q.symptom != thrown && q.symptom != unready && q.symptom != stalled && q.symptom != miswritten {
		return nil
	}
	errorText := q.headline
	if _, cause, ok := strings.Cut(q.text, "[cause]"); ok {
		errorText += cause
	}
	host := cmp.Or(hostOf(addressIn(q.headline)), hostOf(q.address), "a server")
	for _, lack := range lacks {
		if firstOf(errorText, lack.phrases...) == "" {
			continue
		}
		if lack.ofHost {
			return q.lacking(certain, host+" "+lack.summary, lack.next)
		}
		return q.lacking(certain, lack.summary, lack.next)
	}
	switch {
	case q.symptom == unready && q.Title == outsideAnyTest:
		return q.lacking(plausible, q.headline, "The run could not be set up. Fix this error first; it is not about one test.")
	case q.address != "" && (q.symptom == stalled || strings.Contains(q.headline, "ERR_ABORTED")):
		return q.lacking(likely, host+" does not finish loading a page", "Open the address by hand, and look for a request that hangs.")
	}
	return nil
}

// addressIn returns the first web address in text, or "".
func addressIn(text string) string {
	for word := range strings.FieldsSeq(text) {
		if strings.Contains(word, "://") {
			return strings.Trim(word, `"'():,;`)
		}
	}
	return ""
}

func (q *inquiry) lacking(confidence float64, summary, next string) *Verdict {
	verdict := q.verdict(EnvIssue, confidence, summary, next)
	verdict.cause = summary
	return verdict
}

// serverFault looks for a request to the app that failed, and that passing tests do not share.
func (q *inquiry) serverFault() *Verdict {
	for _, request := range slices.Backward(q.ownRequests()) {
		if verdict := q.judgeRequest(request); verdict != nil {
			q.server = true
			return verdict
		}
	}
	status := q.statusInError()
	if status == 0 {
		return nil
	}
	q.server = q.symptom == mismatch
	verdict := q.judgeRequest(result.Request{Status: status})
	if q.expected == "200" { // the test's own request, and not the page's
		q.server, verdict.cause = false, ""
	}
	return verdict
}

// statusInError finds a status of 500 or more that a check received, or that a logged error names.
func (q *inquiry) statusInError() int {
	text := q.actual
	if _, rest, ok := strings.Cut(q.text, "responded with a status of "); ok {
		text = rest[:min(3, len(rest))]
	} else if q.expected != "200" {
		return 0
	}
	if status, _ := strconv.Atoi(text); status >= 500 && status < 600 {
		return status
	}
	return 0
}

func (q *inquiry) judgeRequest(request result.Request) *Verdict {
	subject, kind := "the server", strings.ToLower(request.Type)
	if request.URL != "" {
		subject = request.Method + " " + pathOf(request.URL)
	}
	answered := fmt.Sprintf("%s answered %d %s", subject, request.Status, http.StatusText(request.Status))
	var verdict *Verdict
	switch status := request.Status; {
	case status == 0 && firstOf(request.Error, slices.Concat(lacks[0].phrases, lacks[1].phrases)...) != "":
		verdict = q.lacking(strong, hostOf(request.URL)+" "+lacks[0].summary, "See whether the server stayed up.")
		verdict.Evidence = append(verdict.Evidence, subject+" failed: "+request.Error)
		return verdict
	case status == http.StatusBadGateway, status == http.StatusServiceUnavailable, status == http.StatusGatewayTimeout, status == http.StatusTooManyRequests:
		verdict = q.lacking(strong, fmt.Sprintf("the server answers %d %s", status, http.StatusText(status)), "See whether the deployment is up and within its limits, then run again.")
		verdict.Evidence = append(verdict.Evidence, answered)
		return verdict
	case status >= http.StatusInternalServerError:
		verdict = q.verdict(RealBug, strong, answered, "Look for that request in the server's log.", q.what())
	case status == http.StatusNotFound && kind == "document" && pathOf(request.URL) == pathOf(q.url):
		verdict = q.verdict(RealBug, plausible, answered, "See whether the page has moved, or the base URL is wrong.", q.what())
	case (status == http.StatusUnauthorized || status == http.StatusProxyAuthRequired) && kind == "document" && request.Method == http.MethodGet && pathOf(request.URL) == pathOf(q.url):
		verdict = q.verdict(EnvIssue, plausible, answered, "Give the run the credentials of this deployment.", q.what())
	default:
		return nil
	}
	verdict.cause = requestKey(request)
	return verdict
}

// ownRequests are those for the app's own pages, scripts and data, less any that a later try made good.
func (q *inquiry) ownRequests() []result.Request {
	site := siteOf(cmp.Or(q.url, q.address))
	var own []result.Request
	at := map[string]int{}
	for _, request := range q.requests {
		isDecoration := slices.Contains([]string{"image", "font", "media", "stylesheet", "ping", "manifest", "other", "eventsource", "websocket"}, strings.ToLower(request.Type))
		if isDecoration || site != "" && siteOf(request.URL) != site || q.noise[requestKey(request)] {
			continue
		}
		if earlier, ok := at[request.Method+request.URL]; ok && request.Status > 0 {
			own[earlier] = request
			continue
		}
		at[request.Method+request.URL], own = len(own), append(own, request)
	}
	return own
}

func requestKey(request result.Request) string {
	return fmt.Sprint(request.Method, " ", steady(pathOf(request.URL)), " ", request.Status)
}

// siteOf is the registered domain of an address. All loopback addresses are one site.
func siteOf(address string) string {
	host := hostOf(address)
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	if ip := net.ParseIP(host); ip != nil {
		if ip.IsLoopback() {
			return "localhost"
		}
		return host
	}
	site, _ := publicsuffix.EffectiveTLDPlusOne(host) // a host of one word is its own site
	return cmp.Or(site, host)
}
