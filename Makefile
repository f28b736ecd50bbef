# The game loads its system libraries at run time, so no C compiler is needed.
export CGO_ENABLED := 0
# Tests and packages then share what has been compiled, wherever the checkout is.
export GOFLAGS := $(GOFLAGS) -trimpath
# Only the duel engine is built from a profile. A default.pgo would compile every package again for each program.
PGO := -gcflags=throne/sim/duel=-pgoprofile=sim/duel/odds.pgo
# make lint runs all of go vet, so the tests need not run a part of it for each target.
TEST := go test -vet=off

LINT_VERSION := 2.12.2
LINT_HOME := bin/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_HOME)/bin/golangci-lint
GREMLINS_VERSION := v0.6.0
GREMLINS := bin/gremlins-$(GREMLINS_VERSION)/gremlins
NEED := sh .ci/packages.sh
RULES := ./sim/... ./decks/...
THRONE := bin/throne$(shell go env GOEXE)
HAS_DISPLAY := $(DISPLAY)$(WAYLAND_DISPLAY)
ifeq ($(shell uname -s),Linux)
# Without -noreset, the display drops a new test's connection as the last one leaves.
XVFB := xvfb-run -a -s '-screen 0 1920x1200x24 -noreset'
endif
# A wasm program has only a few kilobytes for its environment.
NODE = env -i 'PATH=$(PATH)' '$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec'

.PHONY: help run test build lint cross bench profile mutate

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile

run: build ## Play; ARGS='--seed 7' passes flags
	@$(if $(HAS_DISPLAY),$(NEED) window)
	@$(THRONE) $(ARGS)

test: ## Run all tests but the browser's, on a virtual display on Linux
	@$(NEED) window xvfb ffmpeg
	$(XVFB) $(TEST) ./...

build: ## Build bin/throne
	go build $(PGO) -o $(THRONE) ./cmd/throne

.PHONY: monkey

monkey: ## Play 2,000,000 ticks of random input; SEED=7 plays others
	@$(NEED) window xvfb
	$(XVFB) go test ./scenes -v -count=1 -timeout 0 -run TestMonkey -monkey.ticks 2000000 $(if $(SEED),-monkey.seed $(SEED))

.PHONY: server stress

server: ## Build bin/throned
	go build $(PGO) -o bin/ ./cmd/throned

stress: ## Kill the server 50 times under load, then measure it, on both stores
	@$(NEED) postgres
	sh .ci/postgres.sh with go test -v -timeout 30m -bench . -benchtime 1x ./server/internal/stress -kills 50
	sh .ci/postgres.sh with go test -run '^$$' -bench . -benchtime 1x ./server/internal/ladder

# The linter caches findings with their paths, so a cache shared with another checkout reports that one's files.
lint: $(LINT) ## Run go vet and golangci-lint
	go vet ./...
	GOLANGCI_LINT_CACHE='$(CURDIR)/$(LINT_HOME)/cache' $(LINT) run

cross: ## Test the rules on 386, wasm and arm64; build for Windows, macOS and the web
	@$(NEED) emulators
	GOOS=linux GOARCH=386 $(TEST) -short $(RULES)
	GOOS=js GOARCH=wasm $(TEST) -short -exec "$(NODE)" $(RULES)
	GOOS=linux GOARCH=arm64 $(TEST) -short -exec qemu-aarch64 $(RULES)
	GOOS=windows GOARCH=amd64 go build $(PGO) -o bin/windows-amd64/ ./cmd/throne
	GOOS=darwin GOARCH=arm64 go build $(PGO) -o bin/darwin-arm64/ ./cmd/throne
	$(MAKE) web

.PHONY: web serve browse

web: ## Build the browser game into bin/web
	go run ./cmd/site compile ./cmd/throneweb bin/throne.wasm
	go run ./cmd/site build bin/throne.wasm bin/web

serve: web ## Serve it on this machine; PORT=8081 chooses the port
	go run ./cmd/site serve bin/web $(if $(PORT),--port $(PORT))

