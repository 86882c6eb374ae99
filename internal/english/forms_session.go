package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

func sessionForms() topic {
	return topic{title: "Logging in, storage and variables", actions: slices.Concat(loginForms(), storageForms())}
}

func loginForms() commandForms {
	const (
		logIn = "((log~|sign~) [back] (in|on|into $page)|login|logins|log-in|signin|sign-in|authenticate~) [again] [to $page|to the [admin] (panel|area|portal|dashboard|console|shop|wiki|forum|admin)]"
		user  = "[the|my|a|an] [$sort] [user|username|user name|email|e-mail|email address|login|account|credentials|user id|userid] [:|as|=|of] <user:word>"
		pass  = "[,] (and|with|using|/|,|and with) [the|my|a|an] [$sort] [password|pass|pwd] [:|as|=|of] <password:word>"
	)
	logInAs := func(a args) []step.Command {
		if a.phrase("password") == "password" && a.p.before(a.span("password")).word != "password" {
			return nil
		}
		return commands(step.LogIn{User: a.value("user"), Password: secret(a.value("password"))})
	}
	return commandForms{
		{
			pattern: "(" + logIn + "|submit~ the (login|log-in|sign-in|sign in) form) (as|with|using) " + user + " " + pass, build: logInAs,
			help:     "Fill in the page's login form and submit it. Valid credentials are the environment's.",
			examples: examples("Log in as ada with password tea-time-42", "Sign in with ada / tea-time-42", "Log in with valid credentials", "Log out"),
		},
		{pattern: logIn + " (with|using) [the|my] [$sort] (password|passphrase|token) [:] <password:word>", build: logInAs},
		{pattern: logIn + " (as|with|using) [[the] credentials] <word>", build: func(a args) []step.Command {
			user, password, paired := strings.Cut(a.value("word").String(), "/")
			if !paired || user == "" || password == "" {
				return nil
			}
			return commands(step.LogIn{User: step.ParseValue(user), Password: secret(step.ParseValue(password))})
		}},
		{pattern: logIn + " (with|using) [$sort] credentials <bracket:raw>", cost: -lessLikely, build: func(a args) []step.Command {
			s := a.span("bracket")
			if s.len() != 5 || a.p.word(s, 0) != "(" || a.p.word(s, 2) != "/" {
				return nil
			}
			return commands(step.LogIn{User: a.p.value(s.after(1).first()), Password: secret(a.p.value(s.after(3).first()))})
		}},
		{pattern: "($actor <be>|i'm) (logged|signed) in (as|with) " + user + " " + pass, build: func(a args) []step.Command {
			if a.negated() || a.holds("be", modal) || !a.p.given && a.whole.from > 0 {
				return nil
			}
			return logInAs(a)
		}},
		{
			pattern: logIn + " [(with|using) [the|my|a] (valid|correct|default|test|my) [user|login] (credentials|username and password|email and password)|as a valid user]",
			cost:    unlikely,
			build: func(a args) []step.Command {
				if a.p.before(a.whole).word == "can" || a.p.phrase(span{max(0, a.whole.from-2), a.whole.from}) == "able to" {
					return nil // "The user can log in" claims that it succeeds
				}
				return commands(step.LogIn{User: step.Var("username"), Password: step.Var("password")})
			},
		},
		{pattern: "((log~|sign~) (out|off)|logout|log-out|signout|sign-out) [(of|from) ($page|[the|my] account|<word>)|(from|using|via) the (user|account|profile) (menu|dropdown)]", build: always(step.LogOut{})},
	}
}

func storageForms() commandForms {
	area := func(a args) step.SourceKind { return arg[step.SourceKind](a, "area") }
	return commandForms{
		{
			pattern: "(set~|add~|create~) [a] " + entry + " (to|with [the] (value|content)|as|=) <value>", cost: -lastResort,
			build: func(a args) []step.Command {
				return commands(step.Store{Area: area(a), Key: a.value("word"), Value: a.value("value")})
			},
			help:     "Set or remove a cookie or a storage entry.",
			examples: examples("Set the cookie consent to yes", `Set the local storage entry "theme" to "dark"`, "Delete the cookie consent", "Clear the session storage"),
		},
		{pattern: "(delete~|remove~|clear~) (" + entry + "|[all] [the|my] <area>)", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Store{Area: area(a), Key: a.value("word"), Clear: true})
		}},
		{
			pattern: "(remember~|store~|save~|note~ [down]|write~ down|(take~|make~) [a] note of|capture~|record~|extract~|read~|get~|grab~|keep~|copy~) <source> (as|(in|into|as|to) [a|the] (variable|parameter) [named|called]|and (call~|name~) it|and (store~|save~|remember~) it as) <variable>|" +
				"(remember~|store~|save~) <source> (in|into|to) [the] <variable> (variable|parameter)",
			build: remember,
			help:  "Keep a value from the page, to use later as {{name}}.",
			examples: examples("Remember the Total as total", `Store the value of the Name field as "name"`, "Save the number of rows in the table as rowCount",
				"Extract total as currency from the Total"),
		},
		{pattern: "extract~ <variable> [as (string|number|integer|decimal|currency|percentage|boolean|date|datetime)] from <source>", build: remember},
		{pattern: "(remember~|note~ [down]) [the] <variable>", cost: doubtful, build: func(a args) []step.Command {
			label, _ := a.p.namedElement(a.span("variable"), 0)
			if label == nil || a.p.word(a.span("variable"), 0) == "me" {
				return nil
			}
			return commands(step.Remember{Source: step.Source{Kind: step.Content, Target: &label.Target}, Name: arg[string](a, "variable")})
		}},
		{
			pattern:  "(take~|capture~|save~|grab~) [a|the] [full-page|full page] screenshot [of $page] [(named|called|as) <name>]",
			cost:     -lastResort,
			build:    func(a args) []step.Command { return commands(step.Screenshot{Name: a.value("name")}) },
			help:     "Save a picture of the page with the results.",
			examples: examples(`Take a screenshot named "cart"`),
		},
	}
}

// remember leaves "Save the post as draft" alone: an everyday verb stores a value only when the words show that it does.
func remember(a args) []step.Command {
	source, name := arg[subject](a, "source"), a.span("variable")
	verb := a.p.word(a.whole, 0)
	everyday := verb == "save" || verb == "saves" || verb == "copy" || verb == "keep"
	plainly := source.of == nil || source.Kind != step.Content || a.holds("source", placeholder) || isVariable(a.p.written(name)) || a.p.tokens[name.from-1].word != "as"
	hasSubject := a.whole.from > 0 && !a.p.before(a.whole).is(conjunction)
	isReceived := hasSubject && a.p.tokens[a.whole.from].among("get gets got") && a.quoted("source") // I get "5" as result
	if everyday && !plainly || isReceived || (source.of != nil && source.of.is(every)) {
		return nil
	}
	return commands(step.Remember{Source: source.Source, Name: arg[string](a, "variable")})
}
