GO ?= go
TOOL = $(GO) tool -modfile=.ci/tools.mod

.PHONY: build install test lint generate help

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

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-10s %s\n", $$1, $$2 }' Makefile
