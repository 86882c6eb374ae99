package export

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/execute"
	"sayso/internal/locate"
	"sayso/internal/step"
)

func (t *translator) action(command step.Command) {
	switch c := command.(type) {
	case step.Open:
		t.open(c)
	case step.Travel:
		t.settle()
		t.act("await %v.%v();", thePage, map[int]string{-1: "goBack", 0: "reload", 1: "goForward"}[c.By])
	case step.Click:
		t.click(c)
	case step.ClickOutside:
		t.clickOutside(c)
	case step.Hover:
		t.act("await %v.hover();", t.control(t.node(), c.Target, locate.Read))
	case step.Focus:
		t.act("await %v.focus();", t.control(t.node(), c.Target, locate.Click))
	case step.Fill:
		t.fill(c)
	case step.Select:
		t.choose(c)
	case step.Tick:
		t.tick(c)
	case step.Press:
		t.press(c)
	case step.Upload:
		t.upload(c)
	case step.Drag:
		t.drag(c)
	case step.Scroll:
		t.scroll(c)
	case step.Accept, step.Dismiss:
		t.answer(c)
	case step.Remember:
		t.remember(c)
	case step.Pause:
		t.patience += c.For
		t.settle()
	default:
		t.browserAction(c)
	}
}

// browserAction translates what is done to the browser rather than to an element.
func (t *translator) browserAction(command step.Command) {
	t.test.usesPage = true
	switch c := command.(type) {
	case step.Window:
		t.window(c)
	case step.Resize:
		viewport, _ := execute.ViewportOf(c)
		t.act("await %v.setViewportSize({ width: %v, height: %v });", thePage, strconv.Itoa(viewport.Width), strconv.Itoa(viewport.Height))
	case step.Store:
		t.store(c)
	case step.Route:
		t.route(c)
	case step.Screenshot:
		t.add("await test.info().attach(%v, { body: await %v.screenshot(), contentType: 'image/png' });", plainText(cmp.Or(c.Name.String(), "screenshot")), thePage)
	case step.Exec, step.PointAtPicture:
		t.refuse("%q", c)
	default:
		t.refuse("%q in a branch that did not run, as what it comes to depends on the page", c)
	}
}

func (t *translator) open(c step.Open) {
	if c.NewTab {
		t.settle()
		t.test.usesTabs, t.tab = true, ""
		if t.act("await %v.newTab();", theApp); len(c.URL) == 0 {
			return
		}
		t.pending = false
	}
	address := t.address(t.value(c.URL))
	line := joined("\n", append(t.settling(), js("await %v.goto(%v);", thePage, address)))
	if path := address.String(); isFixed(address) && isWholeRoute(path) {
		method := &member{class: pageClass(path), verb: "goto", unlike: address, lines: []code{js("await this.open(%v);", parameter{text: address, name: "path"})}}
		line = code{styled{code{method}, line}}
	}
	t.act("%v", line)
	t.pending = false // goto waits for the page to load
}

// isWholeRoute reports whether an address is a path with no id and no query, and so is the one address of its page.
func isWholeRoute(address string) bool {
	return strings.HasPrefix(address, "/") && !strings.Contains(address, "?") && !strings.Contains(routeOf(address), ":id")
}

// address keeps an address under the base URL relative, so that BASE_URL moves it.
func (t *translator) address(written text) text {
	if len(written) > 1 && written[0].value == t.Settings.BaseURL {
		written = written[1:]
	}
	whole, base := written.String(), strings.TrimSuffix(t.Settings.BaseURL, "/")
	host, _, _ := strings.Cut(whole, "/")
	switch isPage := strings.Contains(host, ".htm") || strings.Contains(host, ".php") || strings.Contains(host, ".asp"); {
	case len(written) == 0 || written[0].kind != literal && whole != t.Settings.BaseURL:
		return written
	case base != "" && strings.HasPrefix(whole+"/", base+"/") && len(written[0].value) >= len(base):
		written = slices.Concat(plainText(written[0].value[len(base):]), written[1:])
	case strings.Contains(whole, "://") || strings.HasPrefix(whole, "about:") || strings.HasPrefix(whole, "data:"):
		return written
	case strings.ContainsAny(host, ".:") && !strings.ContainsAny(host[:1], ".#?") && !isPage || host == "localhost":
		return slices.Concat(plainText(strings.TrimSuffix(config.WithScheme(whole), whole)), written)
	case base == "":
		t.refuse("the page %q, as there is no base URL to find it under", whole)
	}
	path, prefix := "/"+strings.TrimPrefix(written[0].value, "/"), ""
	if parsed, err := url.Parse(base); err == nil && parsed.Path != "" { // Playwright would drop the base's own path
		if prefix = "."; strings.HasPrefix(path+"/", parsed.Path+"/") {
			path = strings.TrimPrefix(path, parsed.Path)
		}
	}
	if t.Settings.BaseURL != t.Project.BaseURL && t.Project.BaseURL != "" {
		prefix = base
	}
	return slices.Concat(plainText(prefix+path), written[1:])
}

