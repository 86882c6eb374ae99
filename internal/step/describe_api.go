package step

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// bare is the value without quotes, with any password masked.
func (v Value) bare() string {
	shown := slices.Clone(v)
	for i := range shown {
		if shown[i].Kind == Secret {
			shown[i].Text = "***"
		}
	}
	return shown.String()
}

// token is a lone variable as it is, and any other value in quotes.
func (v Value) token() string {
	if len(v) == 1 && v[0].Kind == Variable {
		return v.String()
	}
	return v.Quoted()
}

func (c Send) String() string {
	address := c.URL.bare()
	if strings.ContainsAny(address, " \t") {
		address = c.URL.Quoted()
	}
	return phrase("Send", c.Method, "request to", address, when(len(c.Details) > 0, "with"), joinDetails(c.Details))
}

func (c With) String() string { return "With " + joinDetails(c.Details) }

func (c Always) String() string { return phrase("Use", joinDetails(c.Details), "for every request") }

func joinDetails(details []Detail) string {
	texts := make([]string, len(details))
	for i, detail := range details {
		texts[i] = detail.String()
	}
	return strings.Join(texts, " and ")
}

// String is the detail as it reads after "with".
func (d Detail) String() string {
	kind := string(d.Kind)
	switch d.Kind {
	case NoRedirects, NoCredentials:
		return kind
	case JSONBody, GraphQLVariables:
		return phrase(kind, d.Value.bare())
	case AttachedFile:
		return phrase(kind, d.Value.Quoted(), "as", d.Name.Quoted())
	case BasicAuth:
		if len(d.Name) > 0 {
			return phrase(kind, d.Name.token(), "and", d.Value.token())
		}
	}
	if len(d.Name) == 0 {
		return phrase(kind, d.Value.token())
	}
	return phrase(kind, d.Name.Quoted(), "set to", d.Value.token())
}

// String names the field as it reads after "response": body.items[0].id.
func (f ReplyField) String() string {
	name := phrase(string(f.Kind), f.Key.after(""))
	if f.Kind == ReplyBody {
		name = "body" + strings.TrimPrefix(f.Key.String(), "$")
	}
	return phrase(name, when(f.Length, "length"))
}

// Predicate is the check without its subject: is at least 3.
func (c Expect) Predicate() string {
	want := either(c.JSON, c.Want.bare(), c.Want.Quoted())
	switch {
	case c.Op == Exists, c.Op == IsEmpty:
		want = ""
	case c.Op == OfType:
		want = c.Want.String()
		return phrase(c.is(), either(strings.IndexAny(want, "aio") == 0, "an", "a"), want)
	case c.Field.Kind == ReplyStatus:
		want = c.Want.String()
	case c.Field.Kind == ReplyTime:
		want += " ms"
	}
	return phrase(c.does(c.Op), want)
}

func (c Expect) String() string {
	return phrase("Assert", when(c.All, "every"), "response", c.Field.String(), c.Predicate())
}

func (c MatchSchema) String() string {
	return phrase("Assert response", c.Field.String(), "matches the schema", cmp.Or(c.Inline, c.File.Quoted()))
}

func (c MatchDescription) String() string {
	return phrase("Assert response matches the API description", c.Source.after(""))
}

func (c Extract) String() string {
	// A lone word here would read back as a field of the body.
	full := map[ReplyPart]string{ReplyStatus: "status code", ReplyTime: "time in ms", ReplyURL: "final URL"}
	return phrase("Extract response", cmp.Or(full[c.Field.Kind], c.Field.String()), "into", c.Name)
}

func (c Poll) String() string {
	checks := make([]string, len(c.Until))
	for i, check := range c.Until {
		checks[i] = strings.TrimPrefix(check.String(), "Assert ")
	}
	return phrase(either(c.SafeOnly, "Wait", "Repeat the request"), when(c.Every > 0, fmt.Sprintf("every %g seconds", c.Every.Seconds())),
		"until", strings.Join(checks, " and "))
}

func (c Survey) String() string {
	return phrase("Test", cmp.Or(strings.Join(c.Operations, ", "), "the operations that only read"), "of", c.Source.Quoted())
}
