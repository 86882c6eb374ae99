package taskflow

import (
	"crypto/rand"
	"net/http"
	"sync"
)

const (
	visitCookie = "taskflow_session"
	maxVisits   = 1000 // the oldest is forgotten
)

// visit is one visitor's copy of the app's data.
type visit struct {
	sync.Mutex
	accounts map[string]*account
	user     *account // nil until someone signs in
	lastID   int
}

type account struct {
	Name, Email string
	password    string
	Tasks       []task
}

type task struct {
	ID    int    `json:"id"`
	Title string `json:"title"`
	Done  bool   `json:"done"`
}

type visits struct {
	mu    sync.Mutex
	byID  map[string]*visit
	order []string
}

// of returns the visit that the request's cookie names, or starts one.
func (v *visits) of(w http.ResponseWriter, r *http.Request) *visit {
	v.mu.Lock()
	defer v.mu.Unlock()
	if known := v.byID[cookie(r, visitCookie)]; known != nil {
		return known
	}
	if v.byID == nil {
		v.byID = map[string]*visit{}
	}
	if len(v.order) == maxVisits {
		delete(v.byID, v.order[0])
		v.order = v.order[1:]
	}
	id := rand.Text()
	v.order = append(v.order, id)
	v.byID[id] = &visit{accounts: map[string]*account{Email: {Name: "Test User", Email: Email, password: Password}}}
	setCookie(w, visitCookie, id)
	return v.byID[id]
}

// signIn reports whether the credentials were accepted.
func (r request) signIn(email, password string) bool {
	account := r.accounts[email]
	if account == nil || account.password != password || r.mode == AuthBreak {
		return false
	}
	r.user = account
	return true
}
