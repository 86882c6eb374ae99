package model

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	attempts   = 4
	firstDelay = 500 * time.Millisecond
	maxReply   = 4 << 20
)

// statusError is a reply that is not a success. Redirects count, so that no key follows one to another host.
type statusError struct{ status, message string }

func (e *statusError) Error() string {
	return strings.TrimSuffix("HTTP "+e.status+": "+e.message, ": ")
}

// retrying gives every SDK one rule for retries and one form of error. Google's ignores Retry-After.
type retrying struct{ next http.RoundTripper }

func (t retrying) RoundTrip(request *http.Request) (*http.Response, error) {
	sent, err := io.ReadAll(request.Body)
	_ = request.Body.Close()
	if err != nil {
		return nil, err
	}
	ctx := request.Context()
	for attempt := 1; ; attempt++ {
		response, body, err := t.send(request, sent)
		delay := firstDelay<<(attempt-1) + rand.N(firstDelay/4)
		if err == nil {
			if response.StatusCode < http.StatusMultipleChoices {
				return response, nil
			}
			problem := readProblem(body)
			err = &statusError{status: response.Status, message: problem.Message}
			if !passing(response.StatusCode) || problem.Code == "insufficient_quota" {
				return nil, err
			}
			if asked, ok := askedDelay(response.Header, problem); ok {
				delay = asked
			}
		}
		if deadline, ok := ctx.Deadline(); attempt == attempts || ok && time.Until(deadline) < delay {
			return nil, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(delay):
		}
	}
}

func (t retrying) send(request *http.Request, sent []byte) (*http.Response, []byte, error) {
	again := request.Clone(request.Context())
	again.Body = io.NopCloser(bytes.NewReader(sent))
	response, err := t.next.RoundTrip(again)
	if err != nil {
		return nil, nil, err
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	_ = response.Body.Close()
	if len(body) > maxReply {
		return nil, nil, fmt.Errorf("the reply is larger than the limit of %d MiB", maxReply>>20)
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, body, err
}

func passing(status int) bool {
	return status == http.StatusRequestTimeout || status == http.StatusConflict ||
		status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
}

// problem is the "error" object that every provider's error body has.
type problem struct {
	Message string
	Code    any
	Details []struct{ RetryDelay string }
}

func readProblem(body []byte) problem {
	var reply struct{ Error problem }
	if _ = json.Unmarshal(body, &reply); reply.Error.Message == "" { // a proxy's page, say
		reply.Error.Message = string(body)
	}
	if _, isText := reply.Error.Code.(string); !isText {
		reply.Error.Code = ""
	}
	return reply.Error
}

func askedDelay(header http.Header, problem problem) (time.Duration, bool) {
	if millis, err := strconv.ParseUint(header.Get("Retry-After-Ms"), 10, 32); err == nil {
		return time.Duration(millis) * time.Millisecond, true
	}
	if delay, err := time.ParseDuration(header.Get("Retry-After") + "s"); err == nil {
		return delay, true
	}
	if at, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return time.Until(at), true
	}
	for _, detail := range problem.Details {
		if delay, err := time.ParseDuration(detail.RetryDelay); err == nil {
			return delay, true
		}
	}
	return 0, false
}
