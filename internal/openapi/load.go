// Package openapi reads Swagger 2 and OpenAPI 3 descriptions, finds the schema of a reply, and writes tests.
//
// A description stays a plain tree whose references are followed on demand. So numbers keep their digits,
// the size of a description costs one parse, and a flaw in one operation does not stop the others.
package openapi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on one description, with the files that it refers to.
const (
	maxBytes     = 128 << 20
	maxFiles     = 5000
	fetchTimeout = 30 * time.Second
)

// filesKey is the entry of the root under which the other files are mounted, so that every $ref is local.
const filesKey = "x-sayso-files"

// Document is an API description or a JSON Schema. It is safe for concurrent use.
type Document struct {
	Source string
	root   object
	url    *url.URL         // where it was fetched from; nil for a file
	broken map[string]error // why a $ref to another file could not be loaded
	// Operations are in order of path, then of method.
	Operations []*Operation
}

// IsURL reports whether a source is fetched, not read from a file.
func IsURL(source string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(source), "://")
	return found && (scheme == "http" || scheme == "https")
}

// Load reads an API description from a file or, through transport, from a URL.
func Load(ctx context.Context, source string, transport http.RoundTripper) (*Document, error) {
	doc, err := LoadSchema(ctx, source, transport)
	if err != nil {
		return nil, err
	}
	switch version := doc.version(); {
	case version == "":
		return nil, fmt.Errorf(`%s: not an API description: it has no "openapi" or "swagger" entry`, source)
	case version[0] != '2' && version[0] != '3':
		return nil, fmt.Errorf("%s: version %s is not supported, only Swagger 2 and OpenAPI 3", source, version)
	}
	if err := doc.findOperations(); err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return doc, nil
}

// LoadSchema reads a JSON or YAML object with the files that it refers to.
func LoadSchema(ctx context.Context, source string, transport http.RoundTripper) (*Document, error) {
	doc := &Document{Source: source, broken: map[string]error{}}
	l := &loader{doc: doc, transport: transport, mounts: map[string]string{}, files: object{}, room: maxBytes}
	place := &url.URL{Path: filepath.ToSlash(filepath.Clean(source))}
	if IsURL(source) {
		var err error
		if place, err = url.Parse(source); err != nil {
			return nil, err
		}
		doc.url = place
	}
	tree, err := l.read(ctx, place)
	if err != nil {
		return nil, err
	}
	if doc.root = asObject(tree); doc.root == nil {
		return nil, fmt.Errorf("%s: expected a JSON or YAML object", source)
	}
	l.mounts[place.String()] = "#"
	l.link(ctx, tree, place)
	if len(l.files) > 0 {
		doc.root[filesKey] = map[string]any(l.files)
	}
	return doc, nil
}

type loader struct {
	doc       *Document
	transport http.RoundTripper
	mounts    map[string]string // a file's place, and the pointer to its tree
	files     object
	room      int // bytes left
}

// link rewrites each $ref in a file's tree to a pointer from the root, loading the files that they name.
func (l *loader) link(ctx context.Context, tree any, place *url.URL) {
	switch node := tree.(type) {
	case []any:
		for _, item := range node {
			l.link(ctx, item, place)
		}
	case map[string]any:
		for key, value := range node {
			if ref, ok := value.(string); ok && key == "$ref" {
				node[key] = l.localise(ctx, ref, place)
			} else {
				l.link(ctx, value, place)
			}
		}
	}
}

// localise keeps a failure for when the reference is followed: "$ref" may be only a word in an example.
func (l *loader) localise(ctx context.Context, ref string, place *url.URL) string {
	file, pointer, _ := strings.Cut(ref, "#")
	if file == "" {
		return l.mounts[place.String()] + pointer
	}
	mount, err := l.mount(ctx, file, place)
	if err != nil {
		l.doc.broken[ref] = err
		return ref
	}
	return mount + pointer
}

func (l *loader) mount(ctx context.Context, file string, from *url.URL) (string, error) {
	place, err := l.locate(file, from)
	if err != nil {
		return "", err
	}
	if mount, known := l.mounts[place.String()]; known {
		return mount, nil
	}
	if len(l.mounts) >= maxFiles {
		return "", fmt.Errorf("more than the limit of %d files", maxFiles)
	}
	tree, err := l.read(ctx, place)
	if err != nil {
		return "", err
	}
	name := strconv.Itoa(len(l.files))
	l.files[name] = tree
	delete(asObject(tree), "$id") // it would move the base of the rewritten references
	l.mounts[place.String()] = "#/" + filesKey + "/" + name
	l.link(ctx, tree, place)
	return l.mounts[place.String()], nil
}

// locate keeps a fetched description to its own origin, and a local one to the disk.
func (l *loader) locate(file string, from *url.URL) (*url.URL, error) {
	place, err := url.Parse(file)
	switch {
	case err != nil:
		return nil, err
	case l.doc.url != nil:
		if place = from.ResolveReference(place); !sameOrigin(place, l.doc.url) {
			return nil, errors.New("a fetched description may refer only to its own origin")
		}
		return place, nil
	case place.Scheme != "" || place.Host != "":
		return nil, errors.New("a file may refer only to other files; save a copy beside it")
	case strings.HasPrefix(place.Path, "/"):
		return place, nil
	}
	return &url.URL{Path: filepath.ToSlash(filepath.Join(filepath.Dir(from.Path), place.Path))}, nil
}

func sameOrigin(a, b *url.URL) bool { return a.Scheme == b.Scheme && strings.EqualFold(a.Host, b.Host) }

func (l *loader) read(ctx context.Context, place *url.URL) (any, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	name := place.Path
	if l.doc.url != nil {
		name = place.Redacted()
	}
	stream, err := l.open(ctx, place)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(stream, int64(l.room)+1), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if l.room -= len(data); l.room < 0 {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB", name, maxBytes>>20)
	}
	return parse(name, data)
}

func (l *loader) open(ctx context.Context, place *url.URL) (io.ReadCloser, error) {
	if l.doc.url == nil {
		return os.Open(place.Path)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, place.String(), nil)
	if err != nil {
		return nil, err
	}
	client := http.Client{Transport: l.transport, CheckRedirect: l.checkRedirect}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, fmt.Errorf("%s: the server answered %s", place.Redacted(), response.Status)
	}
	if l.doc.root == nil {
		*place = *response.Request.URL // references are relative to where the description really is
	}
	return response.Body, nil
}

// checkRedirect lets the address that the user gave lead anywhere, but not one that the description gave.
func (l *loader) checkRedirect(next *http.Request, via []*http.Request) error {
	if len(via) >= 10 {
		return errors.New("more than 10 redirects")
	}
	if l.doc.root != nil && !sameOrigin(next.URL, l.doc.url) {
		return errors.New("a fetched description may refer only to its own origin")
	}
	return nil
}
