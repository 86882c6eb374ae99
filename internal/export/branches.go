package export

import (
	"slices"

	"sayso/internal/result"
	"sayso/internal/step"
)

// conditional translates a sentence that ends in a condition, or in checks after one.
func (t *translator) conditional(commands []step.Command, scenes []scene) {
	if is[step.Check](commands[len(commands)-1]) && len(scenes) > 0 { // a check is always one scene
		t.conditional(commands[:len(commands)-1], scenes[:len(scenes)-1])
		t.commands(scenes[len(scenes)-1:])
		return
	}
	before := commands[:len(commands)-1]
	c, isLast := commands[len(before)].(step.If)
	start := slices.IndexFunc(scenes, func(one scene) bool { return isCondition(c, one) })
	switch {
	case !isLast || slices.ContainsFunc(before, is[step.If]):
		t.refuse("a condition that has more actions after it in its sentence")
		return
	case start >= 0:
	case len(c.Else) == 0:
		start = len(scenes)
	case slices.ContainsFunc(before, func(command step.Command) bool { return !is[step.Open](command) }):
		t.refuse("a condition with two branches that is part of a longer sentence")
		return
	default:
		start = len(before)
	}
	t.commands(scenes[:start])
	t.branch(c, scenes[start:])
}

func is[T step.Command](command step.Command) bool {
	_, ok := command.(T)
	return ok
}

// isCondition reports whether a scene is a branch's condition, which is recorded only if it held.
func isCondition(c step.If, one scene) bool {
	return slices.ContainsFunc(c.Condition, func(reading step.Reading) bool {
		return slices.ContainsFunc(reading[len(reading)-1].Options, func(option step.Command) bool { return option.String() == one.Reading })
	})
}

// branch translates the side that ran from what it did, and the other from its words.
func (t *translator) branch(c step.If, scenes []scene) {
	condition := t.unseen(step.Step{Readings: c.Condition})
	held := len(scenes) > 0 && isCondition(c, scenes[0])
	then, otherwise := t.unseen(c.Then...), scenes
	if held {
		condition[len(condition)-1], then, otherwise = scenes[0], scenes[1:], t.unseen(c.Else...)
	}
	parts := []code{t.asCondition(condition), t.nested(then)}
	if len(otherwise) > 0 {
		parts = append(parts, t.nested(otherwise))
	}
	t.add("await when(%v);", joined(", ", parts))
}

func (t *translator) unseen(steps ...step.Step) (scenes []scene) {
	for _, st := range steps {
		for _, command := range likeliest(st) {
			scenes = append(scenes, scene{Done: result.Done{Command: command}, values: t.scene.values, unseen: true})
		}
		if len(st.Readings) == 0 {
			t.refuse("a sentence that only a model can read, in a branch that did not run")
		}
	}
	return scenes
}

func (t *translator) asCondition(scenes []scene) code {
	t.hurried = true
	defer func() { t.hurried = false }()
	return t.nested(scenes)
}

func (t *translator) nested(scenes []scene) code {
	var lines []code
	outer := t.lines
	t.lines = &lines
	t.commands(scenes)
	t.lines = outer
	return callback(lines)
}