func (t *translator) click(c step.Click) {
	var options []code
	if c.Button != "" {
		options = append(options, js("button: %v", constant(c.Button)))
	}
	if len(c.Modifiers) > 0 {
		options = append(options, js("modifiers: ['%v']", strings.Join(c.Modifiers, "', '")))
	}
	control := code{t.pressed(c.Target, locate.Click)}
	if n := t.node(); n != nil {
		control = append(control, strings.Repeat(".locator('..')", locate.LevelsToCover(n)))
	}
	t.act("await %v.%v(%v);", control, map[bool]string{false: "click", true: "dblclick"}[c.Double], object(append(options, t.timeout(0)...)...))
}

func (t *translator) clickOutside(c step.ClickOutside) {
	outside := code{thePage}
	if c.Target != nil || t.node() != nil {
		outside = code{t.subject(t.scene.Nodes, c.Target)}
	}
	t.act("await clickOutside(%v);", outside)
}

// pressed is what the pointer goes to for the scene's element.
func (t *translator) pressed(target *step.Target, use locate.Use) *member {
	n := t.node()
	if n != nil && locate.Pressed(n) != n {
		unplaced := *target
		unplaced.Ordinal = 0
		return t.control(locate.Pressed(n), &unplaced, use)
	}
	return t.control(n, target, use)
}

func (t *translator) tick(c step.Tick) {
	n := t.node()
	// Playwright cannot find a label in a shadow root by the words that it is lent.
	if n != nil && locate.InState(n, step.Checked) == c.Off && locate.Pressed(n) != n && locate.Pressed(n).Find(func(part *element.Node) bool { return part.Tag == "slot" }) != nil {
		t.act("await %v.dispatchEvent('click');", t.control(n, c.Target, locate.Tick))
		return
	}
	box := t.pressed(c.Target, locate.Tick)
	switch {
	case n == nil || n.Tag == "input" && (locate.Pressed(n) != n || !n.Is(element.Hidden|element.Clipped)) || n.Tag != "input" && slices.Contains([]string{"checkbox", "radio", "switch"}, n.Role):
		t.act("await %v.%v();", box, map[bool]string{false: "check", true: "uncheck"}[c.Off])
	case locate.InState(n, step.Checked) != c.Off:
		t.add("await expect(%v).toBeInState(%v);", box, constant(map[bool]string{false: "checked", true: "unchecked"}[c.Off]))
	case n.Tag == "input": // nothing of it can be pointed at
		t.act("await %v.dispatchEvent('click');", box)
	default:
		t.act("await %v.click();", box)
	}
}

func (t *translator) press(c step.Press) {
	keys := slices.Clone(c.Keys)
	if last := len(keys) - 1; keys[last] == " " {
		keys[last] = "Space"
	}
	receiver := js("%v.keyboard", thePage)
	if c.Target != nil || t.node() != nil {
		receiver = code{t.control(t.node(), c.Target, locate.Click)}
	} else if _, typed := t.last.(step.Fill); !typed || keys[0] != "Enter" {
		t.settle() // the focus may still be on its way
	}
	if c.Times > 1 {
		t.act("for (let i = 0; i < %v; i++) await %v.press(%v);", strconv.Itoa(c.Times), receiver, constant(strings.Join(keys, "+")))
		return
	}
	t.act("await %v.press(%v);", receiver, constant(strings.Join(keys, "+")))
}

func (t *translator) upload(c step.Upload) {
	var files []code
	for _, name := range c.Files {
		files = append(files, t.file(name))
	}
	n := t.node()
	switch control := t.control(n, c.Target, locate.Fill); {
	case n == nil || n.Type == "file" || n.Control != nil:
		t.act("await %v.setInputFiles([%v]);", control, joined(", ", files))
	case execute.TakesOnlyDrops(n):
		t.act("await %v.drop({ files: [%v] });", control, joined(", ", files))
	default:
		t.act("await upload(%v, [%v]);", control, joined(", ", files))
	}
}

func (t *translator) drag(c step.Drag) {
	item := t.control(t.node(), c.Target, locate.Read)
	drop := []code{js("x: %v, y: %v", strconv.Itoa(c.DX), strconv.Itoa(c.DY))}
	if c.To != nil {
		var zone *element.Node
		if len(t.scene.Nodes) > 1 {
			zone = t.scene.Nodes[1]
		}
		drop = []code{js("onto: %v", t.control(zone, c.To, locate.Read))}
		if offset := map[step.Side]string{step.Above: "y: -0.35", step.Below: "y: 0.35", step.LeftOf: "x: -0.35", step.RightOf: "x: 0.35"}[c.Side]; offset != "" {
			drop = append(drop, code{offset})
		}
	}
	t.act("await drag(%v, %v);", item, object(drop...))
}

