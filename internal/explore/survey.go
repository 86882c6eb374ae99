package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

const (
	pagesPerTest = 2
	leastPages   = 12
	// A visitor's pages matter less where someone can log in.
	visitorPages = 5
)

// lead is a page that has yet to be opened.
type lead struct {
	address string
	from    *element.Tree // the page with the link, and the place that it is
	origin  place
	link    *element.Node
	depth   int
}

// survey opens the app's pages, as a visitor and then as a member, and proposes their flows. It submits nothing
// but the login, so what it finds is there on a fresh instance too.
func (e *explorer) survey(ctx context.Context) error {
	pages, until := max(leastPages, pagesPerTest*e.Count), time.Now().Add(e.Budget/2)
	member, guestPages := place{role: e.role(), member: true}, pages
	if member.role != "" || e.hasCredentials() {
		guestPages = visitorPages
	}
	if err := e.crawl(ctx, place{}, guestPages, until); err != nil {
		return err
	}
	if at := slices.IndexFunc(e.waiting, func(f *flow) bool { return f.kind == intruding }); member.role == "" && e.hasCredentials() {
		if member.arrival = []string{"Open /", logInSentence}; at >= 0 {
			member.arrival = append(slices.Clone(e.waiting[at].arrival), logInSentence)
		}
	}
	start := place{}
	if member.role != "" || member.arrival != nil {
		visitors := e.waiting
		e.waiting = nil
		if err := e.crawl(ctx, member, pages, until); err != nil {
			return fmt.Errorf("log in: %w", err)
		}
		start, e.waiting = member, append(e.waiting, visitors...)
	}
	for _, brief := range e.Briefs {
		e.waiting = append(e.waiting, start.opening("/").flow(briefing, &element.Tree{}, "", brief))
	}
	e.ambient = maps.Clone(e.findings)
	e.Say("Pages seen. Flows to try: %d.", len(e.waiting))
	return nil
}

func (e *explorer) role() string {
	login := e.Runner.Config.Login
	if len(login.Steps) > 0 {
		return config.DefaultRole
	}
	return append(slices.Sorted(maps.Keys(login.Roles)), "")[0]
}

func (e *explorer) hasCredentials() bool {
	_, noUser := e.guest.Variables.Lookup("username")
	_, noPassword := e.guest.Variables.Lookup("password")
	return noUser == nil && noPassword == nil
}

func (p place) opening(path string) place {
	p.arrival = append(slices.Clip(p.arrival), step.Open{URL: step.Text(path)}.String())
	return p
}

// crawl opens the most promising pages that links lead to, in one session.
func (e *explorer) crawl(ctx context.Context, start place, pages int, until time.Time) error {
	return e.visit(ctx, start.role, func(v *visit) error {
		leads, shapes := []lead{{address: e.guest.Settings.BaseURL}}, map[string]int{}
		if start.arrival != nil {
			landing, err := v.run(ctx, start.arrival...)
			if err != nil {
				return err
			}
			leads = append(leads, lead{address: landing.URL})
		}
		for seen, tried := 0, 0; len(leads) > 0 && seen < pages && tried < 2*pages && (seen == 0 || time.Now().Before(until)); tried++ {
			price := func(l lead) int { return l.price() + 2*shapes[shapeOf(l.address)] + shapes[folderOf(l.address)] }
			next := slices.MinFunc(leads, func(a, b lead) int { return cmp.Compare(price(a), price(b)) })
			leads = slices.DeleteFunc(leads, func(l lead) bool { return l.address == next.address })
			shapes[shapeOf(next.address)]++
			shapes[folderOf(next.address)]++
			found, err := e.open(ctx, v, start, next)
			if err == nil {
				seen, leads = seen+1, append(leads, found...)
			} else if tried == 0 || ctx.Err() != nil {
				return err
			}
		}
		return errSurveyed
	})
}

// errSurveyed ends a crawl that went well, whatever links the policy had to stop.
var errSurveyed = errors.New("surveyed")

// price puts first the pages that are near the start, and those that make something.
func (l lead) price() int {
	if l.link == nil {
		return -100
	}
	said, price := locate.Name(l.link)+" "+locate.PlaceOf(l.address), 2*l.depth
	switch {
	case mentions(said, riskyWords):
		price += 6
	case mentions(said, createWords+", "+strings.Join(locate.LogInNames, ", ")):
		price -= 3
	}
	return price
}

// shapeOf is the same for pages that are likely to be alike, such as those of two products.
func shapeOf(address string) string {
	place := strings.TrimSuffix(locate.PlaceOf(address), "/")
	return fmt.Sprint(strings.Count(place, "/"), when(isLasting(path.Base(place)), path.Base(place)))
}

// folderOf is the same for the pages of one set, but for those at the top, which are seldom alike.
func folderOf(address string) string {
	place := strings.TrimSuffix(locate.PlaceOf(address), "/")
	return cmp.Or(strings.TrimSuffix(path.Dir(place), "/"), place)
}

// open proposes the flows of a lead's page, and returns the leads on it.
func (e *explorer) open(ctx context.Context, v *visit, start place, l lead) (leads []lead, err error) {
	path := e.pathOf(l.address)
	here := start.opening(path)
	opening := here.arrival[len(here.arrival)-1]
	e.known[addressOf(l.address, start.member)] = true
	page, err := v.run(ctx, opening)
	if err != nil && v.broken { // leaving an error page is what failed
		page, err = v.run(ctx, opening)
	}
	if v.broken = e.noteErrors(v, l.from); err != nil || v.broken {
		return nil, cmp.Or(err, fmt.Errorf("%s answers with an error", l.address))
	}
	landed := addressOf(page.URL, start.member)
	if v.seen[landed] {
		return nil, nil
	}
	v.seen[landed], e.known[landed] = true, true
	e.Say("opened   %s", locate.PlaceOf(page.URL))
	if l.link != nil && isLasting(locate.Name(l.link)) {
		if target, heading := e.wordsFor(l.link), headingOf(page); target != nil && heading != headingOf(l.from) {
			e.propose(l.origin.flow(navigating, l.from, "", fmt.Sprintf("The %s link opens %q", target.Name, heading), step.Click{Target: target}))
		}
	}
	e.propose(e.formFlows(here, page)...)
	for _, link := range e.links(page) {
		if address := addressOf(link.address, start.member); !e.known[address] && !isLeftover(link.address+" "+locate.Name(link.node)) {
			e.known[address] = true
			leads = append(leads, lead{link.address, page, here, link.node, l.depth + 1})
		}
	}
	return leads, nil
}

// pathOf writes an address as a step would, from the base URL and with no credential in it.
func (e *explorer) pathOf(address string) string {
	to, _ := url.Parse(address) // it has been checked against the origins
	base, _ := url.Parse(e.guest.Settings.BaseURL)
	if address == base.String() {
		return "/"
	}
	prefix := strings.TrimSuffix(base.EscapedPath(), "/")
	written := (&url.URL{Path: to.Path, RawPath: to.RawPath, RawQuery: to.RawQuery, Fragment: to.Fragment}).String()
	rest, under := strings.CutPrefix(written, prefix+"/")
	if !under {
		return address
	}
	parts := strings.Split(rest, "/")
	if user, err := e.guest.Variables.Lookup("username"); err == nil && slices.Contains(parts, user.Text) {
		parts[slices.Index(parts, user.Text)] = step.Var("username").String()
	}
	return "/" + strings.Join(parts, "/")
}
