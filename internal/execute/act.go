package execute

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

// act carries out the option that the page picks.
func (s *Session) act(ctx context.Context, options []option, limit time.Duration) (picked option, err error) {
	if target, _ := targetOf(options[0].command); target == nil {
		return options[0], s.perform(ctx, options[0].command, limit)
	}
	commands := make([]step.Command, len(options))
	for i, o := range options {
		commands[i] = o.command
	}
	var search search
	var held holdBack
	err = s.watch(ctx, wait{within: limit, focus: s.focusOf(commands...)}, func(v view) error {
		held.start(cmp.Or(limit, s.Settings.Timeout))
		search.icons.name(v)
		choices := s.weigh(v, options)
		best := bestChoice(choices)
		switch {
		case best != nil && !v.settled && !best.certain():
			return errUnsettled
		case best == nil && !v.settled:
			return s.notFound(v, choices)
		case s.mistakesList(v, best):
			return cmp.Or(s.closeList(ctx, v), errUnsettled)
		case v.LacksRows, v.Thinned && (best == nil || best.strength()[1] < locate.Whole):
			return errThinned
		case best == nil && v.dialog == nil && s.searchOn(ctx, v, choices, &search):
			return errUnsettled
		}
		if best == nil {
			if best, err = s.healChoice(ctx, v, choices); best == nil {
				return err
			}
		}
		if s.outrunsPage(v, best, &held) {
			return missing("the page is still busy", "")
		}
		best.sets = slices.ContainsFunc(options, best.alsoChooses)
		_, fills := best.command.(step.Fill)
		picked, s.asked = best.option, asking{alternative: slices.ContainsFunc(options[best.rank+1:], best.sameList), onlyTypes: fills && !best.sets}
		return s.actOn(ctx, v, best, limit)
	})
	if errors.Is(err, errNotOffered) { // "Red and Green" is not one option, so it is two
		return s.act(ctx, slices.DeleteFunc(options, func(o option) bool { return o.command.String() == picked.command.String() }), limit)
	}
	return picked, err
}

func (s *Session) actOn(ctx context.Context, v view, c *choice, limit time.Duration) error {
	switch {
	case c.target == nil:
		return s.perform(ctx, c.command, limit)
	case len(c.found.Best) != 1:
		return ambiguous(c.target, c.found)
	}
	var err error
	if c.sets {
		err = s.set(ctx, v, c.command.(step.Fill), c.found.Best[0], limit)
	} else {
		err = s.performOn(ctx, v, c.command, c.found.Best[0], limit)
	}
	if _, waiting := errors.AsType[notYet](err); !waiting && !errors.Is(err, errUnsettled) {
		s.noteResolved(v, c)
		s.noteNamed(v, c)
	}
	return err
}

// plainTarget names an element that the user did not, for the record of what was done.
func plainTarget(n *element.Node) *step.Target {
	target := &step.Target{Role: locate.RoleOf(n)}
	if name := locate.Name(n); name != "" {
		target.Name, target.Quoted = step.Text(name), true
	}
	return target
}

// only returns the one match of a target that is looked for in the course of a step.
func (s *Session) only(v view, target *step.Target, use locate.Use, found locate.Found) (locate.Match, error) {
	c := &choice{target: target, use: use, found: found}
	switch {
	case len(found.Best) == 0 && found.Doubt == "":
		return locate.Match{}, s.notFound(v, []*choice{c})
	case !v.settled && !c.certain():
		return locate.Match{}, errUnsettled
	case len(found.Best) != 1:
		return locate.Match{}, ambiguous(target, found)
	}
	return found.Best[0], nil
}

func nodesOf(matches []locate.Match) []*element.Node {
	nodes := make([]*element.Node, len(matches))
	for i, m := range matches {
		nodes[i] = m.Node
	}
	return nodes
}

// naming is the element of the last action, and the words that will find it again once the page is drawn anew.
type naming struct {
	handle element.Handle
	target *step.Target
}

// noteNamed keeps no words that go by place, as another element may have taken that.
func (s *Session) noteNamed(v view, c *choice) {
	target := c.target
	if target.Same {
		target = v.LastAs
	}
	s.named = naming{c.found.Best[0].Node.Handle, either(countsOn(target) || refersBack(target), nil, target)}
}

func refersBack(target *step.Target) bool {
	return target != nil && (target.Same || refersBack(target.In) || refersBack(target.Near))
}