func (t *translator) scroll(c step.Scroll) {
	if c.To != nil {
		t.act("await %v.scrollIntoViewIfNeeded();", t.control(t.node(), c.To, locate.Read))
		return
	}
	area, direction := code{thePage}, constant(cmp.Or(c.Direction, "down"))
	if c.In != nil {
		area = code{t.subject(t.scene.Nodes, c.In)}
	}
	switch {
	case len(c.Until) > 0:
		scrolled := t.scene
		check := t.asCondition([]scene{{Done: t.unseen(step.Step{Readings: step.Only(c.Until[0])})[0].Done, page: scrolled.page, values: scrolled.values, unseen: true}})
		t.act("await scrollUntil(%v, %v, %v);", area, direction, check)
	case c.ToEnd:
		t.act("await scroll(%v, %v, Infinity);", area, direction)
	case c.Pixels != 0:
		t.act("await scroll(%v, %v, %v);", area, direction, strconv.Itoa(c.Pixels))
	default:
		t.act("await scroll(%v, %v);", area, direction)
	}
}

// answer translates an answer to the browser's own dialog. A page's dialog comes to clicks.
func (t *translator) answer(command step.Command) {
	if c, ok := command.(step.Dismiss); ok && t.scene.unseen && c.Target != nil {
		t.act("await dismiss(%v);", t.unseenElement(c.Target, locate.Read))
		return
	} else if t.scene.unseen {
		t.browserAction(command)
		return
	}
	_, accepts := command.(step.Accept)
	answer := code{strconv.FormatBool(accepts)}
	if accepts && t.prompt != nil {
		answer = code{t.prompt}
	}
	t.prompt = nil
	t.beforeLastAction("%v.answerNextDialog(%v);", theApp, answer)
	t.add("await expect.poll(() => %v.dialog).toBeDefined();", theApp)
}

func (t *translator) window(c step.Window) {
	var tab code
	if len(c.Name) > 0 {
		tab = code{t.value(c.Name)}
	} else if c.Ordinal != 0 {
		tab = code{strconv.Itoa(c.Ordinal)}
	}
	if tab != nil || c.Close {
		t.act("await %v.%v(%v);", theApp, map[bool]string{false: "switchTab", true: "closeTab"}[c.Close], tab)
	}
	t.test.usesTabs, t.tab, t.pending = true, "", false
}

var storageAreas = map[step.SourceKind]string{step.LocalStorage: "'localStorage'", step.SessionStorage: "'sessionStorage'"}

func (t *translator) store(c step.Store) {
	var key, value code
	if len(c.Key) > 0 {
		key = code{t.value(c.Key)}
	}
	if !c.Clear {
		value = code{t.text(c.Value, c.Key.String())}
	}
	switch t.settle(); {
	case c.Area != step.Cookie:
		t.add("await %v.store(%v);", theApp, arguments(code{storageAreas[c.Area]}, key, value))
	case !c.Clear:
		t.add("await %v.setCookie(%v, %v);", theApp, key, value)
	case key != nil:
		t.add("await %v.context().clearCookies({ name: %v });", thePage, key)
	default:
		t.add("await %v.context().clearCookies();", thePage)
	}
}

func (t *translator) route(c step.Route) {
	answer := code{"route.abort()"}
	if body := t.value(c.Body); !c.Block {
		kind := map[bool]string{false: "text/plain", true: "application/json"}[json.Valid([]byte(body.String()))]
		answer = js("route.fulfill({ status: %v, contentType: %v, body: %v })", strconv.Itoa(cmp.Or(c.Status, 200)), constant(kind), body)
	}
	if c.Method != "" {
		answer = js("(route.request().method() === %v ? %v : route.fallback())", constant(strings.ToUpper(c.Method)), answer)
	}
	t.add("await %v.context().route(address(%v), (route) => %v);", thePage, t.value(c.URL), answer)
}

func (t *translator) remember(c step.Remember) {
	var value code
	switch source := c.Source; source.Kind {
	case step.Given:
		value = code{t.text(source.Key, c.Name)}
	case step.Content:
		subject, options := t.content(source)
		value = js("await read(%v)", arguments(subject, object(options...)))
	default:
		t.settle()
		value = js("await %v", t.reader(source))
	}
	t.add("%v.set(%v, %v);", theVariables, constant(c.Name), value)
	t.stored[strings.ToLower(c.Name)] = true
}
