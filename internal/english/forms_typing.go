package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

func typingForms() topic {
	return topic{title: "Typing", actions: slices.Concat(fillingForms(), submittingForms()), compounds: []form[meaning]{
		{pattern: "[$actor] ((change~|update~|switch~|modify~|edit~|correct~|increase~|decrease~|reduce~|raise~|lower~) <field> from <old:wanted> to <value>|replace~ <old:wanted> with <value> in <field>)", cost: -lastResort, build: func(a args) []meaning {
			holders := []*step.Target{a.target("field")}
			if field := a.element("field"); field.bare() {
				holders = slices.Insert(holders, 0, &field.as(step.Field, "field").Target) // a cell or a label may have the same name
			}
			var was []step.Command
			for _, holder := range holders {
				was = append(was, comparison(subject{Source: step.Source{Kind: step.Content, Target: holder}}, step.Equals, a.value("old"), step.Polarity{})...)
			}
			return pair(newClause(span{a.whole.from, a.span("old").to}, was...), newClause(span{a.span("old").to, a.whole.to}, fill(a)...))
		}},
		{pattern: "[$actor] ($type|$fill) <field> and <other:field> (as|with) <value:quoted> and <second:quoted> [respectively]", build: func(a args) []meaning {
			other := a.target("other")
			return pair(newClause(a.span("value"), fill(a)...), newClause(a.span("second"), step.Fill{Target: other, Value: valueFor(other, a.value("second"))}))
		}},
		{pattern: "[$actor] $type <value> $into <field> and [again] $into <other:field>", build: func(a args) []meaning {
			other := a.target("other")
			return pair(newClause(a.span("field"), fill(a)...), newClause(a.span("other"), step.Fill{Target: other, Value: valueFor(other, a.value("value"))}))
		}},
		{pattern: "[$actor] $type [the] [$sort] [login] credentials <user:quoted> (/|and|,) <password:quoted>|[$actor] $type <user:quoted> and <password:quoted> as [the|my] credentials", build: func(a args) []meaning {
			return pair(newClause(a.span("user"), step.Fill{Target: &step.Target{Name: step.Text("username")}, Value: a.value("user")}),
				newClause(a.span("password"), step.Fill{Target: &step.Target{Name: step.Text("password")}, Value: secret(a.value("password"))}))
		}},
		{pattern: "$type [the|my] (valid|correct|my) [login] credentials", build: func(a args) []meaning {
			credential := func(name string) clause {
				return newClause(a.whole, step.Fill{Target: &step.Target{Name: step.Text(name)}, Value: step.Var(name)})
			}
			return []meaning{{credential("username"), credential("password")}}
		}},
	}}
}

func fill(a args) []step.Command {
	field := a.target("field")
	return commands(step.Fill{Target: field, Value: valueFor(field, a.value("value"))})
}

