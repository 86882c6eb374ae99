package project

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"sayso/internal/recording"
	"sayso/internal/report"
)

// ReviewOptions say which proposals or recordings a review is about, and how it answers.
type ReviewOptions struct {
	Chosen []string // ids of proposals, specs or folders; none means all
	DryRun bool
	JSON   bool
}

// ListProposals prints the proposals that wait: one line each, or as diffs with their evidence.
func (p *Project) ListProposals(options ReviewOptions, diffs bool) error {
	proposals, err := p.chosenProposals(options.Chosen)
	switch {
	case err != nil:
		return err
	case options.JSON:
		return p.printReviewJSON("proposals", proposals)
	case len(proposals) == 0:
		fmt.Fprintln(p.Out, "No proposal waits for review.")
		return nil
	}
	for _, proposal := range proposals {
		if p.say("%s", headline(proposal)); diffs {
			p.printDiff(proposal)
		}
	}
	if !diffs {
		fmt.Fprintln(p.Out, "\n`sayso review show` prints the changes and their evidence.")
	}
	fmt.Fprintln(p.Out, "`sayso review accept` and `sayso review reject` take ids, specs or --all.")
	return nil
}

// DecideProposals accepts or rejects proposals. It fails if any is refused.
func (p *Project) DecideProposals(options ReviewOptions, accept bool) error {
	proposals, err := p.chosenProposals(options.Chosen)
	if err != nil {
		return err
	}
	ids := make([]string, len(proposals))
	for i, proposal := range proposals {
		ids[i] = proposal.ID
	}
	outcomes, err := recording.Decide(p.recordingHome(), ids, accept, options.DryRun)
	switch {
	case err != nil:
		return err
	case options.JSON:
		err = p.printReviewJSON("proposals", append([]recording.Outcome{}, outcomes...))
	case len(outcomes) == 0:
		fmt.Fprintln(p.Out, "No proposal waits for review.")
	default:
		p.printOutcomes(outcomes)
		p.noteDryRun(options)
	}
	if slices.ContainsFunc(outcomes, func(o recording.Outcome) bool { return o.Done == recording.Refused }) {
		return ErrFailed
	}
	return err
}

// AskAboutProposals shows each proposal in turn, and does with it what the answer says.
func (p *Project) AskAboutProposals(options ReviewOptions, in io.Reader) error {
	proposals, err := p.chosenProposals(options.Chosen)
	if err != nil || len(proposals) == 0 {
		return p.ListProposals(options, true)
	}
	var refused error
	answers := bufio.NewScanner(in)
	for _, proposal := range proposals {
		current, err := p.chosenProposals([]string{proposal.ID})
		if err != nil {
			continue // settled together with an earlier one
		}
		p.say("%s", headline(current[0]))
		p.printDiff(current[0])
		fmt.Fprint(p.Out, "(a)ccept, (r)eject, (s)kip or (q)uit? ")
		if !answers.Scan() || strings.HasPrefix(answers.Text(), "q") {
			break
		}
		if answer := strings.TrimSpace(answers.Text()); slices.Contains([]string{"a", "accept", "r", "reject"}, answer) {
			options.Chosen = []string{proposal.ID}
			refused = errors.Join(refused, p.DecideProposals(options, answer[0] == 'a'))
		}
	}
	return refused
}

// PruneRecordings lists the stale entries of lock files, and removes them unless it is a dry run.
func (p *Project) PruneRecordings(options ReviewOptions, days int) error {
	stale, err := recording.Prune(p.reviewPaths(options), recording.Staleness{Days: days, Steps: p.stepsByTest}, options.DryRun)
	if options.JSON {
		return errors.Join(err, p.printReviewJSON("stale", stale))
	}
	plans := 0
	for _, each := range stale {
		p.say("%s: %s: %s (accepted %s; %s)", each.File, each.Test, each.Step, each.Accepted, each.Why)
		if each.HasPlan {
			plans++
		}
	}
	switch {
	case len(stale) == 0 && err == nil:
		fmt.Fprintln(p.Out, "No entry is stale.")
	case len(stale) > 0 && options.DryRun:
		fmt.Fprintf(p.Out, "\nStale entries: %d, with plans: %d. `sayso review prune` removes them.\n", len(stale), plans)
	case len(stale) > 0:
		fmt.Fprintf(p.Out, "\nRemoved entries: %d, with plans: %d. The next passing run records their elements again.\n", len(stale), plans)
	}
	return err
}

