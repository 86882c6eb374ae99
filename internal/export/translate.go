package export

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"sayso/internal/element"
	"sayso/internal/execute"
	"sayso/internal/result"
	"sayso/internal/step"
)

// translator turns one attempt into code, command by command.
type translator struct {
	Job
	*Recorder
	test *Test

	step  step.Step
	scene scene
	lines *[]code // that the current command adds to
	err   error   // the first thing in this step that cannot be exported

	stored   map[string]bool // the variables that the test has set so far
	looks    []*element.Tree // all so far, oldest first
	tab      string
	last     step.Command  // the last action
	trigger  *code         // the last action, before which a listener has to stand
	pending  bool          // no line has waited for the last action's effects
	picking  string        // the option that the current method takes from its caller
	account  string        // the last thing typed that could be a user's name
	filled   *filling      // the last action, if it set a field
	prompt   text          // typed into the browser's own dialog
	patience time.Duration // of the pauses since the last action
	hurried  bool          // a check is a condition, and gets one look
}

// scene is a command with what it came to. In a branch that was not taken, it has no nodes.
type scene struct {
	result.Done
	page   *element.Tree
	values map[string]string
	unseen bool
}

func newTranslator(job Job, test *Test, recorder *Recorder) *translator {
	test.files = map[string]string{}
	return &translator{Job: job, Recorder: recorder, test: test, stored: map[string]bool{}}
}

func (t *translator) translate(login *[]execute.Scene, scenes []execute.Scene) error {
	t.describe()
	if len(t.Login) > 0 {
		if login == nil {
			return errors.New("its login was not seen")
		}
		inner, err := t.blocks(t.Login, byStep(*login, len(t.Login)))
		if err != nil {
			return err
		}
		// A login has its own tab, which closes once it is done.
		inner[len(inner)-1].lines = append(inner[len(inner)-1].lines, t.settling()...)
		t.tab, t.test.steps = "", []block{{title: "Log in as " + t.Role, keyword: "Given", shared: "log in as " + t.Role, inner: inner}}
	}
	main := slices.Concat(t.Setup, t.Steps)
	all := byStep(scenes, len(main)+len(t.Cleanup))
	steps, err := t.blocks(main, all)
	if err != nil {
		return err
	}
	t.test.steps = append(t.test.steps, t.gather(main, steps)...)
	cleanup, err := t.blocks(t.Cleanup, all[len(main):])
	if err == nil {
		t.test.cleanup = t.gather(t.Cleanup, cleanup)
	}
	return err
}

// describe notes the test's marks and data.
func (t *translator) describe() {
	t.test.tags, t.test.lock = slices.Clone(t.Tags), t.Serial
	if locale := t.Settings.Browser.Locale; locale != t.Project.Browser.Locale {
		t.test.tags = append(t.test.tags, "locale:"+locale)
	}
	for _, name := range slices.Sorted(maps.Keys(t.Scope.Variables)) {
		if value := t.Scope.Variables[name]; t.Row > 0 && !slices.ContainsFunc(value, func(part step.Part) bool { return part.Kind != step.Literal }) {
			t.test.data = append(t.test.data, binding{name, piece{value: value.String()}})
		}
	}
}

func byStep(scenes []execute.Scene, steps int) [][]scene {
	grouped := make([][]scene, steps)
	for _, seen := range scenes {
		one := scene{Done: seen.Done(), page: seen.Page, values: seen.Values}
		if len(one.Nodes) > 0 {
			one.page = one.Nodes[0].Tree
		}
		grouped[seen.Step] = append(grouped[seen.Step], one)
	}
	return grouped
}

func (t *translator) blocks(steps []step.Step, scenes [][]scene) ([]block, error) {
	blocks := make([]block, len(steps))
	for i, st := range steps {
		t.step, blocks[i] = st, block{title: st.Text, keyword: keywordOf(scenes[i], blocks[:i])}
		t.lines = &blocks[i].lines
		if t.sentence(st, scenes[i]); t.err != nil {
			return nil, st.Pos.Errorf("%w", t.err)
		}
	}
	return blocks, nil
}

func keywordOf(scenes []scene, before []block) string {
	if len(scenes) == 0 && len(before) > 0 {
		return before[len(before)-1].keyword
	}
	if len(scenes) > 0 {
		switch scenes[len(scenes)-1].Command.(type) {
		case step.Check:
			return "Then"
		case step.Open:
			if !slices.ContainsFunc(before, func(b block) bool { return b.keyword != "Given" }) {
				return "Given"
			}
		}
	}
	return "When"
}

