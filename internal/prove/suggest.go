package prove

import (
	"maps"
	"slices"

	"sayso/internal/locate"
	"sayso/internal/step"
)

// checkToAdd finds a check that held in both unchanged runs and not in the faulty one, as soon after the fault as it can.
func checkToAdd(fault mutation, faulty, first, second *trial) *Check {
	for _, index := range slices.Sorted(maps.Keys(faulty.pages)) {
		if index < fault.index || first.pages[index] == nil || second.pages[index] == nil {
			continue
		}
		steady := map[string]bool{}
		for _, change := range locate.Changes(faulty.pages[index], second.pages[index]) {
			steady[change.Check.String()] = true
		}
		for _, change := range locate.Changes(faulty.pages[index], first.pages[index]) {
			if reading := change.Check.String(); steady[reading] {
				return &Check{first.steps[index].Position, reading}
			}
		}
	}
	if write := first.writes[fault.index]; fault.Kind == WriteFailed && write.Status != 0 {
		return &Check{fault.Position, step.Requested{Method: write.Method, URL: step.Text(pathOf(write.URL)), Status: write.Status}.String()}
	}
	return nil
}
