package plan

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sayso/internal/element"
	"sayso/internal/model"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Picked is the element that a model chose.
type Picked struct {
	Node       *element.Node
	Target     *step.Target // finds it with no model
	Confidence float64
	Evidence   string
}

// Describes reports whether a target tells what its element is like or for, where others give its name.
// A name that is not on the page is a failure or a heal, and never a model's guess.
func Describes(target *step.Target) bool {
	signs := strings.Fields(`that which who whose like looks looking showing shaped picture photo image drawing icon symbol logo
		red green blue yellow orange purple pink grey gray black white big large small little tiny round square corner
		cheapest dearest newest oldest largest smallest biggest highest lowest`)
	said := words.Split(target.Name.String())
	return !target.Quoted && len(said) > 0 &&
		(target.Role == step.Icon || target.Role == step.Image || slices.ContainsFunc(said, func(word string) bool { return slices.Contains(signs, word) }))
}

// DescribedAction reads a sentence that the grammar could not, if it only points at one described element.
func DescribedAction(sentence string) (step.Command, bool) {
	match := pointing().FindStringSubmatch(strings.TrimSuffix(sentence, "."))
	if match == nil || moreClauses().MatchString(match[2]) {
		return nil, false
	}
	target := &step.Target{Name: step.ParseValue(match[2])}
	switch verb := strings.ToLower(match[1]); verb[0] {
	case 'h':
		return step.Hover{Target: target}, Describes(target)
	case 'r':
		return step.Click{Target: target, Button: "right"}, Describes(target)
	default:
		return step.Click{Target: target, Double: verb[0] == 'd'}, Describes(target)
	}
}

var (
	pointing = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:I )?(click|tap|double.click|right.click|hover)(?: on| over)? (.+)$`)
	})
	moreClauses = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)[,;.:] |\b(and|then|but|so|until|unless|if|when|while|before|after|twice|times|verify|check|see|should|must)\b`)
	})
)

// Pick asks which of the nodes is the one that wanted describes.
func (p Planner) Pick(ctx context.Context, wanted string, nodes []*element.Node, page Page) (Picked, error) {
	listed := p.candidates(nodes, wanted, page)
	var answer struct {
		Reason     string  `json:"reason"`
		Element    int     `json:"element"`
		Confidence float64 `json:"confidence"`
	}
	err := p.ask(ctx, model.Question{
		Purpose: "element", Picture: page.Picture, Choices: map[string][]any{"element": numbers(listed)},
		Evidence: p.site() + p.place(page.Tree) + numbered(listed, len(nodes)) + section("Step", p.shown(wanted, maxSentence)),
	}, &answer)
	if err != nil {
		return Picked{}, err
	}
	sure := sureness{answer.Reason, answer.Confidence}
	if answer.Element == 0 {
		return Picked{}, sure.refuse("the model finds no element that clearly fits")
	}
	chosen := listed[answer.Element-1]
	evidence := fmt.Sprintf("a model chose it: %q", words.Clip(answer.Reason, maxLine))
	return Picked{chosen.node, chosen.target, answer.Confidence, evidence}, p.doubt(sure, "which element is meant")
}
