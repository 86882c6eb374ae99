package english

// arrivingParaphrases are ways to name a page that is opened, or that has been reached.
func arrivingParaphrases() []paraphrase {
	const (
		kindOfPage = "(page|screen|webpage|web page)"
		newTab     = "in [a] (new|separate|another|different) [browser] (tab|window)"
		inNewTab   = "a new tab opens , then switch to the new tab , then "
	)
	return []paraphrase{
		{`$see {[a|an] <page> ` + kindOfPage + `} <end>`, `the <page> page`, func(a args) bool { return a.isLabel("page") && namesOnePage(a) }, `We see a Billing screen`},
		{`<start> {$page <does> (load~|open~|display~|show~|present~|render~) [the] <page> ` + kindOfPage + `} <end>`, `the <page> page <does> open`, namesOnePage, `The app opens the Invoices page`},
		{`(on|at|to|open~|visit~) {[the] <words> ` + kindOfPage + ` [:|at|-]} <url> <end>`, ``, namesAddress, `We are at the pricing webpage "https://example.com/pricing"`},
		{`<quoted> {(section|activity|category|topic|landing|settings)} page`, ``, func(a args) bool { return a.p.before(a.span("kept")).among("section category landing") }, `We should be on the "Teas" category page`},
		{`to {[the|a|an] <kind:word>} (titled|named|called) <quoted> <end>`, `the page`, func(a args) bool { return a.holds("kind", entity) && !inAction(a) }, `The user is sent to the article titled "Tea"`},
		{`<start> {<url> (<be> (opened|open|loaded|displayed|shown)|<does> (open~|load~)) ` + newTab + `} <end>`, inNewTab + `the url is <url>`, affirmed, `"https://example.com/help" is opened in a new tab`},
		{`<start> {[the] <page> page (<be> (opened|open|loaded|displayed|shown)|<does> (open~|load~)) ` + newTab + `} <end>`, inNewTab + `the <page> page is open`, affirmed, `The Help page opens in a new tab`},
		{`<start> {a new (tab|window) (<be> (opened|open)|<does> open~) (with|at|on|to) [the] [url|address] <url>} <end>`, inNewTab + `the url is <url>`, affirmed, `A new tab opens with the URL "https://example.com/help"`},
		{`<start> {(sends|takes|leads|redirects|goes|navigates) [the user|user|me|you]} to (homepage|[the] <page> page) <last>`, `i am taken`, func(a args) bool { return a.p.tokens[a.span("replaced").from].among("sends takes leads") }, `Takes the user to the Orders page`},
		{`(top|bottom|header|footer|sidebar) of {<page>} page <end>`, `the <page>`, func(a args) bool { return !a.holds("page", grammatical) }, `Click Terms in the footer of checkout page`},
		{`{(webpage|web page)} <end>`, `page`, func(a args) bool {
			return a.span("replaced").from > 2 && !a.p.before(a.span("replaced")).is(determiner)
		}, `I am taken to the Help webpage`},
	}
}

// namesOnePage is false of "the app shows an error page" and "the site opens a new page".
func namesOnePage(a args) bool {
	first := a.p.tokens[a.span("page").from]
	return !a.holds("page", grammatical|vague) && !first.plain(quality) && a.phrase("page") != "error"
}

// namesAddress is true where a page's name only says what stands at the address after it.
func namesAddress(a args) bool {
	s := a.span("words")
	return s.len() < 5 && !a.p.hasQuotation(s) && !a.holds("words", separator|preposition|command)
}
