API_CACHE ?= $(or $(SUITE_CACHE),$(HOME)/.cache/sayso-suites)
API_PLAYWRIGHT := $(API_CACHE)/score-playwright/node_modules/.bin/playwright
HURL ?= $(API_CACHE)/hurl/bin/hurl
API_DESCRIPTIONS := $(API_CACHE)/api-descriptions/node_modules
API_BENCH = go run ./bench/api -sayso $(SAYSO)

.PHONY: bench-api bench-api-import bench-api-gitea

bench-api: build | $(API_PLAYWRIGHT) $(HURL) ## Time chained API tests beside Playwright Test and Hurl
	@$(API_BENCH) -playwright $(API_PLAYWRIGHT) -hurl $(HURL) $(FLAGS) speed

bench-api-import: build | $(API_DESCRIPTIONS) ## Import and check ReadMe's example descriptions and GitHub's
	@$(API_BENCH) import $(API_DESCRIPTIONS)

bench-api-gitea: build ## Run the read-only tests imported from a real Gitea
	@$(API_BENCH) gitea $(SHARED)/suites/real/serve

$(API_PLAYWRIGHT):
	npm install --silent --prefix $(API_CACHE)/score-playwright @playwright/test@1.66.1

# On Debian this needs libcurl4-openssl-dev, libssl-dev, libxml2-dev, libclang-dev and pkg-config.
$(API_CACHE)/hurl/bin/hurl:
	cargo install hurl --version 8.0.1 --locked --root $(API_CACHE)/hurl

$(API_DESCRIPTIONS):
	npm install --silent --prefix $(@D) @readme/oas-examples@8.2.2 @octokit/openapi@24.0.0
