package plan

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/model"
	"sayso/internal/policy"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

// rememberedSteps is how many of its latest actions the model is reminded of.
const rememberedSteps = 15

// Pursuit works towards one goal, an action at a time. It is never told the outcome that the test expects.
type Pursuit struct {
	Planner
	Goal    string
	Origins []string
	Plan    result.Plan // the steps so far

	tried map[string]int // by page and step
}

// Move is an action that the policy allows, and the element that it is for.
type Move struct {
	Command step.Command
	Node    *element.Node
}

type choice struct {
	Reason     string  `json:"reason"`
	Action     string  `json:"action"`
	Element    int     `json:"element"`
	Data       string  `json:"data"`
	Confidence float64 `json:"confidence"`
}

// Next returns the next action and adds it to the plan, or returns nil when the model says that the goal is reached.
func (g *Pursuit) Next(ctx context.Context, page Page) (*Move, error) {
	controls := controlsOf(page.Tree)
	listed, values := g.candidates(controls, g.Goal, page), g.values(controls)
	view := g.place(page.Tree) + g.quoted("Page text", linesOf(page.Tree), g.Goal, textBudget) + numbered(listed, len(controls))
	var answer choice
	if err := g.ask(ctx, g.question(view, page.Picture, listed, values), &answer); err != nil {
		return nil, err
	}
	sure := sureness{answer.Reason, answer.Confidence}
	if answer.Action == "stuck" {
		failure := sure.refuse("the model found no way to the goal")
		failure.Next = "It may type only the goal's data and what the goal has in quotes. If it has all that it needs, the app may have a bug."
		return nil, failure
	}
	if err := g.doubt(sure, "of its next action"); err != nil {
		return nil, err
	}
	if g.Plan.Confidence == 0 || answer.Confidence < g.Plan.Confidence {
		g.Plan.Confidence = answer.Confidence
	}
	if answer.Action == "done" {
		return nil, nil
	}
	move, err := g.move(answer, listed, values)
	if err != nil {
		return nil, sure.refuse("the model's %s cannot be carried out: %v", answer.Action, err)
	}
	if err := g.allow(move, page.URL, values); err != nil {
		return nil, sure.refuse("refused `%s`: %v", move.Command, err)
	}
	if g.tried == nil {
		g.tried = map[string]int{}
	}
	if g.tried[view+move.Command.String()]++; g.tried[view+move.Command.String()] > 1 {
		return nil, sure.refuse("the model is going in circles: `%s` got it no further", move.Command)
	}
	g.Plan.Steps = append(g.Plan.Steps, move.Command.String())
	return move, nil
}

func (g *Pursuit) question(view string, picture []byte, listed []candidate, values map[string]step.Value) model.Question {
	names, data := []any{""}, []string{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		names = append(names, name)
		if value := values[name]; value[0].Kind == step.Literal {
			name += " = " + g.shown(value.Quoted(), maxLine)
		}
		data = append(data, "- "+name)
	}
	done := []string{"nothing yet"}
	if len(g.Plan.Steps) > 0 {
		done = g.Plan.Steps[max(0, len(g.Plan.Steps)-rememberedSteps):]
	}
	return model.Question{
		Purpose: "goal", Picture: picture,
		Evidence: section("Goal", g.shown(g.Goal, maxSentence)) + g.site() + section("Data", data...) + section("Done so far", done...) +
			view + "What is the next action towards the goal?",
		Choices: map[string][]any{"action": possibleActions(listed, values), "element": numbers(listed), "data": names},
	}
}

// possibleActions leaves out what could not be carried out, which spares a small model many a wrong turn.
func possibleActions(listed []candidate, values map[string]step.Value) []any {
	actions := []any{"click", "open", "wait", "done", "stuck"}
	has := func(is func(*element.Node) bool) bool {
		return slices.ContainsFunc(listed, func(c candidate) bool { return is(c.node) })
	}
	hasField := has(func(n *element.Node) bool { return n.Is(element.Editable) })
	if hasField {
		actions = append(actions, "submit")
	}
	if hasField && len(values) > 0 {
		actions = append(actions, "fill")
	}
	if len(values) > 0 && has(func(n *element.Node) bool { return n.Tag == "select" || n.Role == "combobox" }) {
		actions = append(actions, "select")
	}
	return actions
}

