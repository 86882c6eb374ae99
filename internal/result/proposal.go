package result

import "sayso/internal/step"

// Heal is a target that was found under new words.
type Heal struct {
	Before     string   `json:"before"`
	After      string   `json:"after"`
	Confidence float64  `json:"confidence"`
	Evidence   []string `json:"evidence,omitempty"`
}

// Plan is what a model worked out for a step, as English steps.
type Plan struct {
	Steps      []string `json:"steps"`
	Confidence float64  `json:"confidence"`
	Evidence   []string `json:"evidence,omitempty"`
}

// Proposal is a heal or a plan that waits for review.
type Proposal struct {
	Test step.TestID `json:"test"`
	step.Position
	Step string `json:"step"`
	Heal *Heal  `json:"heal,omitempty"`
	Plan *Plan  `json:"plan,omitempty"`
}
