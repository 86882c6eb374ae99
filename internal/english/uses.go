package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// A use says whether an element can fill some kind of slot, and what that adds to its cost.
type use func(*element) (cost int, usable bool)

func elementsWhere(fits use) func(*parser, span) []choice {
	return func(p *parser, s span) (kept []choice) {
		if p.duration(s) != nil && !p.isQuotation(s) && s.from > 0 && p.tokens[s.from-1].word == "within" {
			return nil
		}
		for _, c := range p.as("element", s) {
			if cost, usable := fits(c.value.(*element)); usable {
				kept = append(kept, choice{c.value, c.cost + cost})
			}
		}
		return kept
	}
}

// identified reports whether the words pick out an element, which "a product" and "the user" do not.
func (e *element) identified() bool {
	told := e.Query != nil || (e.Holding != nil || e.Column != nil || e.Name != nil) && !e.is(plainName)
	if e.is(indefinite) {
		return told && (e.Noun != "" || e.Quoted || e.Query != nil)
	}
	isPlaced := e.Near != nil || e.Zone != "" || e.Column != nil
	return told || e.picked() || e.State != "" || isPlaced || !e.is(guessed)
}

func actionable(e *element) (int, bool) {
	return 0, e.single() && !e.refersBack() && !e.isThePage()
}

// clicked reads what is clicked. A size or a colour before its name only helps a person to find it: the name must still be unique.
func (p *parser) clicked(s span) []choice {
	rest := p.withoutArticle(s)
	for rest.len() > 1 && (p.tokens[rest.from].plain(colour) || !p.tokens[rest.from].marked && p.tokens[rest.from].among("big large")) {
		rest = rest.after(1)
	}
	if rest != p.withoutArticle(s) && rest.len() > 1 && p.isLabel(rest) {
		return slices.DeleteFunc(elementsWhere(clickable)(p, rest), func(c choice) bool {
			e := c.value.(*element)
			return !isControl(e.Role) && e.Name.String() != "X"
		})
	}
	if p.word(s, 0) == "any" && s.len() > 1 && p.tokens[s.from+1].quoted() {
		return firstOfEach(p.as("clicked", s.after(1)))
	}
	if p.word(s, 0) == "either" && s.len() > 3 {
		return p.eitherElement(s.after(1), "clicked")
	}
	return append(elementsWhere(clickable)(p, s), p.eitherElement(s, "clicked")...)
}

func firstOfEach(elements []choice) (first []choice) {
	for _, c := range elements {
		first = append(first, choice{c.value.(*element).with(func(e *element) { e.Ordinal = 1 }), c.cost})
	}
	return first
}

// clickable doubts that "Click Drop table" means a table, which nobody clicks.
func clickable(e *element) (int, bool) {
	_, usable := actionable(e)
	if e.is(articleless) && e.isA(step.Table, step.Message, step.List, step.Form, step.Dialog, step.Calendar, step.Column) {
		return doubtful + unlikely, usable
	}
	return 0, usable
}

func (e *element) single() bool { return e.identified() && !e.is(every|plural|unsplit|onlyRead) }

// refersBack is true of "the product" and "the user", which point at something earlier in the story and name nothing.
func (e *element) refersBack() bool {
	return e.described() && classes()[e.Name.String()]&referent != 0
}

func fillable(e *element) (int, bool) {
	usable := e.single()
	takesText := e.isA(step.AnyRole, step.Field, step.SearchBox, step.Dropdown, step.Slider, step.Cell)
	nested := e.In != nil && (e.In.Role == step.Field || e.In.Role == step.SearchBox)
	return 0, usable && !nested && !e.isThePage() && e.Noun != "feature flag" && (takesText || e.Noun == "prompt")
}

func tickable(e *element) (int, bool) {
	_, usable := actionable(e)
	return 0, usable && e.ticks()
}

func (e *element) ticks() bool {
	return e.isA(step.AnyRole, step.Checkbox, step.Radio, step.Option, step.Item, step.Row)
}

// isThePage is true of "the page", and false of "Page" and "the next page", which can be labels.
func (e *element) isThePage() bool {
	return e.is(definite) && e.bare() && !e.Quoted && e.Name.String() == "page"
}

// isPage reports whether the words name a whole page, and so no element.
func (e *element) isPage() bool {
	if e.Quoted || e.Role != step.AnyRole || len(e.Name) != 1 {
		return false
	}
	whole := slices.Contains([]string{"page", "screen", "ui", "app", "system", "application", "homepage"}, strings.ToLower(e.Name[0].Text))
	return whole || slices.Contains([]string{"page", "homepage", "screen"}, e.lastWord()) && !strings.HasSuffix(e.Name[0].Text, " per page")
}

