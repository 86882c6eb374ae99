package english

import (
	"reflect"
	"slices"
	"time"

	"sayso/internal/step"
)

// Costs rank what words may mean. They add up, and the cheapest meaning comes first.
const (
	lessLikely = 1
	unlikely   = 2
	doubtful   = 4
	// margin is how much more than the best an alternative may cost.
	margin = 10
	// lastResort puts a meaning out of the running unless there is no other.
	lastResort = 2 * margin

	maxOptions  = 10
	maxReadings = 6
)

type ranked[T any] struct {
	value T
	cost  int
}

// choice is one thing that a slot's words may mean.
type choice = ranked[any]

func only(value any, cost int) []choice { return []choice{{value, cost}} }

// best keeps the cheapest few, in order.
func best[T any](all []ranked[T], most int) []ranked[T] {
	slices.SortStableFunc(all, func(a, b ranked[T]) int { return a.cost - b.cost })
	for i, r := range all {
		if i == most || r.cost > all[0].cost+margin {
			return all[:i]
		}
	}
	return all
}

type option = ranked[step.Command]

// clause is a step.Clause whose options still have their costs.
type clause struct {
	span
	options []option
	within  time.Duration
}

// meaning is a step.Reading in the making. It is never changed, as slots share it.
type meaning []clause

func newClause(s span, commands ...step.Command) clause {
	c := clause{span: s}
	for rank, command := range commands {
		c.options = append(c.options, option{command, rank})
	}
	return c
}

func (c clause) commands() []step.Command {
	all := make([]step.Command, len(c.options))
	for i, o := range c.options {
		all[i] = o.value
	}
	return all
}

func (m meaning) cost() (total int) {
	for _, c := range m {
		total += c.options[0].cost
	}
	return total
}

func (m meaning) plus(cost int) meaning {
	if cost == 0 {
		return m
	}
	m = slices.Clone(m)
	m[0].options = slices.Clone(m[0].options)
	for i := range m[0].options {
		m[0].options[i].cost += cost
	}
	return m
}

// mood is whether a command acts, affirms or denies.
type mood int

const (
	acts mood = iota
	affirms
	denies
)

func moodOf(command step.Command) mood {
	check, isCheck := command.(step.Check)
	switch {
	case !isCheck:
		return acts
	case check.Negated():
		return denies
	}
	return affirms
}

func (c clause) mood() mood { return moodOf(c.options[0].value) }

func (m meaning) moods() []mood {
	moods := make([]mood, len(m))
	for i, c := range m {
		moods[i] = c.mood()
	}
	return slices.Compact(moods)
}

func (m meaning) onlyChecks() bool { return !slices.Contains(m.moods(), acts) }

// settle ranks meanings, and makes one of those that are cut in the same places. The page may choose
// between names and cuts, but never between acting, affirming and denying: there the best meaning rules.
func settle(all []meaning) []meaning {
	if len(all) < 2 {
		return all
	}
	slices.SortStableFunc(all, func(a, b meaning) int { return a.cost() - b.cost() })
	kept, moods, limit := all[:1:1], all[0].moods(), all[0].cost()+margin
	for _, m := range all[1:] {
		if m.cost() > limit || !slices.Equal(m.moods(), moods) {
			continue
		}
		if at := slices.IndexFunc(kept, m.cutLike); at >= 0 {
			kept[at] = kept[at].merge(m)
		} else if len(kept) < maxReadings && !slices.ContainsFunc(kept, m.says) {
			kept = append(kept, m)
		}
	}
	return kept
}

func (m meaning) cutLike(other meaning) bool {
	return slices.EqualFunc(m, other, func(a, b clause) bool { return a.span == b.span && a.within == b.within })
}

// says reports whether two meanings have the same best commands, wherever they are cut.
func (m meaning) says(other meaning) bool {
	return slices.EqualFunc(m, other, func(a, b clause) bool {
		return len(a.options) <= len(b.options) && a.within == b.within && reflect.DeepEqual(a.options[0].value, b.options[0].value)
	})
}

func (m meaning) merge(other meaning) meaning {
	m = slices.Clone(m)
	for i := range m {
		m[i].options = bestOptions(slices.Concat(m[i].options, other[i].options))
	}
	return m
}

func bestOptions(all []option) []option {
	all = best(all, len(all))
	kept := all[:0]
	for _, o := range all {
		o.value = asControlsHoldIt(o.value)
		repeated := slices.ContainsFunc(kept, func(k option) bool { return reflect.DeepEqual(k.value, o.value) })
		if !repeated && len(kept) < maxOptions && moodOf(o.value) == moodOf(all[0].value) {
			kept = append(kept, o)
		}
	}
	return kept
}
