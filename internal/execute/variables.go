package execute

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/brianvoe/gofakeit/v7"
	"github.com/pquerna/otp/totp"

	"sayso/internal/result"
	"sayso/internal/step"
)

// variables are the values that belong to one attempt.
type variables struct {
	remembered map[string]string
	generated  map[string]string
}

// Set gives a variable a value for the rest of the attempt.
func (s *Session) Set(name, value string) {
	if s.remembered == nil {
		s.remembered = map[string]string{}
	}
	s.remembered[strings.ToLower(name)] = value
}

func (s *Session) lookup(name string) (string, error) {
	if value, ok := s.remembered[strings.ToLower(strings.TrimPrefix(name, "OUTPUT."))]; ok {
		return value, nil
	}
	found, err := s.Variables.Lookup(name)
	return found.Text, err
}

// text fills in a value. checkVariables has made sure that it can be.
func (s *Session) text(value step.Value) string {
	text, _ := value.Expand(s.lookup)
	return text
}

// checkVariables fails a command that uses a variable with no value, and tells the redactor of its secrets.
func (s *Session) checkVariables(command step.Command) error {
	if _, branches := command.(step.If); branches {
		return nil
	}
	for _, part := range within[step.Part](command) {
		switch part.Kind {
		case step.Secret:
			s.Secrets.Add(part.Text)
		case step.Variable:
			if _, err := s.lookup(part.Text); err != nil {
				failure := result.Fail(result.Environment, "%v", err)
				failure.Words = part.Text
				return failure
			}
		}
	}
	return nil
}

// within lists every T in a command, however deep.
func within[T any](command step.Command) (found []T) {
	var walk func(v reflect.Value)
	walk = func(v reflect.Value) {
		switch {
		case !v.IsValid():
		case v.Type() == reflect.TypeFor[T]() && v.CanInterface():
			found = append(found, v.Interface().(T))
		case v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface:
			walk(v.Elem())
		case v.Kind() == reflect.Slice:
			for i := range v.Len() {
				walk(v.Index(i))
			}
		case v.Kind() == reflect.Struct:
			for i := range v.NumField() {
				walk(v.Field(i))
			}
		}
	}
	walk(reflect.ValueOf(command))
	return found
}

// builtin gives the variables that every test has. Each keeps its value for the attempt, but for one-time codes.
func (s *Session) builtin(name string) (string, bool) {
	if role, isCode := strings.CutSuffix(name, "totp"); isCode {
		seed, err := s.Variables.Lookup(role + "totpSecret")
		code, invalid := totp.GenerateCode(strings.ReplaceAll(seed.Text, " ", ""), time.Now())
		return code, err == nil && invalid == nil
	}
	value, known := s.generated[name]
	if !known {
		if value, known = s.generate(name); known {
			if s.generated == nil {
				s.generated = map[string]string{}
			}
			s.generated[name] = value
		}
	}
	return value, known
}

func (s *Session) generate(name string) (string, bool) {
	unique := strings.ToLower(rand.Text()[:8])
	kind, random := strings.CutPrefix(strings.ToLower(name), "random.")
	if !random {
		if kind == "unique" {
			return unique, true
		}
		now := time.Now()
		if zone, err := time.LoadLocation(s.Settings.Browser.TimeZone); err == nil && s.Settings.Browser.TimeZone != "" {
			now = now.In(zone)
		}
		return dayNamed(name, now)
	}
	fake, known := map[string]func() string{
		// Mail to example.com reaches nobody.
		"email":    func() string { return strings.ToLower(gofakeit.FirstName()) + "." + unique + "@example.com" },
		"username": func() string { return strings.ToLower(gofakeit.FirstName()) + unique[:5] },
		"password": func() string { return "Aa1!" + rand.Text()[:12] },
		"number":   func() string { return strconv.Itoa(gofakeit.Number(1000, 999999)) },
		"phone":    func() string { return fmt.Sprintf("20255501%02d", gofakeit.Number(0, 99)) }, // kept for fiction
		"sentence": func() string { return gofakeit.Sentence() },
		"name":     gofakeit.Name, "firstname": gofakeit.FirstName, "lastname": gofakeit.LastName, "company": gofakeit.Company,
		"address": gofakeit.Street, "city": gofakeit.City, "zip": gofakeit.Zip, "word": gofakeit.Noun, "uuid": gofakeit.UUID,
	}[kind]
	if !known {
		return "", false
	}
	return fake(), true
}

// findFile finds a file that a step names: beside the spec, then from the project's root.
func (s *Session) findFile(name string) (string, error) {
	places := []string{filepath.Join(filepath.Dir(s.step.Pos.File), name), filepath.Join(s.Settings.Root, name)}
	if filepath.IsAbs(name) {
		places = []string{name}
	}
	for _, place := range places {
		if info, err := os.Stat(place); err == nil && !info.IsDir() {
			return filepath.Abs(place)
		}
	}
	return "", fmt.Errorf("no file %q beside the spec or in the project's root", name)
}