// depicted reports whether the words describe how something looks, or what mode it is in, and so name nothing.
func (e *element) depicted() bool {
	if !e.is(plainName) || e.Noun != "" || len(e.Name) != 1 {
		return false
	}
	name := strings.ToLower(e.Name[0].Text)
	at := strings.LastIndexByte(name, ' ')
	last := classes()[name[at+1:]]
	if at < 0 {
		return last&depiction != 0 && name != "preview" || last&grammatical != 0
	}
	return last&depiction != 0 || strings.Contains(name, " page ")
}

// namesPane is true of "the file browser" and "the chat window", which are parts of a page.
func (e *element) namesPane() bool {
	sort, _, isCompound := strings.Cut(e.Name.String(), " ")
	isPane := slices.Contains([]string{"browser", "window", "view", "preview", "chart", "graph", "map", "player"}, e.lastWord())
	return isPane && isCompound && e.is(definite) && !isRelative(sort) && classes()[sort]&(quality|appearance|surroundings) == 0
}

// holder reads a container, or words that stand for one.
func (p *parser) holder(s span) []choice {
	if found := elementsWhere(containing)(p, s); found != nil {
		return found
	}
	for _, c := range p.as("element", s) {
		if container := c.value.(*element).standsFor(); container != nil {
			return only(container, c.cost)
		}
	}
	return p.listOf(p.withoutArticle(s))
}

// standsFor gives the item of the "Mug" product link, and the strip of "the header tabs".
func (e *element) standsFor() *element {
	switch {
	case e.In != nil || e.Near != nil:
	case e.Role == step.Link && e.Quoted && classes()[strings.TrimSuffix(e.Noun, " link")]&thing != 0:
		return e.as(step.Item, "item")
	case e.Role == step.Tab && e.is(plural) && slices.Contains([]string{"", "header", "navigation", "main"}, e.Name.String()):
		return &element{step.Target{Role: step.Navigation, Noun: "tab bar"}, definite}
	}
	return nil
}

// listOf reads "list of added items", where the words for its members need not be a label.
func (p *parser) listOf(s span) []choice {
	members := s.after(2)
	if members.len() < 1 || members.len() > 3 || p.phrase(span{s.from, members.from}) != "list of" {
		return nil
	}
	if p.has(members, grammatical) || p.hasQuotation(members) {
		return nil
	}
	list := &element{step.Target{Role: step.List, Noun: "list"}, definite}
	if p.noun(members) == nil {
		list.Name, list.Span = p.value(members), p.inner(members)
	}
	return only(list, doubtful)
}

func containing(e *element) (int, bool) {
	cost := 0
	if e.Noun == "" && !e.Quoted && e.Query == nil {
		cost = lessLikely
	}
	holds := !e.isA(step.Button, step.Link, step.Icon, step.Checkbox, step.Radio, step.Image, step.Spinner)
	several := e.is(plural) && !strings.HasSuffix(e.Noun, "result") && (e.Role != step.Message || e.Noun == "message") // "in the search results" is in any of them
	looks := e.depicted() && !slices.Contains([]string{"color", "colour", "theme", "format", "style", "layout", "state"}, e.Name.String()) && !e.namesPane()
	isOnlyOne := e.isA(step.Table, step.Dialog, step.Form) || e.Name == nil && e.isA(step.Heading, step.Message)
	known := (e.identified() || isOnlyOne) && !e.isPage() && !e.refersBack()
	if name := e.Name.String(); e.bare() && !e.Quoted {
		known = known && !strings.EqualFold(name, "url") && classes()[name]&(appearance|judgement) == 0 // "in red"
	}
	return cost, holds && known && !several && !looks && !e.is(every|onlyRead|nounAsName)
}

func checkable(e *element) (int, bool) {
	if e.is(every) {
		return 0, e.Noun != ""
	}
	return 0, (e.identified() || e.is(indefinite) && e.Noun != "" && !e.is(guessed)) && !e.is(plural)
}

// option reads what is chosen. Its words are a label even where they could be a noun or hold a colour.
func (p *parser) option(s span) (found []choice) {
	for _, c := range p.as("target", s) {
		e := c.value.(*element)
		chooses := e.ticks() || e.isA(step.MenuItem, step.Tab, step.Button, step.Link)
		if chooses && (!e.described() || !e.bare()) {
			found = append(found, c)
		}
	}
	return found
}

