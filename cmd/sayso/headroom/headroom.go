// Package headroom makes the garbage collector wait until there is garbage worth its while. It imports nothing,
// so it starts before the libraries, whose own start would otherwise take two collections.
package headroom

// Reserve is never touched, so it takes no memory.
var Reserve []byte

func init() { Reserve = make([]byte, 16<<20) }
