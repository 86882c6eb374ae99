package execute

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// judgeOffered judges a check of what a dropdown offers. A native one tells that without being opened.
// A scripted one that is closed tells nothing, and so proves no option absent.
func (s *Session) judgeOffered(v view, check step.Check) (judged verdict, ok bool) {
	option, amount := offerOf(check)
	if option == nil || option.In == nil {
		return judged, false
	}
	lists := v.Find(option.In, locate.Choose)
	if !isDropdown(lists) {
		return judged, false
	}
	judged, complete := s.about(v, check, option.In, locate.Choose, lists, false)
	if complete {
		return judged, true
	}
	list := judged.nodes[0]
	offered, names := len(v.Options(list, option)), optionTexts(list)
	if list.Tag != "select" {
		if names = v.OptionNames(); len(names) == 0 || list.Is(element.Collapsed) || len(v.Opened(list, &step.Target{}).All) == 0 {
			return s.judgeClosed(judged, check, option, lists.Best[0])
		}
		offered = len(v.Opened(list, option).All)
	}
	judged.holds, judged.actual = offered > 0, strconv.Itoa(offered)
	if amount != nil {
		judged.holds, judged.err = compareText(amount.Op, judged.actual, s.text(amount.N), false)
	}
	judged.holds, judged.unsure = judged.holds != check.Negated(), true
	judged.failure = func() *result.Failure {
		failure := s.mismatch(option, "%s offers %s", locate.Describe(list), words.Clip(strings.Join(names, ", "), 200))
		failure.Sought, failure.Boxes = sought(check), []element.Box{list.Box}
		return failure
	}
	return judged, true
}

// judgeClosed judges by the one option that a closed dropdown shows.
func (s *Session) judgeClosed(judged verdict, check step.Check, option *step.Target, list locate.Match) (verdict, bool) {
	judged.holds = !check.Negated() && len(option.Name) > 0 && words.Contains(locate.Content(list), s.text(option.Name))
	judged.failure = blocked(list.Node, "is closed, so its options cannot be seen; open it first")
	return judged, true
}

// offerOf returns the options that a check is about, and how many it wants.
func offerOf(check step.Check) (*step.Target, *step.Amount) {
	isOption := func(target *step.Target) bool {
		return target.Role == step.Option || target.Role == step.Item && target.In != nil && target.In.Role == step.Dropdown
	}
	switch c := check.(type) {
	case step.Visible:
		if isOption(c.Target) {
			return c.Target, nil
		}
	case step.Count:
		if isOption(c.Target) {
			return c.Target, &c.Amount
		}
	case step.Compare:
		if list := c.Source.Target; c.Op == step.Contains && c.Source.Kind == step.Content && list != nil && list.Role == step.Dropdown {
			return &step.Target{Name: c.Want, In: list}, nil
		}
	}
	return nil, nil
}

func isDropdown(found locate.Found) bool {
	return len(found.Best) > 0 && (found.Best[0].Drawn || locate.IsField(found.Best[0].Node) || found.Best[0].Node.Is(element.HasPopup))
}

func optionTexts(list *element.Node) (texts []string) {
	for _, option := range list.Options {
		texts = append(texts, option.Text)
	}
	return texts
}

// judgeChosen judges "X is selected" where X is an option of a dropdown, which need not be open.
func (s *Session) judgeChosen(v view, c step.Is) (judged verdict, ok bool) {
	if c.State != step.Selected {
		return judged, false
	}
	lists := locate.Found{}
	if c.Target.In != nil {
		lists = v.Offering(v.Find(c.Target.In, locate.Choose), c.Target)
	} else if len(v.Find(c.Target, locate.Pick).Best) == 0 {
		lists = v.SelectsOffering(c.Target)
	}
	if len(lists.Best) == 1 {
		lists.Best[0].Node = cmp.Or(s.ownerOfList(v, lists.Best[0]), lists.Best[0].Node)
	}
	if !isDropdown(lists) && (len(lists.Best) != 1 || !keepsChoices(lists.Best[0].Node)) {
		return judged, false
	}
	judged, complete := s.about(v, c, c.Target, locate.Choose, lists, false)
	if complete {
		return judged, true
	}
	list, shown := judged.nodes[0], locate.Content(lists.Best[0])
	chosen := slices.ContainsFunc(v.Options(list, c.Target), func(at int) bool { return list.Options[at].Selected })
	if list.Tag != "select" {
		chosen = words.Equal(shown, s.text(c.Target.Name)) || locate.ShowsChoice(list, s.text(c.Target.Name))
	}
	judged.holds, judged.actual = chosen != c.Not, shown
	judged.failure = func() *result.Failure {
		failure := s.mismatch(c.Target, "%s shows %q", locate.Describe(list), words.Tidy(shown))
		failure.Sought, failure.Boxes = sought(c), []element.Box{list.Box}
		return failure
	}
	return judged, true
}
