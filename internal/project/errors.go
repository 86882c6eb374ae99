// Package project opens a project and composes its commands from the packages below it.
package project

import "errors"

// ErrFailed ends a command that did its work and has already shown what failed.
var ErrFailed = errors.New("a test failed")

// MissingError says that the browser, or something else that a command needs, is not there.
type MissingError struct{ Cause error }

func (e *MissingError) Error() string { return e.Cause.Error() }

func (e *MissingError) Unwrap() error { return e.Cause }
