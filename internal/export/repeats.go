package export

import (
	"cmp"
	"slices"

	"sayso/internal/execute"
	"sayso/internal/locate"
	"sayso/internal/step"
)

// repeat translates the first round and the check that ended it all, and returns the scenes that come after those.
func (t *translator) repeat(c step.Repeat, scenes []scene) (rest []scene) {
	action, check := t.unseen(step.Step{Readings: step.Only(c.Action[0])}), t.unseen(step.Step{Readings: step.Only(c.Until[0])})
	end := slices.IndexFunc(scenes, func(one scene) bool { _, checks := one.Command.(step.Check); return checks })
	if rest = scenes; !t.scene.unseen && end >= 0 {
		check, rest = scenes[end:end+1], scenes[end+1:]
		if end > 0 {
			action = scenes[:1]
		}
	}
	round := t.nested(action)
	t.act("await repeatUntil(%v, %v);", round, t.asCondition(check))
	return rest
}

// tickAll translates the ticking of a set, and returns the scenes that come after its single ticks.
func (t *translator) tickAll(c step.TickAll, scenes []scene) (rest []scene) {
	t.act("await setAllChecked(%v, %v);", t.every(t.scene.Nodes, c.Target), map[bool]string{false: "true", true: "false"}[c.Off])
	for len(scenes) > 0 && !t.scene.unseen {
		if tick, ok := scenes[0].Command.(step.Tick); !ok || tick.Off != c.Off {
			break
		}
		scenes = scenes[1:]
	}
	return scenes
}

// each checks that there are rows, and that none lacks something or that none has it.
func (t *translator) each(c step.Each) {
	rows, page := t.every(t.scene.Nodes, c.Target), t.reading(t.scene.page)
	path := page.SemanticUnseen(c.Has, locate.Read)
	if !c.Not && len(t.scene.Nodes) > 0 {
		path = page.SemanticInEach(t.scene.Nodes, c.Has)
	}
	if path == nil {
		t.refuse("%s: no one locator finds it in every row", c.Has)
		return
	}
	part := t.element(page, page.Spell(path), nil, c.Has)
	t.native(true, code{rows}, "toHaveCount", code{"0"})
	t.native(false, js("%v.filter({ %v: %v })", rows, map[bool]string{false: "hasNot", true: "has"}[c.Not], part), "toHaveCount", code{"0"})
}

// scrollInSearch translates the scrolls by which a step came to a row that was not drawn yet, and returns the scenes after them.
func (t *translator) scrollInSearch(c step.Scroll, scenes []scene) (rest []scene) {
	area, direction := t.subject(t.scene.Nodes[:1], &step.Target{Role: step.List, Noun: "list"}), constant(cmp.Or(c.Direction, "down"))
	end := slices.IndexFunc(scenes, func(one scene) bool {
		next, scrolls := one.Command.(step.Scroll)
		return !scrolls || next.Direction != c.Direction
	})
	if end < 0 {
		end = len(scenes)
	}
	rest = scenes[end:]
	switch {
	case len(rest) > 0 && is[step.Check](rest[0].Command) && !rest[0].Command.(step.Check).Negated():
		t.act("await scrollUntil(%v, %v, %v);", area, direction, t.asCondition(rest[:1]))
	case len(rest) > 0 && len(rest[0].Nodes) > 0 && !is[step.Scroll](rest[0].Command) && !is[step.Check](rest[0].Command):
		t.enter(rest[0])
		target, use := execute.TargetOf(rest[0].Command)
		t.act("await scrollTo(%v, %v, %v);", area, direction, t.control(t.node(), target, use))
	case len(rest) > 0 && is[step.Check](rest[0].Command):
		t.refuse("a check that scrolls through a list to see that something is not in it")
	default:
		t.act("await scroll(%v, %v, Infinity);", area, direction)
	}
	return rest
}
