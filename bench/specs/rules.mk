.PHONY: bench-specs
bench-specs: build ## Time sayso check on 500 and 5,000 files of all four formats
	@go run ./bench/specs $(SAYSO)
