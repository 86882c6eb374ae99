package english

import (
	"strings"
	"sync"
)

// wordClass is a set of the parts that a word can play. It is what tells a label from a description.
type wordClass uint64

const (
	article    wordClass = 1 << iota
	determiner           // articles too
	pronoun
	preposition
	particle // a preposition that can end a label: Sign in, Sort by
	adjacent // "next", which starts a preposition of two words
	conjunction
	separator // punctuation between clauses
	bracket
	degree       // limits what is said: "almost", "other", "twice"
	quote        // a whole quotation
	subordinator // starts a condition, a reason or an exception
	copula       // a form of "be"
	auxiliary    // anything between a subject and its verb
	modal        // an auxiliary that no label holds
	negation
	vague        // leaves a choice or a judgement to the reader
	appearance   // a colour, size or position, which no target can express
	command      // a verb that always starts a step
	verb         // a verb that may start a step or a label
	predicate    // says something of a subject
	placeholder  // names a kind of value, and is not one
	depiction    // names a picture or a part of a design, and is not a text
	thing        // a common name for what an app lists
	reported     // a participle that cannot follow "is" as the verb of a comparison
	nounLike     // a verb that is as often a noun
	reason       // a verb that can say why a step is taken, and ask for nothing more
	labelNoun    // a noun for an element that often ends a label too
	notNoun      // follows a name or a number without saying what it is
	referent     // after "the", points back at something in the story
	sorting      // picks out a kind of thing by its history or its nature: "deleted", "private"
	flaw         // names something that should not be there, and that a page never calls by that name
	judgement    // says how something is, and so is no value
	entity       // names a kind of thing that apps keep
	attribute    // names a property of a thing, whose value a page shows
	abstraction  // names a side of an app that can only be judged
	quality      // an adjective that picks something out
	shape        // an adjective for how something is drawn
	filler       // names a kind of characters
	titleNoun    // a noun that pages show as the title of what it names
	unspoken     // a noun that ends no text of a page
	superlative  // picks by comparing, which only a reader can
	linking      // ties a description to the noun before it: "showing", "about"
	manner       // says how to act
	opinion      // an adjective that only a reader can judge
	aboutValue   // judges a value, and is never a status
	colour       // of the appearances
	month        // of the year
	software     // a program that is not the app
	surroundings // a part of the tester's own machine
	noWord       // no word has it
)

const grammatical = determiner | pronoun | preposition | conjunction | separator | subordinator | auxiliary

// anyKind is the nouns that name a kind of thing and not a thing.
const anyKind = entity | attribute | abstraction

// openClass is the classes that say what a word is about, and nothing of where it can stand.
const openClass = anyKind | linking | month | shape | filler | titleNoun | unspoken | software | surroundings

