ADDR ?= 127.0.0.1:8080
VERSION := 0.0.0
SYSTEMS := $(foreach os,linux darwin windows,$(os)/amd64 $(os)/arm64)
GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := .bin/$(GOLANGCI_LINT_VERSION)/golangci-lint
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := .bin/actionlint-$(ACTIONLINT_VERSION)/actionlint

.PHONY: serve build budgets package release test test-all test-native test-wasm test-wasm-sample test-collector test-page test-other-go test-js test-package fuzz simulate bench bench-native bench-wasm bench-page bench-release chrome lint lint-go lint-js lint-workflows

# Builds the site and serves it on loopback.
serve:
	go run ./cmd/build -serve $(ADDR)

# What is published is gzipped by libdeflate. A machine without it builds a slightly larger site.
LIBDEFLATE := $(if $(shell command -v libdeflate-gzip),-libdeflate)

# Writes the site to dist/.
build:
	go run ./cmd/build $(LIBDEFLATE)

# Builds the site as it is published, prints its sizes, and fails if one is past its limit.
# No other target looks at sizes.
budgets:
	go run ./cmd/build -libdeflate -budgets

# Writes the site's zip and the npm tarball to packages/.
package:
	go run ./cmd/build $(LIBDEFLATE) -package packages -version '$(VERSION)'

# The same, and an archive of kplay for each system.
release:
	go run ./cmd/build $(LIBDEFLATE) -package packages -version '$(VERSION)' -kplay '$(SYSTEMS)'

SLOW_TESTS = $(shell grep '^Test' internal/sample/slow-tests.txt | paste -sd '|' -)

# Every kind of test, with fewer seeds and cases: see internal/sample. Two parts run at a time, since the browser's
# tests often wait. What both need is compiled first, so that they do not both compile it.
test: chrome .bin/wasmbrowsertest
	go build ./cmd/...
	$(MAKE) -j2 --no-print-directory SAMPLE="-short -skip '$(SLOW_TESTS)'" \
		test-page test-native test-wasm-sample test-collector

# The same, with nothing left out.
test-all: test-native test-wasm test-collector test-page

# `make lint` runs vet.
SAMPLE :=
GO_TEST = go test -vet=off -timeout 45m $(SAMPLE)

test-native:
	$(GO_TEST) ./cmd/... ./engine/... ./internal/... ./site/... ./wasm/... ./e2e/hosts

TEST_IN_BROWSER = GOOS=js GOARCH=wasm $(GO_TEST) -exec "'$(CURDIR)/e2e/chrome/run-wasm'"

# This compiles as the site's build does, and so finds the standard library in Go's cache.
TEST_AS_SHIPPED = env $$(go run ./cmd/build -compiler-settings) \
	$(TEST_IN_BROWSER) -trimpath $(shell go run ./cmd/build -all-compiler-flags)

# The engine's tests again, in the browser.
test-wasm: chrome .bin/wasmbrowsertest
	$(TEST_IN_BROWSER) ./engine/...

# A few of them: old links replay as they do natively, and the limits hold.
test-wasm-sample: chrome .bin/wasmbrowsertest
	$(TEST_AS_SHIPPED) ./engine -run 'FrozenCorpusReplays|Slicing|EndlessScripts|TestLimits'

# The site's wasm has no write barriers. This compiles a test in the same way, collects often, and has the runtime verify each marking.
# With MORE_GODEBUG=,gcstoptheworld=0 it must fail.
test-collector: chrome .bin/wasmbrowsertest
	WASM_GOGC=10 WASM_GODEBUG=gccheckmark=1$(MORE_GODEBUG) \
		$(TEST_AS_SHIPPED) ./engine -run 'TestPoisonRecords|TestShareGroups'

# End to end. Go's test cache cannot see what the site is built from, hence -count.
BROWSERS ?= 4
test-page: chrome
	$(GO_TEST) -count=1 -parallel $(BROWSERS) ./e2e -patience 5m

