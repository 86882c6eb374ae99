package policy

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
)

// Allowlist bounds the actions that the user did not write. Its zero value allows no address and no value.
type Allowlist struct {
	Origins []string     // URLs whose origins may be visited
	Values  []step.Value // what may be typed or chosen
	Harm    Harm         // the most that a click may do: as much as the user's own words ask for
}

// Command refuses all but opening, clicking, filling, selecting, waiting and submitting, and any value that
// was not approved. page is the address that a relative one counts from.
func (a Allowlist) Command(command step.Command, page string) error {
	switch c := command.(type) {
	case step.Open:
		if address := c.URL.String(); OfWords(address) == Destroys {
			return fmt.Errorf("the address %s is destructive", address)
		}
		return a.Address(c.URL.String(), page)
	case step.Fill:
		return a.value(c.Value)
	case step.Select:
		if OfWords(c.Option.Name.String()) > Harmless {
			return fmt.Errorf("the option %q is destructive", c.Option.Name)
		}
		return a.value(c.Option.Name)
	case step.Press:
		if slices.Equal(c.Keys, []string{"Enter"}) && c.Target != nil { // how a field with no button is submitted
			return nil
		}
	case step.Click, step.Tick, step.Submit, step.Pause:
		return nil
	}
	return errors.New("only open, click, fill, select, wait and submit are allowed")
}

func (a Allowlist) value(value step.Value) error {
	if slices.ContainsFunc(a.Values, func(approved step.Value) bool { return slices.Equal(approved, value) }) {
		return nil
	}
	return fmt.Errorf("%q is not approved data", value)
}

// Click refuses a click that would be destructive or lead to another origin.
func (a Allowlist) Click(n *element.Node) error {
	if risk := OfElement(n); risk.Harm > a.Harm {
		return fmt.Errorf("it is destructive: it %s", risk.Sign)
	}
	for _, control := range reached(n) {
		leads := control.Closest(func(at *element.Node) bool {
			return at.Tag == "a" || at.Tag == "form" && control.Role == "button"
		})
		if leads == nil || strings.HasPrefix(strings.ToLower(leads.Href), "javascript:") {
			continue
		}
		if err := a.Address(leads.Href, n.Tree.URL); err != nil {
			return err
		}
	}
	return a.Type(n)
}

// Type refuses input to an element of a page or frame on another origin.
func (a Allowlist) Type(n *element.Node) error {
	for around := range n.Ancestors() {
		if around.Tag == "iframe" && around.Href != "" && !strings.HasPrefix(around.Href, "about:") {
			if err := a.Address(around.Href, n.Tree.URL); err != nil {
				return err
			}
		}
	}
	return a.Address(n.Tree.URL, "")
}

// Enter refuses the Enter key in a field when the button that it stands for would be refused.
func (a Allowlist) Enter(field *element.Node) error {
	if around := field.Closest(func(at *element.Node) bool { return at.Tag == "form" || isDialog(at) }); around != nil {
		if button := around.Find(func(at *element.Node) bool { return at.Role == "button" && at.Type != "button" }); button != nil {
			return a.Click(button)
		}
		if risk := worst(ofChoices(around), ofText("confirms", question(around)), ofMarkup("submits to", around.Href)); risk.Harm > a.Harm {
			return fmt.Errorf("it is destructive: it %s", risk.Sign)
		}
		if err := a.Address(around.Href, field.Tree.URL); err != nil {
			return err
		}
	}
	return a.Type(field)
}

// Address refuses a URL outside the allowed origins. A relative one counts from page.
func (a Allowlist) Address(address, page string) error {
	from, err := url.Parse(page)
	if err != nil {
		return err
	}
	// A browser reads a backslash as a slash, and drops tabs, line breaks and the space around an address.
	to, err := from.Parse(strings.NewReplacer(`\`, "/", "\t", "", "\n", "", "\r", "").Replace(strings.TrimSpace(address)))
	if err != nil || strings.HasPrefix(strings.TrimSpace(strings.ReplaceAll(address, `\`, "/")), "///") {
		return fmt.Errorf("%q is not an address that can be checked", address)
	}
	for _, allowed := range a.Origins {
		if parsed, err := url.Parse(allowed); err == nil && parsed.Host != "" && origin(parsed) == origin(to) {
			return nil
		}
	}
	return fmt.Errorf("%s is outside the configured origins", to.Redacted())
}

func origin(address *url.URL) string {
	usual := map[string]string{"http": "80", "https": "443"}[address.Scheme]
	return address.Scheme + "://" + strings.ToLower(address.Hostname()) + ":" + cmp.Or(address.Port(), usual)
}
