package execute

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

func (s *Session) judgeCompare(ctx context.Context, v view, c step.Compare) verdict {
	judged, values, complete := s.read(ctx, v, c, c.Source, c.All || looksInFurniture(c))
	if complete {
		return judged
	}
	if c.Source.Kind == step.Style && !v.past {
		computed, _ := s.page.Computed(ctx, s.text(c.Source.Key), s.text(c.Want))
		c.Want = step.Text(computed)
	}
	several := c.All
	if oneWillDo(c) {
		if at := slices.IndexFunc(values, func(value reading) bool { return s.compare(c, []reading{value}).holds != c.Not }); at >= 0 {
			values = values[at : at+1]
		}
		several = true
	}
	compared := s.compare(c, values)
	// Which of several elements is meant does not matter if they all say the same.
	differs := func(value reading) bool { return !words.Equal(value.text, values[0].text) }
	if trueOfAll := several || c.Not && compared.holds; !trueOfAll && slices.ContainsFunc(values, differs) {
		judged.final, judged.failure = true, func() *result.Failure { return ambiguous(c.Source.Target, judged.subject.found) }
		return judged
	}
	judged.holds, judged.failure, judged.err, judged.actual = compared.holds, compared.failure, compared.err, compared.actual
	judged.unsure = judged.unsure || several
	return judged
}

// oneWillDo reports whether a check that finds several elements needs to hold of only one.
func oneWillDo(c step.Compare) bool {
	if c.All || c.Source.Target == nil {
		return false
	}
	return c.Source.Target.Role == step.Column || c.Source.Target.Role == step.Message || looksInFurniture(c)
}

// looksInFurniture reports whether a check looks for words in a part such as "the footer", which several may be called.
func looksInFurniture(c step.Compare) bool {
	furniture := []step.Role{step.Sidebar, step.Header, step.Footer, step.Navigation, step.Menu}
	return (c.Op == step.Contains || c.Op == step.Shows) && c.Source.Target != nil && slices.Contains(furniture, c.Source.Target.Role)
}

// compare holds every value against the expected one.
func (s *Session) compare(c step.Compare, values []reading) verdict {
	want := s.text(c.Want)
	for _, value := range values {
		holds, err := value.meets(c.Op, want, c.Source.Kind == step.URL)
		if holds && c.Op == step.Equals && isVersion(c.Source) { // 1.10 is the amount 1.1, and another version
			holds = slices.ContainsFunc(append(value.others, value.text), func(text string) bool { return words.Equal(text, want) })
		}
		if holds != c.Not && err == nil {
			continue
		}
		if _, wrongStep := errors.AsType[*result.Failure](err); wrongStep {
			return verdict{err: err}
		}
		return plainVerdict(false, func() *result.Failure { return s.differs(c, value, want, err) })
	}
	return verdict{holds: true, actual: words.Clip(values[0].text, 200)}
}

func isVersion(source step.Source) bool {
	return source.Target != nil && slices.ContainsFunc([]string{"version", "release"}, func(word string) bool {
		return words.Contains(source.Target.Name.String()+" "+source.Target.Column.String(), word)
	})
}

func (r reading) meets(op step.Op, want string, isAddress bool) (bool, error) {
	switch {
	case op == step.Exists:
		return !r.unset, nil
	case r.unset:
		return false, nil
	case op == step.Shows && (r.chosen || r.exact) && !locate.HoldsLines(r.node):
		op = step.Equals
	case op == step.Shows:
		op = step.Contains
	}
	if r.node != nil && r.node.Type != "number" {
		want, _ = nativeValue(r.node.Type, want)
	}
	if isAddress {
		return addressMeets(op, r, want)
	}
	holds, err := compareText(op, r.text, want, r.exact)
	if !holds && op == step.Contains && words.Contains(r.around, want) {
		return true, err
	}
	takesOthers := r.trail || slices.Contains([]step.Op{step.Equals, step.StartsWith, step.EndsWith, step.Matches}, op)
	for _, other := range r.others {
		if !holds && other != "" && takesOthers {
			holds, _ = compareText(op, other, want, r.exact)
		}
	}
	return holds, err
}

// addressMeets compares an address, in which "/issues/1" is not a part of "/issues/12".
func addressMeets(op step.Op, r reading, want string) (bool, error) {
	for _, form := range append(r.others, r.text) {
		holds, err := compareText(op, form, want, op == step.Equals)
		if op == step.Contains && !holds && err == nil { // "login" is in "/loginForm", where there are no spaces to go by
			holds = strings.Contains(form, want) && !strings.ContainsAny(want[len(want)-1:]+want[:1], "0123456789")
		}
		if holds && (op != step.Contains || !cutsParameter(form, want)) || err != nil {
			return holds, err
		}
	}
	return false, nil
}

// cutsParameter reports whether "page=2" is in an address only as the end of another parameter, "per_page=2".
func cutsParameter(address, want string) bool {
	name, _, isParameter := strings.Cut(words.Fold(want), "=")
	if !isParameter || name == "" || strings.ContainsAny(name, "?&/#") {
		return false
	}
	return !slices.ContainsFunc([]string{"?", "&", "#", ";", "/"}, func(mark string) bool { return strings.Contains(words.Fold(address), mark+name+"=") })
}

// compareText compares two texts. A *result.Failure says that the step cannot be right on any page.
func compareText(op step.Op, actual, want string, exact bool) (bool, error) {
	have, wanted := words.Fold(actual), words.Fold(want)
	switch op {
	case step.Equals:
		if exact {
			return words.Plain(actual) == words.Plain(want) || sameAmount(have, wanted), nil
		}
		return have == wanted || sameAmount(have, wanted), nil
	case step.Contains, step.StartsWith, step.EndsWith:
		if wanted == "" {
			return false, result.Fail(result.Mismatch, "the text to look for is empty")
		}
		switch at := words.Index(have, wanted, 0); op {
		case step.StartsWith:
			return at == 0, nil
		case step.EndsWith:
			return len(have) >= len(wanted) && words.Index(have, wanted, len(have)-len(wanted)) >= 0, nil
		default:
			return at >= 0, nil
		}
	case step.Matches:
		pattern, err := regexp.Compile(want)
		if err != nil {
			return false, result.Fail(result.Unread, "the pattern cannot be read: %v", err)
		}
		return pattern.MatchString(words.Tidy(actual)), nil
	}
	order, err := compareOrdered(actual, want)
	return map[step.Op]bool{step.Greater: order > 0, step.AtLeast: order >= 0, step.Less: order < 0, step.AtMost: order <= 0}[op] && err == nil, err
}

func (s *Session) differs(c step.Compare, value reading, want string, problem error) *result.Failure {
	subject, actual := c.Source.String(), strconv.Quote(words.Clip(value.text, 200))
	failure := result.Fail(result.Mismatch, "%s is %s", subject, actual)
	switch {
	case problem != nil:
		failure.Message = fmt.Sprintf("%s cannot be compared: %v", subject, problem)
	case value.unset:
		failure.Message = subject + " is not set"
	case !c.Not && (c.Op == step.Equals || c.Op == step.Shows):
		failure.Message += fmt.Sprintf(", not %q", want)
	}
	failure.Words, failure.Sought, failure.Found = c.Want.String(), sought(c), actual
	if !c.Not {
		failure.Expected, failure.Actual = want, words.Clip(value.text, 2000)
	}
	if value.node != nil {
		failure.Boxes = []element.Box{value.node.Box}
		if value.chosen || value.exact {
			failure.Found += " in " + locate.Describe(value.node)
		}
	}
	failure.Next = "Fix the app or this line: expected values are never healed."
	return failure
}
