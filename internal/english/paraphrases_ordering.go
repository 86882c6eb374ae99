package english

// leadingOrders are ways to say how a list is sorted.
func leadingOrders() []paraphrase {
	const (
		stands = "(displayed|shown|listed|arranged|sorted|ordered)"
		least  = "[the] (lowest|lower|low|smallest|cheapest|least)"
		most   = "[the] (highest|higher|high|largest|biggest|greatest|most)"
	)
	sameMeasure := func(a args) bool {
		return a.holds("name", attribute) && (!a.has("again") || a.phrase("again") == a.phrase("name"))
	}
	return []paraphrase{
		{`{` + stands + ` [from|:] ` + least + ` <name:word> to ` + most + ` [<again:word>]} <end>`, `sorted by <name> ascending`, sameMeasure, `The rows are arranged from the smallest size to the largest size`},
		{`{` + stands + ` [from|:] ` + most + ` <name:word> to ` + least + ` [<again:word>]} <end>`, `sorted by <name> descending`, sameMeasure, `The rows are listed from highest rating to lowest`},
		{`{` + stands + ` in <sorting> (of|by) [their] <name>} <end>`, `sorted by <name> <sorting>`, nil, `The rows are listed in descending order of Price`},
		{`{[alphabetically|in alphabetical order] <lparen> <first:word> (<arrow>|to) <last:word> <rparen>} <end>`, `<first> to <last>`, func(a args) bool {
			ends := a.phrase("first") + a.phrase("last")
			return ends == "az" || ends == "za"
		}, `The Name column is sorted alphabetically (Z → A)`},
		{`(sorted|ordered) {(correctly|properly) [:]} (<sorting>|by)`, ``, nil, `The Name column is sorted correctly: Z to A`},
		{`(sorted|ordered) [by <name>] {<lparen> <sorting> <rparen>} <end>`, `<sorting>`, nil, `The rows are sorted by Price (low to high)`},
	}
}
