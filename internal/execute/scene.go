package execute

import (
	"cmp"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// Scene is what stood around a command as it was carried out. Nothing in it is redacted.
type Scene struct {
	Step   int               // which of the attempt's steps, from 0
	Page   *element.Tree     // the latest look, if there has been one
	Values map[string]string // of the variables that the command names, and of all that the attempt has made up or stored

	out   *result.Step
	index int
}

// Done is the command and its elements. It is complete once its step has ended.
func (s Scene) Done() result.Done { return s.out.Done[s.index] }

// Witness is told of each command that a session carries out.
type Witness func(Scene)

// tell reports the last entry of the step's record.
func (w Witness) tell(s *Session) {
	if w == nil {
		return
	}
	scene := Scene{Step: len(s.attempt.Steps), Page: cmp.Or(s.seen, s.before), Values: map[string]string{}, out: s.out, index: len(s.out.Done) - 1}
	for _, own := range []map[string]string{s.generated, s.remembered} {
		for name, value := range own {
			scene.Values[name] = value
		}
	}
	for _, part := range within[step.Part](scene.Done().Command) {
		if part.Kind == step.Variable {
			delete(scene.Values, strings.ToLower(part.Text))
			scene.Values[part.Text], _ = s.lookup(part.Text)
		}
	}
	w(scene)
}

// NativeValue is text as an input of this type takes it, such as a date as 2027-01-31.
func NativeValue(inputType, text string) (string, error) { return nativeValue(inputType, text) }

// PartsOf lists the parts of every value in a command.
func PartsOf(command step.Command) []step.Part { return within[step.Part](command) }

// OfferOf returns the options of a dropdown that a check is about, if it is, and how many it wants, if it says.
func OfferOf(check step.Check) (*step.Target, *step.Amount) { return offerOf(check) }

// TargetOf returns the element that an action must find, if there is one, and what for.
func TargetOf(command step.Command) (*step.Target, locate.Use) { return targetOf(command) }
