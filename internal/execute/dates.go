package execute

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

var (
	dayLayouts = []string{
		"2006-01-02", "2006/1/2", "2 January 2006", "January 2, 2006", "January 2 2006", "2 Jan 2006", "Jan 2, 2006",
		"Jan 2 2006", "Jan. 2, 2006", "2.1.2006", "2-Jan-2006", "2 January, 2006",
	}
	monthLayouts = []string{"2006-01", "January 2006", "Jan 2006"}
	timeLayouts  = []string{"15:04", "15:04:05", "3:04 PM", "3:04PM", "3 PM", "3PM"}
	ordinalDay   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\b(\d{1,2})(st|nd|rd|th)( of)?\b`) })
	errEitherWay = errors.New("the day and month could be either way round; write it as 2031-04-30 or 30 April 2031")
)

var nativeLayouts = map[string]string{"date": time.DateOnly, "time": "15:04", "month": "2006-01", "datetime-local": "2006-01-02T15:04"}

// nativeValue spells a date or time as an input of that type takes it. Other text stays as it is.
func nativeValue(inputType, text string) (string, error) {
	layout := nativeLayouts[inputType]
	if inputType == "number" && text != "" {
		if _, err := strconv.ParseFloat(text, 64); err != nil && strings.ContainsAny(text, "0123456789") {
			return "", fmt.Errorf("a number field would take only a part of %q", text)
		}
	}
	if layout == "" || text == "" {
		return text, nil
	}
	moment, err := parseMoment(text)
	switch {
	case errors.Is(err, errEitherWay):
		return "", fmt.Errorf("in %q %w", text, err)
	case err != nil || moment.Second() != 0:
		return text, nil //nolint:nilerr // the input has the last word on what it takes
	}
	return moment.Format(layout), nil
}

// parseMoment reads a date, a time or both, as people write them.
func parseMoment(text string) (time.Time, error) {
	text = strings.ToUpper(ordinalDay().ReplaceAllString(strings.TrimSpace(text), "$1"))
	if moment, ok := parseAs(text, slices.Concat(monthLayouts, timeLayouts)); ok {
		return moment, nil
	}
	if moment, ok := parseAs(text, withTimes(dayLayouts...)); ok {
		return moment, nil
	}
	dayFirst, okDay := parseAs(text, withTimes("2/1/2006", "2-1-2006"))
	monthFirst, okMonth := parseAs(text, withTimes("1/2/2006", "1-2-2006"))
	switch {
	case okDay && okMonth && !dayFirst.Equal(monthFirst):
		return dayFirst, errEitherWay
	case okDay:
		return dayFirst, nil
	case okMonth:
		return monthFirst, nil
	}
	return time.Time{}, errors.New("not a date")
}

// dayIn reads a date that has no time and can mean only one day.
func dayIn(text string) (time.Time, bool) {
	day, err := parseMoment(text)
	_, isMonth := parseAs(text, monthLayouts)
	return day, err == nil && !isMonth && day.Year() > 0 && day.Equal(day.Truncate(24*time.Hour))
}

// daysIn reads one day, or the two ends of a range. Other text gives nil.
func daysIn(text string) []time.Time {
	if day, ok := dayIn(text); ok {
		return []time.Time{day}
	}
	for _, joint := range []string{" to ", " - ", " – ", " — ", " ~ ", " until ", " through "} {
		if from, to, ok := strings.Cut(text, joint); ok && isDay(from) && isDay(to) {
			return append(daysIn(from), daysIn(to)...)
		}
	}
	return nil
}

func isMoment(text string) bool {
	_, err := parseMoment(text)
	return err == nil || errors.Is(err, errEitherWay)
}

func isDay(text string) bool {
	_, ok := dayIn(text)
	return ok
}

var dayPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(DD?|MM?|YYYY)[-./ ](DD?|M{1,3})[-./ ](DD?|MM?|YY|YYYY)$`)
})

// asHinted spells a date as a placeholder such as "MM/DD/YYYY" asks.
func asHinted(text, placeholder string) (string, bool) {
	pattern := strings.ToUpper(placeholder)
	if !dayPattern().MatchString(pattern) {
		return "", false
	}
	day, ok := dayIn(text)
	return spellDay(day, pattern), ok
}

func withTimes(days ...string) (layouts []string) {
	for _, day := range days {
		layouts = append(layouts, day)
		for _, clock := range timeLayouts {
			layouts = append(layouts, day+" "+clock, day+"T"+clock, day+", "+clock, day+" AT "+clock)
		}
	}
	return layouts
}

func parseAs(text string, layouts []string) (time.Time, bool) {
	for _, layout := range layouts {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment, true
		}
	}
	return time.Time{}, false
}

var relativeDay = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(today|tomorrow|yesterday)(?:([+-]\d{1,5})([dwmy]))?(?::(.+))?$`)
})

// dayNamed works out "today", "tomorrow" and "today+3d:DD/MM/YYYY".
func dayNamed(name string, now time.Time) (string, bool) {
	parts := relativeDay().FindStringSubmatch(name)
	if parts == nil {
		return "", false
	}
	offset, _ := strconv.Atoi(parts[2])
	by := map[string]int{parts[3]: offset}
	day := now.AddDate(by["y"], by["m"], by["d"]+7*by["w"]+map[string]int{"tomorrow": 1, "yesterday": -1}[parts[1]])
	if parts[4] == "" {
		return day.Format(time.DateOnly), true
	}
	return spellDay(day, parts[4]), true
}

// spellDay writes a date by a pattern such as "DD/MM/YYYY".
func spellDay(day time.Time, pattern string) string {
	var fields []string
	for _, field := range [][2]string{{"YYYY", "2006"}, {"YY", "06"}, {"MMMM", "January"}, {"MMM", "Jan"}, {"MM", "01"}, {"M", "1"}, {"DD", "02"}, {"D", "2"}} {
		fields = append(fields, field[0], day.Format(field[1]))
	}
	return strings.NewReplacer(fields...).Replace(pattern)
}
