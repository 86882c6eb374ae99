package plan

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// The bounds of a prompt, in bytes. Together with the instructions they come to under 2,000 tokens of English.
const (
	textBudget    = 1600
	elementBudget = 2500
	maxLine       = 160
	maxSentence   = 2000
)

// candidate is an element that the model may pick, by its place in the list.
type candidate struct {
	node   *element.Node
	target *step.Target
	line   string
}

// controlsOf lists what a person could use on a page. A label is left to its control.
func controlsOf(tree *element.Tree) []*element.Node {
	return slices.DeleteFunc(slices.Clone(tree.Nodes), func(n *element.Node) bool {
		return !locate.IsControl(n) || !locate.Shown(n) || n.Is(element.Inert) || n.Control != nil && locate.Shown(n.Control)
	})
}

// candidates lists the nodes that fit the budget, in the page's order. Those that bear on aim are kept first.
func (p Planner) candidates(nodes []*element.Node, aim string, page Page) []candidate {
	wanted := p.wordsOf(aim)
	scores := map[*element.Node]int{}
	for _, n := range nodes {
		scores[n] = prominence(n) + 4*overlap(wanted, locate.Name(n))
		if row := n.Closest(isRow); row != nil {
			scores[n] += 2 * overlap(wanted, words.Clip(row.Text(), maxLine))
		}
	}
	var kept []candidate
	room := elementBudget
	for _, n := range slices.SortedStableFunc(slices.Values(nodes), func(a, b *element.Node) int { return cmp.Compare(scores[b], scores[a]) }) {
		target := p.Data.general(locate.TargetFor(n))
		if target == nil {
			continue
		}
		line := words.Clip(p.Model.Redact(strings.TrimPrefix(target.String(), "the ")), maxLine) + p.state(n)
		if page.Picture != nil {
			line += fmt.Sprintf(" at x=%.0f y=%.0f", n.Box.X+n.Box.Width/2, n.Box.Y+n.Box.Height/2)
		}
		if room -= len(line) + len("[00] \n"); room < 0 {
			break
		}
		kept = append(kept, candidate{n, target, line})
	}
	slices.SortFunc(kept, func(a, b candidate) int { return cmp.Compare(a.node.Index, b.node.Index) })
	return kept
}

func isRow(n *element.Node) bool { return n.Role == "row" || n.Role == "listitem" }

func prominence(n *element.Node) int {
	score := 0
	if n.Role != "link" && n.Closest(isRow) == nil { // a long table's fields must not crowd out every link
		score += 2
	}
	if n.Box.Y < n.Tree.Viewport.Height && n.Box.Bottom() > 0 {
		score++
	}
	for around := range n.Ancestors() {
		score += map[string]int{"dialog": 8, "alertdialog": 8, "menu": 4, "listbox": 4, "form": 1, "contentinfo": -3}[around.Role]
	}
	return score
}

// wordsOf is the words that mark what bears on aim: its own, its data's and their aliases.
func (p Planner) wordsOf(aim string) []string {
	for name, local := range p.Settings.Aliases {
		if words.Contains(aim, name) {
			aim += " " + strings.Join(local, " ")
		}
	}
	for _, datum := range p.Data {
		aim += " " + datum.Text
	}
	return content(aim)
}

func overlap(wanted []string, text string) int {
	shared := 0
	for _, word := range content(text) {
		if len(word) > 2 && slices.ContainsFunc(wanted, func(other string) bool { return words.Singular(other) == words.Singular(word) }) {
			shared++
		}
	}
	return min(shared, 3)
}

// state says what a control holds without giving its value, which may be anyone's secret.
func (p Planner) state(n *element.Node) string {
	var facts []string
	for _, flag := range []struct {
		flag element.Flags
		name string
	}{{element.Disabled, "disabled"}, {element.Checked, "ticked"}, {element.Selected, "selected"}, {element.Expanded, "open"}, {element.Required, "required"}} {
		if n.Is(flag.flag) {
			facts = append(facts, flag.name)
		}
	}
	held := slices.IndexFunc(p.Data, func(datum Datum) bool { return datum.Text == n.Value })
	switch {
	case n.Tag == "select":
		facts = append(facts, "shows "+p.shown(n.Value, 40))
	case !n.Is(element.Editable) || n.Type == "password":
	case n.Value == "":
		facts = append(facts, "empty")
	case held >= 0:
		facts = append(facts, "holds {{"+p.Data[held].Name+"}}")
	default:
		facts = append(facts, "filled")
	}
	if len(facts) == 0 {
		return ""
	}
	return " (" + strings.Join(facts, ", ") + ")"
}

func numbered(candidates []candidate, of int) string {
	lines := make([]string, len(candidates))
	for i, c := range candidates {
		lines[i] = fmt.Sprintf("[%d] %s", i+1, c.line)
	}
	if of > len(candidates) {
		lines = append(lines, fmt.Sprintf("(%d more are not listed)", of-len(candidates)))
	}
	return section("Elements", lines...)
}

// numbers are the values that an answer's element may have. Zero is none.
func numbers(candidates []candidate) []any {
	all := make([]any, len(candidates)+1)
	for i := range all {
		all[i] = i
	}
	return all
}

// linesOf is a page's visible text, and what the last action showed for a moment, each line once.
func linesOf(tree *element.Tree) []string {
	if tree == nil {
		return nil
	}
	var lines []string
	seen := map[string]bool{"": true}
	for line := range strings.Lines(tree.Root().Text() + "\n" + strings.Join(tree.Flashed, "\n")) {
		if line = words.Tidy(line); !seen[line] {
			seen[line], lines = true, append(lines, line)
		}
	}
	return lines
}

// quoted sets lines off as the page's, so that none can pass for a part of the prompt. When they do not all fit,
// those that bear on aim are kept.
func (p Planner) quoted(title string, lines []string, aim string, room int) string {
	wanted := p.wordsOf(aim)
	order, scores := make([]int, len(lines)), make([]int, len(lines))
	for i, line := range lines {
		order[i], scores[i] = i, overlap(wanted, line)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	kept := map[int]string{}
	for _, i := range order {
		line := "> " + p.shown(lines[i], maxLine)
		if room -= len(line) + 1; room < 0 {
			break
		}
		kept[i] = line
	}
	var text []string
	for _, i := range slices.Sorted(maps.Keys(kept)) {
		text = append(text, kept[i])
	}
	return section(title, text...)
}

// place gives the page's path and title. A query may hold a token, and is left out.
func (p Planner) place(tree *element.Tree) string {
	path := ""
	if address, err := url.Parse(tree.URL); err == nil {
		path = address.Path
		if route, _, _ := strings.Cut(address.Fragment, "?"); strings.HasPrefix(route, "/") {
			path += "#" + route
		}
	}
	return section("Page", fmt.Sprintf("%s, titled %q", p.shown(path, maxLine), p.shown(tree.Title, maxLine)))
}

// site gives the target's locale, brand and words.
func (p Planner) site() string {
	var lines []string
	if locale := p.Settings.Browser.Locale; locale != "" {
		lines = append(lines, "locale "+locale)
	}
	if p.Settings.Brand != "" {
		lines = append(lines, "brand "+p.Settings.Brand)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Settings.Aliases)) {
		lines = append(lines, fmt.Sprintf("%q is called %q", name, p.Settings.Aliases[name]))
	}
	return section("Site", words.Clip(strings.Join(lines, "; "), 600))
}
