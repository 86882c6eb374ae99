package export

import (
	"slices"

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
