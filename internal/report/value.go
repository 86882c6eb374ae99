package report

// WriteAsJSON writes any value as WriteJSON writes a run.
func WriteAsJSON(path string, value any) error { return writeJSON(path, value, "  ") }
