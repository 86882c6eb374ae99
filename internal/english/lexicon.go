package english

import (
	"strings"
	"sync"
)

// wordClass is a set of the parts that a word can play. It is what tells a label from a description.
type wordClass uint32

const (
	article    wordClass = 1 << iota
	determiner           // articles too
	pronoun
	preposition
	particle // a preposition that can end a label: Sign in, Sort by
	conjunction
	separator // punctuation between clauses
	bracket
	subordinator // starts a condition, a reason or an exception
	copula       // a form of "be"
	auxiliary    // anything between a subject and its verb
	modal        // an auxiliary that no label holds
	negation
	vague       // leaves a choice or a judgement to the reader
	appearance  // a colour, size or position, which no target can express
	command     // a verb that always starts a step
	verb        // a verb that may start a step or a label
	placeholder // names a kind of value, and is not one
	depiction   // names a picture or a part of a design, and is not a text
	thing       // a common name for what an app lists
)

const grammatical = determiner | pronoun | preposition | conjunction | separator | subordinator | auxiliary

var classes = sync.OnceValue(func() map[string]wordClass {
	all := map[string]wordClass{}
	add := func(class wordClass, list string) {
		for word := range strings.FieldsSeq(list) {
			for _, spelling := range inflect(word) {
				all[spelling] |= class
			}
		}
	}
	add(article|determiner, "the a an")
	add(determiner, "this that these those my your our their his her its some any each every all another no both either neither")
	add(pronoun, "i it them they he she we you this that these those which who whom whose what there where how itself one ones nothing everything")
	add(preposition, "into onto of at inside within under below above beside near between through via using than per across beneath underneath")
	add(preposition|particle, "in on to from for with by as over")
	add(conjunction, "and or but nor then &")
	add(separator, ", ; . :")
	add(bracket, "( )")
	add(subordinator, "if unless until till when whenever while whilst because although though except whether after before once without otherwise else so instead twice")
	add(copula|auxiliary, "is are was were be been being am become~ remain~ stay~ get~")
	add(copula|auxiliary|negation, "isn't aren't wasn't weren't isnt arent")
	add(auxiliary, "will can do does did has have had still now also again already eventually then immediately currently both all to able longer fully completely")
	add(auxiliary|modal, "should must shall would ought")
	add(auxiliary|negation, "not never no don't doesn't didn't won't can't cannot hasn't haven't dont doesnt unable")
	add(auxiliary|negation|modal, "shouldn't mustn't shouldnt")
	add(vague, `any some something anything anywhere somewhere someone anyone random randomly various several few multiple many certain
		appropriate appropriately relevant valid invalid correct correctly incorrect wrong proper properly expected accordingly
		same different newly previously recently existing desired corresponding respective specific particular arbitrary
		whichever whatever etc e.g i.e eg every each such suitable necessary fine good okay nicely normally only
		created added uploaded entered typed posted edited generated given mentioned aforementioned matching just
		visible available following attached outside well there`)
	add(appearance, `red green blue yellow orange purple pink black white grey gray top bottom left right upper lower middle
		center centre corner outside big large small little bold highlighted leftmost rightmost`)
	add(command|verb, `click~ double-click~ right-click~ tap~ press~ hit~ type~ enter~ fill~ select~ choose~ pick~ tick~ untick~ uncheck~
		hover~ drag~ scroll~ navigate~ verify~ assert~ ensure~ expect~ observe~ wait~`)
	add(verb, `open~ go visit~ check~ close~ dismiss~ accept~ confirm~ submit~ clear~ set change~ upload~ attach~ search~ switch~ expand~ collapse~
		log sign reload~ refresh~ remember~ make see~ validate~ note write~ put save add create delete remove edit send view continue return take
		copy share insert show hide move rename export import download`)
	add(placeholder, `text value values name names username password email e-mail address credentials details data information info term terms
		keyword keywords query message number numbers characters string date title description comment amount url code content word words file files input`)
	add(depiction, `preview previews indicator indicators arrow bell dot dots checkmark chart charts graph graphs player video map extension layout design animation
		scrollbar border background stroke data content contents information info changes values numbers elements items fields view state mode theme style
		color colour format process flow functionality feature behavior behaviour page screen window browser app application ui webpage website site`)
	add(thing, `file folder document product task todo to-do user member customer contact project channel post article order ticket issue
		repository repo record comment review note event invoice lead deal account category tag group team board book job email
		message course photo video attachment report story search cart`)
	return all
})

