package explore

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"sayso/internal/words"
)

// Each list is phrases with commas between them.
const (
	createWords = "add, new, create, register, sign up, signup, join, post, publish, compose, comment"
	saveWords   = createWords + ", save, submit, send, continue"
	// Forms that spend money, reach other people or hosts, or change how the app works.
	riskyWords = "pay, payment, purchase, buy, checkout, donate, card number, transfer, invite, invitation, migrate, migration, import, " +
		"webhook, settings, preferences, config, configuration, install, forgot, reset, token, key, keys"
	addressWords = "url, website, host, hostname, endpoint, server, uri"
	endsSession  = "log out, logout, log off, logoff, sign out, signout, sign off"
	notPages     = "download, export, raw, rss, atom, feed, pdf, zip, gz, csv, json, xml, txt, api, swagger"
	errorWords   = "error, errors, invalid, required, must, cannot, can't, failed, incorrect, wrong, please, needs, missing, not, already"
	timeWords    = "ago, second, seconds, minute, minutes, hour, hours, ms, am, pm, saved, updated"
)

// mentions reports whether a text, a path or an identifier has one of a list's phrases.
func mentions(text, list string) bool {
	text = strings.Join(words.SplitName(text), " ")
	return slices.ContainsFunc(strings.Split(list, ", "), func(phrase string) bool { return words.Contains(text, phrase) })
}

var (
	// What an earlier try typed: a word with {{unique}} filled in, or a made-up address.
	leftover = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(sample|example|trial|demo|test)-[a-z2-7]{8}|\.[a-z2-7]{8}@example\.com`)
	})
	variables = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{(unique|username|random\.\w+)\}\}`) })
)

func isLeftover(text string) bool { return leftover().MatchString(text) }

// isLasting reports whether words will read the same on other data: they have no count, date or id, and nothing
// that a spec would take for a variable.
func isLasting(text string) bool {
	text = variables().ReplaceAllString(text, "")
	return !strings.ContainsFunc(text, unicode.IsDigit) && !isLeftover(text) && !strings.Contains(text, "{{") && !strings.Contains(text, "${")
}
