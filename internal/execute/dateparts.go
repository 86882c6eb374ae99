package execute

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// splitDate finds the group of day, month and year fields that a date is meant for, if that is what the target names.
func (s *Session) splitDate(v view, c *choice, found locate.Found) *locate.Match {
	var text string
	switch command := c.command.(type) {
	case step.Fill:
		text = s.text(command.Value)
	case step.Select:
		text = either(command.From != nil, s.text(command.Option.Name), "")
	}
	if !looksLikeDay(text) {
		return nil
	}
	matches := found.Best
	if len(matches) == 0 {
		matches = v.Find(c.target, locate.Contain).Best
	}
	if len(matches) == 0 {
		return nil
	}
	group := matches[0]
	if group.Node = locate.DateGroup(group); group.Node == nil {
		return nil
	}
	if slices.ContainsFunc(matches, func(m locate.Match) bool { return locate.DateGroup(m) != group.Node }) {
		return nil
	}
	return &group
}

func looksLikeDay(text string) bool {
	if len(text) < len("1/2/2031") || len(text) > 30 || !strings.Contains(text, "19") && !strings.Contains(text, "20") {
		return false // which spares ordinary text the many layouts
	}
	_, err := parseMoment(text)
	return errors.Is(err, errEitherWay) || isDay(text)
}

func isSplitDate(n *element.Node, text string) bool {
	return !n.Is(element.Editable) && looksLikeDay(text) && locate.DateParts(n) != nil
}

// fillDateParts fills in a day, a month and a year. A date that could be either way round goes in as it is written.
func (s *Session) fillDateParts(ctx context.Context, group *element.Node, text string, limit time.Duration) error {
	parts := locate.DateParts(group)
	day, err := parseMoment(text)
	if errors.Is(err, errEitherWay) && parts[0].Unit == "month" {
		day = time.Date(day.Year(), time.Month(day.Day()), int(day.Month()), 0, 0, 0, 0, time.UTC)
	}
	for i := range parts {
		err := s.watch(ctx, wait{within: limit}, func(v view) error {
			now := locate.DateParts(v.Node(group.Handle))
			if now == nil {
				return blocked(group, "keeps being replaced")
			}
			field := now[i].Field
			return s.fill(ctx, v, step.Fill{Target: plainTarget(field), Value: step.Text(spellPart(now[i], day))}, field, limit)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// spellPart writes one part of a date as its field takes it.
func spellPart(part locate.DatePart, day time.Time) string {
	layouts := map[string][]string{"day": {"2", "02"}, "month": {"1", "01", "January", "Jan"}, "year": {"2006"}}[part.Unit]
	for _, layout := range layouts {
		if slices.ContainsFunc(part.Field.Options, func(o element.Option) bool { return words.Equal(o.Text, day.Format(layout)) }) {
			return day.Format(layout)
		}
	}
	padded := part.Field.Role == "spinbutton" && part.Field.Tag != "input" || len(part.Field.Placeholder) == len("DD")
	return day.Format(layouts[either(padded, min(1, len(layouts)-1), 0)])
}
