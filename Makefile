# The benchmarks that use outside data look for it here.
SHARED ?= ../shared
SAYSO := $(CURDIR)/bin/sayso

export CGO_ENABLED := 0
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: build browser demo test lint generate notices snapshot

build:
	go build -o bin/ ./cmd/sayso

browser: build
	$(SAYSO) setup

demo: browser
	cd examples/taskflow && $(SAYSO) run --report

test: browser node_modules
	go test ./...

lint: node_modules
	go vet ./...
	golangci-lint run ./...
	npx tsc --noEmit

generate: node_modules
	go generate ./...

notices: node_modules
	mkdir -p bin
	go run ./tools/notices > bin/NOTICES.txt

# Release archives for every system, in dist/. Nothing is published.
snapshot:
	goreleaser release --snapshot --clean

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

include $(wildcard bench/*/rules.mk)