// values is all that may be typed, chosen or opened, by name: the data, what the goal has in quotes,
// the paths in it, and the options that it names.
func (g *Pursuit) values(controls []*element.Node) map[string]step.Value {
	goal := g.Data.mask(g.Goal)
	texts := slices.DeleteFunc(quotations(goal), func(text string) bool { return `"`+text+`"` == goal })
	for word := range strings.FieldsSeq(goal) {
		if isAddress(word) {
			texts = append(texts, strings.TrimRight(word, ".,;"))
		}
	}
	for _, control := range controls {
		for _, option := range control.Options {
			if words.Contains(goal, option.Text) && !slices.Contains(texts, option.Text) {
				texts = append(texts, option.Text)
			}
		}
	}
	values := map[string]step.Value{}
	for _, datum := range g.Data {
		values[datum.Name] = step.Var(datum.Name)
	}
	for i, text := range texts {
		if value := g.Data.value(text); len(value) > 1 || value[0].Kind == step.Literal {
			values[fmt.Sprint("text", i+1)] = value
		}
	}
	return values
}

func (g *Pursuit) move(answer choice, listed []candidate, values map[string]step.Value) (*Move, error) {
	value := values[answer.Data]
	switch {
	case answer.Action == "wait":
		return &Move{Command: step.Pause{}}, nil
	case answer.Action == "open" && value == nil:
		return &Move{Command: step.Open{URL: step.Text("/")}}, nil
	case answer.Action == "open":
		return &Move{Command: step.Open{URL: value}}, nil
	case answer.Element < 1 || answer.Element > len(listed):
		return nil, errors.New("it names no element")
	}
	node, target := listed[answer.Element-1].node, listed[answer.Element-1].target
	move := &Move{Node: node}
	switch {
	case answer.Action == "click" && slices.Contains([]string{"checkbox", "radio", "switch"}, node.Role):
		move.Command = step.Tick{Target: target, Off: node.Is(element.Checked) && node.Role != "radio"}
	case answer.Action == "click", answer.Action == "submit" && !node.Is(element.Editable):
		move.Command = step.Click{Target: target}
	case answer.Action == "submit":
		move.Command = step.Press{Keys: []string{"Enter"}, Target: target}
	case value == nil:
		return nil, errors.New("it names no data")
	case node.Tag == "select", answer.Action == "select" && node.Role == "combobox":
		move.Command = step.Select{Option: &step.Target{Name: value, Quoted: true}, From: target}
	case node.Is(element.Editable):
		move.Command = step.Fill{Target: target, Value: value}
	default:
		return nil, fmt.Errorf("%s takes no value", target)
	}
	return move, nil
}

func (g *Pursuit) allow(move *Move, address string, values map[string]step.Value) error {
	allowed := policy.Allowlist{Origins: g.Origins, Values: slices.Collect(maps.Values(values))}
	if err := allowed.Command(move.Command, address); err != nil {
		return err
	}
	switch c := move.Command.(type) {
	case step.Open:
		if slices.ContainsFunc(c.URL, isPassword) {
			return errors.New("a secret is not an address")
		}
		filled := g.Data.fill(c.URL.String())
		if !isAddress(filled) {
			return errors.New("that is not an address")
		}
		return allowed.Command(step.Open{URL: step.Text(filled)}, address)
	case step.Select:
		if policy.OfWords(g.Data.fill(c.Option.Name.String())) > policy.Harmless {
			return errors.New("that option is destructive")
		}
	case step.Fill:
		if slices.ContainsFunc(c.Value, isPassword) && move.Node.Type != "password" && !secretWord().MatchString(c.Target.String()) {
			return errors.New("a secret goes only into a field that asks for one")
		}
	}
	return Guard(allowed, move.Command, move.Node)
}

func isAddress(text string) bool {
	return strings.HasPrefix(text, "/") || strings.HasPrefix(text, "http") && strings.Contains(text, "://")
}

func isPassword(part step.Part) bool { return part.Kind == step.Variable && secret.IsName(part.Text) }

// Guard holds a command to the policy on the element that it is about to reach.
func Guard(allowed policy.Allowlist, command step.Command, node *element.Node) error {
	if node == nil {
		return nil
	}
	switch c := command.(type) {
	case step.Fill:
		return allowed.Type(node)
	case step.Select:
		if policy.OfWords(c.Option.Name.String()) > allowed.Harm {
			return errors.New("that option is destructive")
		}
	case step.Press:
		if node.Is(element.Editable) {
			return allowed.Enter(node)
		}
		if policy.OfWords(strings.Join(c.Keys, " ")) > allowed.Harm {
			return errors.New("that key is destructive")
		}
	case step.Hover, step.Focus, step.Scroll:
		return nil
	}
	return allowed.Click(node)
}
