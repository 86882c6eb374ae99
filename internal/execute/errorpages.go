package execute

import (
	"fmt"
	"net/http"

	"sayso/internal/browser"
	"sayso/internal/result"
)

// errorPages keeps a test from passing on a page that the server marked as an error, unless the test expects it.
type errorPages struct {
	opened       int // the document that the last Open came to
	acknowledged int // the last document on which something was done or seen
}

// noteDocument fails a step that finds itself on the browser's own error page.
func (s *Session) noteDocument() error {
	if document := s.page.Document(); document.Error != "" && document.Status == 0 {
		return result.Fail(result.Environment, "cannot load %s: %s", document.URL, document.Error)
	}
	return nil
}

func (s *Session) acknowledge(document int) { s.acknowledged = document }

// unanswered fails if the page is an error that no step has expected. A form may well answer 422, so a status
// below 500 counts only for a page that a step opened by its address.
func (s *Session) unanswered() error {
	document := s.page.Document()
	if document.Serial == s.acknowledged || document.Status < 400 || document.Status < 500 && document.Serial != s.opened {
		return nil
	}
	failure := result.Fail(result.Environment, "%s", describeStatus(document))
	failure.Next = `If that is expected, check for what the error page says, as in: I should see "Not found"`
	return failure
}

func describeStatus(document browser.Document) string {
	return fmt.Sprintf("the server answered %d %s for %s", document.Status, http.StatusText(document.Status), document.URL)
}
