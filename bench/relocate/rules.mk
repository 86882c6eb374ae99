.PHONY: bench-relocate
bench-relocate: ## Score element relocation on the Similo benchmark
	@go run ./bench/relocate $(SHARED)/data/relocate/similo.jsonl.gz
