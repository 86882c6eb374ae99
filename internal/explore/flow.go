package explore

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/policy"
	"sayso/internal/step"
	"sayso/internal/words"
)

// kind is a sort of flow, with the price of its first test and what each one adds to that. The cheapest is tried next.
type kind struct {
	name        string
	first, each int
}

var (
	briefing   = kind{"brief", -1000, 1}
	loggingIn  = kind{"login", 0, 40}
	creating   = kind{"create", 0, 4}
	omitting   = kind{"omit", 3, 8}
	searching  = kind{"search", 3, 8}
	ticking    = kind{"tick", 3, 10}
	navigating = kind{"navigate", 5, 4}
	intruding  = kind{"wrong login", 4, 40}
	reloading  = kind{"reload", 6, 12}
	loggingOut = kind{"logout", 7, 40}
)

// How many flows may build on one another, as in: register, add an entry, tick it, filter.
const deepest = 3

// place is a page, and how a test gets there.
type place struct {
	role    string
	arrival []string
	typed   []step.Value // the entries that were made on the way
	member  bool         // someone is logged in
	depth   int
}

// flow is something that a user can do at a place.
type flow struct {
	place
	kind    kind
	subject string // the form or page that it is about
	title   string
	address string // of its page
	actions []step.Command
	entered []step.Value // the values that its actions make up
	checks  []string
}

func (p place) flow(kind kind, page *element.Tree, subject, claim string, actions ...step.Command) *flow {
	subject = words.Clip(strings.TrimRight(words.Tidy(subject), ".…: "), 60)
	title := []rune(strings.TrimPrefix(subject+": "+claim, ": "))
	title[0] = unicode.ToUpper(title[0])
	return &flow{place: p, kind: kind, subject: subject, title: string(title), address: page.URL, actions: actions}
}

func (f *flow) sentences() []string {
	sentences := make([]string, len(f.actions))
	for i, action := range f.actions {
		sentences[i] = action.String()
		if login, ok := action.(step.LogIn); ok && slices.Equal(login.User, validLogin().User) {
			sentences[i] = logInSentence
		}
	}
	return sentences
}

const logInSentence = "Log in with valid credentials"

func validLogin() step.LogIn {
	return step.LogIn{User: step.Var("username"), Password: step.Var("password")}
}

// followUps are the flows that a kept one opens the way to.
func (e *explorer) followUps(f *flow, t *trial) (flows []*flow) {
	if f.depth == deepest || f.kind != creating && f.kind != loggingIn && f.kind != ticking && f.kind != loggingOut {
		return nil
	}
	page := t.after
	there := place{f.role, slices.Concat(f.arrival, f.sentences(), f.checks[:1]), slices.Concat(f.typed, f.entered), f.member, f.depth + 1}
	if f.kind == loggingOut {
		return there.returnFlows(page)
	}
	if logOut := (&locate.Page{Tree: page}).Called(locate.Match{Node: page.Root()}, locate.LogOutNames...); !f.member && (len(logOut) > 0 || f.kind == loggingIn) {
		there.member = true
		flows = append(flows, there.flow(loggingOut, page, "", "A user can log out", step.LogOut{}))
	}
	if f.kind == creating && there.member == f.member {
		flows = append(flows, there.entryFlows(f, t)...)
	}
	stayed := locate.PlaceOf(page.URL) == locate.PlaceOf(t.before.URL)
	if !stayed && (there.member == f.member || e.known[addressOf(page.URL, true)]) {
		return flows // the page of a new entry is like those of the old ones
	}
	if !stayed {
		flows = append(flows, e.formFlows(there, page)...)
	}
	for _, link := range e.links(page) {
		if target := e.wordsFor(link.node); target != nil && !e.known[addressOf(link.address, there.member)] && !isLeftover(link.address) {
			claim := "the " + locate.Name(link.node) + " link opens its page"
			if stayed {
				claim = map[kind]string{creating: "a new entry", ticking: "a ticked entry"}[f.kind] + " and the " + locate.Name(link.node) + " link"
			}
			flows = append(flows, there.flow(navigating, page, cmp.Or(when(stayed, f.subject), headingOf(page)), claim, step.Click{Target: target}))
		}
	}
	return flows
}