# Two Go releases are supported. With the one that is not installed, which the go command then downloads,
# this tests the size passes and runs the site that it builds. `GOTOOLCHAIN=go1.27.3 make test-all` runs everything.
OTHER_GO ?= $(if $(filter go1.27%,$(shell go env GOVERSION)),go1.26.8,go1.27.3)
test-other-go: chrome
	GOTOOLCHAIN=$(OTHER_GO) go test ./internal/wasmshrink
	GOTOOLCHAIN=$(OTHER_GO) go test -count=1 ./e2e -run 'TestClickingThroughTheLab|TestTheShippedWasm'
	GOTOOLCHAIN=$(OTHER_GO) $(MAKE) --no-print-directory test-collector

# The unit tests of site/js. Needs Node, so `make test` leaves it out.
test-js: node_modules/.package-lock.json
	npm test

# Installs the tarball in an empty project, and type-checks a use of it. Needs Node.
test-package: package node_modules/.package-lock.json
	project=$$(mktemp -d) && trap 'rm -rf "$$project"' EXIT && cp e2e/testdata/typed/* "$$project" && cd "$$project" && \
		npm install --offline --no-audit --no-fund '$(CURDIR)/packages/kafka-playground.tgz' && '$(CURDIR)/node_modules/.bin/tsc'

# Each fuzz target in turn. What one finds lands in its testdata/fuzz, where `make test` runs it.
FUZZTIME ?= 10m
fuzz:
	@for target in $$(grep -r '^func Fuzz' --include='*_test.go' engine internal wasm | sed 's/:func /:/; s/(.*//'); do \
		echo "$$target"; \
		go test "./$${target%/*}" -run '^$$' -fuzz "^$${target#*:}\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x || exit; \
	done

# The random simulation, at length.
simulate:
	go test ./engine -run RandomSimulation -timeout 60m -seeds 10000
	go test ./engine -run TheVerdictAgrees -timeout 60m -capacity-seeds 3000

# Runs each benchmark once, and ends with a table of the figures that have a target.
BENCH ?= .
BENCH_FLAGS = -run '^$$' -bench '$(BENCH)' -benchtime 1x

bench: chrome .bin/wasmbrowsertest
	@log=$$(mktemp) && trap 'rm -f "$$log"' EXIT && \
		bash -c 'set -o pipefail; $(MAKE) -j1 --no-print-directory bench-native bench-wasm bench-page | tee "$$0"' "$$log" && \
		echo && grep '^[|#] ' "$$log"

bench-native:
	@echo '# Natively'
	go test -p 1 $(BENCH_FLAGS) ./engine ./engine/script ./wasm/internal/ui/... ./internal/homework ./internal/wasmshrink

bench-wasm: chrome .bin/wasmbrowsertest
	@echo '# The engine in Chromium'
	$(TEST_AS_SHIPPED) -p 1 $(BENCH_FLAGS) ./engine ./engine/script

bench-page: chrome
	@echo '# The page in Chromium'
	go test -timeout 30m $(BENCH_FLAGS) ./e2e

# Compares the engine's processor time with release 1's. Needs a clone that has that commit.
ROUNDS ?= 9
bench-release:
	go run ./internal/benchrelease -rounds $(ROUNDS)

chrome:
	@e2e/chrome/find --install >/dev/null

.bin/wasmbrowsertest: go.mod
	go build -o $@ github.com/agnivade/wasmbrowsertest

lint: lint-go lint-js lint-workflows

lint-go: $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run ./engine/... ./internal/... ./wasm/...
	go run ./internal/lintheaders

lint-js: node_modules/.package-lock.json
	npm run --silent lint

lint-workflows: $(ACTIONLINT)
	$(ACTIONLINT) .github/workflows/*.yml

$(ACTIONLINT):
	GOBIN='$(CURDIR)/$(@D)' go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(GOLANGCI_LINT):
	GOBIN='$(CURDIR)/$(@D)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

include engine/conformance/conformance.mk
include e2e/hosts/hosts.mk
