package execute

import (
	"context"

	"sayso/internal/locate"
	"sayso/internal/step"
)

// askAboutRename is asked about a heal that the score cannot decide, and leaves it undecided.
func (s *Session) askAboutRename(_ context.Context, _ view, _ *step.Target, found locate.Relocation) locate.Relocation {
	return found
}
