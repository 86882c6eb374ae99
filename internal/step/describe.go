package step

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Quoted is the value in quotes, with any password masked.
func (v Value) Quoted() string {
	shown := slices.Clone(v)
	for i := range shown {
		if shown[i].Kind == Secret {
			shown[i].Text = "***"
		}
	}
	text := shown.String()
	switch {
	case !strings.Contains(text, `"`):
		return `"` + text + `"`
	case !strings.Contains(text, "`"):
		return "`" + text + "`"
	}
	return `"` + strings.ReplaceAll(text, `"`, `\"`) + `"`
}

// after is the quoted value after some words, or nothing for no value.
func (v Value) after(lead string) string {
	if len(v) == 0 {
		return ""
	}
	return phrase(lead, v.Quoted())
}

// String describes the element: the second "Delete" button in the row containing "Bob".
func (t *Target) String() string { return t.describe("the", false) }

// after is the target after some words, or nothing for no target.
func (t *Target) after(lead string) string {
	if t == nil {
		return ""
	}
	return phrase(lead, t.String())
}

// several describes every element that matches, with no article.
func (t *Target) several() string { return t.describe("", true) }

func (t *Target) describe(article string, plural bool) string {
	if t == nil {
		return "the page"
	}
	name, column, holding := t.Name.after(""), "", t.Holding.after("containing")
	switch {
	case len(t.Column) == 0:
	case t.Role == Row:
		holding = phrase("where", t.Column.Quoted(), t.Holding.after("is"))
	case t.Role == Column:
		name = t.Column.Quoted()
	default:
		column = phrase("in the", t.Column.Quoted(), "column")
	}
	noun := cmp.Or(t.Noun, string(t.Role))
	if t.Role == Item && noun == "message" {
		noun = "message item" // a bare "message" would read back as an alert
	}
	switch {
	case t.Same && noun == "":
		return phrase("it", t.neighbour(), t.In.after("in"))
	case t.Same:
		article = "the same"
	case noun == "" && (name == "" || plural):
		noun = "element"
	case noun == "" && t.Ordinal == 0 && t.State == "":
		article = ""
	}
	if plural {
		noun = pluralOf(noun)
	}
	return phrase(article, ordinal(t.Ordinal), t.State.adjective(), name, noun, t.Query.describe(),
		holding, column, when(t.Zone != "", "at the "+string(t.Zone)), t.neighbour(), t.In.after("in"))
}

// neighbour puts a neighbour that has a place of its own in brackets, to keep that place from the target.
func (t *Target) neighbour() string {
	if t.Near == nil {
		return ""
	}
	side := cmp.Or(t.Side, Beside).preposition()
	if t.Near.In != nil {
		return fmt.Sprintf("%s (%s)", side, t.Near)
	}
	return t.Near.after(side)
}

func (s *Selector) describe() string {
	if s == nil {
		return ""
	}
	return phrase("with", string(s.Kind), s.Text.Quoted())
}

func (s Side) preposition() string {
	if s == LeftOf || s == RightOf {
		return "to the " + string(s)
	}
	return string(s)
}

func (s State) adjective() string { return strings.ReplaceAll(string(s), " ", "-") }

// String is the amount as in "at least 3".
func (a Amount) String() string {
	lead := map[Op]string{Greater: "more than", AtLeast: "at least", Less: "fewer than", AtMost: "at most"}
	return phrase(lead[a.Op], a.N.String())
}

// String names the value's source: the placeholder attribute of the "Email" field.
func (s Source) String() string {
	switch s.Kind {
	case Content:
		return s.Target.String()
	case Attribute, Style:
		return phrase("the", s.Key.Quoted(), string(s.Kind), s.Target.after("of"))
	case TooltipText, ErrorText:
		return phrase("the", string(s.Kind), s.Target.after("of"))
	case Number:
		return phrase("the number of", s.Target.several())
	case Title:
		return "the page title"
	case Cookie:
		return phrase("the cookie", s.Key.after(""))
	case LocalStorage, SessionStorage:
		return phrase("the", string(s.Kind), s.Key.after("entry"))
	case Windows:
		return "the number of browser tabs"
	case Vital:
		return s.Key.String()
	case Given:
		return phrase("the value", s.Key.Quoted())
	}
	return phrase("the", string(s.Kind))
}

// String is the clause's best option, with its time limit.
func (c Clause) String() string {
	if len(c.Options) == 0 {
		return ""
	}
	return phrase(c.Options[0].String(), when(c.Within > 0, "within "+seconds(c.Within)))
}

// String is the best option of each clause.
func (r Reading) String() string { return joinClauses(r, ", then ") }

func joinClauses(clauses []Clause, joint string) string {
	texts := make([]string, len(clauses))
	for i, clause := range clauses {
		if texts[i] = clause.String(); i > 0 {
			texts[i] = lowerFirst(texts[i])
		}
	}
	return strings.Join(texts, joint)
}

func ordinal(n int) string {
	names := []string{"", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	switch {
	case n == -1:
		return "last"
	case n < 0:
		return ordinal(-n) + " to last"
	case n < len(names):
		return names[n]
	case n%10 >= 1 && n%10 <= 3 && n/10%10 != 1:
		return fmt.Sprint(n, []string{"st", "nd", "rd"}[n%10-1])
	}
	return fmt.Sprint(n, "th")
}

func pluralOf(noun string) string {
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(noun, ending) })
	}
	switch {
	case endsIn("x", "ch", "sh", "ss", "us"):
		return noun + "es"
	case endsIn("s"):
		return noun
	case endsIn("y") && !endsIn("ay", "ey", "oy", "uy"):
		return noun[:len(noun)-1] + "ies"
	}
	return noun + "s"
}

// phrase joins the parts that are not empty.
func phrase(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func when(condition bool, text string) string { return either(condition, text, "") }

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func lowerFirst(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToLower(text[:1]) + text[1:]
}

func seconds(d time.Duration) string {
	return fmt.Sprintf("%g %s", d.Seconds(), either(d == time.Second, "second", "seconds"))
}