var classes = sync.OnceValue(func() map[string]wordClass {
	all := make(map[string]wordClass, 2048)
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
	add(degree, `almost nearly barely hardly partly partially half only other another last next previous final twice once always never again
		more less fewer least most not non no none all every each both except without`)
	add(adjacent, "next")
	add(conjunction, "and or but nor then &")
	add(separator, ", ; . :")
	add(bracket, "( )")
	add(subordinator, "if unless until till when whenever while whilst because although though except whether after before once without otherwise else so instead twice")
	add(copula|auxiliary, "is are was were be been being am become~ remain~ stay~ get~")
	add(copula|auxiliary|negation, "isn't aren't wasn't weren't isnt arent")
	add(auxiliary, "will can do does did has have had still now also again already eventually then immediately currently both all to able longer fully completely successfully automatically instantly initially finally always")
	add(auxiliary|modal, "should must shall would ought")
	add(auxiliary|negation, "not never no don't doesn't didn't won't can't cannot hasn't haven't dont doesnt unable")
	add(auxiliary|negation|modal, "shouldn't mustn't shouldnt")
	add(vague, `any some something anything anywhere somewhere someone anyone random randomly various several few multiple many certain
		appropriate appropriately relevant valid invalid correct correctly incorrect wrong proper properly expected accordingly
		same different newly previously recently existing desired corresponding respective specific particular arbitrary
		whichever whatever etc e.g i.e eg every each such suitable necessary fine good okay nicely normally only
		created added uploaded entered typed posted edited generated given mentioned aforementioned matching just
		visible available following attached outside well there`)
	add(appearance|colour, "red green blue yellow orange purple pink black white grey gray")
	add(appearance, `top bottom left right upper lower middle
		center centre corner outside big large small little bold highlighted leftmost rightmost left-hand right-hand left-side right-side top-left top-right bottom-left bottom-right`)
	add(command|verb, `click~ double-click~ right-click~ tap~ press~ hit~ type~ enter~ fill~ select~ choose~ pick~ tick~ untick~ uncheck~
		hover~ drag~ scroll~ navigate~ verify~ assert~ ensure~ expect~ observe~ wait~`)
	add(verb, `open~ go visit~ check~ close~ dismiss~ accept~ confirm~ submit~ clear~ set change~ upload~ attach~ search~ switch~ expand~ collapse~
		log sign reload~ refresh~ remember~ make see~ validate~ note write~ put save add create delete remove edit send view continue return take
		copy share insert show hide move rename export import download capture store extract`)
	add(predicate, `show~ display~ say~ contain~ include~ hold~ mention~ appear~ disappear~ vanish~ exist~ equal~ match~ read~ load~ render~ start~ end~ begin~
		belongs lists states indicates reports asks offers opens closes changes updates points links leads goes comes
		visible present available hidden invisible absent missing gone enabled disabled empty blank active`)
	add(placeholder, `text value values name names username password email e-mail address credentials details data information info term terms
		keyword keywords query message number numbers characters string date title description comment amount url code captcha otp content word words file files input`)
	add(depiction, `preview previews indicator indicators arrow bell dot dots checkmark chart charts graph graphs player video map extension layout design animation
		scrollbar border background stroke data content contents information info changes values numbers elements items fields view state mode theme style
		color colour format process flow place position functionality feature behavior behaviour page screen window browser app application ui webpage website site`)
	add(thing, `file folder document product task todo to-do user member customer contact project channel post article order ticket issue
		repository repo record comment review note event invoice lead deal account category tag group team board book job email
		message course photo video attachment report story search cart thread topic conversation company opportunity milestone
		notebook chapter playlist recipe workspace directory branch transaction payment booking appointment revision`)
	add(reported, `listed displayed shown included contained indicated reported said mentioned held asked matched read`)
	add(nounLike, `display show list state report mention load open close read hold match link point lead update change reset default drop start end
		offer return increase`)
	add(reason, `open close show hide expand collapse reveal display view save submit send continue proceed confirm apply finish complete start
		begin dismiss cancel go move return log sign login add create edit delete remove search access focus launch select choose navigate
		trigger toggle enable disable switch refresh load filter sort clear reset upload download accept post publish update pay place
		bring enter exit leave copy paste undo redo get reply mark insert join register advance reach agree allow approve reject decline change
		choose confirm export import install load preview print read resume retry run share skip stop subscribe unlock carry validate
		execute test perform process initiate activate deactivate generate make take find browse explore visit learn manage modify rename restore
		increase decrease increment decrement purchase buy checkout authenticate finalize finalise play pause zoom fetch query calculate attempt try review ship deliver kick store`)
	add(labelNoun, `link title subtitle headline caption message text label list listing filter menu image picture photo logo avatar item card option
		choice group area region record line entry result editor note notice notification alert warning error confirmation calendar feed
		hint phrase word prompt block container symbol counter badge component handle search autocomplete gear`)
	add(notNoun, `page screen window place position remaining open more less total visible present shown hidden gone there here twice times anymore first last next
		back away down up out off too today key keys attribute cookie variable value exists exist appear appears disappear disappears`)
	add(referent, `product task todo user member customer contact project channel post article order ticket issue repository file folder document
		invoice lead deal book job course thread draft`)
	add(sorting, `old older original previous former earlier deleted removed archived expired unpublished unread private personal sensitive confidential
		offensive inappropriate irrelevant unrelated unwanted unexpected duplicate duplicated broken raw stale outdated extra other special`)
	add(flaw, `duplicate typo mistake profanity whitespace overlap glitch lag html markup garbage gibberish stuff negative letter digit him`)
	add(judgement, `visible displayed shown present hidden invisible gone there open opened closed updated changed unchanged saved filled populated
		prefilled set reset sorted ordered loaded masked dots asterisks bullets truncated centered centred aligned readable accessible available ok right wrong
		full complete responsive preserved retained kept accepted rejected highlighted formatted applied working functional listed missing
		removed unique numeric calculated rendered back tall wide broad high long successful`)
	for _, open := range openClasses {
		add(open.class, open.words)
	}
	return all
})

func wordsOf(class wordClass) (list []string) {
	for word, classes := range classes() {
		if classes&class != 0 {
			list = append(list, word)
		}
	}
	return list
}
