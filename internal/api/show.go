package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// How much of a value or a body is shown.
const (
	briefBytes = 120
	bodyBytes  = 2000
	bodyLines  = 24
	curlBytes  = 16 << 10
	// slack is kept past a cut until secrets are masked, so that none is cut in half and missed.
	slack = 16 << 10
)

// trimmed masks the secrets in a body and cuts it to limit bytes.
func (s *Session) trimmed(body []byte, limit int) string {
	head := body[:min(len(body), limit+slack)]
	if bytes.IndexByte(head, 0) >= 0 || len(head) == len(body) && !utf8.Valid(head) {
		return fmt.Sprintf("(%d bytes that are not text)", len(body))
	}
	content := maskFields(string(head))
	if len(body) <= limit {
		return content // the run's redactor will see all of it
	}
	content = s.Secrets.String(content)
	return strings.ToValidUTF8(content[:min(len(content), limit)], "") + "…"
}

func (s *Session) brief(value any) string {
	if digits, ok := value.(json.Number); ok && len(digits) <= briefBytes {
		return string(digits)
	}
	return s.trimmed([]byte(encode(value)), briefBytes)
}

// maskFields hides the strings under each key that names a secret, in JSON that may be cut short.
func maskFields(content string) string {
	var out strings.Builder
	out.Grow(len(content))
	depth, hiding := 0, -1 // the depth of the key whose value is being hidden
	for i := 0; i < len(content); i++ {
		switch c := content[i]; c {
		case '{', '[':
			depth++
		case '}', ']', ',':
			if depth == hiding {
				hiding = -1
			}
			if c != ',' {
				depth--
			}
		case '"':
			end := step.StringEnd(content, i)
			quoted := content[i:end]
			isKey := strings.HasPrefix(strings.TrimLeft(content[end:], " \t\r\n"), ":")
			if isKey && hiding < 0 && secret.IsName(quoted) {
				hiding = max(depth, 0)
			} else if !isKey && hiding >= 0 && quoted != `""` {
				quoted = `"` + secret.Mask + `"`
			}
			out.WriteString(quoted)
			i = end - 1
			continue
		}
		out.WriteByte(content[i])
	}
	return out.String()
}

// masked gives headers with their secrets hidden, but for the scheme of a credential and the names of cookies.
func masked(header http.Header) map[string]string {
	shown := make(map[string]string, len(header))
	for name, values := range header {
		value := strings.Join(values, ", ")
		switch name {
		case "Accept", "User-Agent", "Content-Type", "Content-Length", "Date":
		case "Cookie":
			value = maskCookies(strings.Split(value, ";"))
		case "Set-Cookie":
			value = maskCookies(values)
		case "Authorization":
			scheme, _, _ := strings.Cut(value, " ")
			if value = secret.Mask; scheme == "Bearer" || scheme == "Basic" {
				value = scheme + " " + secret.Mask
			}
		default:
			if secret.IsName(name) && value != "true" {
				value = secret.Mask
			}
		}
		shown[name] = value
	}
	return shown
}

func maskCookies(cookies []string) string {
	shown := make([]string, len(cookies))
	for i, cookie := range cookies {
		name, _, _ := strings.Cut(cookie, "=")
		shown[i] = strings.TrimSpace(name) + "=" + secret.Mask
	}
	return strings.Join(shown, "; ")
}

func (s *Session) log(r *request, answer *reply, err error, took result.Millis) {
	event := &result.Exchange{
		Request:        result.Request{Method: r.method, URL: r.url.String(), Type: "API", Duration: took},
		RequestHeaders: masked(r.sent), RequestBody: s.trimmed(r.body, bodyBytes),
	}
	if err != nil {
		event.Error = err.Error()
	}
	if answer != nil {
		event.Status, event.ResponseHeaders = answer.status, masked(answer.header)
		event.ResponseBody = s.trimmed(answer.utf8(), bodyBytes)
	}
	s.Log(event)
}

// show lays out a request, what there is of its reply, and a command that repeats it.
func (s *Session) show(r *request, answer *reply) string {
	lines := s.message("> ", r.method+" "+r.url.String(), r.sent, r.body)
	if answer != nil {
		lines = append(lines, s.message("< ", answer.statusText(), answer.header, answer.utf8())...)
		if answer.first != nil && answer.first != r {
			lines = slices.Insert(lines, 0, fmt.Sprintf("> %s %s was redirected to:", answer.first.method, answer.first.url))
			r = answer.first
		}
	}
	return strings.Join(append(lines, s.curl(r, answer != nil && answer.request != r)), "\n")
}

func (s *Session) message(mark, first string, header http.Header, body []byte) []string {
	lines := []string{first}
	shown := masked(header)
	for _, name := range slices.Sorted(maps.Keys(shown)) {
		if !slices.Contains([]string{"User-Agent", "Date", "Content-Length", "Connection", "Keep-Alive"}, name) {
			lines = append(lines, name+": "+s.trimmed([]byte(shown[name]), briefBytes))
		}
	}
	if len(body) > 0 {
		var indented bytes.Buffer
		size := len(body)
		if size > briefBytes && size < 1<<20 && json.Indent(&indented, body, "", "  ") == nil {
			body = indented.Bytes()
		}
		content := strings.Split(strings.TrimSpace(s.Secrets.String(s.trimmed(body, bodyBytes))), "\n")
		if len(content) > bodyLines || len(body) > bodyBytes {
			content = append(content[:min(len(content), bodyLines)], fmt.Sprintf("… (%d bytes in all)", size))
		}
		lines = slices.Concat(lines, []string{""}, content)
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(mark+line, " \r")
	}
	return append(lines, "")
}

func (s *Session) curl(r *request, follow bool) string {
	words := []string{"curl"}
	add := func(option, value string) {
		// Masked first: quoting would change a secret's spelling.
		words = append(words, option+"'"+strings.ReplaceAll(s.Secrets.String(value), "'", `'\''`)+"'")
	}
	switch {
	case r.method == http.MethodHead:
		words = append(words, "--head")
	case len(r.body) > 0 && r.method != http.MethodPost, len(r.body) == 0 && r.method != http.MethodGet:
		words = append(words, "-X", r.method)
	}
	if follow {
		words = append(words, "-L")
	}
	if strings.ContainsAny(r.url.String(), "[]") {
		words = append(words, "--globoff")
	}
	add("", r.url.String())
	shown := masked(r.sent)
	for _, name := range slices.Sorted(maps.Keys(shown)) {
		if shown[name] != "sayso" && (name != "Content-Type" || !r.isMultipart()) {
			add("-H ", name+": "+shown[name])
		}
	}
	switch {
	case r.isMultipart():
		for _, f := range r.fields {
			if f.kind == step.AttachedFile {
				add("-F ", f.name+"=@"+files.Shown(f.value))
			} else {
				add("--form-string ", f.name+"="+f.value)
			}
		}
	case r.file != "":
		add("--data-binary ", "@"+files.Shown(r.file))
	case len(r.body) > 0:
		var compact bytes.Buffer
		body := r.body
		if json.Compact(&compact, body) == nil {
			body = compact.Bytes()
		}
		add("--data-raw ", s.trimmed(body, curlBytes))
	}
	return strings.Join(words, " ")
}
