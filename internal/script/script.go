// Package script runs the JavaScript of an exec command with Node.
package script

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"sayso/internal/step"
	"sayso/internal/words"
)

// Run runs a command's code in a folder, with more environment variables, and returns what the code assigned to
// result: text as it is, anything else as JSON.
func Run(ctx context.Context, command step.Exec, lookup step.Lookup, dir string, env map[string]string) (string, error) {
	source, values, err := separate(command.Code, lookup)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, command.Timeout)
	defer cancel()
	mark := rand.Text() // sets the result apart from what the code prints
	node := exec.CommandContext(ctx, "node", "-")
	node.Stdin = strings.NewReader("var result; (async () => {" + source + "\n})().then(() => process.stdout.write(" +
		"result === undefined ? '' : '" + mark + "' + (typeof result === 'string' ? result : JSON.stringify(result)), () => process.exit(0)), " +
		"error => { console.error(String(error)); process.exit(1); });")
	node.Dir, node.Env, node.WaitDelay = dir, append(os.Environ(), values...), time.Second
	for name, value := range env {
		node.Env = append(node.Env, name+"="+value)
	}
	var printed, complaint bytes.Buffer
	node.Stdout, node.Stderr = &printed, &complaint
	switch err := node.Run(); {
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New("exec needs Node.js, and `node` is not on the PATH")
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return "", fmt.Errorf("the script did not end within %s", command.Timeout)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return "", fmt.Errorf("the script failed (%w): %s", err, words.Clip(complaint.String(), 400))
	}
	_, result, assigned := strings.Cut(printed.String(), mark)
	if !assigned && command.Output != "" {
		return "", fmt.Errorf("the script assigned nothing to result, so %q has no value", command.Output)
	}
	return result, nil
}

// separate writes each variable as a read of the environment, so that no value can become code.
func separate(code step.Value, lookup step.Lookup) (source string, values []string, err error) {
	var out rewriter
	for _, part := range code {
		if part.Kind != step.Variable {
			out.write(part.Text)
			continue
		}
		value, err := lookup(part.Text)
		if err != nil {
			return "", nil, err
		}
		name := fmt.Sprintf("SAYSO_VALUE_%d", len(values))
		values = append(values, name+"="+value)
		out.insert("process.env." + name)
	}
	return out.source.String(), values, nil
}

// rewriter follows JavaScript far enough to know whether it is in a string. Being wrong can break a script, never inject one.
type rewriter struct {
	source strings.Builder
	closer string // what ends the string or comment that it is in
	calls  int    // of concat, that this string has opened
}

func (r *rewriter) write(text string) {
	for text != "" {
		size, ended := 1, false
		switch {
		case text[0] == '\\':
			size = min(2, len(text))
		case r.closer != "":
			if ended = strings.HasPrefix(text, r.closer); ended {
				size = len(r.closer)
			}
			ended = ended || text[0] == '\n' && (r.closer == `"` || r.closer == "'") // that quote was in a regular expression
		case strings.HasPrefix(text, "//"):
			r.closer = "\n"
		case strings.HasPrefix(text, "/*"):
			r.closer, size = "*/", 2
		case strings.ContainsAny(text[:1], "\"'`"):
			r.closer = text[:1]
		}
		r.source.WriteString(text[:size])
		if text = text[size:]; ended {
			r.source.WriteString(strings.Repeat(")", r.calls))
			r.closer, r.calls = "", 0
		}
	}
}

// insert makes an expression's value stand here: in a string as text, and outside one as a number or other JSON.
func (r *rewriter) insert(expression string) {
	switch r.closer {
	case "`":
		r.source.WriteString("${" + expression + "}")
	case `"`, "'":
		r.source.WriteString(r.closer + ".concat(" + expression + ", " + r.closer)
		r.calls++
	default:
		r.source.WriteString("((text) => { try { return JSON.parse(text); } catch { return text; } })(" + expression + ")")
	}
}
