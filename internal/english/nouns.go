package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// noun is a user's word for a kind of element.
type noun struct {
	singular string
	roles    []step.Role // best first
	plural   bool
}

func (n *noun) one() *noun { return &noun{singular: n.singular, roles: n.roles} }

type roles = []step.Role

var nounWords = synonyms[roles]{
	{roles{step.Button}, "button, btn, push button, cta, icon button"},
	{roles{step.Link}, "link, hyperlink, anchor, nav link, navigation link, menu link, text link"},
	{roles{step.Icon}, "icon, symbol, glyph, arrow, chevron, caret, cog, gear"},
	{roles{step.Field}, "field, input, textbox, text box, text field, textfield, input field, input box, inputbox, inputfield, text input, text input field, textarea, text area, " +
		"form field, editor, text editor, rich text editor, code editor, file input, entry field, edit box, spinbutton, spin button, text input box, textbox field, text entry, input area"},
	{roles{step.Field, step.Checkbox, step.Section}, "box"},
	{roles{step.SearchBox}, "search box, searchbox, search bar, searchbar, search field, search input, search input field, search text box, search textbox"},
	{roles{step.Checkbox}, "checkbox, check box, check-box, tickbox, tick box, switch, toggle switch"},
	{roles{step.Checkbox, step.Button}, "toggle, toggle button"},
	{roles{step.Radio}, "radio, radio button, radiobutton, radio option, radio-button, radio box"},
	{roles{step.Dropdown}, "dropdown, drop-down, drop down, select, select box, selectbox, select list, select field, combobox, combo box, combo, picklist, " +
		"selector, dropdown list, drop-down list, drop down list, dropdown field, multiselect, multi-select, listbox, list box, singleselect, autocomplete, autocomplete field, dropdown box, drop-down box, drop down box, drop down field, drop-down field, pulldown, pull-down, dropdownlist"},
	{roles{step.Dropdown, step.Menu}, "dropdown menu, drop menu, dropmenu, drop-down menu, drop down menu, select menu"},
	{roles{step.Dropdown, step.Field, step.AnyRole}, "filter"},
	{roles{step.Dropdown, step.Field}, "picker"},
	{roles{step.Option, step.MenuItem, step.Radio, step.Checkbox}, "option, choice"},
	{roles{step.Option}, "suggestion, dropdown option, dropdown item, search suggestion, autocomplete suggestion"},
	{roles{step.Slider}, "slider, range slider"},
	{roles{step.Tab}, "tab, sub-tab, subtab, sub tab"},
	{roles{step.MenuItem, step.Link}, "menu item, menuitem, menu option, menu entry, nav item, navigation item, submenu item"},

	{roles{step.Heading}, "heading, headline, title, page heading, page's heading, page title, main heading, section heading, section title, header text, heading text, title text, page heading text, headline text, h1, h2, h3, h4"},
	{roles{step.Heading, step.Label}, "subheading, sub-heading, subtitle, sub-title, subheader"},
	{roles{step.Image}, "image, picture, photo, img, thumbnail, logo, avatar"},
	{roles{step.Label}, "text, label, caption, paragraph, word, phrase, string, sentence, wording"},
	{roles{step.Message}, "message, notification, toast, flash, snackbar, notice, error, warning, error message, success message, warning message, confirmation message, " +
		"validation message, validation error, status message, info message, flash message, toast message, toast notification, alert message, notification message, " +
		"success notification, error notification, success toast, error toast, success alert, error alert, success banner, error banner, warning banner, error text, " +
		"popup message, pop-up message, pop up message, toaster, toaster message, snack bar, notification banner, notification bar, message bar, info bar, error msg, success msg, msg, success text, confirmation text, success confirmation, success confirmation text, success confirmation message, success toast message, success popup, error popup, validation error message, error toast message, validation text, inline error"},
	{roles{step.Message, step.Dialog}, "alert, confirmation"},
	{roles{step.Message, step.Dialog, step.Section}, "banner"},
	{roles{step.Tooltip}, "tooltip, tool tip, hint"},
	{roles{step.Spinner}, "spinner, loader, loading spinner, loading indicator, loading icon, loading animation, loading overlay, progress bar, progress indicator, busy indicator, skeleton"},
	{roles{step.Row}, "row, table row, data row, line, record"},
	{roles{step.Item}, "item, list item, listitem, entry, result, search result, line item, tile, tree item"},
	{roles{step.Item, step.Section}, "card"},
	{roles{step.Cell}, "cell, table cell"},
	{roles{step.Column}, "column, lane, swimlane"},
	{roles{step.ColumnHeader}, "column header, column's header, column heading, column title, table header, header cell"},

	{roles{step.Section}, "section, panel, area, region, group, fieldset, widget, pane, block, container, accordion, tab panel, radio group, details view, detail view, portlet, carousel"},
	{roles{step.Dialog}, "dialog, dialogue, modal, popup, pop-up, pop up, drawer, dialog box, modal dialog, modal window, overlay, popover, lightbox, prompt, " +
		"confirmation dialog, confirmation dialogue, confirmation modal, confirmation popup, confirm dialog, alert dialog, browser dialog, browser alert, browser prompt, browser confirmation, alert box, alertbox, confirmbox, confirmation prompt, confirmation box, " +
		"modal box, modal popup, dialog window, popup dialog, pop-up dialog, popup box, pop-up box, dialogue box, confirmation pop-up, confirmation pop up"},
	{roles{step.Form}, "form"},
	{roles{step.Table}, "table, table body, data table, datagrid, data grid"},
	{roles{step.Table, step.List}, "grid"},
	{roles{step.List, step.Table}, "list, listing"},
	{roles{step.List}, "tree, feed, tree view"},
	{roles{step.Menu, step.Navigation}, "menu, main menu, menu bar, menubar"},
	{roles{step.Menu}, "context menu, submenu, sub-menu, sub menu, popup menu"},
	{roles{step.Suggestions}, "suggestions, suggestion list, suggestions list, list of suggestions, autocomplete list, options list, autocomplete suggestions, dropdown results, dropdown options, autocomplete results, search suggestions"},
	{roles{step.Calendar}, "calendar, date picker, datepicker, date-picker"},
	{roles{step.Navigation}, "navigation, nav, navbar, nav bar, navigation bar, navigation menu, nav menu, main navigation, main nav, navigation panel, tab bar, tab list, tablist, tab strip"},
	{roles{step.Pagination}, "pagination, pager, paginator, pagination bar, pagination controls"},
	{roles{step.Breadcrumb}, "breadcrumb, breadcrumbs, breadcrumb trail"},
	{roles{step.Toolbar}, "toolbar, tool bar, action bar"},
	{roles{step.Header, step.Heading, step.ColumnHeader}, "header, page header"},
	{roles{step.Header}, "site header, navigation header, header section, header area, top bar, topbar, header bar, app bar, top menu, top navigation, top nav, top navigation bar, masthead"},
	{roles{step.Footer}, "footer, page footer, site footer, footer section, footer area"},
	{roles{step.Sidebar}, "sidebar, navigation sidebar, side bar, side panel, side menu, side nav, side navigation, sidenav, left sidebar, left side bar, left panel, left pane, left-hand panel, left-hand sidebar, left hand menu, left side panel, left-side menu, left nav bar, left navigation bar, left-hand menu, left-hand navigation, left side menu, left navigation menu, left navigation panel, left menu, left navigation, left nav, sidebar menu, sidebar navigation"},
	{roles{step.Main}, "main content, main area, content area, main content area, main section, page body"},
	{roles{step.Frame}, "frame, iframe"},
	{roles{step.AnyRole}, "element, control, badge, ribbon, chip, pill, counter, component, node, handle, dropzone, drop zone"},
}

