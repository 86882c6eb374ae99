package spec

import (
	"slices"
	"strings"

	"sayso/internal/english"
	"sayso/internal/step"
)

// linker ties the lines about a request to the line that sends it, so that each command stands by itself.
type linker struct {
	description step.Value
	sent        bool // some request comes before
	onPage      bool // and since then, or with none, a page was used
	// These point into the steps: the request that With lines add to, and the request or poll that the last reply is to.
	send, asker *step.Command
}

// linkRequests replaces the test's steps with linked copies, as the rows of an example table share theirs.
func linkRequests(test *Test, description step.Value) {
	anyStep := func(holds func(step.Step) bool, parts ...[]step.Step) bool {
		return slices.ContainsFunc(parts, func(steps []step.Step) bool { return slices.ContainsFunc(steps, holds) })
	}
	if !anyStep(usesAPI, test.Login, test.Setup, test.Steps, test.Cleanup) {
		return
	}
	l := linker{description: description}
	test.Login = l.link(test.Login)
	l = linker{description: description}
	test.Setup, test.Steps = l.link(test.Setup), l.link(test.Steps)
	l.send, l.asker = nil, nil // a clean-up line cannot answer for a request of the test
	test.Cleanup = l.link(test.Cleanup)
	if anyStep(actsOnPage, test.Setup, test.Steps, test.Cleanup) || !l.sent {
		return
	}
	if slices.Contains(test.Tags, "api") {
		refusePageChecks(test.Steps)
	}
	if api := test.APIBaseURL.String(); test.BaseURL == nil && api != "" && api[0] != '/' && !strings.Contains(strings.ToLower(api), "baseurl") {
		// With no page, the test has one base URL, and so --base-url overrides it.
		test.BaseURL, test.APIBaseURL = test.APIBaseURL, step.Var("baseUrl")
	}
}

func usesAPI(s step.Step) bool {
	branch, isIf := firstCommand(s).(step.If)
	_, isAPI := firstCommand(s).(step.API)
	return isAPI || isIf && slices.ContainsFunc(slices.Concat(branch.Then, branch.Else), usesAPI)
}

func actsOnPage(s step.Step) bool {
	switch firstCommand(s).(type) {
	case nil, step.API, step.Check, step.Pause, step.Remember:
		return false
	}
	return true
}

// refusePageChecks catches an API check that was misspelt into a check of a page.
func refusePageChecks(steps []step.Step) {
	for i, s := range steps {
		compare, _ := firstCommand(s).(step.Compare)
		if _, isCheck := firstCommand(s).(step.Check); isCheck && !usesAPI(s) && compare.Source.Kind != step.Given {
			steps[i].Readings, steps[i].Unread = nil, english.NotAboutResponse(s.Text)
		}
	}
}

func (l *linker) link(steps []step.Step) []step.Step {
	steps = slices.Clone(steps)
	for i := range steps {
		s := &steps[i]
		if _, isAPI := firstCommand(*s).(step.API); isAPI && (!l.sent || l.onPage) {
			if readings := english.ReadOnPage(s.Text); readings != nil {
				s.Readings = readings // "the status is 200" is about whatever was used last
			}
		}
		if !usesAPI(*s) {
			if l.sent = l.sent || s.Unread != nil; actsOnPage(*s) { // an unread line may be the request
				l.onPage, l.send = true, nil
			}
			continue
		}
		reading := slices.Clone(s.Readings[0])
		s.Readings = []step.Reading{reading}
		for j := range reading {
			reading[j].Options = slices.Clone(reading[j].Options)
			if fault := l.linkCommand(&reading[j].Options[0], s); fault != "" {
				s.Readings, s.Unread = nil, &step.Unread{Span: reading[j].Span, Message: fault, Hint: `Send POST request to /users with body {"name": "Ada"}`}
				break
			}
		}
	}
	return steps
}

// linkCommand gives the reason why the command cannot stand here, if there is one.
func (l *linker) linkCommand(slot *step.Command, s *step.Step) (fault string) {
	switch command := (*slot).(type) {
	case step.Always, step.Survey:
		return ""
	case step.If:
		l.send, l.asker = nil, nil
		command.Then = l.link(command.Then)
		l.send, l.asker = nil, nil
		command.Else = l.link(command.Else)
		*slot, l.send, l.asker = command, nil, nil
		return ""
	case step.Send:
		l.sent, l.onPage, l.send, l.asker = true, false, slot, slot
		return twoBodies(command.Details)
	case step.With:
		command.Folded = true
		*slot = command
		return l.fold(command.Details, s)
	case step.Poll:
		l.markChecked()
		l.markErrorsChecked()
		command.Until = slices.Clone(command.Until)
		*slot, l.asker = command, slot
		for i, check := range command.Until {
			command.Until[i], fault = l.linkCheck(check)
		}
	case step.API:
		*slot, fault = l.linkCheck(command)
	}
	if !l.sent {
		return "no request is sent before this line"
	}
	return fault
}

func (l *linker) fold(details []step.Detail, s *step.Step) (fault string) {
	if l.send == nil {
		return "there is no request above this line for it to add to"
	}
	send := (*l.send).(step.Send)
	send.Details = slices.Clone(send.Details)
	for _, detail := range details {
		if s != nil {
			detail.Pos, detail.Line = s.Pos, s.Text
		}
		send.Details = append(send.Details, detail)
	}
	*l.send = send
	return twoBodies(send.Details)
}

func twoBodies(details []step.Detail) (fault string) {
	var first step.DetailKind
	seen := map[step.DetailKind]bool{}
	for _, detail := range details {
		switch kind := detail.Kind; {
		case kind.Body() == "":
		case first == "":
			first, seen[kind] = kind, true
		case kind.Body() != first.Body(), kind.Body() == "body", seen[kind] && kind.Body() != "form":
			return "a request has one body, and this one has one already"
		default:
			seen[kind] = true
		}
	}
	return ""
}

func (l *linker) linkCheck(check step.API) (linked step.API, fault string) {
	switch command := check.(type) {
	case step.MatchDescription:
		if command.Source == nil {
			command.Source = l.description
		}
		if command.Source == nil {
			return command, `no API description is named: add a line "@source FILE", or the file's name to this step`
		}
		return command, ""
	case step.Expect:
		if key := command.Field.Key.String(); command.Field.Kind == step.ReplyBody && (key == "" || strings.Contains(key, "errors")) {
			l.markErrorsChecked()
		}
		if command.Field.Kind != step.ReplyStatus {
			break
		}
		l.markChecked()
		// A redirect that is expected is not followed, or its status could never be seen.
		wanted := command.Want.String()
		exact := command.Op == step.Equals || command.Op == step.OneOf
		if exact && l.send != nil && (strings.HasPrefix(wanted, "3") || strings.Contains(wanted, ", 3")) {
			l.fold([]step.Detail{{Kind: step.NoRedirects}}, nil)
		}
	}
	return check, ""
}

func (l *linker) markErrorsChecked() {
	if l.asker == nil {
		return
	}
	if send, ok := (*l.asker).(step.Send); ok {
		send.ErrorsChecked = true
		*l.asker = send
	}
}

func (l *linker) markChecked() {
	if l.asker == nil {
		return
	}
	switch asker := (*l.asker).(type) {
	case step.Send:
		asker.StatusChecked = true
		*l.asker = asker
	case step.Poll:
		asker.StatusChecked = true
		*l.asker = asker
	}
}
