package execute

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// asking is what the sentence that is being carried out leaves open about its option.
type asking struct {
	alternative bool // it has another reading to try if this option is not offered
	onlyTypes   bool // it says to type, so its text may be just a part of the option that the next step picks
}

var errNotOffered = errors.New("the option is not offered")

// choose picks an option from whatever offers it.
func (s *Session) choose(ctx context.Context, v view, c step.Select, from locate.Match, limit time.Duration) error {
	n, wanted := from.Node, s.text(c.Option.Name)
	switch {
	case n.Tag == "select", len(n.Options) > 0:
		return s.chooseNative(ctx, v, c, n)
	case isSplitDate(n, wanted):
		return s.fillDateParts(ctx, n, wanted, limit)
	case c.From == nil && n == v.Root(): // a day, of a calendar that has yet to be turned to it
		return s.pickDays(ctx, daysIn(wanted), n, limit)
	case c.From == nil:
		return s.pick(ctx, v, c, n, nil, limit)
	case n.Is(element.Editable) && (nativeLayouts[n.Type] != "" || n.Type == "range"):
		return s.enter(ctx, v, step.Fill{Target: c.From, Value: c.Option.Name}, n, wanted)
	}
	if remover := locate.TagRemover(n, wanted); c.Remove && wanted != "" && remover != nil {
		return s.clickOn(ctx, v, remover)
	}
	if !c.Remove && keepsChoices(n) && locate.ShowsChoice(n, wanted) { // many drop an option that is clicked again, or no longer list it
		return s.leaveAsItIs(v, step.Visible{Target: c.From}, locate.Face(n))
	}
	if offered := v.Offered(from, c.Option); len(offered.Best) > 0 {
		m, err := s.only(v, c.Option, locate.Pick, offered)
		if err != nil {
			return err
		}
		return s.pick(ctx, v, c, m.Node, n, limit)
	}
	if face := labelAroundUnseenDropdown(n); face != nil {
		n = face
	} else if n.Is(element.Transparent) && !worksUnseen(n) && n.Role == "combobox" {
		n = locate.Face(n)
	} else if isOpenList := n.Role == "listbox" && !n.Is(element.Collapsed|element.Pointer); isOpenList || !locate.IsControl(n) {
		return s.chooseInGroup(ctx, v, c, from, limit)
	}
	if leadsAway(n) && !n.Is(element.Expanded) {
		return s.chooseByHover(ctx, v, c, n, limit)
	}
	if err := s.openList(ctx, v, c, n); err != nil {
		return err
	}
	return s.pickFromOpen(ctx, c, n, limit)
}

// keepsChoices reports whether what a control shows is its value, and not the name of a menu.
func keepsChoices(n *element.Node) bool {
	if n.Role == "combobox" || n.Tag == "input" && n.Is(element.HasPopup) {
		return true
	}
	return n.Role != "listbox" && locate.IsControl(n) && (locate.TakesSeveral(n) || locate.TagRemover(n, "") != nil)
}

// labelAroundUnseenDropdown returns the label that draws a dropdown whose own input only takes the keys.
func labelAroundUnseenDropdown(n *element.Node) *element.Node {
	label := n.Closest(func(outer *element.Node) bool { return outer.Tag == "label" })
	if label == nil || label.Find(func(inner *element.Node) bool {
		return inner.Tag == "input" && inner.Role == "combobox" && !inner.Visible()
	}) == nil {
		return nil
	}
	return label
}

// chooseInGroup picks by whatever control lies in a part of the page: a calendar, a dropdown, or a pair of + and −.
func (s *Session) chooseInGroup(ctx context.Context, v view, c step.Select, group locate.Match, limit time.Duration) error {
	wanted := s.text(c.Option.Name)
	if days := daysIn(wanted); days != nil && len(v.Months(group)) > 0 {
		return s.pickDays(ctx, days, group.Node, limit)
	}
	if inner := v.FindIn([]locate.Match{group}, &step.Target{Role: step.Dropdown}, locate.Choose).Best; len(inner) == 1 && inner[0].Node != group.Node {
		return s.choose(ctx, v, c, inner[0], limit)
	}
	if number, err := strconv.Atoi(wanted); err == nil && locate.StepperIn(group) != nil {
		return s.stepTo(ctx, number, locate.StepperIn(group).Node, limit)
	}
	if title := group.Title(); title != nil && v.settled && title.Role == "" && title.Tag != "legend" {
		return s.chooseByHover(ctx, v, c, title, limit)
	}
	entries := v.FindIn([]locate.Match{group}, c.Option, locate.Click).Best
	if group.Node.Role == "list" && v.settled && !c.Remove && len(entries) == 1 && locate.IsControl(entries[0].Node) { // a link that says more than its title
		return s.clickOn(ctx, v, entries[0].Node)
	}
	return s.noOption(v, c, nil)
}

