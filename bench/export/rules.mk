EXPORT_CACHE ?= $(or $(SUITE_CACHE),$(HOME)/.cache/sayso-suites)/export

.PHONY: bench-export bench-export-speed

bench-export: build | $(EXPORT_CACHE)/node_modules ## Export the suites in each style, then compile, lint and run the code
	@go run ./bench/export -sayso $(SAYSO) -shared $(SHARED) -work $(EXPORT_CACHE) $(ONLY)

bench-export-speed: ## Time writing 500 and 5,000 tests
	@go test -run '^$$' -bench Write -benchtime 3x ./internal/export

$(EXPORT_CACHE)/node_modules:
	npm install --silent --prefix $(@D) @playwright/test@1.66.1 playwright-bdd@9 typescript@5 @types/node@20 eslint eslint-plugin-playwright typescript-eslint
