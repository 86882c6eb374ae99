package locate

// ParsedName is a control's name, taken apart once so that it can be compared with many others.
type ParsedName struct{ phrasing phrasing }

// ParseName takes a name apart.
func ParseName(name string) ParsedName { return ParsedName{parsePhrasing(name)} }

// Likeness is how much of their meaning two names share, from 0 to 1.
func (n ParsedName) Likeness(other ParsedName) float64 { return n.phrasing.likeness(other.phrasing) }
