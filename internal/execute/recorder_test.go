package execute

import (
	"testing"

	"sayso/internal/result"
)

func TestOnlyTheMomentsBeforeASecretWasVeiledAreCut(t *testing.T) {
	r := recorder{
		began:    5,
		veiledAt: map[string]result.Millis{"known": 1, "late-token": 290, "en": 390, "731": 590},
		texts: []shownText{
			{100, "known"}, {200, "Your LATE- token"}, {300, "late-token"}, {400, "Open, then 17310"}, {500, "none"}, {600, "PIN731"}, {700, "never-veiled"},
		},
	}
	exposed := r.exposure([]string{"known", "late-token", "en", "731", "never-veiled"})
	for at, want := range map[result.Millis]bool{50: false, 150: true, 280: true, 300: false, 350: false, 550: true, 600: false, 650: true, 900: true} {
		if exposed(at) != want {
			t.Errorf("at %v, exposed is %v", at, !want)
		}
	}
}
