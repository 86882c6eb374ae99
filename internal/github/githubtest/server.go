// Package githubtest stands in for GitHub's issues and pull requests in tests, on a loopback port.
package githubtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"testing"
)

// What the stand-in serves, and to whom.
const (
	Owner      = "acme"
	Repository = Owner + "/shop"
	Token      = "stand-in-token"
)

// Item is an issue or, if it has a Head, a pull request.
type Item struct {
	Number      int
	Title, Body string
	Labels      []string
	State       string
	StateReason string `json:"state_reason"`
	Head, Base  string
	Comments    []string
}

// Server is one repository. Set its fields only between requests.
type Server struct {
	URL        string
	Remote     string // a bare git repository, in which the branches of a pull request must exist
	DropLabels bool   // as GitHub does for a token without push access
	// Meddle may answer a request in the server's place, and may call serve to have it carried out.
	Meddle func(w http.ResponseWriter, r *http.Request, serve http.Handler)

	mu    sync.Mutex
	items []*Item
}

// New starts a stand-in until the test ends. If GITHUB_OPENAPI names GitHub's OpenAPI description,
// every request and answer is checked against it.
func New(t testing.TB) *Server {
	if _, err := description(); err != nil {
		t.Fatal(err)
	}
	s := &Server{}
	routes := http.NewServeMux()
	for pattern, handle := range map[string]func(http.ResponseWriter, *http.Request) (int, any){
		"GET /issues": s.listIssues, "POST /issues": s.create, "PATCH /issues/{number}": s.update,
		"POST /issues/{number}/comments": s.comment, "GET /pulls": s.listPulls, "POST /pulls": s.create,
	} {
		var method, path string
		_, _ = fmt.Sscan(pattern, &method, &path)
		routes.HandleFunc(method+" /repos/"+Repository+path, s.answer(t, handle))
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.Meddle != nil {
			s.Meddle(w, r, routes)
		} else {
			routes.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Env is the environment that aims triage at the stand-in.
func (s *Server) Env() []string {
	return []string{
		"GITHUB_API_URL=" + s.URL, "GITHUB_SERVER_URL=" + s.URL, "GITHUB_REPOSITORY=" + Repository, "GITHUB_TOKEN=" + Token,
		"GITHUB_RUN_ID=7", "AGENT_INTER_REQUEST_DELAY_MS=0",
	}
}

// Add stores an item as if someone had opened it.
func (s *Server) Add(item Item) *Item {
	item.Number, item.State = len(s.items)+1, cmp.Or(item.State, "open")
	s.items = append(s.items, &item)
	return &item
}

// Items returns the issues and the pull requests, oldest first.
func (s *Server) Items() (issues, pulls []*Item) {
	for _, item := range s.items {
		if item.Head == "" {
			issues = append(issues, item)
		} else {
			pulls = append(pulls, item)
		}
	}
	return issues, pulls
}

type object = map[string]any

func refusal(status int, message string) (int, any) {
	return status, object{"message": message, "documentation_url": "/docs"}
}

func (s *Server) answer(t testing.TB, handle func(http.ResponseWriter, *http.Request) (int, any)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		sent, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(sent))
		status, value := refusal(http.StatusUnauthorized, "Bad credentials")
		if r.Header.Get("Authorization") == "Bearer "+Token {
			status, value = handle(w, r)
		}
		body, _ := json.Marshal(value)
		if err := conform(r, sent, status, body); err != nil {
			t.Errorf("%s %s does not fit GitHub's description: %v", r.Method, r.URL, err)
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = w.Write(body)
	}
}

func (s *Server) listIssues(w http.ResponseWriter, r *http.Request) (int, any) {
	label := r.FormValue("labels")
	return s.page(w, r, s.asIssue, func(item *Item) bool { return label == "" || slices.Contains(item.Labels, label) })
}

func (s *Server) listPulls(w http.ResponseWriter, r *http.Request) (int, any) {
	head := r.FormValue("head")
	return s.page(w, r, s.asPull, func(item *Item) bool { return item.Head != "" && (head == "" || head == Owner+":"+item.Head) })
}

func (s *Server) page(w http.ResponseWriter, r *http.Request, show func(*Item) object, fits func(*Item) bool) (int, any) {
	query := r.URL.Query()
	state, shown := cmp.Or(query.Get("state"), "open"), []object{}
	for _, item := range slices.Backward(s.items) {
		if fits(item) && (state == "all" || state == item.State) {
			shown = append(shown, show(item))
		}
	}
	page, _ := strconv.Atoi(cmp.Or(query.Get("page"), "1"))
	size, _ := strconv.Atoi(cmp.Or(query.Get("per_page"), "30"))
	size = min(size, 100)
	if page*size < len(shown) {
		query.Set("page", strconv.Itoa(page+1))
		w.Header().Set("Link", fmt.Sprintf(`<%s%s?%s>; rel="next"`, s.URL, r.URL.Path, query.Encode()))
	}
	return http.StatusOK, shown[min((page-1)*size, len(shown)):min(page*size, len(shown))]
}

func (s *Server) create(_ http.ResponseWriter, r *http.Request) (int, any) {
	var item Item
	if json.NewDecoder(r.Body).Decode(&item) != nil || len([]rune(item.Title)) > 256 || len([]rune(item.Body)) > 65536 {
		return refusal(http.StatusUnprocessableEntity, "Validation Failed")
	}
	if s.DropLabels {
		item.Labels = nil
	}
	if item.Head == "" {
		return http.StatusCreated, s.asIssue(s.Add(item))
	}
	isTaken := slices.ContainsFunc(s.items, func(other *Item) bool { return other.Head == item.Head && other.State == "open" })
	if isTaken || s.Remote != "" && exec.Command("git", "-C", s.Remote, "merge-base", "refs/heads/"+item.Head, "refs/heads/"+item.Base).Run() != nil {
		return refusal(http.StatusUnprocessableEntity, "Validation Failed")
	}
	return http.StatusCreated, s.asPull(s.Add(item))
}

func (s *Server) item(r *http.Request) *Item {
	number, _ := strconv.Atoi(r.PathValue("number"))
	return s.items[number-1]
}

func (s *Server) update(_ http.ResponseWriter, r *http.Request) (int, any) {
	_ = json.NewDecoder(r.Body).Decode(s.item(r))
	return http.StatusOK, s.asIssue(s.item(r))
}

func (s *Server) comment(_ http.ResponseWriter, r *http.Request) (int, any) {
	var comment struct{ Body string }
	_ = json.NewDecoder(r.Body).Decode(&comment)
	s.item(r).Comments = append(s.item(r).Comments, comment.Body)
	return http.StatusCreated, object{"id": 1, "body": comment.Body}
}

func (s *Server) show(item *Item, kind string) object {
	return object{
		"number": item.Number, "title": item.Title, "body": item.Body, "state": item.State,
		"html_url": fmt.Sprintf("%s/%s/%s/%d", s.URL, Repository, kind, item.Number),
	}
}

func (s *Server) asIssue(item *Item) object {
	issue := s.show(item, "issues")
	if item.StateReason != "" {
		issue["state_reason"] = item.StateReason
	}
	if item.Head != "" {
		issue["pull_request"] = object{"html_url": issue["html_url"]}
	}
	return issue
}

func (s *Server) asPull(item *Item) object {
	pull := s.show(item, "pull")
	pull["head"], pull["base"] = object{"ref": item.Head}, object{"ref": item.Base}
	return pull
}
