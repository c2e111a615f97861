TOOL = go tool -modfile=.ci/tools.mod

# What make fuzz, mutants, profile and benchcmp run, and for how long.
FUZZED ?= ./fuzz ./internal/submission/files/replay-go ./internal/submission/files/shortest-go
FUZZTIME ?= 30s
MUTATED ?= ./fastio ./engine ./internal/kernel
BENCH ?= Replay/.*/snl
REV ?= HEAD
COUNT ?= 8

# Each part of BENCH must match a whole name, so Replay/tiny leaves out ReplayForms and tinyspace.
WHOLE_BENCH = ^(Benchmark)?(${subst /,)$$/^(,$(BENCH)})$$
# This keeps the timed code of a profile, and drops the making of its input.
TIMED_PART = go tool pprof -proto -focus='bench\.repeat$$'

# The packages that the purego tag changes, and the command's scripts that test the solvers.
PUREGO = ./fastio ./engine/... ./internal/kernel ./fuzz
SOLVER_SCRIPTS = TestScripts/^(solve|modes|streams|odds|draw)$$

PLATFORMS ?= linux/amd64 linux/arm64 linux/386 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64 windows/386

.PHONY: build install test test-long lint generate bench sweep instructions profile pgo benchcmp fuzz mutants dist help

build: ## build ./snl
	go build ./cmd/snl

install: ## install snl in GOBIN, by default ~/go/bin
	go install ./cmd/snl

test: ## run the quick tests, with the vector code and without, and list the CPU tiers skipped
	go test -short ./...
	go test -short -tags purego $(PUREGO)
	go test -short -tags purego ./cmd/snl -run '$(SOLVER_SCRIPTS)'
	@go test -v -run '^TestEachTierRunsItsOwnCode$$' ./internal/kernel | sed -n 's/^ *\(--- SKIP\)/\1/p'

test-long: ## (minutes) run every test, and the judge files on every compiler
	go test ./...
	go test -tags purego $(PUREGO) ./cmd/snl

lint: ## (minutes, at first) run gofmt, go vet and staticcheck on both builds
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt: $$unformatted"; exit 1; }
	go vet ./...
	go vet -tags purego ./...
	GOOS=windows GOARCH=arm64 go vet ./...
	GOOS=darwin go vet ./...
	$(TOOL) staticcheck ./...
	$(TOOL) staticcheck -tags purego ./...

generate: ## redraw the manual's pictures
	go run -pgo=off ./cmd/snl draw replay testdata/replay/classic.in -o docs/board.svg
	go run -pgo=off ./cmd/snl draw shortest testdata/shortest/sample.in -o docs/track.svg

bench: ## (minutes) compare whole processes: snl, purego, the judge files, Go with fmt, C and the I/O floor
	go run ./bench/compare replay plain shortest memory

sweep: ## (minutes) compare with the strongest C from 1 to a million players and 10 to a million rolls
	go run ./bench/compare -rounds 5 sweep

instructions: ## (minutes) count the instructions a roll on arm64, with NEON and without, under qemu
	bench/instructions.sh

profile: ## write CPU and heap profiles of BENCH to build/, and print their top
	@mkdir -p build
	go test ./bench -run '^$$' -bench '$(WHOLE_BENCH)' -o build/bench.test -cpuprofile build/cpu.all -memprofile build/heap.all -memprofilerate 4096 >build/bench.txt; \
		status=$$?; cat build/bench.txt; exit $$status
	@grep -q 'ns/op' build/bench.txt || { echo "no benchmark is called $(BENCH)" >&2; exit 1; }
	$(TIMED_PART) -output build/cpu.prof build/bench.test build/cpu.all
	$(TIMED_PART) -output build/heap.prof build/bench.test build/heap.all
	go tool pprof -top -nodecount=20 build/cpu.prof
	go tool pprof -top -nodecount=10 -sample_index=alloc_space build/heap.prof

pgo: ## (minutes) refresh cmd/snl/default.pgo from both builds
	@mkdir -p build
	for tags in vector purego; do \
		go test ./bench -trimpath -tags $$tags -run '^$$' -bench '^Benchmark(Replay|Shortest)$$/./^snl$$|^Benchmark(Next|.*Forms)$$' -count 2 -o build/bench.test -cpuprofile build/$$tags.prof || exit 1; \
	done
	$(TIMED_PART) -output cmd/snl/default.pgo build/bench.test build/vector.prof build/purego.prof

benchcmp: ## (minutes) compare BENCH with git revision REV through benchstat, COUNT runs each
	bench/benchcmp.sh '$(REV)' '$(WHOLE_BENCH)' '$(COUNT)'

fuzz: ## (minutes) run every fuzz target for FUZZTIME (a duration, or a count such as 1000x)
	for package in $(FUZZED); do \
		targets=$$(go test $$package -list '^Fuzz' | grep '^Fuzz') || exit 1; \
		for target in $$targets; do \
			go test $$package -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s || exit 1; \
		done; \
	done

# Some mutants allocate without end, and a cached test would set too short a time limit.
mutants: ## (half an hour) list the small changes to MUTATED that its own quick tests miss
	@mkdir -p build
	go build -modfile=.ci/mutants.mod -o build/gremlins github.com/go-gremlins/gremlins/cmd/gremlins
	ulimit -v 8000000; for folder in $(MUTATED); do \
		GOFLAGS='-short -count=1 -vet=off' build/gremlins unleash --workers 2 --timeout-coefficient 6 --output-statuses lc $$folder || exit 1; \
	done

dist: ## (minutes) build an archive for each of PLATFORMS in dist/
	.ci/dist.sh $(PLATFORMS)

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-13s %s\n", $$1, $$2 }' Makefile
