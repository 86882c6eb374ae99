package locate

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"sayso/internal/element"
	"sayso/internal/words"
)

// Month is one page of a calendar. It is known as a person knows it: numbers from 1 up, under a month and a year.
type Month struct {
	First time.Time
	Days  []*element.Node
	Node  *element.Node // the smallest element with its title and its days

	title *element.Node
}

const fewestDays = 28

// Months returns the calendar pages that a part of the page shows.
func (p *Page) Months(scope Match) (months []Month) {
	runs := dayRuns(scope.Nodes())
	for i, days := range runs {
		for box := range days[0].Ancestors() {
			titles := monthTitles(box)
			if !box.Contains(days[len(days)-1]) || len(titles) == 0 {
				continue
			}
			// Several months may share one title bar.
			place := i - slices.IndexFunc(runs, func(run []*element.Node) bool { return box.Contains(run[0]) })
			if place < len(titles) && len(days) >= titles[place].First.AddDate(0, 1, -1).Day() {
				titles[place].Days, titles[place].Node = days, box
				months = append(months, titles[place])
			}
			break
		}
	}
	return months
}

// PoppedUpMonths returns the calendar pages that float over the page.
func (p *Page) PoppedUpMonths() []Month {
	return slices.DeleteFunc(p.Months(Match{Node: p.Root()}), func(m Month) bool { return m.Popup() == nil })
}

// Popup returns the floating box that the month is in, or nil.
func (m Month) Popup() *element.Node {
	return m.Node.Closest(func(outer *element.Node) bool { return outer.Is(element.Floating) })
}

// Until counts the months from this one to a day's.
func (m Month) Until(day time.Time) int {
	return 12*(day.Year()-m.First.Year()) + int(day.Month()-m.First.Month())
}

// dayRuns finds each series of texts that count from 1 to at least 28.
func dayRuns(nodes []*element.Node) (runs [][]*element.Node) {
	var run []*element.Node
	for _, n := range nodes {
		if n.Tag != "" || !n.Visible() || isWeekNumber(n.Parent) {
			continue
		}
		switch text := strings.TrimSpace(n.Value); text {
		case "1":
			runs, run = append(runs, run), []*element.Node{n.Parent}
		case strconv.Itoa(len(run) + 1):
			run = append(run, n.Parent)
		}
	}
	return slices.DeleteFunc(append(runs, run), func(run []*element.Node) bool { return len(run) < fewestDays })
}

func isWeekNumber(n *element.Node) bool {
	return n.Role == "rowheader" || n.Tag == "th" || marked(n, "week", "cw", "weeknumber") && !marked(n, "day", "date")
}

// monthTitles reads the months and years that are named in an element, in its text or in its fields.
func monthTitles(box *element.Node) (titles []Month) {
	var months []time.Month
	var years []int
	for _, n := range box.Subtree() {
		if !n.Visible() || n.Tag != "" && !IsField(n) {
			continue
		}
		for _, word := range words.Split(n.Value) {
			if year, err := strconv.Atoi(word); err == nil && len(word) == 4 {
				years = append(years, year)
			} else if month := monthNamed(word); month != 0 {
				months, titles = append(months, month), append(titles, Month{title: n})
			}
		}
	}
	if len(years) == 0 {
		return nil
	}
	for i := range titles {
		titles[i].First = time.Date(years[min(i, len(years)-1)], months[i], 1, 0, 0, 0, 0, time.UTC)
	}
	return titles
}

func monthNamed(word string) time.Month {
	for month := time.January; month <= time.December; month++ {
		if len(word) >= 3 && strings.HasPrefix(strings.ToLower(month.String()), word) {
			return month
		}
	}
	return 0
}

// YearList returns the native select that turns the calendar to another year, or nil.
func (m Month) YearList() *element.Node {
	return m.Node.Find(func(n *element.Node) bool {
		return n.Tag == "select" && usable(n) && n.Value == strconv.Itoa(m.First.Year())
	})
}

// Arrow returns the control that best turns the calendar by so many months, or nil.
func (m Month) Arrow(by int) *element.Node {
	var byMonth, byYear []*element.Node
	for _, n := range cmp.Or(m.Popup(), m.Node).Subtree() {
		switch way := m.wayOf(n); {
		case way == 0 || way > 0 != (by > 0):
		case turnsYears(n):
			byYear = append(byYear, n)
		default:
			byMonth = append(byMonth, n)
		}
	}
	if len(byYear) > 0 && max(by, -by) >= 12 {
		return byYear[0]
	}
	if len(byMonth) == 0 {
		return nil
	}
	// Of two arrows that do not say what they are, the inner one turns months.
	return slices.MinFunc(byMonth, func(a, b *element.Node) int {
		return cmp.Or(count(wayNamed(b) != 0)-count(wayNamed(a) != 0), cmp.Compare(math.Abs(a.Box.X-m.title.Box.X), math.Abs(b.Box.X-m.title.Box.X)))
	})
}

// wayOf is -1 for an arrow that turns back, 1 for one that turns on, and 0 for anything else.
func (m Month) wayOf(n *element.Node) int {
	if !n.Visible() || !IsControl(n) || IsField(n) || !sameLine(n.Box, m.title.Box) {
		return 0
	}
	if way := wayNamed(n); way != 0 || hasWords(Name(n)) {
		return way
	}
	return cmp.Compare(n.Box.X, m.title.Box.X)
}

func wayNamed(n *element.Node) int {
	said := splitIdentifier(Name(n) + " " + n.Class)
	return count(saysAny(said, "next", "forward")) - count(saysAny(said, "prev", "previous", "back"))
}

func turnsYears(n *element.Node) bool {
	return saysAny(splitIdentifier(Name(n)+" "+n.Class), "year", "super", "double") || strings.ContainsAny(n.Text(), "«»") && n.Parent.Find(func(other *element.Node) bool {
		return strings.ContainsAny(other.Value, "‹›")
	}) != nil
}

func saysAny(said []string, wanted ...string) bool {
	return slices.ContainsFunc(said, func(word string) bool { return slices.Contains(wanted, word) })
}