func fillingForms() commandForms {
	const (
		contents = "[[the] [existing|current] (text|value|content|contents) (in|of|from)]"
		inForm   = "[the form (with|:|with :)|the following [information|details|data|values|fields|credentials] :|[the] [login] credentials :]"
	)
	return commandForms{
		{
			pattern: "($type|key~|pop~|stick~) {<value> [slowly|again|character by character|letter by letter] $into <field>}", build: fill,
			help: "Put a value in a field, in place of what is there. This also sets dates, sliders and dropdowns.",
			examples: examples(`Type "Ada Byron" into Name`, "Enter ada@example.com in the Email field and 36 in Age", `Fill in "Name" with "Ada"`,
				"Set the Due date to 2035-04-30", "Enter name Ada and email ada@example.com", "Enter a random email address into Email"),
		},
		{pattern: "$type <value> $into {<field>}", cost: doubtful, build: func(a args) []step.Command {
			placed := slices.ContainsFunc(a.p.in(a.span("field")), func(t token) bool { return t.plain(preposition) && t.word != "of" })
			if placed || a.place.len() > 0 || a.target("field").In != nil {
				return nil // in "a in X and b in Y", b is no field
			}
			return fill(a)
		}},
		{pattern: "(give~|pass~|send~) <value:quoted> $into <field>", cost: unlikely, build: func(a args) []step.Command {
			if a.target("field").Role != step.Field {
				return nil // "send "Hello" to Ada"
			}
			return fill(a)
		}},
		{pattern: "$type (in|into) <field> [,|:] (the (value|text|word) <value>|<value:quoted>|<value:figure>)", cost: unlikely, build: fill},
		{pattern: "$type [the] value <value> $into <field>|$fill <field> by <value>", cost: lessLikely, build: fill},
		{pattern: "($type|$fill) {<value:quoted> <field>}", cost: margin, build: func(a args) []step.Command {
			if !a.p.isKnownField(a.span("field")) {
				return nil
			}
			return fill(a)
		}},
		{pattern: "($type|use~|give~) {<value> (as|for) [my|your|a] <field>} [<place>]", cost: lessLikely, build: func(a args) []step.Command {
			if a.p.word(a.span("value"), 0) == "the" && !a.p.hasQuotation(a.span("value")) || a.quoted("field") && !a.quoted("value") && a.p.figure(a.span("value")) == nil {
				return nil
			}
			value, field := a.span("value"), a.span("field")
			namesField := value.len() > 1 && a.p.tokens[value.to-1].is(placeholder) && !a.p.isKnownField(field)
			if namesField || a.p.isKnownField(value) || a.p.isMeasure(field) {
				return nil // "Enter Password as secret"
			}
			return fill(a)
		}},
		{pattern: "fill~ [in|out] {<field:quotation> as <value:quoted>}", cost: -lessLikely, build: fill},
		{pattern: "($fill|$type (in|into)|update~|edit~|change~|set~) {<field> with <value>} [<place>]", build: func(a args) []step.Command {
			s := a.p.withoutArticle(a.span("field"))
			isThing := s.len() == 1 && s != a.span("field") && a.p.tokens[s.from].plain(entity) && !a.p.isKnownField(s)
			if isThing || a.p.tokens[s.from].among("up my") && !a.p.isKnownField(s.after(1)) && !a.isLabel("field") {
				return nil // "Update the post with" asks for more than typing
			}
			return fill(a)
		}},
		{pattern: "complete~ {<field> with <value>} [<place>]", build: func(a args) []step.Command {
			if e := a.element("field"); e.Noun == "" && !e.Quoted && !a.p.isKnownField(a.p.withoutArticle(a.span("field"))) {
				return nil // "Complete checkout with Visa"
			}
			return fill(a)
		}},
		{pattern: "($type|$fill|give~) {[the|my|a|an] [$sort] <known> [:|as|of] <value:quoted>} [(in|into) the form]", cost: unlikely, build: fillKnown},
		{pattern: "($fill|complete~) <container> (with|using) [:] {[the|a|an] [$sort] <known:name> [:|as|of|=] <value:quoted>}", cost: doubtful, build: func(a args) []step.Command {
			if a.target("container").Role != step.Form || a.holds("known", grammatical) || a.quoted("known") {
				return nil
			}
			field := &step.Target{Name: a.value("known")}
			return commands(step.Fill{Target: field, Value: valueFor(field, a.value("value"))})
		}},
		{pattern: "(set~|change~) the <name> (option|setting|preference|filter) to <value>", cost: doubtful, build: func(a args) []step.Command {
			if !a.isLabel("name") || !a.isLabel("value") {
				return nil
			}
			field := &step.Target{Name: a.value("name")}
			return orChoice(commands(step.Fill{Target: field, Value: valueFor(field, a.value("value"))}))
		}},
		{pattern: "set~ <known:name> <value:quoted>", cost: margin, build: func(a args) []step.Command {
			if name := a.span("known"); name.len() > 1 || !a.holds("known", attribute) {
				return nil
			}
			return orChoice(commands(step.Fill{Target: &step.Target{Name: a.value("known")}, Value: valueFor(&step.Target{Name: a.value("known")}, a.value("value"))}))
		}},
		{pattern: "confirm~ [the|my] (password|email) [with|as|:] <value:quoted>", cost: -lessLikely, build: func(a args) (fills []step.Command) {
			what := "password"
			if strings.Contains(a.p.phrase(a.whole), "email") {
				what = "email"
			}
			for _, name := range []string{"confirm " + what, what + " confirmation", "repeat " + what} {
				field := &step.Target{Name: step.Text(name)}
				fills = append(fills, step.Fill{Target: field, Value: valueFor(field, a.value("value"))})
			}
			return fills
		}},
		{pattern: "$type [the] following [text|value|message] $into <field> : <value>", cost: -lessLikely, build: fill},
		{pattern: "clear~ and $type <value> $into <field>", cost: -lessLikely, build: fill},
		{pattern: "$type (in|into) <field> <value:word>", cost: margin, build: func(a args) []step.Command {
			if a.p.noun(a.span("field").last()) == nil || a.p.noun(a.span("value")) != nil || a.holds("value", anyKind|manner|notNoun) {
				return nil
			}
			return fill(a)
		}},
		{pattern: "($type|$fill|set~|modify~|update~|edit~) " + inForm + " {<field> (as|=|:|-|with [the] value) <value>} [<place>]", cost: unlikely, build: func(a args) []step.Command {
			if a.p.before(a.span("value")).word == "-" && !a.p.isKnownField(a.span("field")) {
				return nil
			}
			if name := a.p.phrase(a.p.withoutArticle(a.span("field"))); name == "text" || a.quoted("field") && !a.quoted("value") && a.p.tokens[a.span("field").to].word == "as" {
				return nil
			}
			return fill(a)
		}},
		{pattern: "(set~|change~|update~|edit~|modify~|adjust~|increase~|decrease~|reduce~|raise~|lower~|bump~ [up]|alter~|amend~|reset~|slide~|correct~|switch~ the|toggle~ the) " + contents + " [my|your] {<field> [in place|inline] ([back|up|down|over] to|into|to be|to read|to say|to (have|contain)|so [that] it (says|reads)) <value>} [<place>]", build: func(a args) []step.Command {
			value := a.span("value")
			if word := a.p.tokens[value.from]; !word.marked && (word.word == "read" || word.word == "say") && value.len() > 1 && a.p.isLabel(value.after(1)) {
				return nil
			}
			prose := value.len() > 1 && a.p.tokens[value.from].is(verb) || a.p.has(value, grammatical)
			isValue := a.p.isLabel(value) || a.p.isStanding(value) || a.p.describedValue(value) != nil
			if prose && !isValue && !a.p.capitalised(a.span("field").from) && !a.p.caseless {
				return nil // "Set my preferences to hide the buttons"
			}
			return orChoice(fill(a))
		}},
		{pattern: "(set~|change~) [both] {<field>} to <value>", cost: -lessLikely, build: func(a args) []step.Command {
			if e := a.element("field"); !a.p.has(span{a.whole.from, a.span("value").from}, conjunction) || e.In != nil || e.Near != nil || a.p.says(a.span("field"), "and") || a.p.says(a.span("field"), "to") {
				return nil
			}
			return fill(a)
		}},
		{pattern: "rename~ it to <value>", build: func(a args) []step.Command {
			return commands(step.Fill{Target: &step.Target{Same: true}, Value: a.value("value")})
		}},
		{pattern: "switch~ <field> [over|back] to <value>", cost: doubtful, build: func(a args) []step.Command {
			if !a.isLabel("value") || a.holds("field", grammatical) || a.phrase("field") == "back" {
				return nil
			}
			return orChoice(fill(a))
		}},
		{pattern: "(move~|drag~) <field> to <figure>", cost: -unlikely, build: func(a args) []step.Command {
			if a.target("field").Role != step.Slider {
				return nil
			}
			return commands(step.Fill{Target: a.target("field"), Value: a.value("figure")})
		}},
		{pattern: "$type [the] <known> (as|:|=) <value:word>", cost: -lessLikely, build: fillNamed},
		{pattern: "set~ <value:quoted> (to|in|into) the <field>", build: func(a args) []step.Command {
			if !isField(a.target("field").Role) {
				return nil
			}
			return fill(a)
		}},
		{pattern: "(name~|call~|give~ it the name) [it] <value>|(title~ it|give~ it the title) <value>", cost: doubtful, build: func(a args) []step.Command {
			lead := a.p.phrase(span{a.whole.from, a.span("value").from})
			if !strings.Contains(lead, " it") {
				return nil
			}
			names := []string{"name", "title"}
			if strings.Contains(lead, "title") {
				names = names[1:]
			}
			var fills []step.Command
			for _, name := range names {
				fills = append(fills, step.Fill{Target: &step.Target{Name: step.Text(name)}, Value: a.value("value")})
			}
			return fills
		}},
		{pattern: "name~ the <what:word> <value:quoted>", build: func(a args) []step.Command {
			if !a.holds("what", entity) {
				return nil
			}
			return commands(step.Fill{Target: &step.Target{Name: step.Text("name")}, Value: a.value("value")})
		}},
		{pattern: "make~ the <field:label> <value:figure>", cost: doubtful, build: fill},
		{pattern: "add~ the (tag|label|keyword) <value> (in|into|to) <field>", cost: unlikely, build: func(a args) []step.Command {
			if a.target("field").Role != step.Field {
				return nil
			}
			return fill(a)
		}},
		{pattern: "make~ the <known:name> <value>", cost: doubtful, build: fillKnown},
		{pattern: "(as|for) <field> [,] (use~|$type) <value>", cost: unlikely, build: func(a args) []step.Command {
			if strings.Contains(a.phrase("value"), " as the ") || strings.Contains(a.phrase("value"), " in the ") {
				return nil // the value has a field of its own, and this is its place
			}
			return fill(a)
		}},
		{pattern: "(replace~|overwrite~) " + contents + " <field> with <value>", build: fill},
		{pattern: "($type|$fill) " + inForm + " {[the|my|a|an] [wrong|incorrect|invalid|correct] <known:name> [of|is] <value>} [<place>]", cost: -lessLikely, build: fillKnown},
		{pattern: "$type {[my|a valid|the valid|valid|the correct] (username|password)}", cost: -lastResort, build: fillCredential},
		{pattern: "$type {[a|an] (random|fake|unique) <fake>}", cost: -lastResort, build: func(a args) []step.Command {
			field, _ := a.p.namedElement(a.span("fake"), 0)
			if kind := arg[string](a, "fake"); field != nil && kind != "word" && kind != "number" {
				return commands(step.Fill{Target: &field.Target, Value: step.Var("random." + kind)})
			}
			return nil
		}},
		{pattern: "($type|fill~ [in|out|up]|populate~) " + inForm + " {<field> <value:quoted>}", cost: doubtful, build: func(a args) []step.Command {
			if a.p.word(a.span("field").last(), 0) == "like" {
				return nil
			}
			if e := a.element("field"); e.Quoted || e.Name == nil || a.p.as("value", span{a.span("field").from, a.span("value").to}) != nil {
				return nil
			}
			return fill(a)
		}},
		{pattern: "$type [the|my|a|an] [$sort] <noun:name> <value> $into <field>", cost: -lastResort, build: fillSaidTwice},
		{
			pattern: "(type~|enter~|write~|input~|paste~|key~ in|type~ in|start~ typing) <value>", cost: unlikely, build: typeHere,
			help:     "Type where the focus is, or add to what a field holds.",
			examples: examples(`Type "hello"`, `Append " Lovelace" to Name`),
		},
		{pattern: "append~ <value> (to|in|into) <field>|(add~|type~) <value> (to|at) the end of <field>", cost: -lessLikely, build: func(a args) []step.Command {
			return commands(step.Fill{Target: a.target("field"), Value: a.value("value"), Append: true})
		}},
		{pattern: "(append~ <value> to|(add~|type~|append~) <value> (to|at) the end of) the (text|content)|replace~ (the (whole|entire)|all [the]) (text|content) with <value>", cost: -margin, build: func(a args) []step.Command {
			appends := !a.p.tokens[a.whole.from].startsWith("replac")
			return commands(step.Fill{Target: &step.Target{Role: step.Field, Noun: "text area"}, Value: a.value("value"), Append: appends})
		}},
		{pattern: "add~ [the (line|text|word|sentence)] <value:quoted> (to|in|into) <field>", build: func(a args) []step.Command {
			if a.target("field").Role != step.Field {
				return nil
			}
			return commands(step.Fill{Target: a.target("field"), Value: a.value("value"), Append: true})
		}},
		{
			pattern: "(clear~ [out]|empty~ [out]|erase~|wipe~|blank~ out|(delete~|remove~|clear~) everything (in|from)) " + contents + " {<field>}", build: clearField,
			help:     "Empty a field.",
			examples: examples("Clear the Name field", "Leave Email empty"),
		},
		{pattern: "$type (a|an) (blank|empty) <known>|remove~ the <known>", cost: -lessLikely, build: func(a args) []step.Command {
			if a.p.tokens[a.whole.from].startsWith("remov") && a.holds("known", entity) {
				return nil // "Remove the comment" is a goal
			}
			return commands(step.Fill{Target: &step.Target{Name: a.p.value(a.span("known"))}, Value: step.Text("")})
		}},
		{pattern: "(leave~|keep~) {<field>} (empty|blank|unfilled)|$type (nothing|an empty (string|value)|a blank value) $into <field>|(delete~|remove~) [all] [the] (text|value|content|contents) (in|of|from) {<field>}", build: func(a args) []step.Command {
			return commands(step.Fill{Target: a.target("field"), Value: step.Text("")})
		}},
	}
}

