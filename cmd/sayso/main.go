// Sayso runs browser and API tests that are written in plain English.
package main

import (
	"os"

	"sayso/internal/cli"
)

func main() { os.Exit(cli.Main()) }
