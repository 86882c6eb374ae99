package locate

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/publicsuffix"

	"sayso/internal/element"
	"sayso/internal/words"
)

const (
	maxClasses    = 6
	maxPathLevels = 8
	// anyNumber stands where a name or an address has a number or a generated part, which may differ in the next run.
	anyNumber = "*"
)

// MarkupOf is the part of a fingerprint that comes from an element's own attributes, on the page at pageURL.
func MarkupOf(attrs element.Attrs, pageURL string) element.Fingerprint {
	return element.Fingerprint{
		Type: attrs.Type, ID: StableName(attrs.ID), TestID: StableName(attrs.TestID), Field: StableName(attrs.FieldName),
		Controls: StableName(attrs.Controls), Class: stableClasses(attrs.Class), Href: stableAddress(attrs.Href, pageURL),
	}
}

// StableName is an id without its numbers and generated parts, or "" if no word is left.
func StableName(id string) string {
	stable := mapPieces(id, func(piece string) string {
		if looksGenerated(piece) {
			return anyNumber
		}
		if word := strings.TrimRight(piece, "0123456789"); word != piece {
			return word + anyNumber
		}
		return piece
	})
	if stable != id && !slices.ContainsFunc(markupWords(stable), func(word string) bool { return len(word) > 2 }) {
		return ""
	}
	return stable
}

// mapPieces changes each run of letters and digits in text.
func mapPieces(text string, change func(string) string) string {
	var out strings.Builder
	for text != "" {
		start := strings.IndexFunc(text, isAlphanumeric)
		if start < 0 {
			break
		}
		size := strings.IndexFunc(text[start:]+" ", func(r rune) bool { return !isAlphanumeric(r) })
		out.WriteString(text[:start] + change(text[start:start+size]))
		text = text[start+size:]
	}
	return out.String() + text
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// looksGenerated tells a hash from a word: it has a letter after a digit, short bursts of case, or no way to be said.
func looksGenerated(piece string) bool {
	if strings.ContainsAny(strings.TrimRight(piece, "0123456789"), "0123456789") {
		return true
	}
	humps := markupWords(piece)
	if len(humps) > 1 && len(piece) < 3*len(humps)+1 && len(piece) > 4 {
		return true
	}
	return slices.ContainsFunc(humps, func(hump string) bool {
		consonants := strings.FieldsFunc(hump, func(r rune) bool { return r > unicode.MaxASCII || strings.ContainsRune("aeiouy", r) })
		return slices.ContainsFunc(consonants, func(run string) bool { return len(run) > 4 })
	})
}

// markupWords splits a name such as addToCart or btn-2 into lower-case words, leaving out its numbers.
func markupWords(name string) []string {
	return words.SplitName(strings.Join(strings.FieldsFunc(name, unicode.IsDigit), " "))
}

// stableClasses drops the classes that are generated or that show a passing state.
func stableClasses(classes string) string {
	var kept []string
	for class := range strings.FieldsSeq(strings.ReplaceAll(classes, "=", "")) {
		if source, hash, built := strings.Cut(class, "__"); built && StableName(hash) != hash {
			class = source
		}
		styled := strings.HasPrefix(class, "css-") || strings.HasPrefix(class, "sc-")
		if len(class) > 2 && !styled && StableName(class) == class && !slices.ContainsFunc(markupWords(class), isStateWord) {
			kept = append(kept, class)
		}
	}
	return strings.Join(kept[:min(len(kept), maxClasses)], " ")
}

func isStateWord(word string) bool {
	switch word {
	case "active", "focus", "focused", "hover", "hovered", "selected", "checked", "current", "disabled", "loading", "loaded",
		"dirty", "pristine", "touched", "untouched", "valid", "invalid", "empty", "filled", "expanded", "collapsed", "visible":
		return true
	}
	return false
}

// stableAddress is where a link leads, without its host. Another site is known by its name alone: "wikipedia:/wiki/Tea".
func stableAddress(href, pageURL string) string {
	link, err := url.Parse(strings.TrimSpace(href))
	if err != nil || link.Scheme != "" && link.Scheme != "http" && link.Scheme != "https" || link.User != nil {
		return ""
	}
	address := stableParts(link.Path)
	if link.Host != "" {
		address = cmp.Or(address, "/")
		if page, err := url.Parse(pageURL); err == nil && siteName(page) != siteName(link) && siteName(link) != "" {
			address = siteName(link) + ":" + address
		}
	}
	var query []string
	for pair := range strings.SplitSeq(link.RawQuery, "&") {
		if key, value, _ := strings.Cut(pair, "="); len(value) > 20 || strings.Contains(value, "%") || isCredentialKey(key) {
			pair = key + "=" + anyNumber
		}
		if pair != "" {
			query = append(query, stableParts(pair))
		}
	}
	if len(query) > 0 {
		address += "?" + strings.Join(query, "&")
	}
	if link.Fragment != "" {
		fragment, _, _ := strings.Cut(link.Fragment, "=")
		address += "#" + stableParts(fragment)
	}
	return address
}

func isCredentialKey(key string) bool {
	return slices.ContainsFunc([]string{"token", "key", "secret", "sig", "session", "sid", "auth", "code", "pass", "csrf"},
		func(part string) bool { return strings.Contains(strings.ToLower(key), part) })
}

func stableParts(text string) string {
	return mapPieces(text, func(piece string) string {
		if looksGenerated(piece) || strings.ContainsFunc(piece, unicode.IsDigit) {
			return anyNumber
		}
		return piece
	})
}

// siteName is "wikipedia" for en.wikipedia.org, and "" for a local or numeric host.
func siteName(address *url.URL) string {
	host := address.Hostname()
	suffix, public := publicsuffix.PublicSuffix(host)
	if !public {
		return ""
	}
	host = strings.TrimSuffix(host, "."+suffix)
	return host[strings.LastIndex(host, ".")+1:]
}

// markOf is the one piece of markup by which an element is known as a neighbour.
func markOf(f element.Fingerprint) string {
	for _, mark := range []string{f.TestID, f.ID, f.Field, f.Controls} {
		if mark != "" && !strings.Contains(mark, anyNumber) {
			return mark
		}
	}
	return ""
}

// PathOf joins the last levels of an element's path, each a tag or a tag with its rank, such as "li[2]".
func PathOf(levels []string) string {
	return strings.Join(levels[max(0, len(levels)-maxPathLevels):], "/")
}

// AreaOf says which part of the page an element's ancestors put it in, from their tags, roles and ids, outermost first.
func AreaOf(ancestors string) string {
	for _, word := range markupWords(ancestors) {
		switch word {
		case "dialog", "alertdialog":
			return "dialog"
		case "footer", "contentinfo":
			return "footer"
		case "header", "banner", "nav", "navbar", "navigation":
			return "header"
		}
	}
	return ""
}
