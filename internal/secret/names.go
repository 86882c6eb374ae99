package secret

import (
	"net/url"
	"slices"
	"strings"

	"sayso/internal/words"
)

// IsName reports whether a variable, header, column or parameter of this name holds a secret.
func IsName(name string) bool {
	parts := words.SplitName(name)
	if len(parts) == 0 {
		return false
	}
	// passwordError and tokenUrl are about a secret, and hold none.
	about := []string{"error", "message", "label", "hint", "url", "path", "file", "length", "type", "count", "name", "field", "rule", "strength"}
	if slices.Contains(about, parts[len(parts)-1]) {
		return false
	}
	joined := strings.Join(parts, "")
	for _, mark := range []string{"password", "passwd", "passphrase", "passcode", "apikey", "accesskey", "privatekey", "credential", "authorization", "sessionid"} {
		if strings.Contains(joined, mark) {
			return true
		}
	}
	return slices.ContainsFunc(parts, func(part string) bool {
		part = strings.TrimRight(part, "0123456789")
		return strings.HasSuffix(part, "token") || strings.HasSuffix(part, "secret") ||
			slices.Contains([]string{"pwd", "pw", "pass", "pin", "otp", "totp", "jwt", "cookie", "auth", "bearer", "cvv", "cvc"}, part)
	})
}

// AddFromURL registers the password in an address, and the values of its secret parameters.
func (r *Redactor) AddFromURL(address string) {
	parsed, err := url.Parse(address)
	if err != nil {
		return
	}
	if password, ok := parsed.User.Password(); ok {
		r.Add(password)
	}
	for name, values := range parsed.Query() {
		if IsName(name) {
			r.Add(values[0])
		}
	}
}
