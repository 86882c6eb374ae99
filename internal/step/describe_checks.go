package step

import (
	"cmp"
	"fmt"
	"strings"
)

func verify(parts ...string) string { return "Verify " + phrase(parts...) }

// statement is a check without its verb, to follow "if" or "until".
func statement(check string) string { return strings.TrimPrefix(check, "Verify ") }

// is gives "is", "is not" or "is no longer".
func (p Polarity) is() string { return phrase("is", p.not()) }

func (p Polarity) not() string { return when(p.Not, either(p.Gone, "no longer", "not")) }

// does conjugates a comparison, which is in the third person.
func (p Polarity) does(op Op) string {
	verb, rest, _ := strings.Cut(string(op), " ")
	switch {
	case verb == "is":
		return phrase(p.is(), rest)
	case !p.Not || p.Gone:
		return phrase(p.not(), string(op))
	}
	return phrase("does not", either(op == Matches, "match", strings.TrimSuffix(verb, "s")), rest)
}

const saysRoughly = "says something like"

func (c See) String() string {
	if c.Reported {
		speaker := "the page"
		if c.In != nil {
			speaker = c.In.String()
		}
		return verify(speaker, saysRoughly, c.Text.Quoted())
	}
	times := ""
	if c.Times != nil {
		times = phrase(c.Times.String(), either(c.Times.N.String() == "1", "time", "times"))
	}
	return verify("the text", c.Text.Quoted(), c.is(), "shown", times, c.In.after("in"))
}

func (c Visible) String() string {
	target := c.Target
	if target != nil && target.Role == AnyRole && target.Noun == "" && !target.Same {
		element := *target // a bare name would read back as text
		element.Noun = "element"
		target = &element
	}
	return verify(target.String(), c.is(), "visible")
}

func (c At) String() string { return verify("the", c.Page.Quoted(), "page", c.is(), "open") }

func (c Is) String() string {
	return verify(c.Target.describe(either(c.All, "every", "the"), false), c.is(), string(c.State))
}

func (c Compare) String() string {
	subject, want := c.Source.String(), c.Want.Quoted()
	if c.All {
		subject = strings.Replace(subject, c.Source.Target.String(), c.Source.Target.describe("every", false), 1)
	}
	if c.Reported {
		return verify(subject, saysRoughly, want)
	}
	switch c.Op {
	case Exists:
		if c.Source.Kind == ErrorText {
			return verify(c.Source.Target.String(), "has", either(c.Not, "no", "an"), "error")
		}
		want = ""
	case Matches:
		want = "the pattern " + want
	}
	return verify(subject, c.does(c.Op), want)
}

func (c Count) String() string {
	if c.Amount.N.String() == "1" {
		return verify("there", c.is(), c.Amount.String(), c.Target.describe("", false))
	}
	return verify("there are", c.not(), c.Amount.String(), c.Target.several())
}

func (c Each) String() string {
	return verify(c.Target.describe(either(c.Not, "no", "every"), false), "has", c.Has.String())
}

func (c Order) String() string {
	names := make([]string, len(c.Targets))
	for i, target := range c.Targets {
		names[i] = target.String()
	}
	if len(names) == 2 {
		return verify(names[0], c.is(), cmp.Or(c.Side.preposition(), "before"), names[1])
	}
	way := map[Side]string{Above: "top to bottom", Below: "bottom to top", LeftOf: "left to right", RightOf: "right to left"}[c.Side]
	return verify(strings.Join(names, ", "), "are", c.not(), "in this order", when(way != "", "from "+way))
}

func (c Sorted) String() string {
	return verify(c.Target.String(), c.is(), "sorted in", either(c.Descending, "descending", "ascending"), "order")
}

func (c Downloaded) String() string {
	return verify("a file", c.Name.after("named"), c.Holding.after("containing"), c.is(), "downloaded")
}

func (c Requested) String() string {
	return verify("a", c.Method, "request to", c.URL.Quoted(), c.is(), "sent", when(c.Status != 0, fmt.Sprint("with status ", c.Status)))
}

func (c Audit) String() string {
	return verify("there are", when(!c.Not, "no"), string(c.Kind), c.In.after("in"))
}

func (c Looks) String() string {
	return verify(c.Target.String(), c.does(Matches), "the screenshot", c.Name.after(""))
}

func (c Claim) String() string {
	return phrase("Assert outcome", when(c.Not, "is not"), c.Text.Quoted())
}
