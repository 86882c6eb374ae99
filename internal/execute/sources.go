package execute

import (
	"cmp"
	"context"
	"net/url"
	"strconv"
	"strings"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

// reading is a value that was read for a check.
type reading struct {
	text   string
	others []string // other fair ways to give the same value, such as a row without its buttons
	exact  bool     // letter case counts, as no style sheet can have changed it
	chosen bool     // it is a control's value, not text
	trail  bool     // it is a breadcrumb, whose parts people join as they like
	around string   // what else a title heads, in which words may be looked for
	unset  bool     // there is no such cookie, entry or attribute
	node   *element.Node
}

// read gets the values of a source: one, or one for each element that it names.
// The verdict is complete if there is nothing to read.
func (s *Session) read(ctx context.Context, v view, check step.Check, source step.Source, all bool) (judged verdict, values []reading, complete bool) {
	if source.Target == nil || source.Kind == step.Title || source.Kind == step.URL {
		var value reading
		value, judged.err = s.readPage(ctx, v, source)
		return judged, []reading{value}, judged.err != nil
	}
	if source.Kind == step.Number {
		judged, matches, ok := s.counted(v, check, source.Target)
		return judged, []reading{{text: strconv.Itoa(v.Tally(matches))}}, !ok
	}
	found, use := locate.Found{}, locate.Read
	if source.Kind == step.Content {
		found = v.FindValue(source.Target)
	} else if found = v.Find(source.Target, locate.Fill); source.Kind != step.ErrorText || len(found.Best) == 0 {
		found = v.Find(source.Target, use)
	}
	if all {
		found.Best = found.All
	}
	if judged, complete = s.about(v, check, source.Target, use, found, true); complete {
		return judged, nil, true
	}
	for _, m := range judged.subject.found.Best {
		value, err := s.readElement(ctx, v, source, m)
		if err != nil {
			judged.absent, judged.failure = true, blocked(m.Node, "could not be read: "+err.Error())
			return judged, nil, true
		}
		values = append(values, value)
	}
	return judged, values, false
}

func (s *Session) readPage(ctx context.Context, v view, source step.Source) (reading, error) {
	key := s.text(source.Key)
	switch source.Kind {
	case step.Given:
		return reading{text: key}, nil
	case step.Title:
		return reading{text: v.Title}, nil
	case step.URL:
		return addressReading(v.URL, s.Settings.BaseURL), nil
	case step.Windows:
		return reading{text: strconv.Itoa(len(s.page.Windows(ctx)))}, nil
	case step.Vital:
		return s.readVital(ctx, key)
	case step.Cookie:
		cookies, err := s.page.Cookies(ctx)
		for _, cookie := range cookies {
			if cookie.Name == key {
				s.Secrets.Add(cookie.Value)
				return reading{text: cookie.Value, exact: true}, nil
			}
		}
		return reading{unset: true}, err
	case step.LocalStorage, step.SessionStorage:
		entries, err := s.page.Storage(ctx, storageAreas[source.Kind])
		value, set := entries[key]
		if secret.IsName(key) {
			s.Secrets.Add(value)
		}
		return reading{text: value, exact: true, unset: !set}, err
	}
	return reading{text: v.Root().Text()}, nil
}

// addressReading is an address in the ways that people give one: whole, without its scheme, or from its path on,
// with or without its query and its last slash.
func addressReading(address, base string) reading {
	value := reading{text: address, exact: true}
	parsed, err := url.Parse(address)
	if err != nil {
		return value
	}
	origin := parsed.Scheme + "://" + parsed.Host
	for _, end := range []string{"", "#", "?"} {
		whole := address
		if end != "" {
			whole, _, _ = strings.Cut(address, end)
		}
		if end == "#" && strings.HasPrefix(parsed.Fragment, "/") { // the fragment is the app's own path
			value.others = append(value.others, parsed.Fragment, "#"+parsed.Fragment)
			continue
		}
		decoded, _ := url.PathUnescape(whole)
		for _, form := range []string{whole, cmp.Or(decoded, whole)} {
			for _, start := range []string{"", parsed.Scheme + "://", origin, strings.TrimSuffix(base, "/")} {
				rest := strings.TrimPrefix(form, start)
				value.others = append(value.others, rest, strings.TrimSuffix(rest, "/"), strings.TrimSuffix(rest, "/")+"/")
			}
		}
	}
	return value
}

func (s *Session) readElement(ctx context.Context, v view, source step.Source, m locate.Match) (reading, error) {
	n, key := m.Node, s.text(source.Key)
	value := reading{node: n}
	switch {
	case source.Kind == step.TooltipText:
		value.text = cmp.Or(n.Title, n.Parent.Title)
		if shown := v.Find(&step.Target{Role: step.Tooltip}, locate.Read).Best; value.text == "" && len(shown) == 1 && s.last == n.Handle {
			value.text = shown[0].Text()
		}
		value.text = cmp.Or(value.text, n.Error)
	case source.Kind == step.ErrorText:
		value.text, value.others = locate.ErrorOf(n), []string{n.Error}
		value.unset = value.text == "" && !locate.InState(n, step.Invalid)
	case source.Kind == step.Attribute || source.Kind == step.Style:
		text, err := s.page.Property(ctx, n, string(source.Kind), key)
		if value.unset = text == nil; err != nil || text == nil {
			return value, err
		}
		if value.text = *text; source.Kind == step.Style {
			value.text, err = s.page.Computed(ctx, key, *text)
		}
		return value, err
	case n.Type == "password" && !v.past:
		text, err := s.page.Property(ctx, n, "value", "")
		if text != nil {
			s.Secrets.Add(*text)
			value.text, value.exact, value.chosen = *text, true, true
		}
		return value, err
	case s.ownerOfList(v, m) != nil && source.Target.Role != step.List:
		value.text, value.chosen = strings.Join(locate.Choices(s.ownerOfList(v, m)), " "), true
	default:
		value.text, value.exact, value.trail = locate.Content(m), n.Is(element.Editable), source.Target.Role == step.Breadcrumb
		value.chosen = locate.IsField(n) && !value.exact && n.Role != "listbox"
		value.others, value.around = locate.OtherContents(m, source.Target.Role), m.Around
		if current := withoutStruck(value.text, m); current != "" {
			value.others = append(value.others, current)
		}
	}
	return value, nil
}

// withoutStruck is what still stands of a value of which some is struck through, as an old price is.
func withoutStruck(value string, m locate.Match) string {
	standing := value
	for _, n := range m.Nodes() {
		if n.Tag == "" && n.Visible() && n.Is(element.Struck) {
			standing = strings.Replace(standing, strings.TrimSpace(n.Value), "", 1)
		}
	}
	return either(standing != value, strings.TrimSpace(standing), "")
}

// remember stores a value of the settled page in a variable.
func (s *Session) remember(ctx context.Context, c step.Remember, limit time.Duration) error {
	keep := func(value reading) {
		if secret.IsName(c.Name) {
			s.Secrets.Add(value.text)
		}
		s.Set(c.Name, words.Tidy(value.text))
		s.done(c, value.node).Actual = words.Tidy(value.text)
	}
	if c.Source.Kind == step.Given {
		keep(reading{text: s.text(c.Source.Key)})
		return nil
	}
	check := step.Compare{Source: c.Source, Op: step.Exists}
	return s.watch(ctx, wait{within: limit, settled: true, focus: s.focusOf(c)}, func(v view) error {
		judged, values, complete := s.read(ctx, v, check, c.Source, false)
		switch {
		case complete:
			return failed(v, judged)
		case len(values) > 1:
			return ambiguous(c.Source.Target, judged.subject.found)
		case values[0].unset:
			return missing(c.Source.String()+" is not set", "")
		}
		keep(values[0])
		return nil
	})
}
