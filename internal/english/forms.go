package english

import (
	"sync"

	"sayso/internal/step"
)

// topic is a group of forms, and a section of the reference.
type topic struct {
	title string
	// actions and statements each mean one command. Only a statement can follow "verify" or "if".
	actions, statements []form[step.Command]
	// pairs are statements that mean two checks.
	pairs []form[meaning]
	// compounds mean several clauses, or change the meaning of a clause inside them.
	compounds []form[meaning]
}

func topics() []topic {
	return []topic{
		navigationForms(), pointerForms(), typingForms(), choosingForms(), sessionForms(), shorthandForms(),
		seeingForms(), comparingForms(), countingForms(), qualityForms(), sentenceForms(),
	}
}

// grammar is the table of forms, ready for use.
type grammar struct {
	slots               map[string]*slot
	actions, statements *table[step.Command]
	sighted             *table[step.Command]
	pairs, compounds    *table[meaning]
	values              *table[step.Value]
	sources             *table[subject]

	leading, fallback *table[*parser]
	ids               map[string]wordID
	nouns             map[string]*noun
	ties              map[string]tie
	selectorKinds     map[string]step.SelectorKind
}

var compiled = sync.OnceValue(func() *grammar {
	var all topic
	for _, t := range topics() {
		all.actions = append(all.actions, t.actions...)
		all.statements = append(all.statements, t.statements...)
		all.pairs = append(all.pairs, t.pairs...)
		all.compounds = append(all.compounds, t.compounds...)
	}
	c := &compiler{slots: newSlots(), macros: map[string]term{}, ids: map[string]wordID{}, signs: map[string][]wordID{}, words: map[string][]wordID{}}
	return &grammar{
		slots: c.slots, ids: c.ids,
		actions: newTable(c, all.actions), statements: newTable(c, all.statements), pairs: newTable(c, all.pairs), compounds: newTable(c, all.compounds),
		sighted: newTable(c, sightedForms()), values: newTable(c, valueForms()), sources: newTable(c, sourceForms()),
		leading:  newTable(c, paraphraseForms(leadingParaphrases())),
		fallback: newTable(c, paraphraseForms(fallbackParaphrases())),
		nouns:    indexNouns(), ties: tieWords.index(), selectorKinds: selectorWords.index(),
	}
})

// Form is one kind of sentence, for help texts and prompts.
type Form struct {
	Topic    string
	Help     string
	Examples []string
}

// Forms lists what the grammar reads, by topic.
func Forms() []Form {
	var all []Form
	for _, t := range topics() {
		all = appendForms(all, t.title, t.actions)
		all = appendForms(all, t.title, t.statements)
		all = appendForms(all, t.title, t.pairs)
		all = appendForms(all, t.title, t.compounds)
	}
	return append(all, apiHelp()...)
}

func appendForms[T any](all []Form, topic string, forms []form[T]) []Form {
	for _, f := range forms {
		if f.help != "" {
			all = append(all, Form{Topic: topic, Help: f.help})
		}
		last := &all[len(all)-1]
		last.Examples = append(last.Examples, f.examples...)
	}
	return all
}

type commandForms = []form[step.Command]

func examples(sentences ...string) []string { return sentences }

func commands(options ...step.Command) []step.Command { return options }

// always builds a form that has one meaning.
func always(command step.Command) func(args) []step.Command {
	return func(args) []step.Command { return commands(command) }
}

// macros are the phrases that patterns share, written $name.
var macros = map[string]string{
	"actor": "i|we|you|he|she|they|all users|i've|we've|i'll|we'll|you'll|[the|a|an] " +
		"(user|users|end user|tester|visitor|admin|administrator|admin user|customer|shopper|guest|member|manager|editor|agent|operator|author|moderator|owner|" +
		"buyer|seller|student|teacher|employee|patient|client|applicant|reviewer|developer|person)",
	"verify": "verify~|check~|assert~|ensure~|confirm~|validate~|expect~|make~ (sure|certain)|observe~|notice~|double-check|double check|be sure|" +
		"check to (see|make sure)|test that|note that|see~ that",
	"click": "click~ or tap~|click/tap|tap/click|(do|does|perform~|make~) [a] [left|single] click|click~|tap~|left-click~|left click~|single-click~|single click~",
	"type":  "type~|enter~|re-enter~|reenter~|retype~|re-type~|introduce~|send~ [the] keys|input~|write~|put~|insert~|paste~|provide~|supply~|specify~|start~ typing|(type~|key~|fill~|put~|enter~) in|(fill~|type~) out|fill~",
	"fill":  "fill~ [in|out|up]|populate~",
	"sort":  "valid|invalid|correct|incorrect|wrong|existing|registered|unregistered|non-existent|nonexistent|non-existing|malformed|short|weak|strong|different|same|test|sample",
	"pick":  "select~|choose~|pick~",
	"into":  "in|into|in to|inside|on|onto|to|within|under|at",
	"go":    "go~|navigate~|browse~|head~|proceed~|return~|(go~|navigate~|head~) (back|over|directly|straight)",
	"see":   "see~|notice~|observe~|spot|spots",
	"shown": "visible|displayed|shown|present|showing|listed|there|rendered|appearing|available|offered|returned|mentioned|included|written|seen|found|presented|displaying|on display|" +
		"successfully displayed|on [the] (page|screen)|in the page|onscreen|on-screen",
	"hidden": "hidden|invisible|absent|missing",
	"gone":   "gone|removed|dismissed",
	"appear": "appear~|comes|flash~ up|turn~ up|come~ back|slide~ in|fade~ in|reappear~|show~ up|pop~ up|exist~|come~ up|display|displays|show|shows|load~|render~",
	"show":   "show~|display~|reflect~|say~|list~|state|states|indicate~|ask~|report|reports|greet~ (you|me|the user) with|confirms|warns|complains|announces",
	"hold":   "contain~|include~|mention~|hold~",
	"have":   "has|have|had",
	"page":   "[the|this] [current|web|same] (page|screen|webpage|site|website|app|application|system|ui|webui|portal|platform|frontend|storefront) [content|text|body]|the (content|body|text) of the page",
	"home":   "[the] (home|homepage|home-page|(home|start|main|landing|front|index|root) (page|screen) [of the (site|website|app|application)]|(site|website|app|application) root|app|application|site|website|web (app|site)|(base|root|site|website|home page) url)",
	"window": "[browser] (tab|window)|(popup|pop-up) [window]",
	"dialog": "[the|a|an|that|this] [browser|browser's|native|javascript|js] " +
		"(dialog|dialogue|alert|prompt|confirmation|confirm|confirmbox|alertbox|popup|pop-up|modal) [box|dialog|popup|window|prompt]",
	"request": "[api|network|http|xhr] (request|requests|call|calls)",
}
