.PHONY: bench-report bench-evidence

bench-report: ## Time the HTML report on 100, 5,000 and 50,000 tests
	go test ./internal/report -run '^$$' -bench HTML -benchtime 3x -benchmem

bench-evidence: build | $(PLAYWRIGHT_MODULES) ## Time default evidence and traces, beside Playwright's traces (APP=todomvc)
	@go run ./bench/report -sayso $(SAYSO) -suite $(SHARED)/suites/real -modules $(PLAYWRIGHT_MODULES) -app $(or $(APP),todomvc)
