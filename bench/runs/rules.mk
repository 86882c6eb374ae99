# Whole runs, as a user starts them. Linux only, as memory is read from /proc.
.PHONY: bench-start bench-scale bench-login

TWIN := examples/taskflow/playwright

$(TWIN)/node_modules:
	npm install --prefix $(TWIN) --no-audit --no-fund --no-package-lock

# One TaskFlow test, against its twin in Playwright Test.
bench-start: browser $(TWIN)/node_modules
	go run ./bench/runs start

# 200 and 2,000 tests in one run, and 200 in Playwright Test.
bench-scale: browser $(TWIN)/node_modules
	go run ./bench/runs scale

# Twenty Gitea tests that each log in, against twenty that share one login.
bench-login: browser
	go run ./bench/runs login $(SHARED)/suites/real/serve
