ADDR ?= 127.0.0.1:8080

GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)
NODE_BIN := test/node_modules/.bin
NODE_MODULES := test/node_modules/.package-lock.json

.PHONY: run dist dev types stills test lint format test-go test-browser test-faults test-pictures test-examples test-compilers test-capture test-sites test-soak test-engines bench

run: dist
	go run ./internal/cmd/site serve dist $(ADDR)

dist:
	go run ./internal/cmd/site build dist

# wasmserve listens on every interface unless it is told otherwise.
dev:
	cd web && go run github.com/hajimehoshi/wasmserve@v1.2.0 -http $(ADDR) ./..

types:
	go run ./internal/cmd/describe types

# The images are committed, so that `make dist` needs no browser.
stills: dist $(NODE_MODULES)
	test/install.sh chromium
	node test/stills/make.js $(STILLS)
	$(MAKE) format dist

test: lint test-go test-browser

lint: $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) run --config .ci/golangci.yml ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run --config .ci/golangci.yml . ./webgl/... ./internal/webgpu/... ./internal/bridge/...
	$(NODE_BIN)/biome ci .
	$(NODE_BIN)/tsc --project test/tsconfig.json

format: $(NODE_MODULES)
	gofmt -w *.go internal scene shaders webgl
	$(NODE_BIN)/biome check --write .

test-go:
	go test ./...

# Each of these is a folder of test/. Only the first is quick enough for `make test`.
test-sites: NEEDED := generators
test-browser test-faults test-pictures test-sites test-soak: dist $(NODE_MODULES)
	test/install.sh chromium $(NEEDED)
	cd test && npx playwright test --project $(@:test-%=%)

test-examples: dist $(NODE_MODULES)
	test/install.sh chromium opengl
	cd test/examples && npm ci --no-audit --no-fund
	cd test && npx playwright test --project examples

VARIATIONS ?= 400
test-compilers:
	test/install.sh compilers
	go test ./internal/experiments/practice -count 1 -timeout 0 -v -run AgreesWithCompilers -variations $(VARIATIONS)

test-capture: dist $(NODE_MODULES)
	test/install.sh chromium opengl recorder
	cd test/capture && npm ci --no-audit --no-fund
	cd test && npx playwright test --project capture

test-engines: dist $(NODE_MODULES)
	test/install.sh chromium firefox webkit
	cd test && engines/run.sh

bench: dist
	cd test/bench && ./run.sh $(BENCH)

$(GOLANGCI):
	GOBIN=$(CURDIR)/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	mv .tools/golangci-lint $@

$(NODE_MODULES): test/package-lock.json
	cd test && npm ci --no-audit --no-fund
