package cli

// headroom is never touched, so it takes no memory. It makes the collector wait until there is garbage worth its while.
var headroom []byte //nolint:unused // it works by being kept

func reserveHeadroom() { headroom = make([]byte, 16<<20) }
