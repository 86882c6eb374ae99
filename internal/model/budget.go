package model

import (
	"cmp"
	"fmt"
	"sync"

	"sayso/internal/config"
	"sayso/internal/result"
)

// budget counts what a test or a run has used. A call's size is known only afterwards,
// so the calls under way may pass a limit of tokens or dollars, and the next is refused.
type budget struct {
	scope string
	limit config.ModelBudget

	mu   sync.Mutex
	used config.ModelBudget
}

func newBudget(scope string, limit config.ModelBudget, defaultCalls int) *budget {
	limit.Calls = cmp.Or(limit.Calls, defaultCalls)
	return &budget{scope: scope, limit: limit}
}

func (b *budget) take() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	var spent string
	switch {
	case b.used.Calls >= b.limit.Calls:
		spent = fmt.Sprint(b.limit.Calls, " calls")
	case b.limit.Tokens > 0 && b.used.Tokens >= b.limit.Tokens:
		spent = fmt.Sprint(b.limit.Tokens, " tokens")
	case b.limit.USD > 0 && b.used.USD >= b.limit.USD:
		spent = fmt.Sprintf("$%g", b.limit.USD)
	default:
		b.used.Calls++
		return nil
	}
	return fmt.Errorf("the %s's budget of %s is spent (model.%[1]sBudget in sayso.yaml)", b.scope, spent)
}

func (b *budget) spend(call result.ModelCall) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.used.Tokens += call.InputTokens + call.OutputTokens
	if call.CostUSD != nil {
		b.used.USD += *call.CostUSD
	}
}
