package english

import (
	"strings"

	"sayso/internal/step"
)

// factForms say what one record, or every one, has in some of its columns: "Ada is listed with role Editor and 3 under Posts".
func factForms() commandForms {
	const (
		facts = "{([the|a|an|its] <column:name> [of|set to|=|:] <wanted>|<wanted> ((as|in|under) (its|the) <column:name> [column]|under <column:name>))}"
		sees  = "(" + viewer + "|" + existing + "|<container> <does> ($have|$hold|$show))"
	)
	return commandForms{
		{
			pattern: sees + " <row:shown> [<place>] with " + facts + "|<row:shown> (<be> ($shown|back) [<place>]|<be> <place>|<does> $appear [<place>]) with " + facts,
			cost:    -doubtful, build: rowFact,
			help: "Check some columns of one row, or of every row.",
			examples: examples(`Teapot is listed with price 24.00 and status "Live"`, "I should see a row for Teapot with 24.00 in the Price column",
				"The Status column shows Live in every row"),
		},
		{pattern: "<row:subject> <does> ($have|$show) " + facts, cost: doubtful, build: rowFact},
		{pattern: "<row:subject> <does> ($have|$show) {<wanted> under <column:name>}", cost: -lessLikely, build: func(a args) []step.Command {
			if a.target("row").Role != step.Row {
				return nil
			}
			return rowFact(a)
		}},
		{pattern: "<row:subject> <does> $have [the|a|an] <column:name> (starting|beginning|that (starts|begins)) with <wanted>", cost: -margin, build: func(a args) []step.Command {
			return factOf(a, step.StartsWith)
		}},
		{pattern: "<row:subject> <does> $have [the|a|an] <column:name> (containing|that contains) <wanted>", cost: -margin, build: func(a args) []step.Command {
			return factOf(a, step.Contains)
		}},
		{pattern: "<row:subject> (<does> (belong|belongs) to|<be> (assigned to|addressed to|owned by)) <wanted>", cost: doubtful, build: func(a args) []step.Command {
			row := recordOf(a.element("row"))
			if row == nil || row.is(every) || !a.isLabel("wanted") || a.holds("wanted", conjunction) || a.negated() {
				return nil
			}
			return commands(step.See{Text: a.value("wanted"), In: &row.Target})
		}},
	}
}

// recordOf is the row that an element stands for: Ada, order 1042, the Teapot card, every ticket.
func recordOf(e *element) *element {
	switch {
	case e.is(plainName), e.isPage(), e.Near != nil, e.State != "":
	case e.isMember() && (e.Holding != nil) != e.is(every), e.isMember() && (e.Ordinal != 0 || e.Same):
		return e
	case e.Role == step.AnyRole && e.Name != nil && (e.Noun == "" || e.is(guessed)) && !e.narrowed():
		return e.as(step.Row, "row")
	}
	return nil
}

func rowFact(a args) []step.Command {
	if !a.showsWhereColumnEnds() {
		return nil
	}
	return factOf(a, step.Equals)
}

func factOf(a args, op step.Op) []step.Command {
	row, column := recordOf(a.element("row")), a.span("column")
	isOneFact := a.isLabel("wanted") && (a.quoted("wanted") || !a.holds("wanted", conjunction|separator))
	isColumn := column.len() <= 3 && !a.holds("column", grammatical|vague|linking|predicate) && a.phrase("column") != "value" && !a.p.matters(column) && a.p.noun(column.last()) == nil
	if row == nil || a.p.tokens[a.span("row").from].verifies() || !isOneFact || !isColumn || a.negated() || a.denied {
		return nil
	}
	if a.has("container") {
		row = &element{*within(&row.Target, &element{Target: step.Target{In: a.target("container")}}), row.traits}
	}
	met := &element{Target: step.Target{Role: step.Cell, Noun: "cell", Column: a.value("column"), In: &row.Target}}
	if row.is(every) {
		met.In, met.traits = row.In, every
	}
	checks := comparison(subject{step.Source{Kind: step.Content, Target: &met.Target}, met}, op, a.value("wanted"), a.polarity())
	if row.Role == step.Item && !row.is(every) && op == step.Equals { // a card seldom labels what it shows
		checks = append(checks, step.See{Text: a.value("wanted"), In: &row.Target})
	}
	return checks
}

// showsWhereColumnEnds is false of "Coffee with Milk Foam", which is more likely one text.
func (a args) showsWhereColumnEnds() bool {
	column, wanted := a.span("column"), a.span("wanted")
	last := a.p.tokens[column.to-1]
	switch {
	case wanted.from < column.from:
		return a.p.before(column).among("its under") || strings.HasPrefix(a.p.following(column).word, "column")
	case a.p.hasQuotation(column):
		return false
	case a.quoted("wanted"), column.to < wanted.from && a.p.figure(wanted) != nil:
		return true
	}
	isProperty := last.names(attribute|placeholder) || last.among("role state stage owner assignee author category")
	return isProperty && (!last.marked || a.p.figure(wanted) != nil)
}
