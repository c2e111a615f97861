GO ?= go
TOOL = $(GO) tool -modfile=.ci/tools.mod

# What make fuzz, profile and benchcmp run, and for how long.
FUZZTIME ?= 30s
BENCH ?= Replay/./snl
REV ?= HEAD
COUNT ?= 8

.PHONY: build install test lint generate bench sweep profile pgo benchcmp fuzz help

build: ## build ./snl
	$(GO) build ./cmd/snl

install: ## install snl in GOBIN, by default ~/go/bin
	$(GO) install ./cmd/snl

test: ## run the tests, with the vector code and without
	$(GO) test ./...
	$(GO) test -tags purego ./...

lint: ## run gofmt, go vet and staticcheck on both builds
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt: $$unformatted"; exit 1; }
	$(GO) vet ./...
	$(GO) vet -tags purego ./...
	$(TOOL) staticcheck ./...
	$(TOOL) staticcheck -tags purego ./...

generate: ## rebuild the Go submissions from the core
	$(GO) generate ./internal/submission

bench: ## compare whole processes: snl, purego, plain Go, tuned C and the I/O floor
	$(GO) run ./bench/compare replay shortest memory

sweep: ## compare with tuned C from 1 to a million players and 10 to a million rolls
	$(GO) run ./bench/compare sweep

profile: ## write CPU and heap profiles of BENCH to build/, and print their top
	@mkdir -p build
	$(GO) test ./bench -run '^$$' -bench '$(BENCH)' -o build/bench.test -cpuprofile build/cpu.prof -memprofile build/heap.prof
	$(GO) tool pprof -top -nodecount=20 -ignore=workload build/bench.test build/cpu.prof
	$(GO) tool pprof -top -nodecount=10 -ignore=workload -sample_index=alloc_space build/bench.test build/heap.prof

pgo: ## refresh cmd/snl/default.pgo from both builds
	@mkdir -p build
	for tags in vector purego; do \
		$(GO) test ./bench -trimpath -tags $$tags -run '^$$' -bench 'Replay/./snl' -o build/bench.test -cpuprofile build/$$tags.prof || exit 1; \
	done
	$(GO) tool pprof -proto -ignore=workload -output cmd/snl/default.pgo build/bench.test build/vector.prof build/purego.prof

benchcmp: ## compare BENCH with git revision REV through benchstat, COUNT runs each
	bench/benchcmp.sh '$(REV)' '$(BENCH)' '$(COUNT)'

fuzz: ## run every fuzz target for FUZZTIME (a duration, or a count such as 1000x)
	targets=$$($(GO) test ./fuzz -list '^Fuzz' | grep '^Fuzz') && for target in $$targets; do \
		$(GO) test ./fuzz -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s || exit 1; \
	done

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-10s %s\n", $$1, $$2 }' Makefile
