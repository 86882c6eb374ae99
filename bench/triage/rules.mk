TRIAGE_CACHE ?= $(or $(SUITE_CACHE),$(HOME)/.cache/sayso-suites)
PLAYWRIGHT_MODULES ?= $(TRIAGE_CACHE)/score-playwright/node_modules
GITHUB_DESCRIPTION := $(TRIAGE_CACHE)/github-openapi/node_modules/@octokit/openapi/generated/api.github.com.json
TRIAGE_BENCH = go run ./bench/triage -sayso $(SAYSO) -shared $(SHARED) -modules $(PLAYWRIGHT_MODULES)

.PHONY: bench-triage bench-triage-reports bench-triage-speed bench-triage-github

bench-triage: build | $(PLAYWRIGHT_MODULES) ## Score triage on failures whose cause was injected
	@$(TRIAGE_BENCH) accuracy $(ONLY)

bench-triage-reports: build ## Triage the public Playwright reports, and check their counts
	@$(TRIAGE_BENCH) reports

bench-triage-speed: build ## Time triage on 10,000 and 100,000 results
	@$(TRIAGE_BENCH) speed

bench-triage-github: | $(PLAYWRIGHT_MODULES) $(GITHUB_DESCRIPTION) ## Run the GitHub tests against GitHub's OpenAPI description
	PLAYWRIGHT_MODULES=$(PLAYWRIGHT_MODULES) GITHUB_OPENAPI=$(GITHUB_DESCRIPTION) \
		go test -count=1 -p=1 -run 'Triage|Issue|PullRequest' ./internal/github ./internal/triage ./e2e

$(PLAYWRIGHT_MODULES):
	npm install --silent --prefix $(@D) @playwright/test@1.66.1

$(GITHUB_DESCRIPTION):
	npm install --silent --prefix $(TRIAGE_CACHE)/github-openapi @octokit/openapi@23.0.2