func indexNouns() map[string]*noun {
	index := map[string]*noun{}
	for phrase, roles := range nounWords.index() {
		index[phrase] = &noun{singular: phrase, roles: roles}
	}
	return index
}

// noun looks up the words of s, which may be in the plural.
func (p *parser) noun(s span) *noun {
	phrase := p.phrase(s)
	n := p.nouns[phrase]
	if n == nil && strings.HasSuffix(phrase, "s") {
		if one := p.nouns[words.Singular(phrase)]; one != nil {
			return &noun{one.singular, one.roles, true}
		}
	}
	if n == nil && p.offersTwo(s) {
		return p.eitherNoun(phrase)
	}
	return n
}

// isRole reports whether the word at a place is a noun that first means this role.
func (p *parser) isRole(at int, role step.Role) bool {
	n := p.noun(span{at, at + 1})
	return n != nil && n.roles[0] == role
}

var stateWords = synonyms[step.State]{
	{step.Enabled, "enabled, in enabled state, in an enabled state, in the enabled state, in enabled mode, clickable"},
	{step.Disabled, "disabled, in disabled state, in a disabled state, in the disabled state, in disabled mode, greyed out, grayed out, greyed-out, grayed-out, unclickable, greyed, grayed"},
	{step.Checked, "checked, in checked state, in a checked state, in the checked state, in the on state, ticked, on, switched on, turned on, toggled on, in the on position, checked off, ticked off"},
	{step.Unchecked, "unchecked, in unchecked state, in an unchecked state, in the unchecked state, in the off state, unticked, off, switched off, turned off, toggled off, in the off position, un-checked"},
	{step.Selected, "selected, chosen, picked, active, current, preselected, pre-selected, the active one, the selected one, the current one"},
	{step.Focused, "focused, focussed, in focus, keyboard focused, auto-focused, autofocused"},
	{step.Empty, "empty, blank, cleared, emptied, left blank, left empty"},
	{step.Expanded, "expanded, unfolded"},
	{step.Collapsed, "collapsed, folded"},
	{step.Editable, "editable, writable"},
	{step.ReadOnly, "read-only, readonly, read only, uneditable, non-editable"},
	{step.Required, "required, mandatory, marked as required, marked required, flagged as required"},
	{step.Invalid, "invalid, marked as invalid, marked invalid, marked with an error, in error, in an error state, flagged as invalid, highlighted as invalid"},
	{step.InView, "in view, in-view, in the viewport, within the viewport, scrolled into view, visible in the viewport"},
	{step.Struck, "struck through, struck-through, struck out, crossed out, crossed-out, crossed off, strikethrough"},
}

