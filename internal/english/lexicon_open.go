package english

// openClasses are the common nouns and adjectives with which testers describe a page. Nouns are in the singular.
var openClasses = []struct {
	class wordClass
	words string
}{
	{entity, `account activity ad address advert advertisement album alert announcement answer applicant application appointment article asset assignment
		attachment attendee author award backup beneficiary bid bill blog board book booking bookmark branch brand bug campaign candidate car card case category
		certificate channel chapter character chat claim class client collaborator collection comment commit company connection contact contract conversation
		coupon course creator customer dataset deal department device directory discount discussion dm doctor document domain draft driver element email emoji
		employee entity entry episode event exam expense favorite favourite file flight folder follower friend game gift goal group guest hashtag hotel image
		incident instance invitation invite invoice issue item job lead lesson letter listing loan mail manager meeting member membership mention message milestone
		model module movie node note notebook object offer opportunity order organisation organization owner package participant partner patient payee payment
		person people photo picture place plan player playlist policy poll post product profile project promotion proposal publication purchase question quiz quote
		reaction receipt recipe recipient record refund reminder reply repo report repository request reservation resource restaurant review revision role room run queue
		route rule sender server service session setting shipment skill song sponsor story student subcategory submission subscriber subscription subsection subtask supplier
		survey tag task teacher team template tenant term textbook thread ticket to-do todo token topic track transaction transfer trip tweet user variant vehicle
		vendor video visitor voucher work workflow workspace`},
	{attribute, `age amount balance bio body caption code color colour cost count currency date datetime deadline description duration filename gender hash height
		id identifier label language length level location month name nickname number password path percentage phone position price priority quantity range rank
		rate rating reason score size slug status subject subtitle subtotal sum text time timestamp timezone title total type url username value version weight width year`},
	{abstraction, `ability accuracy action alignment animation appearance aspect availability behavior behaviour capability change compatibility condition consistency
		content context contrast criteria data delay design detail difference effect evidence experience feature feedback flow focus font format formatting functionality
		functioning indication indicator info information integration integrity interaction interface layout logic look mechanism meta metric statistic insight metadata modifier modification
		operation outcome output performance persistence possibility presence process progress reference rendering response responsiveness result scenario
		shape spacing speed state structure stuff style styling success thing transition ui usability ux validation validity visibility visual window wording`},
	{quality, `accurate actual additional adequate affected alphabetized alternative anonymous applicable associated authorized automatic bad basic blank blurred brief broken
		certain chosen clean clear colored coloured common complete complex consistent current custom decent default descriptive detailed distinct dummy duplicate dynamic
		earlier empty entire equivalent exact excessive extra fake faulty final former fresh friendly full future generic helpful hidden huge identical illegal improper
		inactive incomplete individual informative initial intact intended interactive large latest legal lengthy local long longer lowercase malformed malicious
		mandatory matched maximum meaningful minimum mismatched mismatching missing mixed negative new newer newest nice non-existent non-existing nonexistent normal
		numeric old older oldest optional ordinary original other own partial past plain positive possible pre-existing previous prior real realistic reasonable
		recent regular related remaining required resulting sample sent separate short shorter similar simple single smooth special static strong successful
		sufficient supported sure typical unauthorized unexpected unique unknown unread unregistered unsuccessful unsupported unused uppercase useful usual weak whole written`},
	{shape, `animated bright brown circular colorful colourful curved dashed dotted faint fancy flashing floating gold golden horizontal micro narrow nested oval pale pulsing
		rectangular rightmost round rounded shiny silver sliding spinning square sticky stylish thick thin tiny transparent triangular vertical violet wide`},
	{filler, `alphabet alphabets alphanumeric alphanumerics characters chars digits emojis garbage gibberish injection integers junk letters nonsense numerals numerics paragraph
		paragraphs sentence sentences spaces symbols whitespace whitespaces`},
	{titleNoun, `agenda archive basket cart checkout dashboard history inbox overview preview receipt schedule settings subtotal summary timeline total wishlist`},
	{unspoken, `animation behavior behaviour functionality indicator modifier state`},
	{superlative, `best biggest cheapest closest earliest fastest fewest highest largest least longest lowest most nearest shortest slowest smallest worst`},
	{linking, `about according appearing based belonging containing corresponding currently depending displaying having indicating located matches matching
		pointing providing received regarding related representing returns showing whose`},
	{opinion, `adequate attractive coherent decent descriptive easy friendly helpful informative interactive intuitive meaningful nice plausible realistic
		reasonable sensible sufficient useful user-friendly`},
	{manner, `carefully continuously gently quickly rapidly repeatedly simultaneously slowly around`},
	{aboutValue, `accurate back calculated changed consistent correct different displayed filled highlighted kept maintained populated preserved reflected reset retained right
		saved set shown sorted there unchanged unaffected updated wrong`},
	{month, `january february march april june july august september october november december`},
	{software, `amazon google wikipedia youtube chrome chromium devtools excel finder firefox gmail iterm notepad outlook postman powershell safari slack spotify spotlight vscode`},
	{surroundings, `airplane backend bluetooth browser calculator camera clipboard computer console database db desktop dock emulator incognito internet javascript keyboard
		laptop microphone mouse network offline printer simulator taskbar terminal tools vpn wi-fi wifi`},
	{judgement, `acceptable accurate adjusted allowed blocked bold broken built clean clear colored coloured consistent correct created cut deleted denied disallowed displayed distorted doubled drawn
		dropped fast frozen functioning generated granted intact italic legible loading lost made maintained muted overlapping paused persistent playing posted prevented processed prominent
		reachable read received reflected restricted responsive running scrollable secure seen sent slow smooth stable stored stuck submitted taken thrown triggered
		underlined understandable unaffected unavailable usable validated viewable written`},
	{flaw, `ad advert artifact artefact clutter corruption crash defect delay distortion flicker flickering freeze leak misalignment noise problem regression spam truncation`},
}