func (t *translator) sentence(st step.Step, scenes []scene) {
	commands := likeliest(st)
	if slices.ContainsFunc(commands, is[step.If]) {
		t.conditional(commands, scenes)
	} else if !t.method(commands, scenes) {
		t.commands(scenes)
	}
}

// commands translates scenes in turn. A command that repeats stands for the rounds that follow it.
func (t *translator) commands(scenes []scene) {
	for len(scenes) > 0 {
		one, rest := scenes[0], scenes[1:]
		switch c := one.Command.(type) {
		case step.Repeat:
			t.enter(one)
			rest = t.repeat(c, rest)
		case step.TickAll:
			t.enter(one)
			rest = t.tickAll(c, rest)
		case step.Scroll:
			if len(rest) == 0 || len(one.Nodes) == 0 || slices.ContainsFunc(likeliest(t.step), is[step.Scroll]) {
				t.command(one)
				break
			}
			t.enter(one)
			rest = t.scrollInSearch(c, rest)
		default:
			t.command(one)
		}
		scenes = rest
	}
}

// likeliest is the best command for each clause of a step's best reading.
func likeliest(st step.Step) (commands []step.Command) {
	if len(st.Readings) > 0 {
		for _, clause := range st.Readings[0] {
			commands = append(commands, clause.Options[0])
		}
	}
	return commands
}

func (t *translator) command(one scene) {
	t.enter(one)
	switch c := one.Command.(type) {
	case step.If:
		t.branch(c, nil)
	case step.API:
		t.request(c)
	case step.Check:
		t.check(c)
	default:
		t.action(c)
	}
}

// enter moves on to a scene, and follows the run to another tab if that is where it went.
func (t *translator) enter(one scene) {
	if one.page == nil && len(t.looks) > 0 {
		one.page = t.looks[len(t.looks)-1]
	} else if one.page == nil {
		one.page = element.NewTree(&element.Node{Tag: "body"})
	}
	t.noteEffectOfFill(one)
	if t.scene = one; t.inDialog() {
		return
	}
	if !slices.Contains(t.looks, one.page) {
		t.looks = append(t.looks, one.page)
	}
	if tab := one.page.Root().Handle.Page; len(one.Nodes) > 0 && tab != t.tab {
		if isNew := !slices.ContainsFunc(t.looks[:len(t.looks)-1], func(look *element.Tree) bool { return look.Root().Handle.Page == tab }); isNew && t.tab != "" {
			t.test.usesTabs = true
			t.add("await %v.switchTab(-1);", theApp)
		}
		t.tab = tab
	}
}

// inDialog reports whether the scene is the browser's own dialog, which has no handles.
func (t *translator) inDialog() bool {
	return len(t.scene.Nodes) > 0 && t.scene.page.Root().Handle == element.Handle{}
}

func (t *translator) node() *element.Node {
	if len(t.scene.Nodes) == 0 {
		return nil
	}
	return t.scene.Nodes[0]
}

func (t *translator) add(format string, parts ...any) {
	*t.lines = append(*t.lines, js(format, parts...))
}

// act adds a line that touches the page.
func (t *translator) act(format string, parts ...any) {
	before := new(code)
	t.test.usesPage, t.trigger, t.pending, t.last, t.patience = true, before, true, t.scene.Command, 0
	t.add("%v"+format, append([]any{before}, parts...)...)
}

// beforeLastAction adds a line ahead of the action whose effect a later step is about.
func (t *translator) beforeLastAction(format string, parts ...any) {
	if t.trigger == nil {
		t.refuse("a step about the effect of an action, before any action")
		return
	}
	*t.trigger = append(*t.trigger, js(format+"\n", parts...))
}

// settling is the line that waits for the last action's effects, unless one already has. Only what uses no
// locator needs it, as the page's own handler does this before each use of one.
func (t *translator) settling() []code {
	if !t.pending {
		return nil
	}
	t.pending = false
	return []code{js("await settle(%v);", thePage)}
}

func (t *translator) settle() { *t.lines = append(*t.lines, t.settling()...) }

func (t *translator) refuse(format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf("there is no Playwright code for "+format, args...)
	}
}