var sideWords = synonyms[step.Side]{
	{step.Beside, "next to, in front of, beside, aside, besides, near, alongside, adjacent to, close to, nearest to, closest to, right next to, corresponding to, belonging to, associated with"},
	{step.Above, "above, on top of"},
	{step.Below, "below, under, beneath, underneath"},
	{step.LeftOf, "left of, to left of, to the left of, on the left of, on the left side of, to the left side of"},
	{step.RightOf, "right of, to right of, to the right of, on the right of, on the right side of, to the right side of"},
}

// glyphWords are the pictures by which people name an icon, with no noun after them.
var glyphWords = synonyms[string]{
	{"more", "three dots, 3 dots, three dots icon, three-dot icon, three dots button, 3 dots icon, ellipsis icon, kebab icon, three-dot menu, three dot menu, three dots menu, three-dots menu, 3-dot menu, ellipsis, kebab menu, overflow menu"},
	{"hamburger", "three lines, three bars, three horizontal lines, three lines icon, three bars icon"},
	{"trash", "trash can, trash can icon, trash can button, trashcan, dustbin, rubbish bin, garbage can"},
	{"pencil", "pencil"},
	{"plus", "plus sign, plus symbol"},
	{"minus", "minus sign, minus symbol"},
	{"gear", "gear, cog, cogwheel, cog wheel"},
	{"search", "magnifying glass, magnifier"},
	{"x", "x, cross, x mark"},
}

// standingWords are values that apps commonly give a status, and that are made of grammar.
var standingWords = synonyms[bool]{{true, "in progress, in review, in stock, in transit, in use, on hold, on sale, on leave, on track, at risk, out of stock, " +
	"out of office, under review, to do, only me"}}

// knownFields are the fields that can be named with no word between them and an unquoted value: "Enter username alice".
var knownFields = synonyms[bool]{{true, "username, user name, user id, login, password, email, e-mail, email address, name, first name, last name, full name, " +
	"surname, phone, phone number, address, city, country, zip, zip code, postcode, postal code, title, subject, description, quantity, amount, price, " +
	"date, age, company, code, pin, otp, card number, cvv, cvc, new password, confirm password, current password, old password, firstname, lastname, userid, pwd, mobile, mobile number, telephone, state, street, message, comment, url, website, date of birth, dob, search term, keyword, coupon code, promo code"}}

func (n *noun) isA(kinds ...step.Role) bool { return n != nil && slices.Contains(kinds, n.roles[0]) }
