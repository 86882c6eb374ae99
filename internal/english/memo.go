package english

// memo keeps what each span of a sentence meant in each slot. A span is read in few slots, so it has a short chain of entries.
type memo struct {
	tokens  int
	latest  []int32 // for each span, its last entry, counted from 1
	entries []memoEntry
}

type memoEntry struct {
	slot    *slot
	choices []choice
	earlier int32
}

func (m *memo) get(kind *slot, s span) (choices []choice, known bool) {
	if m.latest == nil {
		m.latest, m.entries = make([]int32, m.tokens*m.tokens), make([]memoEntry, 0, 4*m.tokens)
	}
	for at := *m.chain(s); at > 0; at = m.entries[at-1].earlier {
		if e := &m.entries[at-1]; e.slot == kind {
			return e.choices, true
		}
	}
	return nil, false
}

func (m *memo) put(kind *slot, s span, choices []choice) {
	m.entries = append(m.entries, memoEntry{kind, choices, *m.chain(s)})
	*m.chain(s) = int32(len(m.entries)) //nolint:gosec // within maxWork
}

func (m *memo) chain(s span) *int32 { return &m.latest[s.from*m.tokens+s.to-1] }
