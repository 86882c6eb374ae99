package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

var methodWords = synonyms[string]{{"GET", "get"}, {"POST", "post"}, {"PUT", "put"}, {"PATCH", "patch"}, {"DELETE", "delete"}, {"HEAD", "head"}}

var auditWords = synonyms[step.AuditKind]{
	{step.ConsoleErrors, "console errors, console error, javascript errors, js errors, errors in the console, errors in the browser console, browser console errors, uncaught errors, uncaught exceptions"},
	{step.FailedRequests, "failed requests, failed network requests, network errors, failing requests, network failures"},
	{step.Accessibility, "accessibility violations, accessibility issues, accessibility errors, accessibility problems, a11y violations, a11y issues, axe violations, wcag violations"},
}

func qualityForms() topic {
	return topic{title: "Network, downloads and quality", actions: slices.Concat(routeForms(), commandForms{
		{
			pattern: "(run~|perform~|do) [a|an|the] (accessibility|a11y|axe) (check|audit|scan|test) [on $page|<place>]|check~ [the] (accessibility|a11y) [of $page]", cost: -lastResort,
			build: always(step.Audit{Kind: step.Accessibility}),
		},
		{pattern: "compare~ ($page|<subject>) (with|to|against) " + baseline, build: looks},
	}), statements: slices.Concat(requestForms(), auditForms())}
}

const (
	requests = "[a|an|the|all|any] ([<method>] $request (to|for|matching) <word>|<method> <word> [$request]|<word> $request)"
	baseline = "[the|its] [approved|saved|baseline] ((screenshot|snapshot|baseline) [named|called] [<name>]|<name> (screenshot|snapshot|baseline))"
)

func routeForms() commandForms {
	route := func(block bool) func(args) []step.Command {
		return func(a args) []step.Command {
			c := step.Route{Method: arg[string](a, "method"), URL: a.value("word"), Block: block, Status: arg[int](a, "status"), Body: a.value("raw")}
			if a.has("url") {
				c.URL = a.value("url")
			}
			return commands(c)
		}
	}
	const answer = "(with|to return|to respond with|returning|to fail with) ([a] [status [code]|http] <status> [status|error|response] [(and|with) [the] (body|json) <raw>]|[the] (body|json) <raw>)"
	return commandForms{
		{
			pattern: "(stub~|mock~|intercept~|answer~|respond~ to) (" + requests + "|<url>) " + answer, build: route(false),
			help:     "Answer or block the page's later requests. The address is a part of the URL, or a pattern with *.",
			examples: examples(`Stub GET /api/stock with status 200 and body {"left": 0}`, "Mock requests to /api/stock with a 500 error", `Block requests to "*.png"`),
		},
		{pattern: "(block~|abort~) (" + requests + "|<url>)", build: route(true)},
	}
}

