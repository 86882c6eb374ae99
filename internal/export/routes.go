package export

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"sayso/internal/words"
)

// routeOf is the path of an address, or of its fragment if that is one, with its ids folded into ":id".
func routeOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	path := parsed.Path
	if route, _, _ := strings.Cut(strings.TrimPrefix(parsed.Fragment, "!"), "?"); strings.HasPrefix(route, "/") {
		path += route
	}
	segments := strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
	for i, segment := range segments {
		if isID(segment) {
			segments[i] = ":id"
		} else if kind := strings.TrimRight(segment, "0123456789"); kind != segment && len(kind) > 3 && !slices.Contains([]string{"oauth", "html", "base", "step"}, kind) {
			segments[i] = kind + "/:id" // issue7
		}
	}
	return strings.Join(segments, "/")
}

// isID reports whether a segment of a path is a number, a hash or a code, and not a word such as "v2" or "oauth2".
func isID(segment string) bool {
	digits := len(segment) - len(strings.Map(func(r rune) rune { return map[bool]rune{true: -1, false: r}[r >= '0' && r <= '9'] }, segment))
	return digits == len(segment) || digits >= 3 || strings.Contains(segment, "@")
}

// pageClass names a route's class after its last words: /shop/products/7/edit is EditProductPage.
func pageClass(address string) class {
	var named []string
	segments := strings.Split(routeOf(address), "/")
	for i, segment := range segments {
		segment, _, _ = strings.Cut(segment, ".")
		switch {
		case segment == ":id" && i == len(segments)-1:
			named = []string{words.Singular(lastOf(named)), "detail"}
		case slices.Contains([]string{"new", "add", "create", "edit", "change", "delete"}, segment):
			named = []string{segment, words.Singular(lastOf(named))}
		case segment != ":id" && len(segment) > 1 && segment != "index":
			named = append(named, segment)
		}
	}
	name := typeName(cmp.Or(strings.Join(named[max(0, len(named)-2):], " "), "home") + " page")
	return class{name: cmp.Or(map[string]string{"BasePage": "BaseRoutePage", "Page": "OtherPage"}[name], name)}
}

func lastOf(all []string) string { return strings.Join(all[max(0, len(all)-1):], "") }