// fillKnown reads "Enter username alice" and "Enter the coupon code SAVE10", where nothing stands between field and value.
func fillKnown(a args) []step.Command {
	if !a.p.isFieldAndValue(a.span("known"), a.span("value")) {
		return nil
	}
	return fillNamed(a)
}

func fillNamed(a args) []step.Command {
	field, _ := a.p.namedElement(a.span("known"), 0)
	if field == nil {
		return nil
	}
	return commands(step.Fill{Target: &field.Target, Value: valueFor(&field.Target, a.value("value"))})
}

func (p *parser) isFieldAndValue(field, value span) bool {
	isKind := p.noun(value) != nil || p.word(value, 0) == "credentials" || p.tokens[value.to-1].names(abstraction) && p.isLabel(field)
	if isKind || p.has(value, grammatical) || p.tokens[value.from].among("= -") || p.isKnownField(span{field.from, value.from + 1}) {
		return false
	}
	if p.isKnownField(field) {
		return value.len() == 1 && (p.isLabel(value) || !p.tokens[value.from].is(depiction|vague|placeholder)) || p.isLabel(value) && !p.isLabel(field)
	}
	return !p.isLabel(field) && !p.has(field, grammatical) && p.tokens[field.to-1].plain(placeholder) && p.isLabel(value) && p.describedValue(span{field.from, value.to}) == nil
}

