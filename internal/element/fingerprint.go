package element

import "slices"

// Fingerprint is what a recording keeps of an element, to know it again under another name.
// It holds nothing that varies between runs of one page: no pixels, hosts or generated names.
type Fingerprint struct {
	Name     string `json:"name,omitempty"     yaml:"name,omitempty"`
	Role     string `json:"role,omitempty"     yaml:"role,omitempty"`
	Type     string `json:"type,omitempty"     yaml:"type,omitempty"` // of an input; "submit" for whatever submits a form
	ID       string `json:"id,omitempty"       yaml:"id,omitempty"`
	TestID   string `json:"testId,omitempty"   yaml:"testId,omitempty"`
	Field    string `json:"field,omitempty"    yaml:"field,omitempty"` // the name attribute, with the value of a choice
	Href     string `json:"href,omitempty"     yaml:"href,omitempty"`
	Controls string `json:"controls,omitempty" yaml:"controls,omitempty"`
	Class    string `json:"class,omitempty"    yaml:"class,omitempty"`
	Hint     string `json:"hint,omitempty"     yaml:"hint,omitempty"` // a placeholder, tooltip or icon that is not its name
	Risk     string `json:"risk,omitempty"     yaml:"risk,omitempty"` // what harm using it may do

	Area   string `json:"area,omitempty"   yaml:"area,omitempty"`   // "header", "footer" or "dialog"
	Within string `json:"within,omitempty" yaml:"within,omitempty"` // the title of its section or dialog
	Row    string `json:"row,omitempty"    yaml:"row,omitempty"`    // the first text of its row
	Under  string `json:"under,omitempty"  yaml:"under,omitempty"`  // the nearest id above it
	Path   string `json:"path"             yaml:"path"`             // its ancestors' tags and its own: "main/form/div[2]/input"

	Holds []string `json:"holds,omitempty" yaml:"holds,omitempty,flow"` // its first options, or the controls in a container
	// Before and After are its neighbours, nearest first: each a name, then " #" and an id if it has one.
	Before []string `json:"before,omitempty" yaml:"before,omitempty,flow"`
	After  []string `json:"after,omitempty"  yaml:"after,omitempty,flow"`
	Alike  []string `json:"alike,omitempty" yaml:"alike,omitempty,flow"` // others on the page that could be taken for it
	Twins  []string `json:"twins,omitempty" yaml:"twins,omitempty,flow"` // where others of its name were: "link in the footer"
}

// Map returns a copy in which every text that came from the page has passed through change.
func (f Fingerprint) Map(change func(string) string) Fingerprint {
	for _, text := range []*string{
		&f.Name, &f.ID, &f.TestID, &f.Field, &f.Href, &f.Controls, &f.Class, &f.Hint, &f.Within, &f.Row, &f.Under,
	} {
		*text = change(*text)
	}
	for _, list := range []*[]string{&f.Holds, &f.Before, &f.After, &f.Alike, &f.Twins} {
		*list = slices.Clone(*list)
		for i, text := range *list {
			(*list)[i] = change(text)
		}
	}
	return f
}

// MaxFingerprintText is how many characters of a text a recording keeps.
const MaxFingerprintText = 100
