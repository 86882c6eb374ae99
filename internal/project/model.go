package project

import (
	"context"

	"sayso/internal/execute"
	"sayso/internal/model"
	"sayso/internal/plan"
	"sayso/internal/recording"
	"sayso/internal/run"
	"sayso/internal/step"
)

// UseModel lets the runners made from now on ask the project's model, under a fresh budget.
// A model that is set up wrongly fails only the steps that need it.
func (p *Project) UseModel() {
	p.planning.Model, p.planning.Broken = model.Open(p.Config)
}

// planHook gives each attempt the model, and lets an unread step run if the model or an accepted plan can read it.
func (p *Project) planHook() run.Hook {
	planning, recordings := p.planning, recording.NewStore(p.recordingHome(), recording.ReadOnly)
	planning.Bounds = p.Config.Model
	return run.Hook{
		Before: func(_ run.Job, options *execute.Options) error {
			if options.Planning = planning; planning.Model != nil {
				options.Model = planning.Model.ForTest()
			}
			return nil
		},
		Reads: func(job run.Job, unread step.Step) bool {
			tape, _ := recordings.Tape(job.TestID, p.Config.Secrets) // a run reports a lock file that it cannot read
			return plan.Rewritable(unread) && (planning.Model != nil || planning.Broken != nil || tape.Step(unread).Plan() != nil)
		},
	}
}

func (p *Project) examineModel(ctx context.Context) (string, error) {
	client, err := model.Open(p.Config)
	if client == nil {
		return "none; only goals and vague claims need one", err
	}
	return client.Profile.String() + " answers", client.Ping(ctx)
}
