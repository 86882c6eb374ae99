//go:build !linux

package cdp

// takeTurns is a hint that only Linux's scheduler takes.
func takeTurns() (restore func()) { return func() {} }
