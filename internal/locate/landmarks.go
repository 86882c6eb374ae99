package locate

import (
	"math"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// containerTests know each kind of container by its role, or else by what its markup calls it.
var containerTests = map[step.Role]func(*element.Node) bool{
	step.Dialog:      isDialog,
	step.Message:     isMessage,
	step.Table:       isTable,
	step.List:        isList,
	step.Form:        isForm,
	step.Menu:        isMenu,
	step.Suggestions: isSuggestionList,
	step.Calendar:    isCalendar,
	step.Navigation:  isNavigation,
	step.Pagination:  isPager,
	step.Breadcrumb:  isBreadcrumb,
	step.Toolbar:     isToolbar,
	step.Header:      isHeader,
	step.Footer:      isFooter,
	step.Sidebar:     isSidebar,
	step.Main:        isMain,
	step.Frame:       isFrame,
	step.Tooltip:     isTooltip,
}

// shapeTests know a container by its place and shape alone, for a page whose markup names none.
var shapeTests = map[step.Role]func(*element.Node) bool{
	step.Sidebar:    isSideColumn,
	step.Header:     isTopBar,
	step.Footer:     isBottomBar,
	step.Toolbar:    isBarOfControls,
	step.Breadcrumb: isTrail,
	step.List:       isRunOfRows,
	step.Table:      func(n *element.Node) bool { return isDrawnTable(n) || isCalledTable(n) },
	step.Pagination: isRunOfPages,
	step.Navigation: func(n *element.Node) bool { return isTopBar(n) || isSideColumn(n) },
	step.Menu:       func(n *element.Node) bool { return isTopBar(n) || isSideColumn(n) },
}

// furnitureRoles are the containers that are there for getting about, and not for their content.
var furnitureRoles = []step.Role{step.Menu, step.Navigation, step.Toolbar, step.Header, step.Footer, step.Sidebar}

func isDialog(n *element.Node) bool {
	if n.Is(element.Transparent|element.Clipped) || n.Parent == nil {
		return false
	}
	switch floats := n.Is(element.Floating) || n.Parent.Is(element.Fixed); {
	case hasRole(n, "dialog", "alertdialog"):
		return n.Text() != ""
	case !floats || n.Text() == "":
		return false
	case marked(n, "modal", "dialog", "popup", "drawer", "lightbox", "offcanvas", "overlay"):
		return n.Find(IsControl) != nil && !isDocked(n)
	}
	isPopover := marked(n, "popover", "popconfirm", "popper") && n.Find(isChoiceList) == nil
	return (isPopover || isVeilWithBox(n)) && n.Find(isWordedButton) != nil
}

// isVeilWithBox reports whether the element covers the window, over other words, with all that it says in the middle.
func isVeilWithBox(n *element.Node) bool {
	window := n.Tree.Viewport
	if !n.Is(element.Fixed) || n.Box.Width < window.Width-20 || n.Box.Height < window.Height-20 || n.Text() == n.Tree.Root().Text() {
		return false
	}
	const margin = 100
	return n.Find(func(text *element.Node) bool {
		return isText(text) && (text.Box.X < margin || text.Box.Right() > window.Width-margin)
	}) == nil
}

// isDocked reports whether a drawer is the site's sidebar, which stays beside the content.
func isDocked(n *element.Node) bool {
	return orAbove(n, 1, func(outer *element.Node) bool {
		isBesideContent := outer.Role == "complementary" && outer.Box.X == 0 && !coversText(outer)
		return outer.Role == "navigation" || isBesideContent || outer.Parent != nil && marked(outer, "docked", "permanent", "persistent")
	})
}

// coversText reports whether the page has other words where an element lies.
func coversText(n *element.Node) bool {
	return n.Tree.Root().Find(func(text *element.Node) bool { return isText(text) && !n.Contains(text) && overlaps(text.Box, n.Box) }) != nil
}

func isWordedButton(n *element.Node) bool { return n.Role == "button" && hasWords(n.Text()) }

func isChoiceList(n *element.Node) bool { return hasRole(n, "menu", "listbox", "grid", "table") }

func isForm(n *element.Node) bool {
	return hasRole(n, "form", "search") || strings.HasSuffix(strings.ToLower(n.ID+n.Class), "form") && n.Find(IsField) != nil
}

func isMenu(n *element.Node) bool {
	if hasRole(n, "menu", "menubar", "listbox", "navigation") {
		return true
	}
	isHolder := n.Parent != nil && n.Tag != "select" && !isPressable(n)
	return isHolder && marked(n, "menu", "submenu") && n.Text() != ""
}

func isSuggestionList(n *element.Node) bool {
	switch {
	case n.Tag == "select" || n.Text() == "":
		return false
	case hasRole(n, "listbox", "menu"):
		return true
	case marked(n, "suggestions", "autocomplete", "typeahead") && n.Find(IsField) == nil:
		return true
	}
	return n.Is(element.Floating) && (n.Role == "list" || marked(n, "dropdown", "menu", "results", "options"))
}

func isCalendar(n *element.Node) bool {
	if size(n) <= 40 || n.Parent == nil {
		return false
	}
	said := strings.ToLower(n.Class + n.ID + n.AriaLabel)
	return n.Role == "grid" || strings.Contains(said, "calendar") || strings.Contains(said, "datepicker")
}

func isNavigation(n *element.Node) bool {
	if isPager(n) || isBreadcrumb(n) {
		return false
	}
	return hasRole(n, "navigation", "menubar") || n.Parent != nil && !isPressable(n) && marked(n, "navbar", "nav", "navigation", "topbar")
}

func isPager(n *element.Node) bool {
	return calledAny(n, "pagination", "paginator", "paginate", "pager", "paging", "pages")
}

func isBreadcrumb(n *element.Node) bool { return calledAny(n, "breadcrumb", "breadcrumbs", "crumbs") }

// isTrail reports whether the element is one line of links with an arrow or a slash between each and the next.
func isTrail(n *element.Node) bool {
	first := n.Find(isText)
	if n.Box.Height > 60 || first == nil || first.Closest(leadsSomewhere) == nil || first.Closest(leadsSomewhere).Contains(n) {
		return false
	}
	return slices.ContainsFunc(n.Children, func(part *element.Node) bool {
		sign, _, _ := strings.Cut(part.Text(), " ")
		return slices.Contains([]string{"›", "»", ">", "/", "→"}, sign) && part.Find(IsControl) == nil
	})
}

// calledAny reports whether the element's markup, or its label for screen readers, has one of the words.
func calledAny(n *element.Node, names ...string) bool {
	return n.Parent != nil && (marked(n, names...) || hasWord(n.AriaLabel, names))
}

func isToolbar(n *element.Node) bool { return n.Role == "toolbar" || marked(n, "toolbar") }

func isHeader(n *element.Node) bool {
	switch {
	case n.Role == "banner" || n.Tag == "header":
		return true
	case n.Parent == nil || n.Role == "heading":
		return false
	}
	return marked(n, "masthead", "topbar", "navbar", "appbar", "header") || marked(n, "top") && marked(n, "menu", "nav", "bar")
}

func isFooter(n *element.Node) bool {
	return n.Role == "contentinfo" || n.Tag == "footer" || n.Parent != nil && marked(n, "footer")
}

func isSidebar(n *element.Node) bool {
	switch {
	case n.Role == "complementary", n.Role == "navigation" && n.Box.Height > n.Box.Width:
		return true
	case n.Parent == nil, n.Box.Width >= n.Tree.Viewport.Width/2, isPressable(n):
		return false
	}
	return (marked(n, "sidebar", "sidenav", "aside", "sider") || marked(n, "drawer") && isDocked(n)) && n.Text() != ""
}

// isSideColumn reports whether the element is a narrow column of controls down an edge of the window.
func isSideColumn(n *element.Node) bool {
	box, window := n.Box, n.Tree.Viewport
	atEdge := box.X < 80 || box.Right() > window.Width-80
	standsTall := box.Width < window.Width/3 && box.Height > box.Width
	if !atEdge || !standsTall {
		return false
	}
	return (hasNeighbourOnLine(n) || n.Is(element.Floating)) && holdsSeveral(n, IsControl)
}

// isTopBar reports whether the element is a low bar of controls across the top of the page.
func isTopBar(n *element.Node) bool {
	liesFlat := n.Box.Height < 130 && n.Box.Width > n.Tree.Viewport.Width*0.6
	return liesFlat && n.Parent != nil && isAtTop(n) && holdsSeveral(n, IsControl)
}

// isBottomBar reports whether the element is a low bar of words across the bottom of the page or the window.
func isBottomBar(n *element.Node) bool {
	bottom := n.Box.Bottom()
	atBottom := math.Abs(bottom-n.Tree.Viewport.Height) < 10 && n.Is(element.Floating) || math.Abs(bottom-n.Tree.Root().Box.Bottom()) < 10
	fillsWindow := n.Tree.Root().Box.Height <= n.Tree.Viewport.Height+1
	atBottom = atBottom || fillsWindow && math.Abs(bottom-n.Tree.Viewport.Height) < 40 // of an app's middle pane
	isLow := n.Box.Height < 100 || n.Box.Height < 260 && n.Previous() != nil && n.Find(isTitle) == nil && holdsSeveral(n, isText) && n.Find(takesInput) == nil
	isOther := n.Tag == "p" || words.Contains(n.Text(), "we use cookies") || isMessage(n)
	return atBottom && n.Parent != nil && isLow && !isOther && n.Box.Width > n.Tree.Viewport.Width*0.5 && n.Text() != "" && !inRole(n, "table", "list", "form")
}

// isBarOfControls reports whether the element is one line of buttons that belongs to no record.
func isBarOfControls(n *element.Node) bool {
	return n.Box.Height < 80 && n.Box.Width > 200 && holdsSeveral(n, isButton) && !inRole(n, "row", "listitem", "tablist")
}

func isMain(n *element.Node) bool {
	return n.Role == "main" || n.ID == "content" || n.ID == "main" || n.ID == "main-content"
}

func isFrame(n *element.Node) bool { return n.Tag == "iframe" || n.Tag == "frame" }

func isTooltip(n *element.Node) bool {
	return (n.Role == "tooltip" || n.Is(element.Floating) && marked(n, "tooltip", "popover", "tippy")) && n.Text() != ""
}

// isChrome reports whether the element says that it is the site's furniture, as opposed to the page's content.
func isChrome(n *element.Node) bool {
	return hasRole(n, "navigation", "banner", "contentinfo", "complementary", "menubar") || isPageEdge(n, "header") || isPageEdge(n, "footer")
}

// inFurniture reports whether the element lies in the site's furniture, be that stated or only named by its markup.
func inFurniture(n *element.Node) bool {
	return n.Closest(func(outer *element.Node) bool {
		return isChrome(outer) || isSidebar(outer) || outer.Box.Height < 60 && isBreadcrumb(outer)
	}) != nil
}

// isPageEdge reports whether the element is the page's own header or footer, not that of an article or dialog.
func isPageEdge(n *element.Node, edge string) bool {
	if n.Tag != edge && n.ID != edge || marked(n, "card", "panel", "modal") {
		return false
	}
	return n.Parent == nil || !inRole(n.Parent, "main", "article", "region", "dialog", "listitem", "form")
}
