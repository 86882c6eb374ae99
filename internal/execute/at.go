package execute

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// judgeAt holds a page's name against its main heading, the parts of its title and the end of its path.
func (s *Session) judgeAt(v view, c step.At) verdict {
	key := func(name string) string {
		joined := strings.TrimSuffix(strings.Join(words.Split(name), ""), "page")
		return cmp.Or(map[string]string{"signin": "login", "main": "home", "start": "home", "landing": "home"}[joined], words.Singular(joined))
	}
	names := strings.FieldsFunc(strings.ReplaceAll(v.Title, " - ", "|"), func(r rune) bool { return strings.ContainsRune("|–—:·•", r) })
	heading := ""
	if found := v.Find(&step.Target{Role: step.Heading}, locate.Read).Best; len(found) > 0 {
		heading = words.Tidy(found[0].Text())
		names = append(names, recordNumber().ReplaceAllString(heading, ""))
	}
	if address, err := url.Parse(v.URL); err == nil {
		route, _, _ := strings.Cut(address.Fragment, "?")
		if !strings.HasPrefix(route, "/") {
			route = address.Path
		}
		base, _ := url.Parse(s.Settings.BaseURL)
		last := strings.TrimSuffix(path.Base(route), path.Ext(route))
		if last == "/" || last == "index" && path.Dir(route) == "/" || base != nil && strings.Trim(route, "/") == strings.Trim(base.Path, "/") {
			last = "home"
		}
		names = append(names, last)
	}
	showsOne := func(name string) bool { // "View a ticket" and "Ticket details" are the ticket page, and not the Tickets page
		thing := pageOfThing().FindStringSubmatch(words.Fold(name))
		return thing != nil && words.Equal(thing[1]+thing[2], s.text(c.Page))
	}
	wanted := key(s.text(c.Page))
	there := wanted != "" && slices.ContainsFunc(append(names, heading), func(name string) bool { return key(name) == wanted || showsOne(name) })
	return plainVerdict(there != c.Not, func() *result.Failure {
		failure := result.Fail(result.Mismatch, "this is %sthe %s page", map[bool]string{false: "not "}[c.Not], c.Page.Quoted())
		failure.Words, failure.Sought = c.Page.String(), "that name as the heading, a part of the title, or the end of the path"
		failure.Found = fmt.Sprintf("the heading %q and the title %q", heading, v.Title)
		return failure
	})
}

var pageOfThing = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:view (?:an? )?(\pL+)|(\pL+) details?)$`)
})

var recordNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` #\d+$`) })
