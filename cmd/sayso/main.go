// Sayso runs browser and API tests that are written in plain English.
package main

import (
	"os"

	_ "sayso/cmd/sayso/headroom"
	"sayso/internal/cli"
	"sayso/internal/model"
	"sayso/internal/model/providers"
)

func main() {
	model.Connect = providers.Connect
	os.Exit(cli.Main())
}
