package spec

import "sayso/internal/step"

// apiHeader is what the directives of an API spec say.
type apiHeader struct{}

// read takes the directive "@name rest", if it is one of an API spec's.
func (h *apiHeader) read(_, _ string, _ step.Position) (handled bool, err error) { return false, nil }

// over lays a test's directives over its file's.
func (h apiHeader) over(apiHeader) apiHeader { return h }

// source reports whether the steps may come from an OpenAPI document.
func (h apiHeader) source() bool { return false }

// finishAPI completes a test whose includes are written out.
func (r *reader) finishAPI(_ header, test Test) ([]Test, error) { return []Test{test}, nil }

// openAPIFile reads a file that the user named, if it is an OpenAPI document.
func (r *reader) openAPIFile(_, _ string) (tests []Test, ok bool, err error) { return nil, false, nil }
