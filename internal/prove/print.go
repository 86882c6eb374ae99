package prove

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Lines words a proof for the terminal: the verdict, then each weakness by its line.
func (p *Proof) Lines() []string {
	summary := p.Reason
	if p.Verdict == Proved {
		summary = fmt.Sprintf("of %d faults, its checks noticed %d and it missed %d", len(p.Faults), p.Count(Noticed), p.Count(Missed))
	}
	title := p.Title
	if p.Target != "" {
		title += " [" + p.Target + "]"
	}
	type note struct {
		line int
		text string
	}
	var notes []note
	for _, check := range p.AlreadyTrue {
		notes = append(notes, note{check.Line, fmt.Sprintf("  %s: already true before the last action: %s", check.Position, check.Reading)})
	}
	for _, fault := range p.Faults {
		if fault.Outcome != Missed {
			continue
		}
		notes = append(notes, note{fault.Line, fmt.Sprintf("  %s: not noticed: %s", fault.Position, fault.What)})
		advice := "    Nothing that the page shows depends on it. Check its effect where it can be seen, or take it out."
		if fault.Add != nil {
			advice = fmt.Sprintf("    Add after line %d: %s", fault.Add.Line, fault.Add.Reading)
		}
		notes = append(notes, note{fault.Line, advice})
	}
	slices.SortStableFunc(notes, func(a, b note) int { return cmp.Compare(a.line, b.line) })
	lines := []string{fmt.Sprintf("%-12s %s:%d %s: %s", p.Verdict.words(), p.File, p.Line, title, summary)}
	for _, note := range notes {
		lines = append(lines, note.text)
	}
	return lines
}

func (v Verdict) words() string { return strings.ReplaceAll(string(v), "-", " ") }

// Count is how many tests have this verdict.
func (r Report) Count(verdict Verdict) (count int) {
	for _, proof := range r.Tests {
		if proof.Verdict == verdict {
			count++
		}
	}
	return count
}

// Summary counts the verdicts.
func (r Report) Summary() string {
	var parts []string
	for _, verdict := range []Verdict{Vacuous, Failing, CannotProve, Proved, Skipped} {
		if count := r.Count(verdict); count > 0 {
			parts = append(parts, fmt.Sprintf("%s: %d", verdict.words(), count))
		}
	}
	return fmt.Sprintf("Tests: %d (%s).", len(r.Tests), strings.Join(parts, ", "))
}