browse: ## Test the browser game in headless Chromium; BROWSE=-short skips the slowest tests
	@$(NEED) chromium
	$(TEST) -tags chromium -count=1 -timeout 20m ./scenes/internal/e2e/browser $(BROWSE)

WINRES := bin/go-winres-v0.3.3/go-winres
ACTIONLINT := bin/actionlint-v1.7.12/actionlint
TARGETS := linux-amd64 linux-arm64 windows-amd64 darwin-arm64 darwin-amd64

.PHONY: dist android ios shipping

dist: $(WINRES) ## Package for Linux, Windows and macOS into bin/dist; TARGETS=linux-amd64 picks one
	@$(NEED) dist
	@GOFLAGS='$(GOFLAGS) $(PGO)' sh .ci/dist.sh $(WINRES) $(TARGETS)

android: ## Build the APK and the AAB into bin/android
	@sh mobile/android/build.sh

ios: ## Build the iOS framework, and the app into bin/ios
	@sh mobile/ios/build.sh

shipping: $(ACTIONLINT) ## Check the workflow and the scripts, and run each Linux package of the last commit
	@$(NEED) window audio xvfb dist shipping
	$(ACTIONLINT)
	shellcheck -x .ci/dist.sh .ci/installs.sh mobile/*/build.sh docs/images/make.sh
	$(XVFB) sh .ci/installs.sh

$(WINRES):
	GOFLAGS=-trimpath GOBIN='$(CURDIR)/$(@D)' go install github.com/tc-hib/go-winres@$(@D:bin/go-winres-%=%)

$(ACTIONLINT):
	GOFLAGS=-trimpath GOBIN='$(CURDIR)/$(@D)' go install github.com/rhysd/actionlint/cmd/actionlint@$(@D:bin/actionlint-%=%)

bench: build ## Measure the rules, every scene's frames, the launch, rest and saving
	@$(NEED) window $(if $(HAS_DISPLAY),,xvfb)
	go test $(PGO) -run '^$$' -bench . -benchmem $(RULES)
	$(if $(HAS_DISPLAY),,$(XVFB)) sh -c 'for s in $$($(THRONE) shot --list); do printf "%s " $$s; $(THRONE) bench --scene $$s --json; done'
	$(XVFB) go test -p 1 -run '^$$' -bench 'SteadyFrame|Launch|Rest|Decade|TwoCores' -benchtime 7x ./scenes ./cmd/throne ./internal/save
	$(XVFB) go test -v -count=1 -run FewDrawCommands ./scenes
	$(XVFB) go test -run '^$$' -bench Entering -benchtime 1x ./scenes

profile: ## Profile the duel engine again, for the compiler
	go test -run '^$$' -bench 'Odds$$' -benchtime 20s -o bin/duel.test -cpuprofile bin/odds.prof ./sim/duel
	go tool preprofile -i bin/odds.prof -o sim/duel/odds.pgo

mutate: $(GREMLINS) ## Mutate Phalanx's combat rules, and see that the tests notice
	$(GREMLINS) unleash ./sim/phalanx/combat --workers 1 --timeout-coefficient 50 --threshold-efficacy 95 --threshold-mcover 95 \
		--invert-assignments --invert-bitwise --invert-bwassign --invert-logical --invert-loopctrl --remove-self-assignments

$(GREMLINS):
	GOFLAGS=-trimpath GOBIN='$(CURDIR)/$(@D)' go install github.com/go-gremlins/gremlins/cmd/gremlins@$(GREMLINS_VERSION)

# Compiling it takes minutes, so a ready build is tried first.
$(LINT):
	{ command -v micromamba && micromamba create -qy -p '$(CURDIR)/$(LINT_HOME)' --override-channels -c conda-forge golangci-lint=$(LINT_VERSION); } || \
		GOFLAGS=-trimpath GOBIN='$(CURDIR)/$(@D)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