// chooseByHover picks from a menu that opens under the pointer. A link is clicked only if none does.
func (s *Session) chooseByHover(ctx context.Context, v view, c step.Select, title *element.Node, limit time.Duration) error {
	if err := s.input(ctx, v, step.Hover{Target: c.From}, title, s.page.Hover); err != nil || s.before != v.Tree {
		return err
	}
	s.listed = listing{control: title.Handle, closed: v.Tree}
	err := s.watch(ctx, wait{within: limit}, func(after view) error {
		switch link := after.Node(title.Handle); {
		case len(after.Opened(title, c.Option).Best) > 0:
			return nil
		case !after.settled:
			return errUnsettled
		case link == nil || !locate.IsControl(link):
			return nil
		default:
			return s.click(ctx, after, step.Click{Target: c.From}, link)
		}
	})
	if err != nil {
		return err
	}
	return s.pickFromOpen(ctx, c, title, limit)
}

// pick clicks an option of a control, which is nil if the step names none.
func (s *Session) pick(ctx context.Context, v view, c step.Select, n, control *element.Node, limit time.Duration) error {
	if n.Tag == "input" || n.Role == "radio" || n.Role == "checkbox" || n.Role == "menuitemcheckbox" {
		s.notePicked(c, n, control)
		return s.tick(ctx, v, step.Tick{Target: c.Option, Off: c.Remove}, n, limit)
	}
	if isPressed := n.Role == "button" && n.Is(element.Checked); isPressed && !c.Remove {
		return s.leaveAsItIs(v, step.Visible{Target: c.Option}, n)
	}
	list := n.Closest(func(outer *element.Node) bool { return outer.Is(element.Multiple) })
	if list != nil && list.Tag == "select" {
		return s.chooseNative(ctx, v, c, list)
	}
	// In a list of several choices, a click on one that is chosen would take it back.
	if several := list != nil || locate.TakesSeveral(control); several && isAsWanted(n, control, c.Remove) {
		s.done(step.Visible{Target: c.Option}, n)
	} else if err := s.click(ctx, v, step.Click{Target: c.Option}, n); err != nil {
		return err
	}
	s.notePicked(c, n, control)
	return nil
}

// isAsWanted reports whether an option is already among a list's choices, or with remove, already not.
// Some lists mark the option under the cursor as selected, so that mark alone does not make it chosen.
func isAsWanted(option, control *element.Node, remove bool) bool {
	marked := locate.InState(option, step.Selected)
	if control == nil || control.Role == "listbox" || option.Is(element.Checked) {
		return marked != remove
	}
	shown := locate.ShowsChoice(control, option.Text())
	return either(remove, !marked && !shown, marked && shown)
}

func (s *Session) chooseNative(ctx context.Context, v view, c step.Select, n *element.Node) error {
	matches := v.Options(n, c.Option)
	switch {
	case len(matches) == 0:
		return s.noOption(v, c, optionTexts(n))
	case len(matches) > 1:
		return result.Fail(result.Ambiguous, "%s has %d options that fit %s", locate.Describe(n), len(matches), c.Option)
	case n.Options[matches[0]].Disabled:
		return blocked(n, fmt.Sprintf("has the option %q disabled", n.Options[matches[0]].Text))
	}
	if n.Tag == "input" { // with a list of suggestions
		value := n.Options[matches[0]].Value
		return s.enter(ctx, v, step.Fill{Target: c.From, Value: step.Text(value)}, n, value)
	}
	exact := step.Select{Option: &step.Target{Name: step.Text(n.Options[matches[0]].Text), Quoted: true}, From: c.From, Remove: c.Remove}
	if exact.From == nil {
		exact.From = plainTarget(n)
	}
	err := s.input(ctx, v, exact, n, func(ctx context.Context, n *element.Node) error { return s.page.Choose(ctx, n, matches[0], !c.Remove) })
	if err != nil || s.before != v.Tree {
		return err
	}
	if s.filled = n.Handle; s.altered && !isPrompt(n) {
		return s.confirmTaken(ctx, v, n)
	}
	return nil
}

// isPrompt reports whether a select shows an option with no value, to which a menu of actions goes back after each.
func isPrompt(list *element.Node) bool {
	return slices.ContainsFunc(list.Options, func(o element.Option) bool { return o.Selected && (o.Value == "" || o.Disabled) })
}

func (s *Session) noOption(v view, c step.Select, offered []string) error {
	if s.asked.alternative && v.settled {
		return errNotOffered
	}
	return notYet(func() *result.Failure {
		wanted := s.text(c.Option.Name)
		failure := result.Fail(result.NotFound, "no option %s", c.Option)
		if failure.Words, failure.Sought = s.wordsOf(c.Option), "the option "+c.Option.String(); c.From != nil {
			failure.Message += " in " + c.From.String()
		}
		failure.Found = describeOptions(offered)
		if near := words.Nearest(wanted, offered); near != "" {
			failure.Nearest = []string{fmt.Sprintf("option %q", near)}
		}
		failure.URL, failure.Next = v.URL, "An option is an expected value, and is never healed."
		return failure
	})
}

func describeOptions(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return words.Clip(words.Counted(len(names), "option")+": "+strings.Join(names, ", "), 240)
}
