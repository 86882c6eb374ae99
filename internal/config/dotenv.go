package config

import (
	"errors"
	"maps"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/files"
	"sayso/internal/step"
)

func processEnvironment() map[string]string {
	process := map[string]string{}
	for _, pair := range os.Environ() {
		name, value, _ := strings.Cut(pair, "=")
		process[name] = value
	}
	return process
}

// Getenv returns a variable of the process, or else of .env.
func (c *Config) Getenv(name string) string {
	value, _ := c.lookupEnv(name)
	return value
}

// lookupEnv lets .env fill a variable that is empty as well as one that is unset, as CI gives missing secrets as "".
func (c *Config) lookupEnv(name string) (string, bool) {
	if value := c.process[name]; value != "" {
		return value, true
	}
	if value, ok := c.dotenv[name]; ok {
		return value, true
	}
	_, ok := c.process[name]
	return "", ok
}

// Dotenv returns what .env adds to the process's variables, for the programs that Sayso starts.
func (c *Config) Dotenv() map[string]string {
	added := maps.Clone(c.dotenv)
	maps.DeleteFunc(added, func(name, _ string) bool { return c.process[name] != "" })
	return added
}

// readDotenv reads NAME=value lines. The usual library is no help here: it cuts pa$SWORD to pa, drops
// backslashes and a closing \", and quotes the file's secrets in its errors.
func (c *Config) readDotenv(name string) error {
	path := c.inRoot(name)
	if !isFile(path) { // a Python virtual environment is often a folder called .env
		return nil
	}
	text, err := files.ReadText(path)
	if err != nil {
		return err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for number := 1; text != ""; {
		used, err := c.readAssignment(text)
		if err != nil {
			return step.Position{File: path, Line: number}.Errorf("%w", err)
		}
		number += strings.Count(text[:used], "\n")
		text = text[used:]
	}
	return nil
}

// readAssignment reads the statement that text starts with, and returns its length with its line ending.
func (c *Config) readAssignment(text string) (used int, err error) {
	line, following, _ := strings.Cut(text, "\n")
	if trimmed := strings.TrimSpace(line); trimmed == "" || trimmed[0] == '#' {
		return len(text) - len(following), nil
	}
	before, written, ok := strings.Cut(line, "=")
	name := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(before), "export "))
	if !ok || name == "" || strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.-", r)
	}) {
		return 0, errors.New("expected NAME=value")
	}
	if !utf8.ValidString(line) {
		return 0, errors.New("this is not UTF-8 text; save the file as UTF-8")
	}
	switch trimmed := strings.TrimLeftFunc(written, unicode.IsSpace); {
	case strings.IndexAny(trimmed, "“‘") == 0:
		return 0, errors.New("the value starts with a curly quote; use straight quotes")
	case strings.IndexAny(trimmed, `"'`) == 0:
		c.dotenv[name], following, err = c.readQuoted(text[len(line)-len(trimmed):])
	default:
		written, _, _ = strings.Cut(written, " #")
		written, _, _ = strings.Cut(written, "\t#")
		c.dotenv[name] = c.fillDotenv(strings.TrimSpace(written), `\$`, "$")
	}
	return len(text) - len(following), err
}

// readQuoted reads a value that may span lines. Between single quotes nothing is special.
func (c *Config) readQuoted(text string) (value, following string, err error) {
	end := 1
	for ; end < len(text) && text[end] != text[0]; end++ {
		if text[0] == '"' && text[end] == '\\' {
			end++
		}
	}
	if end >= len(text) {
		return "", "", errors.New("the value's quote is never closed")
	}
	rest, following, _ := strings.Cut(text[end+1:], "\n")
	if rest = strings.TrimSpace(rest); rest != "" && rest[0] != '#' {
		return "", "", errors.New("there is more after the value's closing quote")
	}
	if text[0] == '\'' {
		return text[1:end], following, nil
	}
	return c.fillDotenv(text[1:end], `\$`, "$", `\n`, "\n", `\r`, "\r", `\"`, `"`, `\\`, `\`), following, nil
}

// fillDotenv undoes escapes, and fills in each ${NAME} that is set. Any other stays, as it may be part of a password.
func (c *Config) fillDotenv(text string, escapes ...string) string {
	for _, piece := range strings.Split(text, "${")[1:] {
		name, _, _ := strings.Cut(piece, "}")
		if value, ok := c.lookupEnv(name); ok {
			escapes = append(escapes, "${"+name+"}", value)
		}
	}
	return strings.NewReplacer(escapes...).Replace(text)
}
