package export

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// text says where each part of a value is to come from. A secret that is written out is named after hint.
func (t *translator) text(value step.Value, hint string) (out text) {
	for _, part := range value {
		switch part.Kind {
		case step.Literal:
			out = append(out, piece{value: part.Text, name: hint, from: t.step.Pos})
		case step.Secret:
			out = append(out, piece{kind: writtenValue, value: part.Text, name: hint, from: t.step.Pos})
		default:
			out = append(out, t.variable(part.Text)...)
		}
	}
	return out
}

func (t *translator) value(value step.Value) text { return t.text(value, "") }

func (t *translator) variable(name string) text {
	seen := piece{kind: variable, name: name, value: t.scene.values[name]}
	if t.stored[strings.ToLower(name)] {
		return text{seen}
	}
	found, err := t.Variables.Lookup(name)
	own, isOwn := t.Scope.Variables[name]
	switch role, isCode := strings.CutSuffix(name, "totp"); {
	case err != nil && isCode:
		seed := t.variable(role + "totpSecret")[0]
		seed.kind = oneTimeCode
		return text{seed}
	case err != nil: // one that is built in, or defined by way of one
		if isOwn && own.String() != "{{"+name+"}}" {
			return t.value(own)
		}
		if !isBuiltIn(name) {
			t.refuse("the variable %q, which is defined by a made-up value outside the test", name)
		}
		return text{seen}
	case found.Secret && isOwn:
		return text{{kind: writtenValue, name: name, value: found.Text, from: t.step.Pos}}
	case found.Secret:
		return text{{kind: namedSecret, name: t.settingName(name), value: found.Text}}
	case isOwn || t.Target != "":
		return plainText(found.Text)
	}
	return text{{kind: setting, name: t.settingName(name), value: found.Text}}
}

func isBuiltIn(name string) bool {
	return slices.ContainsFunc([]string{"unique", "random.", "today", "tomorrow", "yesterday"}, func(start string) bool { return strings.HasPrefix(strings.ToLower(name), start) })
}

// settingName is a variable's name in the environment. USERNAME alone would be the operating system's.
func (t *translator) settingName(name string) string {
	name, _, _ = strings.Cut(strings.TrimPrefix(name, "credentials."), ":-")
	if slices.Contains([]string{"username", "password", "totpSecret"}, name) {
		name = cmp.Or(t.Role, "login") + " " + name
	}
	return constantName(name)
}

// shortestTraced is the length from which a value is recognised in the page's words although the step does not name it.
const shortestTraced = 5

// traced is some of the page's words, with the variables that they came from put back.
func (t *translator) traced(shown string, said ...step.Value) text {
	out := plainText(shown)
	for _, name := range slices.Sorted(maps.Keys(t.scene.values)) {
		value := t.scene.values[name]
		named := slices.ContainsFunc(said, func(v step.Value) bool { return slices.Contains(v, step.Part{Kind: step.Variable, Text: name}) })
		if (named || len(value) >= shortestTraced && isBuiltIn(name)) && value != "" && words.Contains(shown, value) {
			out = out.replace(value, t.variable(name))
		}
	}
	return out
}

// replace puts other pieces in the place of some whole words of a text's literals.
func (t text) replace(value string, with text) (out text) {
	for _, part := range t {
		for part.kind == literal && value != "" {
			at := words.Index(part.value, value, 0)
			if at < 0 {
				break
			}
			head := part
			head.value, part.value = part.value[:at], part.value[at+len(value):]
			out = append(append(out, head), with...)
		}
		out = append(out, part)
	}
	return slices.DeleteFunc(out, func(part piece) bool { return part.kind == literal && part.value == "" })
}

// file has a file that a step names copied into the project, and returns its path there.
func (t *translator) file(value step.Value) code {
	name := t.value(value).String()
	for _, path := range []string{filepath.Join(filepath.Dir(t.step.Pos.File), name), filepath.Join(t.Settings.Root, name), name} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			inProject := filepath.Base(name)
			if filepath.IsLocal(name) {
				inProject = filepath.ToSlash(filepath.Clean(name))
			}
			t.test.files[inProject] = path
			return js("file(%v)", plainText(inProject))
		}
	}
	t.refuse("the file %q, which cannot be found", name)
	return nil
}