// inflect gives the spellings of a pattern's word: itself, or every form of a verb that ends in ~.
func inflect(word string) []string {
	base, isVerb := strings.CutSuffix(word, "~")
	if !isVerb {
		return []string{word}
	}
	third, stem := base+"s", strings.TrimSuffix(base, "e")
	switch last := base[len(base)-1:]; {
	case strings.Contains(" tap drag drop log submit set put hit get stub begin input ", " "+base+" "):
		stem = base + last
	case base == "see":
		stem = base
	case last == "y" && !strings.HasSuffix(base, "ay") && !strings.HasSuffix(base, "ey"):
		root := base[:len(base)-1]
		return []string{base, root + "ies", root + "ied", base + "ing"}
	case last == "s" || last == "o" || strings.HasSuffix(base, "sh") || strings.HasSuffix(base, "ch"):
		third = base + "es"
	}
	past, irregular := irregularPast(base)
	if !irregular {
		past = stem + "ed"
	}
	return append([]string{base, third, stem + "ing"}, strings.Fields(past)...)
}

func irregularPast(base string) (string, bool) {
	const list = `|go:went gone|see:saw seen|choose:chose chosen|write:wrote written|take:took taken|make:made|get:got|become:became` +
		`|say:said|show:showed shown|find:found|hold:held|keep:kept|come:came|begin:began|send:sent|leave:left|give:gave|set:|put:|hit:|read:|`
	_, rest, found := strings.Cut(list, "|"+base+":")
	past, _, _ := strings.Cut(rest, "|")
	return past, found
}

// macros are the phrases that patterns share, written $name.
var macros = map[string]string{
	"actor": "i|we|you|he|she|they|i've|we've|i'll|[the|a|an] (user|users|tester|visitor|admin|administrator|customer|shopper|guest|member|manager|editor|agent)",
	"verify": "verify~|check~|assert~|ensure~|confirm~|validate~|expect~|make~ (sure|certain)|observe~|notice~|double-check|be sure|" +
		"check to (see|make sure)|test that|note that|see~ that",
	"click": "click~ or tap~|click/tap|click~|tap~|left-click~|left click~|single-click~|single click~",
	"type":  "type~|enter~|input~|write~|put~|insert~|paste~|provide~|supply~|specify~|(type~|key~|fill~|put~|enter~) in|(fill~|type~) out|fill~",
	"fill":  "fill~ [in|out|up]|populate~|complete~",
	"pick":  "select~|choose~|pick~",
	"into":  "in|into|in to|inside|on|onto|to|within|under|at",
	"go":    "go~|navigate~|browse~|head~|proceed~|return~|(go~|navigate~|head~) (back|over|directly|straight)",
	"see":   "see~|notice~|observe~",
	"shown": "visible|displayed|shown|present|showing|listed|there|rendered|appearing|available|seen|found|presented|displaying|on display|" +
		"successfully displayed|on [the] (page|screen)|in the page|onscreen|on-screen",
	"hidden": "hidden|invisible|absent|missing",
	"gone":   "gone|removed|dismissed",
	"appear": "appear~|show~ up|pop~ up|exist~|come~ up|display|displays|show|shows|load~|render~",
	"show":   "show~|display~|say~|list~|state|states|indicate~|ask~|report|reports",
	"hold":   "contain~|include~|mention~|hold~",
	"have":   "has|have|had",
	"page":   "[the|this] [current|web] (page|screen|webpage|site|website|app|application|ui|webui) [content|text|body]|the (content|body|text) of the page",
	"home":   "[the] (home|homepage|home-page|(home|start|main|landing|front|index|root) (page|screen)|app|application|site|website|web (app|site)|base url)",
	"window": "[browser] (tab|window)|(popup|pop-up) [window]",
	"dialog": "[the|a|an|that|this] [browser|browser's|native|javascript|js] " +
		"(dialog|dialogue|alert|prompt|confirmation|confirm|confirmbox|alertbox|popup|pop-up|modal) [box|dialog|popup|window|prompt]",
	"request": "[api|network|http|xhr] (request|requests|call|calls)",
}
