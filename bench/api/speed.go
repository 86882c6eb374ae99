package main

import (
	"crypto/rand"
	"embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"sayso/internal/files"
)

// twins is one test in each runner's language, with NUMBER where its copies differ.
//
//go:embed twins
var twins embed.FS

type runner struct {
	name, program string
	args          []string
	wall, cpu     []time.Duration
}

func speed(dir string) error {
	var shop shop
	server := httptest.NewServer(shop.handler())
	defer server.Close()
	if err := writeTwins(dir); err != nil {
		return err
	}
	n := strconv.Itoa(*workers)
	runners := []*runner{
		{name: "sayso", program: *sayso, args: []string{"run", "sayso", "--base-url", server.URL, "--parallel", n}},
		{name: "hurl", program: *hurl, args: []string{"--test", "--jobs", n, "--variable", "base=" + server.URL, "hurl"}},
		{name: "playwright", program: *playwright, args: []string{"test", "--fully-parallel", "--workers", n, "--reporter", "dot"}},
	}
	env := []string{"BASE_URL=" + server.URL, "TESTS=" + strconv.Itoa(*tests), "NODE_PATH=" + filepath.Dir(filepath.Dir(*playwright))}
	for round := range *rounds + 1 {
		for _, r := range runners {
			spent, err := measure(dir, env, r.program, r.args...)
			if err != nil {
				return err
			}
			if served := shop.served.Swap(0); served != int64(5**tests) {
				return fmt.Errorf("%s had %d requests served, not %d", r.name, served, 5**tests)
			}
			if round > 0 { // the first only warms caches
				r.wall, r.cpu = append(r.wall, spent.wall), append(r.cpu, spent.cpu)
			}
		}
	}
	fmt.Printf("%d tests of 5 requests, %d at once, median of %d rounds\n", *tests, *workers, *rounds)
	for _, r := range runners {
		fmt.Printf("%-10s  %.3f s  CPU %.3f s\n", r.name, median(r.wall), median(r.cpu))
	}
	fmt.Printf("playwright %.1f hurl %.2f\n", median(runners[2].wall)/median(runners[0].wall), median(runners[1].wall)/median(runners[0].wall))
	return nil
}

func median(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
}

// writeTwins writes a file for each test, as Hurl needs. Playwright gets one file, which is its fastest.
func writeTwins(dir string) error {
	for name, copies := range map[string]int{"sayso/order.txt": *tests, "hurl/order.hurl": *tests, "order.spec.ts": 1} {
		text, err := twins.ReadFile("twins/" + filepath.Base(name) + ".in")
		for i := 0; i < copies && err == nil; i++ {
			number := strconv.Itoa(i)
			path := filepath.Join(dir, strings.Replace(name, "order", "order"+number, 1))
			err = files.Write(path, []byte(strings.ReplaceAll(string(text), "NUMBER", number)), 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// shop is an API in which each request needs something from the reply before it.
type shop struct {
	tokens, orders sync.Map
	lastID, served atomic.Int64
}

type order struct {
	ID       int64  `json:"id"`
	Item     string `json:"item"`
	Quantity int    `json:"quantity"`
}

func (s *shop) handler() http.Handler {
	mux := http.NewServeMux()
	answer := func(w http.ResponseWriter, status int, body any) {
		s.served.Add(1)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body)
	}
	mux.HandleFunc("POST /login", func(w http.ResponseWriter, _ *http.Request) {
		token := rand.Text()
		s.tokens.Store("Bearer "+token, true)
		answer(w, http.StatusOK, map[string]string{"token": token})
	})
	mux.HandleFunc("/orders/{id...}", func(w http.ResponseWriter, r *http.Request) {
		_, loggedIn := s.tokens.Load(r.Header.Get("Authorization"))
		stored, found := s.orders.Load(r.PathValue("id"))
		current, _ := stored.(order)
		status := http.StatusOK
		if r.Method == http.MethodPost {
			current.ID, found, status = s.lastID.Add(1), true, http.StatusCreated
		}
		switch {
		case !loggedIn || !found || r.ContentLength > 0 && json.NewDecoder(r.Body).Decode(&current) != nil:
			http.Error(w, "bad request", http.StatusBadRequest)
		case r.Method == http.MethodDelete:
			s.orders.Delete(r.PathValue("id"))
			answer(w, http.StatusNoContent, nil)
		default:
			s.orders.Store(strconv.FormatInt(current.ID, 10), current)
			answer(w, status, current)
		}
	})
	return mux
}
