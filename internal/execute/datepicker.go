package execute

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

const mostPageTurns = 1500

// pickDays picks a day, or the two ends of a range, in a calendar that lies in owner or has popped up from it.
func (s *Session) pickDays(ctx context.Context, days []time.Time, owner *element.Node, limit time.Duration) error {
	for _, day := range days {
		if err := s.clickDay(ctx, day, owner, limit); err != nil {
			return err
		}
	}
	return s.confirmDays(ctx, days, owner, limit)
}

// clickDay turns a calendar to a day's month and clicks the day.
func (s *Session) clickDay(ctx context.Context, day time.Time, owner *element.Node, limit time.Duration) error {
	var shown time.Time // when the page was last turned
	for range mostPageTurns {
		picked := false
		err := s.watch(ctx, wait{within: limit}, func(v view) (err error) {
			months := monthsOf(v, owner)
			if len(months) == 0 || months[0].First.Equal(shown) {
				return blocked(owner, "has no calendar that turns to "+day.Format("January 2006"))
			}
			at := slices.IndexFunc(months, func(m locate.Month) bool { return m.Until(day) == 0 })
			switch {
			case at >= 0 && !v.settled:
				return errUnsettled
			case at >= 0:
				picked, err = true, s.clickOn(ctx, v, months[at].Days[day.Day()-1])
			default:
				if err = s.turn(ctx, v, months[0], day); err == nil {
					shown = months[0].First
				}
			}
			return err
		})
		if err != nil || picked {
			return err
		}
	}
	return result.Fail(result.Blocked, "%s is too far from where the calendar opens", day.Format("January 2006"))
}

func monthsOf(v view, owner *element.Node) []locate.Month {
	if now := v.Node(owner.Handle); now != nil && !locate.IsControl(now) {
		return v.Months(locate.Match{Node: now})
	}
	return v.PoppedUpMonths()
}

// turn takes a calendar one step towards a day: by its list of years if it has one, else by its arrows.
func (s *Session) turn(ctx context.Context, v view, month locate.Month, day time.Time) error {
	year := &step.Target{Name: step.Text(strconv.Itoa(day.Year())), Quoted: true}
	if list := month.YearList(); list != nil && month.First.Year() != day.Year() && len(v.Options(list, year)) == 1 {
		return s.chooseNative(ctx, v, step.Select{Option: year}, list)
	}
	arrow := month.Arrow(month.Until(day))
	if arrow == nil {
		return blocked(month.Node, "has no arrow that leads to "+day.Format("January 2006"))
	}
	return s.clickOn(ctx, v, arrow)
}

// confirmDays sees that a field took the days that were clicked, with the calendar's OK if it needs that.
func (s *Session) confirmDays(ctx context.Context, days []time.Time, owner *element.Node, limit time.Duration) error {
	confirmed := false
	return s.watch(ctx, wait{within: limit, settled: true}, func(v view) error {
		field := v.Node(owner.Handle)
		if field == nil || !locate.IsField(field) {
			return nil
		}
		if button := okButtonOf(s.since(v, s.listed.closed), field); button != nil && !confirmed {
			err := s.clickOn(ctx, v, button)
			confirmed = err == nil
			return either(confirmed, errUnsettled, err)
		}
		shown := locate.Content(locate.Match{Node: field})
		if !mentionsDay(shown, days[0]) { // the end of a range may go into a second field
			return blocked(field, "did not take "+days[0].Format("2 January 2006"))
		}
		s.filled, s.last, s.typing = field.Handle, field.Handle, typing{field: field, before: s.listed.closed}
		s.listed = listing{}
		return nil
	})
}

func mentionsDay(text string, day time.Time) bool {
	return slices.ContainsFunc(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), func(digits string) bool {
		return digits == day.Format("2") || digits == day.Format("02")
	})
}

// dayOnShow finds a date among the days of the calendars on the page. If the only one shows another month, it returns the page.
func dayOnShow(v view, text string) (days []locate.Match) {
	day, ok := dayIn(text)
	if !ok {
		return nil
	}
	months := v.Months(locate.Match{Node: v.Root()})
	for _, month := range months {
		if month.Until(day) == 0 {
			days = append(days, locate.Match{Node: month.Days[day.Day()-1], Grade: locate.Piece})
		}
	}
	if len(days) == 0 && isOneCalendar(months) {
		return []locate.Match{{Node: v.Root(), Grade: locate.Piece}}
	}
	return days
}

func isOneCalendar(months []locate.Month) bool {
	elsewhere := func(m locate.Month) bool { return m.Popup() == nil || !touches(m.Popup().Box, months[0].Popup().Box) }
	return len(months) == 1 || len(months) > 1 && !slices.ContainsFunc(months, elsewhere)
}

// confirmTypedDay is for a field that was given a date in a form that it may not read. If its calendar has
// popped up and does not mark that day, the text is taken out and the day is picked.
func (s *Session) confirmTypedDay(ctx context.Context, c step.Fill, field *element.Node, day time.Time, limit time.Duration) (picked bool, err error) {
	closed := s.typing.before
	err = s.watch(ctx, wait{within: limit, settled: true}, func(v view) error {
		now, months := v.Node(field.Handle), v.PoppedUpMonths()
		marksIt := func(m locate.Month) bool {
			return m.Until(day) == 0 && locate.InState(m.Days[day.Day()-1], step.Selected)
		}
		if now == nil || len(months) == 0 || slices.ContainsFunc(months, marksIt) {
			return nil
		}
		err := s.enter(ctx, v, step.Fill{Target: c.Target}, now, "")
		picked = err == nil
		return err
	})
	if !picked {
		return false, err
	}
	s.listed = listing{control: field.Handle, closed: closed}
	return true, s.pickDays(ctx, []time.Time{day}, field, limit)
}