// ClearRecordings removes lock files, and the proposals for their specs.
func (p *Project) ClearRecordings(options ReviewOptions) error {
	removed, err := recording.Clear(p.recordingHome(), p.reviewPaths(options), options.DryRun)
	if options.JSON {
		return errors.Join(err, p.printReviewJSON("removed", removed))
	}
	for _, path := range removed {
		p.say("removed %s", path)
	}
	if len(removed) == 0 && err == nil {
		fmt.Fprintln(p.Out, "There is no recording.")
	}
	p.noteDryRun(options)
	return err
}

func (p *Project) recordingHome() recording.Home {
	return recording.Home{Root: p.Config.Root, Output: p.output, Config: p.Config.Path}
}

func (p *Project) reviewPaths(options ReviewOptions) []string {
	if len(options.Chosen) == 0 {
		return []string{p.Config.Root}
	}
	return options.Chosen
}

func (p *Project) stepsByTest(spec string) map[string][]string {
	suite, err := p.Select(Selection{Paths: []string{spec}})
	if err != nil {
		return nil
	}
	steps := map[string][]string{}
	for _, job := range suite.Jobs {
		steps[job.Title] = append(steps[job.Title], job.StepTexts()...)
	}
	return steps
}

func (p *Project) chosenProposals(chosen []string) ([]recording.Proposal, error) {
	waiting, err := recording.Waiting(p.recordingHome())
	if err != nil || len(chosen) == 0 {
		return waiting, err
	}
	names := func(name string, proposal recording.Proposal) bool {
		return proposal.ID == name || proposal.Under(name)
	}
	for _, name := range chosen {
		if !slices.ContainsFunc(waiting, func(proposal recording.Proposal) bool { return names(name, proposal) }) {
			return nil, fmt.Errorf("no proposal has the id or spec %q; `sayso review` lists them", name)
		}
	}
	return slices.DeleteFunc(waiting, func(proposal recording.Proposal) bool {
		return !slices.ContainsFunc(chosen, func(name string) bool { return names(name, proposal) })
	}), nil
}

func headline(proposal recording.Proposal) string {
	place := fmt.Sprintf("%s  %s", proposal.ID, proposal.Position)
	if proposal.Test.Target != "" {
		place += " on " + proposal.Test.Target
	}
	if heal := proposal.Heal; heal != nil {
		return fmt.Sprintf("%s  %q → %q (confidence %.2f)", place, heal.Before, heal.After, heal.Confidence)
	}
	return fmt.Sprintf("%s  a plan for %q (confidence %.2f)", place, proposal.Step, proposal.Plan.Confidence)
}

func (p *Project) printDiff(proposal recording.Proposal) {
	for _, line := range proposal.Diff {
		p.say("  %s", line)
	}
	var evidence []string
	if proposal.Heal != nil {
		evidence = proposal.Heal.Evidence
	} else {
		evidence = proposal.Plan.Evidence
	}
	p.say("  test      %s (%s)", proposal.Test.Title, proposal.Test.File)
	if len(evidence) > 0 {
		p.say("  evidence  %s", strings.Join(evidence, ", "))
	}
	fmt.Fprintln(p.Out)
}

func (p *Project) printOutcomes(outcomes []recording.Outcome) {
	for _, outcome := range outcomes {
		if p.say("%-9s  %s", outcome.Done, headline(outcome.Proposal)); outcome.Refusal != "" {
			p.say("%-9s  %s", "", outcome.Refusal)
		}
	}
}

func (p *Project) noteDryRun(options ReviewOptions) {
	if options.DryRun {
		fmt.Fprintln(p.Out, "This was a dry run: nothing was changed.")
	}
}

// say prints one line that holds text from a page, a spec or a model.
func (p *Project) say(format string, args ...any) {
	fmt.Fprintln(p.Out, report.Harmless(p.Config.Secrets.String(fmt.Sprintf(format, args...))))
}

func (p *Project) printReviewJSON(key string, list any) error {
	encoder := json.NewEncoder(p.Out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(map[string]any{"version": recording.Version, key: list})
}