// counted reads what is counted. A count of nothing can be true by accident, so it takes no guess at the noun.
func (p *parser) counted(s span) (found []choice) {
	for _, c := range p.as("element", s) {
		e := c.value.(*element)
		if e.Role == step.Suggestions && e.Noun == "suggestions" && e.Name == nil {
			e = e.with(func(e *element) { e.Role, e.Noun, e.traits = step.Option, "suggestion", e.traits|plural })
			c.value = e
		}
		if e.is(guessed) && e.Role == step.AnyRole && !e.Quoted {
			continue
		}
		loosely := e.is(plainName) && !isControl(e.Role) && e.Role != step.Image && !e.is(onlyRead)
		if e.Noun == "" && e.Query == nil || loosely || e.Ordinal != 0 || e.is(indefinite|every|onlyRead) {
			continue
		}
		if e.Noun == "message" && e.Name == nil && e.Role == step.Message && s.to < len(p.tokens) && strings.HasSuffix(p.phrase(span{s.to, min(s.to+3, len(p.tokens))}), "listed") {
			return only(e.as(step.Item, e.Noun), c.cost-lastResort)
		}
		if len(found) == 0 || sameKind(e, found[0].value.(*element)) {
			if inList := e.In != nil && (e.In.Role == step.List || e.In.Role == step.Table); inList || e.Role != step.Item && e.Role != step.Message {
				c.cost -= lastResort // "3 results" may be a text on the page, but "3 rows" is a count
			} else if p.saysHowMany(s) {
				c.cost -= unlikely
			}
			found = append(found, c)
		}
	}
	return found
}

// saysHowMany is true in "there are 3 orders" and "3 orders are listed", whose verb agrees with a count and not with a text.
func (p *parser) saysHowMany(s span) bool {
	return p.following(s).word == "are" || s.from > 1 && p.tokens[s.from-2].word == "are"
}

func sameKind(a, b *element) bool {
	return a.Role == b.Role && a.Noun == b.Noun && a.Name.String() == b.Name.String() && (a.In == nil) == (b.In == nil)
}

// shown reads what can be seen: an element, or a text, which is an element with only a name.
func (p *parser) shown(s span) (found []choice) {
	for _, c := range p.as("element", s) {
		if e := c.value.(*element); e.seeable() && p.mayBeText(e) {
			found = append(found, c)
		}
	}
	if t := p.tokens[s.from]; s.len() == 1 && !t.marked && t.names(entity) && s.from > 0 && p.tokens[s.from-1].word == "are" {
		return slices.DeleteFunc(found, func(c choice) bool { return c.value.(*element).Noun == "" }) // "there are products"
	}
	literal := s
	if s.len() > 2 && p.word(s, 0) == "the" {
		literal = s.after(1)
	}
	if n := p.noun(literal.first()); n != nil && literal.len() > 1 && !p.capitalised(literal.from) && isWording(n.roles[0]) {
		found = append(found, p.literal(literal.after(1), true)...) // the message Your order has been placed
	}
	if p.noun(s) == nil || p.capitalised(s.from) {
		found = append(found, p.literal(s, false)...)
	}
	return found
}

func (p *parser) literal(s span, mustBeLabel bool) []choice {
	cost, possible := p.textCost(s)
	if !possible || (mustBeLabel && !p.isLabel(s)) || p.written(s) == "" || p.isList(s) {
		return nil
	}
	e := &element{Target: step.Target{Name: p.value(s), Span: p.inner(s), Quoted: p.isQuotation(s)}}
	if !p.isLabel(s) {
		e.traits, cost = plainName, cost+doubtful
		if p.tokens[s.from].is(grammatical) {
			e.traits |= definite
		}
	}
	if p.namesKind(s) {
		e.traits |= generic
	}
	isLoneWord := s.len() == 1 && (s.from == 0 || p.before(s).among("see sees")) && !p.tokens[s.from].is(grammatical) && p.written(s) == p.phrase(s)
	if !p.mayBeText(e) || e.depicted() && !isLoneWord {
		return nil
	}
	return only(e, cost+doubtful-lessLikely)
}

// mayBeText is false of several lower-case words in a sentence that has capitals: a text on the page would have had one.
func (p *parser) mayBeText(e *element) bool {
	if e.described() && !p.caseless && p.nouns[words.Singular(e.lastWord())] != nil {
		return false // "the round banners"
	}
	return p.caseless || !e.named() || !e.is(plainName) || e.is(definite) || !strings.Contains(e.Name.String(), " ")
}

func isWording(role step.Role) bool { return role == step.Label || role == step.Message }

