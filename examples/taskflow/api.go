package taskflow

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"time"
)

const slowReply = 3 * time.Second

// delayed holds back the replies to changes under SlowNetwork. The changes still happen in the order sent.
func (a *app) delayed(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if a.modeOf(r) != SlowNetwork || r.Method == http.MethodGet || !strings.HasPrefix(r.URL.Path, "/api/tasks") {
			next.ServeHTTP(w, r)
			return
		}
		held := httptest.NewRecorder()
		next.ServeHTTP(held, r)
		select {
		case <-time.After(slowReply):
		case <-r.Context().Done():
		}
		maps.Copy(w.Header(), held.Header())
		w.WriteHeader(held.Code)
		_, _ = held.Body.WriteTo(w)
	}
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

func refuse(w http.ResponseWriter, r request, status int, reason string) {
	reply(w, status, map[string]string{"error": r.Say(reason)})
}

// decode reads the request's body, or refuses the request and reports false.
func decode(w http.ResponseWriter, r request, into any) bool {
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<20)).Decode(into)
	if err != nil {
		refuse(w, r, http.StatusBadRequest, err.Error())
	}
	return err == nil
}

func authorised(next handler) handler {
	return func(w http.ResponseWriter, r request) {
		if r.user == nil {
			refuse(w, r, http.StatusUnauthorized, "Sign in first")
			return
		}
		next(w, r)
	}
}

func apiLogIn(w http.ResponseWriter, r request) {
	var sent struct{ Email, Password string }
	if !decode(w, r, &sent) {
		return
	}
	if !r.signIn(sent.Email, sent.Password) {
		refuse(w, r, http.StatusUnauthorized, "Invalid credentials")
		return
	}
	reply(w, http.StatusOK, map[string]string{"name": r.user.Name})
}

func listTasks(w http.ResponseWriter, r request) {
	reply(w, http.StatusOK, append([]task{}, r.user.Tasks...))
}

func addTask(w http.ResponseWriter, r request) {
	var sent task
	if !decode(w, r, &sent) {
		return
	}
	title := strings.TrimSpace(sent.Title)
	if r.mode == LogicBug {
		title = ""
	} else if title == "" {
		refuse(w, r, http.StatusUnprocessableEntity, "A task needs a title")
		return
	}
	r.lastID++
	added := task{ID: r.lastID, Title: title}
	r.user.Tasks = append(r.user.Tasks, added)
	reply(w, http.StatusCreated, added)
}

func tickTask(w http.ResponseWriter, r request) {
	var sent task
	if at := findTask(w, r); at >= 0 && decode(w, r, &sent) {
		r.user.Tasks[at].Done = sent.Done
		reply(w, http.StatusOK, r.user.Tasks[at])
	}
}

func deleteTask(w http.ResponseWriter, r request) {
	if at := findTask(w, r); at >= 0 {
		r.user.Tasks = slices.Delete(r.user.Tasks, at, at+1)
		w.WriteHeader(http.StatusNoContent)
	}
}

// findTask returns the index of the task in the path, or refuses the request and returns -1.
func findTask(w http.ResponseWriter, r request) int {
	at := slices.IndexFunc(r.user.Tasks, func(t task) bool { return strconv.Itoa(t.ID) == r.PathValue("id") })
	if at < 0 {
		refuse(w, r, http.StatusNotFound, "No such task")
	}
	return at
}
