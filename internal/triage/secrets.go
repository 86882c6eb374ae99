package triage

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"sayso/internal/secret"
	"sayso/internal/words"
)

const (
	shortestSecret = 4 // a shorter one would mask half of any text
	longestLine    = 300
)

// Playwright masks nothing, so its errors, traces and sources are searched for what looks like a secret.
var secretPatterns = sync.OnceValue(func() (patterns struct{ named, typed, address *regexp.Regexp }) {
	const quoted = `["'` + "`" + `]([^"'` + "`" + `\n]+)["'` + "`" + `]`
	patterns.named = regexp.MustCompile(`(?m)([\w-]+)["']?\s*[:=]\s*` + quoted + `|^[\s-]*([\w-]+): (?:Bearer |Basic )?([^\s"'][^\n]*)$`)
	patterns.typed = regexp.MustCompile(`(?i)(?:passw|secret|token|pwd|log_?in\w*\(|sign_?in\w*\()[^\n;]*?(?:(?:fill|type|sequentially)\(|,)\s*` + quoted + `\s*\)|^Type "(.+)" into (.*)`)
	patterns.address = regexp.MustCompile(`[?&]([\w-]+)=([^&#\s"'<>]+)|://[^:/\s]+:([^@/\s]+)@`)
	return patterns
})

func (s *session) learnEnvironmentSecrets() {
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); secret.IsName(name) && !filepath.IsAbs(value) && len(value) > len("false") {
			s.Secrets.Add(value)
		}
	}
	s.Secrets.Add(s.Getenv("GITHUB_TOKEN"))
	s.Secrets.Add(s.Getenv("SLACK_WEBHOOK_URL"))
}

func (s *session) learn(values ...string) {
	for _, value := range values {
		if len(value) >= shortestSecret && !strings.Contains(value, "${") && !strings.EqualFold(value, "password") {
			s.Secrets.Add(value)
		}
	}
}

func (s *session) learnAddresses(text string) {
	if !strings.ContainsAny(text, "?@") {
		return
	}
	for _, match := range secretPatterns().address.FindAllStringSubmatch(text, -1) {
		if s.learn(match[3]); secret.IsName(match[1]) {
			s.learn(match[2])
		}
	}
}

// masked returns a longer text, such as an error, a step or a source file, without the secrets that it gives away.
func (s *session) masked(text string) string {
	s.learnAddresses(text)
	for _, match := range secretPatterns().named.FindAllStringSubmatch(text, -1) {
		isSelector := strings.ContainsAny(match[2][:min(1, len(match[2]))], "#.[") || strings.HasSuffix(match[4], ",") || strings.HasSuffix(match[4], ";")
		if secret.IsName(match[1]+match[3]) && !isSelector {
			s.learn(match[2] + match[4])
		}
	}
	for _, match := range secretPatterns().typed.FindAllStringSubmatch(text, -1) {
		if s.learn(match[1]); secret.IsName(strings.TrimSuffix(match[3], " field")) {
			s.learn(match[2])
		}
	}
	return s.Secrets.String(text)
}

// redact masks the verdicts, and only then shortens them, as half a secret could no longer be found.
func (s *session) redact() {
	for _, failure := range s.Failures {
		s.learn(failure.secrets...)
		s.learnAddresses(failure.headline + " " + failure.expected + " " + failure.actual)
		if strings.HasPrefix(failure.matcher, "toHaveValue") && secret.IsName(failure.subject) {
			s.learn(strings.Trim(failure.expected, `"`), strings.Trim(failure.actual, `"`))
		}
	}
	for _, failure := range s.Failures {
		s.tidy(&failure.Verdict)
	}
	for _, group := range s.Groups {
		group.Verdict = group.lead().Verdict
	}
}

func (s *session) tidy(verdict *Verdict) {
	s.Secrets.Deep(verdict)
	verdict.Summary = words.Clip(verdict.Summary, longestLine)
	for i, line := range verdict.Evidence {
		verdict.Evidence[i] = words.Clip(line, longestLine)
	}
}
