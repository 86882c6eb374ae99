# Whole runs, as a user starts them. Linux only, as memory is read from /proc.
.PHONY: bench-start bench-scale bench-login bench-floor bench-flakes

RUNS = go run ./bench/runs -suite $(SHARED)/suites/real
TWIN := examples/taskflow/playwright

$(TWIN)/node_modules:
	npm install --prefix $(TWIN) --no-audit --no-fund --no-package-lock

# One TaskFlow test, against its twin in Playwright Test.
bench-start: browser $(TWIN)/node_modules
	$(RUNS) start

# 200 and 2,000 tests in one run, and 200 in Playwright Test.
bench-scale: browser $(TWIN)/node_modules
	$(RUNS) scale

# Twenty Gitea tests that each log in, against twenty that share one login.
bench-login: browser
	$(RUNS) login

# The pages of the real apps' specs in a bare browser.
bench-floor: browser
	$(RUNS) floor

# A thousand runs of the real apps' tests, and a thousand with both cores busy.
bench-flakes: browser
	$(RUNS) flakes
	$(RUNS) -busy 2 flakes
