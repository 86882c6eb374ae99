package secret

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// encodings lists the spellings that a value gets in addresses, markup, JSON and headers, and from the page's style.
func encodings(value string) []string {
	forms := []string{value, strings.TrimSpace(value), strings.Join(strings.Fields(value), " ")}
	if reachOf(value) == anywhere {
		forms = append(forms, strings.ToLower(value), strings.ToUpper(value))
	}
	const longLine = 16 // of a key in PEM, say, which a message may quote alone
	for line := range strings.Lines(value) {
		if line = strings.TrimSpace(line); len(line) >= longLine {
			forms = append(forms, line)
		}
	}
	if strings.ContainsFunc(value, func(r rune) bool { return !isAlphanumeric(r) }) {
		forms = slices.Concat(forms, percentForms(value), escapedForms(value))
	}
	forms = append(forms, binaryForms(value)...)
	slices.Sort(forms)
	return slices.Compact(forms)
}

// percentForms follows each of the encoders, which leave different characters alone.
func percentForms(value string) []string {
	query := url.QueryEscape(value)
	component := strings.NewReplacer("+", "%20", "%21", "!", "%27", "'", "%28", "(", "%29", ")", "%2A", "*").Replace(query)
	forms := []string{
		query, component, strings.ReplaceAll(query, "+", "%20"), url.PathEscape(value), url.User(value).String(),
		strings.NewReplacer("%2A", "*", "~", "%7E").Replace(query),             // a submitted form
		percentEncode(value, ` "<>'`), percentEncode(value, " \"<>`{}|\\^%[]"), // the address bar, and encodeURI
	}
	lower := []byte(query)
	for i, c := range lower {
		if c == '%' {
			copy(lower[i:], strings.ToLower(query[i:i+3]))
		}
	}
	return append(forms, string(lower), url.QueryEscape(query), url.QueryEscape(component))
}

func percentEncode(value, special string) string {
	var out strings.Builder
	for _, c := range []byte(value) {
		if c < ' ' || c > '~' || strings.IndexByte(special, c) >= 0 {
			fmt.Fprintf(&out, "%%%02X", c)
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

func escapedForms(value string) []string {
	inner := func(quoted string) string { return quoted[1 : len(quoted)-1] }
	marshalled, _ := json.Marshal(value)
	quoted := inner(strconv.Quote(value))
	var ascii strings.Builder
	for _, unit := range utf16.Encode([]rune(quoted)) {
		if unit > '~' {
			fmt.Fprintf(&ascii, `\u%04x`, unit)
		} else {
			ascii.WriteByte(byte(unit))
		}
	}
	forms := []string{
		inner(string(marshalled)), quoted, inner(strconv.Quote(quoted)), ascii.String(), strings.ReplaceAll(ascii.String(), "/", `\/`),
		strings.ReplaceAll(value, `"`, `\"`), strings.ReplaceAll(value, "'", "''"),
	}
	markup := html.EscapeString(value)
	for _, quotes := range [][2]string{{"&#34;", "&#39;"}, {"&quot;", "&#39;"}, {"&quot;", "&#x27;"}, {"&quot;", "&#039;"}, {"&quot;", "&apos;"}, {"&quot;", "'"}, {`"`, "'"}} {
		forms = append(forms, strings.ReplaceAll(strings.ReplaceAll(markup, "&#34;", quotes[0]), "&#39;", quotes[1]))
	}
	return forms
}

// binaryForms leaves out the spellings that are too short to be told from chance.
func binaryForms(value string) []string {
	const shortest = 6
	var forms []string
	if digits := hex.EncodeToString([]byte(value)); len(digits) > shortest {
		forms = append(forms, digits, strings.ToUpper(digits))
	}
	if whole := base64.StdEncoding.EncodeToString([]byte(value)); len(value) > 2 {
		forms = append(forms, whole)
	}
	// Inside longer base64 a value has three spellings, by its offset; their edges depend on the neighbours.
	for shift := range 3 {
		for _, encoding := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
			text := encoding.EncodeToString(append(make([]byte, shift), value...))
			if start, end := (shift*8+5)/6, (shift+len(value))*8/6; end-start >= shortest {
				forms = append(forms, text[start:end])
			}
		}
	}
	return forms
}
