package project

import (
	"cmp"
	"context"
	"sync"

	"sayso/internal/prove"
	"sayso/internal/report"
)

// Prove reruns the selected tests with faults, and says what they did not notice.
// It returns ErrFailed if a test noticed nothing, or does not pass as it is.
func (p *Project) Prove(ctx context.Context, selection Selection, jsonPath string) error {
	suite, err := p.Select(selection)
	if err != nil {
		return err
	}
	if err := p.meetNeeds(ctx, suite.Jobs); err != nil {
		return err
	}
	runner, err := p.Runner(ctx)
	if err != nil {
		return err
	}
	var printing sync.Mutex
	proofs, err := prove.Prover{Runner: runner}.All(ctx, suite.Jobs, func(proof *prove.Proof) {
		printing.Lock()
		defer printing.Unlock()
		for _, line := range proof.Lines() {
			p.say("%s", line)
		}
	})
	if err != nil {
		return &MissingError{err}
	}
	outcome := prove.Report{Version: prove.Version, Tests: proofs}
	p.say("%s", outcome.Summary())
	if jsonPath != "" {
		err = report.WriteAsJSON(jsonPath, outcome)
	}
	if outcome.Count(prove.Vacuous)+outcome.Count(prove.Failing) > 0 {
		return cmp.Or(err, ErrFailed)
	}
	return err
}
