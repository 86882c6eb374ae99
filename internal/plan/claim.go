package plan

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/model"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Proposal is English steps that a model put in the place of a sentence.
type Proposal struct {
	result.Plan
	// Proven says that the runner can tell for itself that the steps mean what the sentence does.
	// Otherwise there is only the model's word for it.
	Proven bool
}

type verdict struct {
	Reason     string   `json:"reason"`
	Evidence   []string `json:"evidence"`
	Gone       []string `json:"gone"`
	Holds      bool     `json:"holds"`
	Confidence float64  `json:"confidence"`
}

// Judge turns a claim into checks of the text that the model cites for it. before is the page ahead of
// the last action, or nil. There are no steps if the claim rests on the picture, or they would not follow its variables.
func (p Planner) Judge(ctx context.Context, claim step.Claim, before *element.Tree, page Page) (Proposal, error) {
	statement := claim.Text.String()
	if claim.Not {
		statement = "It is not the case that " + statement
	}
	p.Data = slices.Clone(p.Data)
	for i := range p.Data {
		p.Data[i].always = true // a claim is about its data
	}
	old, now := linesOf(before), linesOf(page.Tree)
	added, removed := without(now, old), without(old, now)
	var answer verdict
	err := p.ask(ctx, model.Question{
		Purpose: "claim", Picture: page.Picture,
		Evidence: p.site() + p.place(page.Tree) + p.quoted("Text that has appeared", added, statement, 2*textBudget) +
			p.quoted("Text that was there already", without(now, added), statement, textBudget) +
			p.quoted("Text that has gone", removed, statement, textBudget/3) + section("Claim", p.shown(statement, maxSentence)),
	}, &answer)
	if err != nil {
		return Proposal{}, err
	}
	sure := sureness{answer.Reason, answer.Confidence}
	if !answer.Holds {
		failure := sure.refuse("the model finds that this is not so: %s", statement)
		failure.Kind, failure.Next = result.Mismatch, "Look at the screenshot. If it is so after all, write a check that names the text to look for."
		return Proposal{}, failure
	}
	if err := p.doubt(sure, "that this is so"); err != nil {
		return Proposal{}, err
	}
	proposal, err := p.cite(answer, strings.Join(old, "\n"), strings.Join(now, "\n"))
	if err != nil {
		return Proposal{}, sure.refuse("%v", err)
	}
	if len(proposal.Steps) == 0 && page.Picture == nil {
		return Proposal{}, sure.refuse("the model cites no evidence that this is so")
	}
	for _, datum := range p.Data {
		if !strings.Contains(strings.Join(proposal.Steps, "\n"), "{{"+datum.Name+"}}") {
			proposal.Steps = nil
		}
	}
	fresh := without(prose(page.Tree), old)
	proposal.Proven = before != nil && !claim.Not && slices.ContainsFunc(answer.Evidence, func(quote string) bool {
		return proves(p.Data.fill(quote), p.Data.fill(statement), fresh)
	})
	return proposal, nil
}

// cite makes a check of each quotation, once it is found where the model says that it is.
func (p Planner) cite(answer verdict, old, now string) (Proposal, error) {
	proposal := Proposal{Plan: result.Plan{Confidence: answer.Confidence}}
	for i, quote := range slices.Concat(answer.Evidence, answer.Gone) {
		quote = p.Data.mask(p.Data.fill(words.Tidy(quote)))
		gone, was, is := i >= len(answer.Evidence), words.Contains(old, p.Data.fill(quote)), words.Contains(now, p.Data.fill(quote))
		note := "appeared"
		switch {
		case !gone && !is:
			return Proposal{}, fmt.Errorf("the model cites %q, which is not on the page", words.Clip(quote, maxLine))
		case gone && (is || !was):
			return Proposal{}, fmt.Errorf("the model says that %q has gone, which is not so", words.Clip(quote, maxLine))
		case gone:
			note = "went"
		case was:
			note = "was there before the last action too"
		}
		check := step.See{Text: p.Data.value(quote), Polarity: step.Polarity{Not: gone, Gone: gone}}
		proposal.Steps, proposal.Evidence = append(proposal.Steps, check.String()), append(proposal.Evidence, fmt.Sprintf("%q %s", quote, note))
	}
	return proposal, nil
}

// proves reports whether a quotation, and a whole new passage of the page, say the claim in its own words and no more.
// Anything added could be a negation, a condition or a planted instruction.
func proves(quote, claim string, fresh []string) bool {
	said := content(claim)
	return len(said) > 0 && slices.Equal(content(quote), said) && slices.ContainsFunc(fresh, func(passage string) bool {
		return words.Contains(passage, quote) && slices.Equal(content(passage), said) && marks(passage) == marks(claim)
	})
}

// marks is the signs in text that change what its words say: "-5", "$5", "Paid?", "✗ Paid".
func marks(text string) string {
	return strings.Map(func(r rune) rune {
		if len(words.Split(string(r))) > 0 || strings.ContainsRune(` .,!:"'✓✔✅🎉`, r) {
			return -1
		}
		return r
	}, words.Fold(text))
}

// content is the words of text that carry its meaning.
func content(text string) []string {
	filler := strings.Fields("a an the your my is are has have been now successfully thank thanks you shown displayed visible appears")
	return slices.DeleteFunc(words.Split(text), func(word string) bool { return slices.Contains(filler, word) })
}

// prose is the lines of a page that state something. What a button or a menu says is only on offer.
func prose(tree *element.Tree) []string {
	var offered []string
	for _, n := range tree.Nodes {
		if n.Control != nil || n.Is(element.Struck|element.Disabled) ||
			slices.Contains([]string{"button", "link", "navigation", "menu", "tab", "option", "combobox", "columnheader"}, n.Role) {
			for line := range strings.Lines(n.Text()) {
				offered = append(offered, words.Tidy(line))
			}
		}
	}
	return without(linesOf(tree), offered)
}

func without(lines, others []string) []string {
	unwanted := map[string]bool{}
	for _, line := range others {
		unwanted[line] = true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return unwanted[line] })
}
