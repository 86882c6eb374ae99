package model

import (
	_ "embed"
	"regexp"
	"strconv"
	"strings"

	"sayso/internal/config"
)

//go:generate sh -c "go tool esbuild prices/generate.ts --log-level=warning | node --input-type=module > prices/table.tsv"
//go:embed prices/table.tsv
var priceTable string

// listPrice is what the maker asks for a model, or nil when that is not known.
func listPrice(provider, model string) *config.ModelPrice {
	if provider == Azure {
		provider = OpenAI
	}
	for line := range strings.Lines(priceTable) {
		fields := strings.Fields(line) // provider, input, output, pattern
		if fields[0] != provider {
			continue
		}
		if matched, _ := regexp.MatchString(fields[3], strings.ToLower(model)); matched {
			input, _ := strconv.ParseFloat(fields[1], 64)
			output, _ := strconv.ParseFloat(fields[2], 64)
			return &config.ModelPrice{Input: input, Output: output}
		}
	}
	return nil
}
