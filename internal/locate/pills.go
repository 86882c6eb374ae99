package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/words"
)

var pillNouns = []string{"chip", "tag", "pill", "badge", "token", "lozenge"}

// isPill reports whether the element is a few words in a small shape of their own, as a status or a tag is.
func isPill(n *element.Node) bool {
	if n.Tag == "" || n.Box.Height >= 50 || n.Box.Width > 300 || isLabelTag(n) {
		return false
	}
	classes := strings.Fields(n.Class)
	return marked(n, pillNouns...) || slices.Contains(classes, "label") || slices.Contains(classes, "rounded-full") && n.Box.Width > n.Box.Height
}

// chipsSaying finds the chips that have some words and a cross, if the user's noun is one for a chip.
func chipsSaying(scope Match, wanted phrase, noun string) (chips []Match) {
	if !slices.Contains(pillNouns, noun) {
		return nil
	}
	for _, m := range anchors(scope, wanted) {
		if m.Node = m.Node.Closest(func(n *element.Node) bool { return isPill(n) && n.Find(isCloser) != nil }); m.Node != nil {
			chips = append(chips, m)
		}
	}
	return chips
}

// onlyStatus finds the one badge of a card or a page that tells how something stands, which needs no label.
func onlyStatus(scope Match) []Match {
	badges := innermost(scope, func(n *element.Node) bool {
		if !isPill(n) && !classed(n, "label") || isLabelTag(n) || !slices.Contains(statusWords, bare(words.Fold(n.Text()))) {
			return false
		}
		row := repeatedRowOf(n)
		return !inFurniture(n) && n.Closest(isPressable) == nil && !inStepper(n) && (row == nil || !isRow(row) || row == scope.Node)
	})
	if len(badges) != 1 {
		return nil
	}
	return badges
}

var statusWords = []string{
	"open", "closed", "merged", "new", "draft", "published", "archived", "active", "inactive", "enabled", "disabled", "paused", "online", "offline",
	"pending", "queued", "scheduled", "running", "in progress", "processing", "completed", "done", "failed", "cancelled", "canceled", "expired",
	"approved", "rejected", "resolved", "paid", "unpaid", "overdue", "refunded", "shipped", "delivered", "sent",
}
