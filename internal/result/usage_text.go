package result

import "fmt"

// String is "3 model calls, 1200 tokens, $0.0040". A cost that is not known in full is left out.
func (u Usage) String() string {
	calls := "calls"
	if u.Calls == 1 {
		calls = "call"
	}
	text := fmt.Sprintf("%d model %s, %d tokens", u.Calls, calls, u.InputTokens+u.OutputTokens)
	if u.Unpriced == 0 {
		text += fmt.Sprintf(", $%.4f", u.CostUSD)
	}
	return text
}