func (e *element) seeable() bool {
	switch {
	case e.is(every | onlyRead | belongs | nounAsName), e.depicted(), e.refersBack(),
		e.isPage() && (e.is(plainName) || e.lastWord() == "homepage"),
		e.is(guessed) && e.is(plainName),
		e.Role == step.Label && e.Name == nil && e.Holding == nil:
		return false
	case e.is(plural):
		return e.Holding == nil || !e.is(plainName)
	case e.named() && e.is(plainName) && e.is(definite|indefinite):
		return e.is(definite) && strings.Count(e.Name.String(), " ") < 2
	}
	_, usable := checkable(e)
	return usable
}

// isOnlyWords reports whether the element is a text or a message that is given by its words alone.
func (e *element) isOnlyWords() bool {
	hasOneText := (e.Name == nil) != (e.Holding == nil)
	isTitled := e.namesTopic() || e.Noun == "banner" && e.Name != nil
	isPicked := e.Ordinal != 0 || e.State != "" || e.Query != nil
	return isWording(e.Role) && hasOneText && !isTitled && !isPicked && !e.is(plainName)
}

// namesTopic is true of "Order confirmation" and "Email error", whose first word is far less than the message says.
func (e *element) namesTopic() bool {
	if e.Role != step.Message || e.Quoted || e.Name == nil || strings.Contains(e.Name.String(), " ") {
		return false
	}
	return e.Noun == "confirmation" || !e.is(plainName) && classes()[strings.ToLower(e.Name.String())]&(entity|attribute|placeholder|reason) != 0
}

// saysHowItIs is true of "pinned post" and "italic text", whose first word a check of the name alone would leave out.
func saysHowItIs(noun string) bool {
	for word := range strings.SplitSeq(noun, " ") {
		t := token{word: word, class: classes()[word]}
		isAdjective := t.qualifies() || t.is(sorting|judgement|shape) || t.among("overdue online offline uppercase lowercase")
		if isAdjective && !t.is(entity) && !t.among("new custom current static full") {
			return true
		}
	}
	return false
}

// sighting is the check that an element or a text is on show.
func sighting(e *element, polarity step.Polarity) []step.Command {
	text := e.Name
	if text == nil {
		text = e.Holding
	}
	worded := e.isOnlyWords()
	isThing := e.is(guessed) && e.Role == step.AnyRole && !e.narrowed()
	isAboutMessage := e.Role == step.Message && e.is(plainName) && e.is(indefinite) && e.Name.String() != "cookie"
	described := e.is(plainName) && (e.named() || e.Role == step.Item || e.Role == step.Label)
	switch {
	case e.Quoted && saysHowItIs(e.Noun) && (e.Role != step.Message || strings.HasPrefix(e.Noun, "unread")):
		return nil
	case e.namesTopic() && e.Noun != "confirmation" && e.Noun != "banner":
		return topicSighting(e, polarity)
	case polarity.Not && (e.is(generic) || isAboutMessage),
		polarity.Not && described && (e.is(definite|indefinite) || strings.HasSuffix(text.String(), "s") && !isHyphenatedName(text.String())):
		return nil // the absence of words that were never a label proves nothing
	case (e.named() || worded || isThing) && e.Near == nil && e.Zone == "":
		isPart := !polarity.Not && e.named() && e.is(plainName) && e.is(definite) && e.In == nil
		return commands(step.See{Polarity: polarity, Text: text, In: e.In, Unquoted: polarity.Not && e.named() && !e.Quoted, Thing: isPart})
	case worded:
		return commands(step.Visible{Polarity: polarity, Target: &step.Target{Name: text, Quoted: true, In: e.In, Near: e.Near, Side: e.Side, Zone: e.Zone}})
	}
	return commands(step.Visible{Polarity: polarity, Target: &e.Target})
}

// isHyphenatedName is true of "nightly-exports", which is a name and no plural.
func isHyphenatedName(text string) bool {
	return isSlug(text) && classes()[words.Singular(text)] == 0
}

// topicSighting reads "the Email error" as the error of that field. Any other topic says too little of a message to check.
func topicSighting(message *element, polarity step.Polarity) []step.Command {
	field := &step.Target{Name: message.Name, In: message.In}
	isField := classes()[strings.ToLower(field.Name.String())]&(attribute|placeholder) != 0
	if !isField || !strings.Contains(message.Noun, "error") && !strings.Contains(message.Noun, "validation") || message.Near != nil {
		return nil
	}
	return commands(step.Compare{Polarity: polarity, Source: step.Source{Kind: step.ErrorText, Target: field}, Op: step.Exists})
}