// fillCredential types the environment's username or password into the field of that name.
func fillCredential(a args) []step.Command {
	name := a.item.last()
	field, _ := a.p.namedElement(name, 0)
	if a.item.len() == 1 && a.item.from == a.whole.from+1 {
		return nil // a bare "Enter password" does not say which
	}
	return commands(step.Fill{Target: &field.Target, Value: step.Var(a.p.phrase(name))})
}

// typeHere takes unquoted words only when none of them could be naming a field.
func typeHere(a args) []step.Command {
	p, s := a.p, a.span("value")
	for at := s.from; at < s.to && !p.hasQuotation(s); at++ {
		t := p.tokens[at]
		if p.word(s, 0) == "the" && p.describedValue(s) != nil && p.has(s, separator) {
			return commands(step.Fill{Value: a.value("value")})
		}
		isProse := t.plain(grammatical) && !p.isLabel(s) && !p.caseless
		relates := t.plain(preposition|conjunction) || isProse || t.among(": = -")
		if relates || (at > s.from && p.isFieldAndValue(span{s.from, at}, span{at, s.to})) {
			return nil
		}
	}
	isKey := p.keys(s) != nil && len(p.phrase(s)) > 2
	described := p.describedValue(s) != nil && !p.hasQuotation(s)
	fieldIsNamed := a.whole.from > 2 && p.isLabel(s) // "In the Title field enter New title"
	last := p.tokens[s.to-1]
	endsInKind := last.names(abstraction) || last.plain(manner) || s.len() > 1 && last.is(placeholder|depiction)
	isKind := !p.hasQuotation(s) && !fieldIsNamed && endsInKind
	namesField := !p.hasQuotation(s) && (p.tokens[s.from].among("field box") || p.before(s).word == "input" && p.tokens[s.from].tellsChange()) // "Input empties"
	if isKey || described || isKind || namesField || !fieldIsNamed && p.describesEntry(s) || p.isKnownField(s) || a.value("value").String() == "" {
		return nil
	}
	return commands(step.Fill{Value: a.value("value"), Unquoted: !p.hasQuotation(s)})
}

