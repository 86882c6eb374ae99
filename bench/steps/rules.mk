.PHONY: bench-steps bench-grammar

bench-steps: ## Print how held-back public sentences are read: SKIP=0, 300 or 600 picks the sample
	@go run ./bench/steps -data $(SHARED)/data/steps/steps.tsv -held-back -sample 300 -skip $(or $(SKIP),0)

bench-grammar: ## Time the grammar on its test sentences
	@go test ./internal/english -run '^$$' -bench Read
