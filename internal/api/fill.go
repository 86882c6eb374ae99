package api

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"

	"sayso/internal/openapi"
	"sayso/internal/result"
	"sayso/internal/step"
)

// escaper spells a variable's value for its place, given all that comes before it.
type escaper func(before, name, value string) (string, error)

// fill puts the variables into a value. With no escaper they go in as they are.
func (s *Session) fill(value step.Value, escape escaper) (string, error) {
	var out strings.Builder
	for _, part := range value {
		filled := part.Text
		var err error
		switch part.Kind {
		case step.Secret:
			s.Secrets.Add(filled)
		case step.Variable:
			if filled, err = s.Lookup(part.Text); err == nil && escape != nil {
				filled, err = escape(out.String(), part.Text, filled)
			}
		}
		if err != nil {
			return "", err
		}
		out.WriteString(filled)
	}
	return out.String(), nil
}

func always(escape func(string) string) escaper {
	return func(_, _, value string) (string, error) { return escape(value), nil }
}

// inJSON escapes for JSON and JSONPath. Between quotes a variable is text; elsewhere it is one whole value.
func (s *Session) inJSON() escaper {
	var quote byte
	scanned := 0
	return func(before, name, value string) (string, error) {
		for ; scanned < len(before); scanned++ {
			switch c := before[scanned]; {
			case quote != 0 && c == '\\':
				scanned++
			case c == quote:
				quote = 0
			case quote == 0 && (c == '"' || c == '\''):
				quote = c
			}
		}
		if quote == 0 {
			return s.jsonValue(name, value), nil
		}
		escaped := jsonString(value)
		if escaped = escaped[1 : len(escaped)-1]; quote == '\'' {
			escaped = strings.NewReplacer(`\\`, `\\`, `\"`, `"`, `'`, `\'`).Replace(escaped)
		}
		return escaped, nil
	}
}

// jsonValue keeps the type that a variable had in a reply. Any other is JSON if it reads as JSON, and else a string.
func (s *Session) jsonValue(name, value string) string {
	if original, isText := s.extracted[name].(string); isText && original == value || !json.Valid([]byte(value)) {
		return jsonString(value)
	}
	return value
}

func jsonString(value string) string {
	quoted, _ := json.Marshal(value) // a string always encodes
	return string(quoted)
}

func (s *Session) fillJSON(value step.Value) (string, any, error) {
	filled, err := s.fill(value, s.inJSON())
	if err != nil {
		return "", nil, err
	}
	tree, err := openapi.DecodeJSON([]byte(filled))
	if err != nil {
		return "", nil, fmt.Errorf("with its variables filled in, this is not valid JSON: %w", err)
	}
	return filled, tree, nil
}

// inURL escapes for the part of the address in which the variable stands. One that begins it is an address itself.
func inURL(before, name, value string) (string, error) {
	_, afterScheme, absolute := strings.Cut(before, "://")
	inHost := absolute && !strings.Contains(afterScheme, "/")
	switch {
	case before == "":
		return value, nil
	case strings.ContainsAny(before, "?#"):
		return strings.ReplaceAll(url.QueryEscape(value), "+", "%20"), nil
	case strings.HasPrefix(value, "/") && !strings.ContainsAny(before[len(before)-1:], "/=-_.:"):
		return value, nil // {{apiBaseUrl}}{{path}}
	case inHost && strings.HasSuffix(before, ":") && strings.Trim(value, "0123456789") != "":
		return url.QueryEscape(value), nil // a password before the host
	case inHost && !strings.ContainsAny(value, "/?#@\\"):
		return value, nil
	case inHost:
		return "", fmt.Errorf("{{%s}} is %q, which cannot be part of a host's name", name, value)
	case value == "" && strings.HasSuffix(before, "/"), value == ".", value == "..":
		return "", fmt.Errorf("{{%s}} is %q, which would make this the address of something else", name, value)
	}
	return url.PathEscape(value), nil
}

// address fills in a request's URL, and puts the base URL before a relative one.
func (s *Session) address(value step.Value) (*url.URL, error) {
	address, err := s.fill(value, inURL)
	if err != nil {
		return nil, err
	}
	if scheme, _, absolute := strings.Cut(address, "://"); !absolute || strings.ContainsAny(scheme, "/?") {
		if s.base() == "" {
			return nil, withNext(result.Fail(result.Environment, "%s has no host, and no base URL is set", address),
				"Pass --base-url, set apiBaseUrl in the environment's file, or add a line: @baseUrl https://…")
		}
		address = join(s.base(), address)
	}
	target, err := url.Parse(address)
	switch {
	case err != nil:
		return nil, err
	case target.Host == "" || target.Scheme != "http" && target.Scheme != "https":
		return nil, fmt.Errorf("%s is not an http or https address", target.Redacted())
	}
	for _, part := range value {
		literal, _, _ := strings.Cut(part.Text, "?")
		if _, rest, found := strings.Cut(literal, "/{"); found && part.Kind == step.Literal && strings.Contains(rest, "}") {
			name, _, _ := strings.Cut(rest, "}")
			return nil, withNext(result.Fail(result.Environment, "{%s} in the address has no value", name), "A variable is written {{%s}}.", name)
		}
	}
	target.Fragment, target.RawQuery = "", escapeQuery(target.RawQuery)
	return target, nil
}

// join appends a path to the base URL, unless it begins with the base's own path already.
func join(base, path string) string {
	base, path = strings.TrimRight(base, "/"), "/"+strings.TrimLeft(path, "/")
	if parsed, err := url.Parse(base); err == nil {
		if rest, repeated := strings.CutPrefix(path, parsed.EscapedPath()); repeated && (rest == "" || rest[0] == '/' || rest[0] == '?') {
			return base + rest
		}
	}
	return base + path
}

// escapeQuery encodes what may not stand in a query, and leaves alone what is encoded already.
func escapeQuery(query string) string {
	var out strings.Builder
	for i := range len(query) {
		c := query[i]
		stray := false
		if c == '%' {
			_, err := url.QueryUnescape(query[i:min(i+3, len(query))])
			stray = err != nil
		}
		if stray || c <= ' ' || c >= 0x7f || strings.IndexByte("\"<>\\^`{|}", c) >= 0 {
			fmt.Fprintf(&out, "%%%02X", c)
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

func origin(address *url.URL) string {
	host := strings.ToLower(address.Host)
	if address.Scheme == "https" {
		return "https://" + strings.TrimSuffix(host, ":443")
	}
	return address.Scheme + "://" + strings.TrimSuffix(host, ":80")
}

func originOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return ""
	}
	return origin(parsed)
}
