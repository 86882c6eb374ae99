package step

// Check is a command that changes nothing and must hold.
type Check interface {
	Command
	// Negated reports whether the check denies something, and so must hold under every reading.
	Negated() bool
}

// Polarity is embedded in every check.
type Polarity struct {
	Not bool
	// Gone goes with Not: "disappears", "no longer". What showed for a moment does not count against it.
	Gone bool
}

// Negated implements Check.
func (p Polarity) Negated() bool { return p.Not }

// See checks that text is on show, in the page or in a container.
type See struct {
	Polarity
	Text  Value
	In    *Target
	Times *Amount
	// Unquoted is set in a denial whose words had no quotes, and so may be a description that no page shows.
	Unquoted bool
	// Thing is set when the words name a part of the app, as in "the cart is shown". A link to it is not the thing.
	Thing bool
	// Listed is set when the words are said to be in a list. A notice that repeats them is no entry.
	Listed bool
	// Tone is "success" or "error" when the words are called such a message.
	Tone string
	// Reported is set when the words retell a message, whose own grammar may differ.
	Reported bool
	// Label is the word for the text's kind, as in "the city Leeds". A value with that label must be the text.
	Label string
}

// Visible checks that an element is on show.
type Visible struct {
	Polarity
	Target *Target
}

// At checks that the page of this name is open. The name, with or without "page" after it, must be the whole of the
// main heading, of one part of the title ("Cart - Shop"), or of the last segment of the path or hash route.
type At struct {
	Polarity
	Page Value
}

// Is checks an element's state. For "Red is selected in Colour", Target is the Option and In its dropdown.
type Is struct {
	Polarity
	Target *Target
	State  State
	All    bool // "all the checkboxes": every match, and at least one
}

// Compare checks a value against the expected one.
type Compare struct {
	Polarity
	Source Source
	Op     Op
	Want   Value
	All    bool // "every row contains": every match, and at least one
	// Reported and Label are as in See.
	Reported bool
	Label    string
}

// Count checks how many elements match.
type Count struct {
	Polarity
	Target *Target
	Amount Amount
}

// Each checks that every match of Target, and at least one, has an element inside it. Not means that none has.
type Each struct {
	Polarity
	Target, Has *Target
}

// Order checks that elements lie in this order: each on that Side of the next. No Side is reading order.
type Order struct {
	Polarity
	Targets []*Target
	Side    Side
}

// Sorted checks the order of a table's Column, or of a list's items, as numbers, dates or text.
type Sorted struct {
	Polarity
	Target     *Target
	Descending bool
}

// Downloaded checks that a file was downloaded. Name may hold *; either may be empty.
type Downloaded struct {
	Polarity
	Name, Holding Value
}

// Requested checks that the page sent a request since the last action. URL is as in Route.
type Requested struct {
	Polarity
	Method string
	URL    Value
	Status int
}

// Audit checks that the page has no faults of one kind.
type Audit struct {
	Polarity
	Kind AuditKind
	In   *Target
}

// AuditKind is what an Audit looks for.
type AuditKind string

// The audits.
const (
	ConsoleErrors  AuditKind = "console errors"
	FailedRequests AuditKind = "failed requests"
	Accessibility  AuditKind = "accessibility violations"
)

// Looks compares the page or an element with the approved screenshot of that name.
type Looks struct {
	Polarity
	Name   Value
	Target *Target
}

// Claim is an outcome in prose, for which a model must cite evidence on the page.
type Claim struct {
	Polarity
	Text Value
}

// Amount is a condition on a count.
type Amount struct {
	Op Op // Equals or one of the four orderings
	N  Value
}

// Op is a comparison.
type Op string

// The comparisons. Orderings read numbers and money out of text.
const (
	Equals     Op = "is"
	Shows      Op = "shows" // Equals for a control's value, Contains for text
	Contains   Op = "contains"
	StartsWith Op = "starts with"
	EndsWith   Op = "ends with"
	Matches    Op = "matches" // a regular expression, without its slashes
	Greater    Op = "is greater than"
	AtLeast    Op = "is at least"
	Less       Op = "is less than"
	AtMost     Op = "is at most"
	Exists     Op = "exists"
)

// Source is where a checked or remembered value comes from.
type Source struct {
	Kind   SourceKind
	Target *Target
	Key    Value // the name of the attribute, style, cookie, entry or metric; for Given, the value
}

// SourceKind is a kind of Source.
type SourceKind string

// The sources in a page.
const (
	// Content is a control's value, an element's text, or the value shown beside a label ("Total is 5").
	Content        SourceKind = "content"
	Attribute      SourceKind = "attribute" // "placeholder" and "href" too
	Style          SourceKind = "style"
	TooltipText    SourceKind = "tooltip"
	ErrorText      SourceKind = "error"  // the validation message of a field
	Number         SourceKind = "number" // how many elements match Target
	URL            SourceKind = "URL"    // a wanted value that starts with / is compared with the path
	Title          SourceKind = "title"
	Cookie         SourceKind = "cookie"
	LocalStorage   SourceKind = "local storage"
	SessionStorage SourceKind = "session storage"
	Windows        SourceKind = "number of tabs"
	Vital          SourceKind = "web vital" // Key is LCP, FCP, TTFB, INP (in ms) or CLS
	Given          SourceKind = "value"
)
