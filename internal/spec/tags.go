package spec

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// TagFilter reports whether a test with these tags is wanted.
type TagFilter func(tags []string) bool

// maxTagExpression is the length in bytes of the longest tag expression, which also bounds its nesting.
const maxTagExpression = 4096

// ParseTags reads an expression of tags, "and", "or", "not" and brackets. A comma is "or", the @ is optional,
// case does not matter, and an empty expression wants every test.
func ParseTags(expression string) (TagFilter, error) {
	if len(expression) > maxTagExpression {
		return nil, fmt.Errorf("the tag expression is longer than the limit of %d bytes", maxTagExpression)
	}
	spaced := strings.NewReplacer("(", " ( ", ")", " ) ", ",", " or ", "||", " or ", "&&", " and ", "!", " not ", "~", " not ")
	parser := tagParser{strings.Fields(spaced.Replace(expression))}
	if len(parser.tokens) == 0 {
		return func([]string) bool { return true }, nil
	}
	filter, err := parser.either()
	if err == nil && len(parser.tokens) > 0 {
		err = fmt.Errorf(`expected "and" or "or" before %q`, parser.tokens[0])
	}
	if err != nil {
		return nil, fmt.Errorf("tag expression %q: %w", expression, err)
	}
	return filter, nil
}

type tagParser struct{ tokens []string }

func (p *tagParser) take(word string) bool {
	if len(p.tokens) == 0 || !strings.EqualFold(p.tokens[0], word) {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *tagParser) either() (TagFilter, error) {
	left, err := p.both()
	if err != nil || !p.take("or") {
		return left, err
	}
	right, err := p.either()
	return func(tags []string) bool { return left(tags) || right(tags) }, err
}

func (p *tagParser) both() (TagFilter, error) {
	left, err := p.one()
	if err != nil || !p.take("and") {
		return left, err
	}
	right, err := p.both()
	return func(tags []string) bool { return left(tags) && right(tags) }, err
}

func (p *tagParser) one() (TagFilter, error) {
	if p.take("not") {
		inner, err := p.one()
		return func(tags []string) bool { return !inner(tags) }, err
	}
	if p.take("(") {
		inner, err := p.either()
		if err == nil && !p.take(")") {
			err = errors.New("a bracket is not closed")
		}
		return inner, err
	}
	if len(p.tokens) == 0 || p.take(")") || p.take("and") || p.take("or") {
		return nil, errors.New("a tag is missing")
	}
	name := strings.TrimPrefix(p.tokens[0], "@")
	p.tokens = p.tokens[1:]
	return func(tags []string) bool {
		return slices.ContainsFunc(tags, func(tag string) bool { return strings.EqualFold(tag, name) })
	}, nil
}
