package taskflow

import (
	"html/template"
	"log"
	"net/http"
	"strings"
	"sync"
)

const minPassword = 8

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(assets, "pages/*.html"))
})

// page is what a template sees.
type page struct {
	request
	Error, Notice string
}

// User is the account that is signed in, if any.
func (p page) User() *account { return p.user }

// Mode is the visitor's mode.
func (p page) Mode() Mode { return p.mode }

// Modes are the modes to choose from.
func (page) Modes() []Mode { return Modes }

// ID is an id, class or test id as the mode spells it.
func (p page) ID(name string) string {
	if p.mode == SelectorChange {
		return name + "-v2"
	}
	return name
}

func (p page) render(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if err := templates().ExecuteTemplate(w, name+".html", p); err != nil {
		log.Print(err)
	}
}

func show(name string) handler {
	return func(w http.ResponseWriter, r request) { page{request: r}.render(w, name) }
}

func redirect(w http.ResponseWriter, r request, path string) {
	http.Redirect(w, r.Request, path, http.StatusSeeOther)
}

func signedIn(next handler) handler {
	return func(w http.ResponseWriter, r request) {
		if r.user == nil {
			redirect(w, r, "/login")
			return
		}
		next(w, r)
	}
}

func logIn(w http.ResponseWriter, r request) {
	if !r.signIn(r.PostFormValue("email"), r.PostFormValue("password")) {
		page{request: r, Error: "Invalid credentials"}.render(w, "login")
		return
	}
	redirect(w, r, "/dashboard")
}

func logOut(w http.ResponseWriter, r request) {
	r.user = nil
	redirect(w, r, "/login")
}

func register(w http.ResponseWriter, r request) {
	joined := &account{
		Name:     strings.TrimSpace(r.PostFormValue("name")),
		Email:    strings.TrimSpace(r.PostFormValue("email")),
		password: r.PostFormValue("password"),
	}
	var problem string
	switch {
	case joined.Name == "" || joined.Email == "":
		problem = "All fields are required"
	case len(joined.password) < minPassword:
		problem = "Use at least 8 characters for the password"
	case r.accounts[joined.Email] != nil:
		problem = "That email is already registered"
	default:
		r.accounts[joined.Email], r.user = joined, joined
		redirect(w, r, "/dashboard")
		return
	}
	page{request: r, Error: problem}.render(w, "register")
}

func saveProfile(w http.ResponseWriter, r request) {
	name := strings.TrimSpace(r.PostFormValue("name"))
	if name == "" {
		page{request: r, Error: "A display name is required"}.render(w, "profile")
		return
	}
	r.user.Name = name
	page{request: r, Notice: "Profile updated"}.render(w, "profile")
}
