package plan

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/english"
	"sayso/internal/model"
	"sayso/internal/policy"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Kind is what a model takes a sentence for.
type Kind string

// The kinds of sentence.
const (
	Steps    Kind = "steps"
	Requests Kind = "requests" // steps that need no page
	Goal     Kind = "goal"
	Claim    Kind = "claim"
)

// Rewriting is a sentence as plain steps. A Goal or a Claim has none yet.
type Rewriting struct {
	Proposal
	Kind Kind
}

// Rewritable reports whether a step is unread for its wording. One that its file's reader refused is not.
func Rewritable(st step.Step) bool {
	_, unread := english.Read(st.Text)
	return unread != nil && st.Unread != nil && unread.Message == st.Unread.Message && len(st.Text) <= maxSentence
}

type rewriting struct {
	Kind    Kind `json:"kind"`
	Clauses []struct {
		Words string `json:"words"`
		Step  string `json:"step"`
	} `json:"clauses"`
	Confidence float64 `json:"confidence"`
}

// Rewrite turns a sentence that the grammar cannot read into steps that it can. page has no Tree in an API test.
// Nothing can show that two sentences mean the same, so the proposal is never Proven.
func (p Planner) Rewrite(ctx context.Context, sentence string, page Page) (Rewriting, error) {
	sentence = p.Model.Redact(p.Data.mask(step.ParseValue(sentence).String()))
	evidence := ""
	if page.Tree != nil {
		controls := controlsOf(page.Tree)
		evidence += numbered(p.candidates(controls, sentence, page), len(controls))
	}
	var answer rewriting
	question := model.Question{
		Purpose: "sentence", Picture: page.Picture, Evidence: evidence + section("Sentence", p.shown(sentence, maxSentence)),
		Choices: map[string][]any{"kind": {string(Steps), string(Goal), string(Claim)}},
	}
	if err := p.ask(ctx, question, &answer); err != nil {
		return Rewriting{}, err
	}
	proposal, covered := Proposal{Plan: result.Plan{Confidence: answer.Confidence}}, ""
	for _, clause := range answer.Clauses {
		covered += " " + clause.Words
		proposal.Steps = append(proposal.Steps, words.Tidy(clause.Step))
		proposal.Evidence = append(proposal.Evidence, fmt.Sprintf("%q is read as: %s", clause.Words, words.Tidy(clause.Step)))
	}
	sure := sureness{strings.Join(proposal.Steps, "; "), answer.Confidence}
	if err := p.doubt(sure, "what this sentence means"); err != nil {
		return Rewriting{}, err
	}
	if answer.Kind != Steps {
		return Rewriting{Kind: answer.Kind}, nil
	}
	kind := Requests
	if len(answer.Clauses) == 0 || !slices.Equal(unjoined(covered), unjoined(sentence)) {
		return Rewriting{}, sure.refuse("the model's reading does not account for the whole sentence")
	}
	for i, clause := range answer.Clauses {
		readings, unread := english.Read(proposal.Steps[i])
		if unread != nil {
			return Rewriting{}, sure.refuse("refused `%s`: %s", words.Clip(clause.Step, maxLine), unread.Message)
		}
		if err := faithful(clause.Words, proposal.Steps[i], readings[0], sentence); err != nil {
			return Rewriting{}, sure.refuse("refused `%s`: %v", words.Clip(clause.Step, maxLine), err)
		}
		if _, api := readings[0][0].Options[0].(step.API); !api || len(readings[0]) > 1 {
			kind = Steps
		}
	}
	return Rewriting{proposal, kind}, nil
}

// unjoined is the words of text without those that only join clauses.
func unjoined(text string) []string {
	joints := strings.Fields("and then et puis ensuite und dann y luego e poi depois en och и затем")
	return slices.DeleteFunc(words.Split(text), func(word string) bool { return slices.Contains(joints, word) })
}

// faithful refuses a step that drops one of its clause's values, or brings one of its own.
func faithful(clause, text string, reading step.Reading, sentence string) error {
	kept := quotations(clause)
	for _, word := range words.Split(clause) {
		if !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsDigit(r) }) {
			kept = append(kept, word)
		}
	}
	for _, value := range kept {
		if !words.Contains(text, value) && !slices.Contains(words.Split(text), value) {
			return fmt.Errorf("it leaves out %q", value)
		}
	}
	for _, part := range step.ParseValue(text) {
		if part.Kind == step.Variable && !strings.Contains(sentence, "{{"+part.Text+"}}") {
			return fmt.Errorf("the sentence does not use {{%s}}", part.Text)
		}
	}
	for _, part := range reading {
		if err := grounded(reflect.ValueOf(part.Options[0]), sentence); err != nil {
			return err
		}
	}
	return nil
}

// grounded refuses any value or address in a command that the sentence does not give. Elements' names come from the page.
func grounded(v reflect.Value, sentence string) error {
	switch part := v.Interface().(type) {
	case *step.Target:
		return nil
	case step.Goal, step.Claim, step.If, step.Route, step.Store:
		return errors.New("only plain steps can stand for a sentence")
	case step.Send:
		if part.Method == http.MethodDelete && policy.OfWords(sentence) < policy.Destroys {
			return errors.New("it is destructive, and the sentence is not")
		}
	case step.Value:
		text, given := part.String(), words.Split(sentence)
		invented := slices.ContainsFunc(words.Split(text), func(word string) bool { return !slices.Contains(given, word) })
		if invented || strings.Contains(strings.ReplaceAll(text, `\`, "/"), "//") && !strings.Contains(sentence, text) {
			return fmt.Errorf("the sentence does not say %s", part.Quoted())
		}
		return nil
	}
	var err error
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && err == nil {
				err = grounded(value, sentence)
			}
		}
	case reflect.Slice:
		for i := 0; i < v.Len() && err == nil; i++ {
			err = grounded(v.Index(i), sentence)
		}
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			err = grounded(v.Elem(), sentence)
		}
	}
	return err
}
