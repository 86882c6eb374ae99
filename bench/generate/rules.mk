.PHONY: bench-generate

# Writes tests for four apps into bench/generate/APP/tests, then runs them on a fresh instance. TaskFlow's must catch two bugs.
bench-generate: browser
	rm -rf bench/generate/*/tests
	cd bench/generate/taskflow && $(SAYSO) generate && $(SAYSO) replay
	cd bench/generate/taskflow && ! QA_MODE=logic-bug $(SAYSO) replay && ! QA_MODE=auth-break $(SAYSO) replay
	cd bench/generate/todomvc && $(FRESH) todomvc 8472 "" $(SAYSO) generate --count 5 && $(FRESH) todomvc 8472 "" $(SAYSO) replay
	cd bench/generate/django && $(FRESH) django 8472 /admin/ $(SAYSO) generate && $(FRESH) django 8472 /admin/ $(SAYSO) replay
	cd bench/generate/gitea && $(FRESH) gitea 8472 "" $(SAYSO) generate && $(FRESH) gitea 8472 "" $(SAYSO) replay
