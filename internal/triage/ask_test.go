package triage

import (
	"testing"

	"sayso/internal/config"
	"sayso/internal/model"
)

func TestTheModelSeesPageObjectsAndOnlyWhatIsLeft(t *testing.T) {
	s := newShop(t)
	s.write("e2e/shop.spec.ts", "import { Cart } from '../pages/cart';\n")
	s.write("pages/cart.ts", "export class Cart { password = 'in-source'; }\n")
	s.write("script.json", `{"version": 1, "replies": [{"when": "export class Cart", "unless": "in-source", "reply":
		{"category": "BROKEN_LOCATOR", "confidence": 1, "summary": "reworded", "evidence": [], "next": "rename it", "element": "Let's roll"}}]}`)
	t.Setenv("AI_PROVIDER", "mock")
	t.Setenv("AI_SCRIPT", "script.json")
	cfg, err := config.Load(config.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	if s.opts.Model, err = model.Open(cfg); err != nil {
		t.Fatal(err)
	}
	outcome := s.triage(wrongTotal, test{error: button("Onboard"), aria: "- button \"Delete all\"\n- button \"Let's roll\""}, test{error: expecting("getByText('Paid')")})
	settled, asked, overruled := outcome.Failures[0], outcome.Failures[1], outcome.Failures[2]
	if outcome.Usage.Calls != 2 || settled.Model != "" || overruled.Category != RealBug {
		t.Errorf("%d calls gave %+v and %+v; %q", outcome.Usage.Calls, settled.Verdict, overruled.Verdict, outcome.Notes)
	}
	if asked.Category != BrokenLocator || asked.Confidence != likely || asked.After != `getByRole('button', { name: 'Let\'s roll' })` {
		t.Errorf("got %+v", asked.Verdict)
	}
}
