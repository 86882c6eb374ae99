.PHONY: bench-prove

FRESH = $(CURDIR)/bench/prove/fresh.sh $(abspath $(SHARED))/suites/real/serve

# Ten vacuous tests, which must all be flagged, then the sound tests of three real apps, which must not be.
bench-prove: browser
	cd examples/taskflow && ! $(SAYSO) prove $(CURDIR)/bench/prove/vacuous.txt --base-url http://127.0.0.1:4780
	for app in todomvc django gitea; do $(FRESH) $$app 8472 "" $(SAYSO) prove $(SHARED)/suites/real/$$app/specs; done