// describesEntry is true of "team size" and "Valid Details" after "enter", which say what to fill in and not with what.
func (p *parser) describesEntry(s span) bool {
	if p.hasQuotation(s) || s.len() < 2 || p.before(s).startsWith("typ") {
		return false
	}
	first, last := p.tokens[s.from], p.tokens[s.to-1]
	return first.is(vague|determiner) && !first.is(article) || !first.marked && !last.marked && last.names(anyKind)
}

// clearField leaves "Clear the filters" and "Clear the cart" alone, as they name a goal or a button.
func clearField(a args) []step.Command {
	e, last := a.element("field"), a.p.tokens[a.span("field").to-1]
	isGoal := last.among("cache history data") || a.holds("field", conjunction) && last.is(verb)
	if e.Noun == "" && isGoal {
		return nil
	}
	collection := last.word == "all" || words.Singular(last.word) != last.word || last.is(thing) && !last.is(placeholder) && last.word != "search"
	if e.Noun == "" && e.is(plainName) && collection {
		return nil
	}
	return commands(step.Fill{Target: &e.Target, Value: step.Text("")})
}

// fillSaidTwice reads "Enter the email ada@example.com in the Email field", where a word before the value says what it is.
func fillSaidTwice(a args) []step.Command {
	p, noun := a.p, a.span("noun")
	if p.isLabel(noun) && !strings.HasSuffix(p.word(noun, 0), "-digit") || p.has(noun, grammatical) || !p.isLabel(a.span("value")) {
		return nil
	}
	if p.matters(noun) && !p.isKnownField(noun) || p.tokens[noun.from].among("stored saved remembered") {
		return nil
	}
	if !p.isQuotation(a.span("value")) && !words.Contains(a.target("field").Name.String(), p.phrase(noun)) {
		return nil
	}
	return fill(a)
}

// orChoice adds that a field which is set to a value may be one to choose that value from.
func orChoice(options []step.Command) []step.Command {
	if len(options) != 1 {
		return options
	}
	filling, ok := options[0].(step.Fill)
	if !ok || filling.Target == nil || filling.Value.String() == "" || slices.ContainsFunc(filling.Value, func(part step.Part) bool { return part.Kind == step.Secret }) {
		return options
	}
	return append(options, step.Select{Option: &step.Target{Name: filling.Value, Quoted: true}, From: filling.Target})
}
