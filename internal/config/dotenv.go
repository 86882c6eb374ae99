package config

import (
	"errors"
	"maps"
	"os"
	"strings"

	"github.com/joho/godotenv"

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

// maxDotenvLines is how many lines one quoted value may span; a private key takes about fifty.
const maxDotenvLines = 500

// readDotenv parses one statement at a time, so that a fault has a line and its message holds no value.
func (c *Config) readDotenv(name string) error {
	path := c.inRoot(name)
	if !isFile(path) { // a Python virtual environment is often a folder called .env
		return nil
	}
	text, err := files.ReadText(path)
	if err != nil {
		return err
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i := 0; i < len(lines); i++ {
		if line := strings.TrimSpace(lines[i]); line == "" || line[0] == '#' {
			continue
		}
		used, err := c.readAssignment(lines[i:min(len(lines), i+maxDotenvLines)])
		if err != nil {
			return step.Position{File: path, Line: i + 1}.Errorf("%w", err)
		}
		i += used - 1
	}
	return nil
}

// dollar hides each $ from godotenv, which would turn pa$SWORD into pa. Only ${NAME} is a variable.
const dollar = "\x01"

func (c *Config) readAssignment(lines []string) (used int, err error) {
	name, written, ok := strings.Cut(lines[0], "=")
	trimmed := strings.TrimSpace(written)
	switch {
	case !ok:
		return 0, errors.New("expected NAME=value")
	case strings.IndexAny(trimmed, "“‘") == 0:
		return 0, errors.New("the value starts with a curly quote; use straight quotes")
	case strings.HasPrefix(trimmed, "#") && !strings.HasPrefix(written, "#"):
		lines = []string{name + "="} // godotenv would take the comment for the value
	}
	for used = 1; used <= len(lines); used++ {
		statement := strings.NewReplacer(`\$`, `\$`, "$", dollar).Replace(strings.Join(lines[:used], "\n"))
		parsed, err := godotenv.Unmarshal(statement + "\n")
		if err != nil && strings.HasPrefix(err.Error(), "unterminated") {
			continue
		}
		if err != nil || len(parsed) != 1 {
			return 0, errors.New("expected NAME=value, with only letters, digits and _ in the name and nothing after a closing quote")
		}
		for name, value := range parsed {
			if !strings.HasPrefix(trimmed, "'") {
				value = c.fillDotenv(value)
			}
			c.dotenv[name] = strings.ReplaceAll(value, dollar, "$")
		}
		return used, nil
	}
	return 0, errors.New("the value's quote is never closed")
}

// fillDotenv fills in each ${NAME} that is set. Any other stays as written, since it may be part of a password.
func (c *Config) fillDotenv(value string) string {
	pieces := strings.Split(value, dollar+"{")
	for i := 1; i < len(pieces); i++ {
		name, rest, closed := strings.Cut(pieces[i], "}")
		if text, ok := c.lookupEnv(name); ok && closed {
			pieces[i] = text + rest
		} else {
			pieces[i] = "${" + pieces[i]
		}
	}
	return strings.Join(pieces, "")
}
