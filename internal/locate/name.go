package locate

// Name is a control's name, taken apart once so that it can be compared with many others.
type Name struct{ phrasing phrasing }

// ParseName takes a name apart.
func ParseName(name string) Name { return Name{parsePhrasing(name)} }

// Likeness is how much of their meaning two names share, from 0 to 1.
func (n Name) Likeness(other Name) float64 { return n.phrasing.likeness(other.phrasing) }
