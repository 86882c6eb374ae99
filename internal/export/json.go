package export

import (
	"encoding/json"
	"strconv"
	"strings"

	"sayso/internal/step"
)

// standIn marks where a variable or a secret stands in JSON while that is parsed. It is a noncharacter, which no text holds.
const standIn = "\uFDD0"

// json is JSON with variables as an object literal. A variable between quotes is text, and any other is a whole value.
func (t *translator) json(value step.Value) code {
	var source strings.Builder
	var parts []step.Part
	quoted := false
	for _, part := range value {
		if part.Kind == step.Literal {
			source.WriteString(part.Text)
			quoted = quoted != (strings.Count(strings.NewReplacer(`\\`, "", `\"`, "").Replace(part.Text), `"`)%2 == 1)
			continue
		}
		mark := standIn + strconv.Itoa(len(parts)) + standIn
		if parts = append(parts, part); !quoted {
			mark = `"` + standIn + mark + `"`
		}
		source.WriteString(mark)
	}
	if !json.Valid([]byte(source.String())) {
		t.refuse("JSON in which a variable is not one whole value")
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(source.String()))
	decoder.UseNumber()
	return t.jsonValue(decoder, parts, "")
}

// jsonValue reads the next value of valid JSON, keeping the order of its keys.
func (t *translator) jsonValue(decoder *json.Decoder, parts []step.Part, name string) code {
	token, _ := decoder.Token()
	switch token := token.(type) {
	case json.Delim:
		var entries []code
		for decoder.More() {
			if token == '[' {
				entries = append(entries, t.jsonValue(decoder, parts, name))
				continue
			}
			field, _ := decoder.Token()
			entries = append(entries, js("%v: %v", key(t.jsonString(field.(string), parts, "")), t.jsonValue(decoder, parts, field.(string))))
		}
		if _, _ = decoder.Token(); token == '[' {
			return js("[%v]", joined(", ", entries))
		}
		return map[bool]code{false: object(entries...), true: {"{}"}}[len(entries) == 0]
	case string:
		marked, isWhole := strings.CutPrefix(token, standIn+standIn)
		if !isWhole {
			return code{t.jsonString(token, parts, name)}
		}
		whole := t.jsonString(standIn+marked, parts, name)
		if len(whole) == 1 && whole[0].kind == variable {
			return js("%v.json(%v)", theVariables, constant(whole[0].name))
		}
		return js(map[bool]string{false: "%v", true: "JSON.parse(%v)"}[json.Valid([]byte(whole.String()))], whole)
	case json.Number:
		if !strings.ContainsAny(string(token), ".eE") && len(token) > 15 {
			t.refuse("the number %s, which JavaScript cannot hold exactly", token)
		}
		return code{number(plainText(string(token)))}
	case bool:
		return code{strconv.FormatBool(token)}
	}
	return code{"null"}
}

func (t *translator) jsonString(marked string, parts []step.Part, name string) text {
	var value step.Value
	for i, segment := range strings.Split(marked, standIn) {
		if index, err := strconv.Atoi(segment); i%2 == 1 && err == nil && index < len(parts) {
			value = append(value, parts[index])
		} else if segment != "" {
			value = append(value, step.Part{Text: segment})
		}
	}
	return t.text(value, name)
}
