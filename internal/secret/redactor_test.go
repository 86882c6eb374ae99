package secret

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func masking(secrets ...string) *Redactor {
	r := new(Redactor)
	for _, value := range secrets {
		r.Add(value)
	}
	return r
}

func TestMasksWhereTheSecretIsMeant(t *testing.T) {
	for _, c := range []struct{ secret, text, want string }{
		{"hunter2", "xhunter2y HUNTER2", "x••••y ••••"},
		{"p@ss w(rd)!", "?a=p%40ss%20w(rd)!&b=p%40ss+w%28rd%29%21", "?a=••••&b=••••"},
		{`it's<b>"é"/`, `it&#x27;s&lt;b&gt;&quot;é&quot;/ it's<b>\"\u00e9\"\/`, "•••• ••••"},
		{"correct-horse-battery", `found "correct-horse…"`, `found "••••…"`},
		{"sunshine", "Wrong: sunshine; sunshines, a%20sunshine", "Wrong: ••••; sunshines, a%20••••"},
		{"4711", "PIN 4711, order 147110", "PIN ••••, order 147110"},
		{"xq7", "no user xq7 here", "no user •••• here"},
		{"admin", `Open /admin/users as admin, with password admin or "admin"`, `Open /admin/users as ••••, with password •••• or "••••"`},
		{"admin", "http://admin:admin@host/admin?password=admin&tab=admin", "http://••••:••••@host/admin?password=••••&tab=admin"},
		{"password", `Fill the password field: {"password":"password"}`, `Fill the password field: {"password":"••••"}`},
		{"password", `Log in with password password`, `Log in with password ••••`},
		{"test", "1 test passed in tests/test.txt", "1 test passed in tests/test.txt"},
		{"1", `login.txt:1: 1 of 11 failed; Type 1 into PIN; pin=1; found "1"`, `login.txt:1: 1 of 11 failed; Type •••• into PIN; pin=••••; found "••••"`},
		{"a", "a", "••••"},
		{"a", "Log in as a user with a name", "Log in as a user with a name"},
	} {
		if got := masking(c.secret).String(c.text); got != c.want {
			t.Errorf("secret %q:\n got %s\nwant %s", c.secret, got, c.want)
		}
	}
}

func TestOverlappingSecretsLeaveNothing(t *testing.T) {
	if got := masking("abc-123-def", "def-456-ghi").String("<abc-123-def-456-ghi>"); got != "<••••>" {
		t.Error(got)
	}
}

func TestNoEncodingSurvives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.StringMatching(`[a-z]{3}[0-9][ -~éß漢]{4,20}[A-Z]`).Draw(t, "secret")
		lead := rapid.StringMatching(`[a-z:]{0,5}`).Draw(t, "lead")
		r := masking(value)
		quoted, _ := json.Marshal(value)
		for _, form := range []string{value, url.QueryEscape(value), html.EscapeString(value), string(quoted[1 : len(quoted)-1]), hex.EncodeToString([]byte(value))} {
			if got := r.String("→" + form + "←"); got != "→••••←" {
				t.Fatalf("%q became %q", form, got)
			}
		}
		got := r.String(base64.StdEncoding.EncodeToString([]byte(lead + value + lead)))
		if !strings.Contains(got, Mask) || len(got)-len(Mask) > 2*(len(lead)*4/3+4) {
			t.Fatalf("base64 became %q", got)
		}
	})
}

func TestDeepMasksOnlyPlainStrings(t *testing.T) {
	type kind string
	value := struct {
		Text  []string
		Kind  kind
		File  string `secret:"-"`
		Named map[string]string
	}{[]string{"hunter2"}, "hunter2", "hunter2", map[string]string{"a": "hunter2"}}
	masking("hunter2").Deep(&value)
	if got := fmt.Sprint(value); got != "{[••••] hunter2 hunter2 map[a:••••]}" {
		t.Error(got)
	}
}

func TestIsName(t *testing.T) {
	for _, name := range []string{"password", "adminPassword", "DB_PWD", "X-Api-Key", "accessToken", "Authorization", "Confirm password", "totpSecret"} {
		if !IsName(name) {
			t.Errorf("%s holds a secret", name)
		}
	}
	for _, name := range []string{"", "passenger", "shipping", "author", "passwordError", "TOKEN_URL", "secretary"} {
		if IsName(name) {
			t.Errorf("%s holds no secret", name)
		}
	}
}

// BenchmarkInterleaved adds a token and masks a line, as a long run of API tests does.
func BenchmarkInterleaved(b *testing.B) {
	for _, count := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				r := new(Redactor)
				for i := range count {
					token := fmt.Sprintf("eyJhbGciOiJIUzI1NiJ9.%032x", i*7919)
					r.Add(token)
					r.String("GET /api/tasks answered 200 in 12 ms with the header Authorization: Bearer " + token)
				}
			}
		})
	}
}