// returnFlows log in again with the account that the test has registered, if it has.
func (p place) returnFlows(page *element.Tree) []*flow {
	for _, user := range []step.Value{step.Var("random.username"), step.Var("random.email")} {
		if slices.ContainsFunc(p.typed, func(value step.Value) bool { return slices.Equal(value, user) }) {
			return []*flow{p.flow(loggingIn, page, "", "A new user can log in again", step.LogIn{User: user, Password: step.Var("random.password")})}
		}
	}
	return nil
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// entryFlows are what can be done with an entry that a flow has just made, and that the page shows.
func (p place) entryFlows(f *flow, t *trial) (flows []*flow) {
	at := slices.IndexFunc(f.entered, func(value step.Value) bool { return t.shows(t.after, value) })
	if at < 0 {
		return nil
	}
	value, page := f.entered[at], t.after
	text := t.text(value)
	holds := func(n *element.Node) bool { return words.Contains(n.Text(), text) }
	reload := p.flow(reloading, page, f.subject, "a new entry is still there after a reload", step.Travel{})
	reload.checks = []string{step.See{Text: value}.String()}
	flows = append(flows, reload)
	for _, n := range page.Nodes {
		if n.Role != "checkbox" || n.Is(element.Checked|element.Hidden) || n.Closest(isTable) != nil { // in a table, it only selects the row
			continue
		}
		if row := locate.RowOf(n); row != nil && holds(row) && len(row.Text()) < len(text)+80 && row.Find(func(other *element.Node) bool { return other.Role == "checkbox" && other != n }) == nil {
			return append(flows, p.flow(ticking, page, f.subject, "a new entry can be ticked", step.Tick{Target: &step.Target{Name: value, Quoted: true, Role: step.Checkbox}}))
		}
	}
	return flows
}

func isTable(n *element.Node) bool { return locate.RoleOf(n) == step.Table }

// link is one that is safe to follow.
type link struct {
	node    *element.Node
	address string
}

// links returns a page's visible links to other pages of the app.
func (e *explorer) links(page *element.Tree) (links []link) {
	from, err := url.Parse(page.URL)
	if err != nil {
		return nil
	}
	allowed, seen := policy.Allowlist{Origins: []string{e.guest.Settings.BaseURL}}, map[string]bool{addressOf(page.URL, false): true}
	for _, n := range page.Nodes {
		to, err := from.Parse(n.Href)
		if n.Tag != "a" || n.Href == "" || !n.Visible() || err != nil || seen[addressOf(to.String(), false)] {
			continue
		}
		said := locate.Name(n) + " " + to.Path
		if allowed.Address(to.String(), "") == nil && !mentions(said, endsSession) && !mentions(said, notPages) && allowed.Click(n) == nil {
			seen[addressOf(to.String(), false)] = true
			links = append(links, link{n, to.String()})
		}
	}
	return links
}

// addressOf is what tells one page from another: a visitor and a member see different ones at one address.
func addressOf(address string, member bool) string {
	return when(member, "member ") + strings.TrimSuffix(locate.PlaceOf(address), "/")
}

// wordsFor names an element in words that will still hold when the app's data has changed, or returns nil.
func (e *explorer) wordsFor(n *element.Node) *step.Target {
	target := locate.TargetFor(n)
	if target == nil || target.Ordinal != 0 || len(target.Name) == 0 || !isLasting(target.String()) || e.Runner.Config.Secrets.String(target.String()) != target.String() {
		return nil
	}
	return target
}

// headingOf is what a page calls itself.
func headingOf(page *element.Tree) string {
	for _, tags := range [][]string{{"h1"}, {"h2", "h3", "h4"}} {
		for _, n := range page.Nodes {
			if slices.Contains(tags, n.Tag) && n.Text() != "" && !locate.InChrome(n) && isLasting(n.Text()) {
				return words.Tidy(n.Text())
			}
		}
	}
	for _, mark := range []string{" - ", " | ", " · "} {
		if title, _, cut := strings.Cut(page.Title, mark); cut {
			return title
		}
	}
	return page.Title
}