func requestForms() commandForms {
	requested := func(denied bool) func(args) []step.Command {
		return func(a args) []step.Command {
			c := step.Requested{Polarity: a.polarity(), Method: arg[string](a, "method"), URL: a.value("word"), Status: arg[int](a, "status")}
			if denied && c.Not || !a.isLabel("word") {
				return nil
			}
			c.Not = c.Not || denied
			return commands(c)
		}
	}
	const (
		status = "[a] [status [code]|http] <status> [status|response|ok]"
		sent   = "<be> (sent|made|fired|issued|triggered|called) [(with|and (return~|get~)) " + status + "]"
		file   = "[a|the] ([file] [named|called] <file> [file]|file) [(containing|that contains) <text>]"
	)
	return commandForms{
		{
			pattern: requests + " (" + sent + "|<does> (return~|respond~ with|(succeed~|fail~|complete~) with) " + status + "|<does> (complete~|finish~))", cost: -lastResort, build: requested(false),
			help:     "Check that the last action sent a request.",
			examples: examples("A GET request to /api/stock was sent", "The request to /api/stock returns 200", "No request to /api/orders was made"),
		},
		{pattern: "($page <does> (send~|make~)|there <be>) " + requests + " [with " + status + "]|a <method> request <be> (sent|made) to <word>|a request <be> (sent|made) to <word>", cost: -lastResort, build: requested(false)},
		{pattern: "no " + requests + " " + sent + "|no [<method>] $request <be> (sent|made) to <word>", cost: -lastResort, build: requested(true)},
		{
			pattern: "the browser <does> download~ " + file + "|" + file + " (<be> downloaded|<does> (download~|start~ (downloading|to download))) [and [it] (contains|holds|includes|contain) <text>]|the downloaded file (<be> (named|called) <file>|[<file>] <does> $hold <text>)", cost: -lastResort,
			build: func(a args) []step.Command {
				return commands(step.Downloaded{Polarity: a.polarity(), Name: a.value("file"), Holding: a.value("text")})
			},
			help:     "Check a download. The name may hold *.",
			examples: examples(`The file "report.csv" was downloaded`, `The downloaded file contains "Teapot"`),
		},
		{pattern: "(a|an|the) (<word> file|file ending (in|with) <word>) (<be> downloaded|<does> download~)|(a|the) download <does> (start~|begin~)", cost: -lastResort - lessLikely, build: func(a args) []step.Command {
			kind := strings.TrimPrefix(a.phrase("word"), ".")
			switch {
			case !a.has("word"):
				return commands(step.Downloaded{Polarity: a.polarity()})
			case strings.HasPrefix(a.phrase("word"), ".") || slices.Contains(fileEndings, kind):
				return commands(step.Downloaded{Polarity: a.polarity(), Name: step.Text("*." + kind)})
			}
			return nil
		}},
	}
}

func auditForms() commandForms {
	audit := func(clean bool) func(args) []step.Command {
		return func(a args) []step.Command {
			kind := arg[step.AuditKind](a, "audit")
			if kind == "" {
				kind = step.ConsoleErrors
			}
			return commands(step.Audit{Polarity: step.Polarity{Not: clean == a.negated()}, Kind: kind, In: a.target("container")})
		}
	}
	const have = "(" + existing + "|[$actor] <does> $see|($page|<container>) <does> ($have|$show|$hold|log~))"
	return commandForms{
		{
			pattern: have + " no <audit> [<place>]|no <audit> [<be> ($shown|logged|reported)|<does> (occur|occurred|appear~)] [<place>]", cost: -2 * lastResort, build: audit(true),
			help:     "Check for console errors, failed requests or accessibility violations, and set limits on Web Vitals (LCP, FCP, TTFB, INP, CLS).",
			examples: examples("There are no console errors", "There should be no failed requests", "The Contact form has no accessibility violations", "LCP is under 10 seconds"),
		},
		{pattern: have + " [any] <audit> [<place>]", cost: -2 * lastResort, build: audit(false)},
		{pattern: "the [browser] console (<does> ($have|$show|$hold) no errors|<be> (free of errors|clean))", cost: -2 * lastResort, build: audit(true)},
		{pattern: "$page (<does> pass~ [a|an|the] (accessibility|a11y|axe) (check|checks|audit|scan)|should be accessible)", cost: -2 * lastResort, build: func(a args) []step.Command {
			return commands(step.Audit{Polarity: a.polarity(), Kind: step.Accessibility})
		}},
		{
			pattern: "($page|<subject>) <does> (match~|look~ like|look~ the same as) " + baseline, cost: -lastResort, build: looks,
			help:     "Compare the page or an element with an approved screenshot.",
			examples: examples(`The page matches the screenshot "shop"`),
		},
	}
}

func looks(a args) []step.Command {
	if e := a.element("subject"); e != nil && e.isPage() {
		return nil
	}
	return commands(step.Looks{Polarity: a.polarity(), Name: a.value("name"), Target: a.target("subject")})
}
