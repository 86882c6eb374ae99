package step

// Target describes an element in the user's words. Every field that is set must hold.
type Target struct {
	Name    Value     // its label, text, placeholder or tooltip; for a container, its heading
	Span    Span      // of Name in the step's text, inside any quotes; a heal rewrites these bytes
	Quoted  bool      // the user put Name in quotes
	Role    Role      // the kind of element that the user stated
	Noun    string    // the user's word for Role, singular and lower case: "box", "product"
	Ordinal int       // 1 is the first, -1 the last, -2 the one before it
	Holding Value     // text or a value in it: the row for Bob, the field containing "x"
	Column  Value     // for a Cell or a Column: the column's header; for a Row: the column whose cell is Holding
	State   State     // the focused field, the selected tab, the completed items
	In      *Target   // its container: in the dialog, in the row for Bob, under "By status"
	Near    *Target   // its neighbour: next to Flour, for "Lock the door"
	Side    Side      // where it lies from Near
	Zone    Zone      // where it lies in its container, or on the page: at the top right
	Query   *Selector // for when words will not do
	Same    bool      // "it", "that row": the last element used, or its container of this Role
}

// Role is a kind of element, in the terms of someone who looks at the page.
type Role string

// Controls. A Button may turn out to be a link that looks like one, and so on.
const (
	AnyRole   Role = ""
	Button    Role = "button"
	Link      Role = "link"
	Icon      Role = "icon"
	Field     Role = "field" // any control that holds a value
	SearchBox Role = "search box"
	Checkbox  Role = "checkbox" // switches and toggles too
	Radio     Role = "radio button"
	Dropdown  Role = "dropdown" // selects, comboboxes, pickers, filters
	Option    Role = "option"   // suggestions too
	Slider    Role = "slider"
	Tab       Role = "tab"
	MenuItem  Role = "menu item"
)

// Content.
const (
	Heading      Role = "heading"
	Image        Role = "image"
	Label        Role = "text"    // "the text X", "the label X"
	Message      Role = "message" // alerts, toasts, notifications, errors, banners
	Tooltip      Role = "tooltip"
	Spinner      Role = "spinner" // any sign of loading or progress
	Row          Role = "row"     // of a table or a list; a header row is not one
	Item         Role = "item"    // one of a repeated set: list items, cards, results, products
	Cell         Role = "cell"    // with Column and In (its row), or Ordinal as the column's number
	Column       Role = "column"  // of a table or a board
	ColumnHeader Role = "column header"
)

// Containers.
const (
	Section     Role = "section" // panels, areas, groups, fieldsets, cards and widgets with a title
	Dialog      Role = "dialog"  // modals, pop-ups, drawers
	Form        Role = "form"
	Table       Role = "table"
	List        Role = "list"
	Menu        Role = "menu"
	Suggestions Role = "suggestions" // the open list of a dropdown or an autocomplete
	Calendar    Role = "calendar"
	Navigation  Role = "navigation"
	Pagination  Role = "pagination"
	Breadcrumb  Role = "breadcrumb"
	Toolbar     Role = "toolbar"
	Header      Role = "header"
	Footer      Role = "footer"
	Sidebar     Role = "sidebar"
	Main        Role = "main content"
	Frame       Role = "frame"
)

// Side is where one element lies from another.
type Side string

// The sides.
const (
	Beside  Side = "next to"
	Above   Side = "above"
	Below   Side = "below"
	LeftOf  Side = "left of"
	RightOf Side = "right of"
)

// Zone is a half or a corner of the page or of a container: "top", "left", "bottom right".
type Zone string

// State is something that an element is or is not. "Disabled" and "unticked" are states of their own
// because, unlike a negated check, they can describe a target.
type State string

// The states.
const (
	Enabled   State = "enabled"
	Disabled  State = "disabled"
	Checked   State = "checked"
	Unchecked State = "unchecked"
	Selected  State = "selected" // an option, radio button, tab or current link
	Focused   State = "focused"
	Empty     State = "empty"
	Expanded  State = "expanded"
	Collapsed State = "collapsed"
	Editable  State = "editable"
	ReadOnly  State = "read-only"
	Required  State = "required"
	Invalid   State = "invalid"
	InView    State = "in view"
	Struck    State = "struck through"
)

// Selector finds elements by markup.
type Selector struct {
	Kind SelectorKind
	Text Value
}

// SelectorKind is the language of a Selector.
type SelectorKind string

// The selector languages.
const (
	ByCSS    SelectorKind = "css"
	ByXPath  SelectorKind = "xpath"
	ByTestID SelectorKind = "test id"
)
