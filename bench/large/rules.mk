.PHONY: bench-large

# Single steps on pages of 5,000 and 50,000 elements, beside Playwright's getByRole.
bench-large: browser examples/taskflow/playwright/node_modules
	go run ./bench/large $(SAYSO) examples/taskflow/playwright
