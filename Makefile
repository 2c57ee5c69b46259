# The live tests and the linter get their programs from conda-forge. Gitea does
# not run as root, so root keeps them where the user nobody can reach them.
TOOLS ?= $(if $(filter 0,$(shell id -u)),/opt/providergen-tools,$(CURDIR)/.tools)
PACKAGES = terraform=1.15 opentofu=1.11 gitea=1.25 kubernetes-server=1.34 etcd=3.4 vault=2.0 golangci-lint=2.12
# Airflow has a prefix of its own, last on PATH, since it brings a Python and many other programs.
AIRFLOW = $(TOOLS)-airflow
AIRFLOW_PACKAGES = apache-airflow-core=3.1 python=3.12 'sqlalchemy<2.1'
WITH_TOOLS = PATH="$(TOOLS)/bin:$$PATH:$(AIRFLOW)/bin"
WITH_TOFU = $(WITH_TOOLS) PROVIDERGEN_TERRAFORM=tofu

TAGS = live,corpus,bench,stress
# The tests build programs, which Go's test cache cannot see.
GO_TEST = go test -count=1 -timeout=20m
# A folder of vendors' specs, for corpus and bench.
override SPECS := $(abspath $(SPECS))
export SPECS

.PHONY: build test property test-live stress lint generate check-generated demo corpus bench tools

build:
	go build -o bin/ ./cmd/providergen

# The tests build providers side by side, which would each compile the same dependencies.
# Many tests mostly wait, for a server that is slow on purpose. make lint runs vet.
test:
	go build ./...
	$(GO_TEST) -vet=off -parallel 4 ./...

# make test pins the seed. This tries new ones, and a failure prints its own.
SEEDS ?= $(shell od -An -N20 -tu4 /dev/urandom)
CHECKS ?= 3000
property:
	for seed in $(SEEDS); do $(GO_TEST) ./templates/runtime/reconcile ./templates/runtime/lifecycle ./templates/runtime/block -rapid.seed=$$seed -rapid.checks=$(CHECKS) || exit; done

test-live: tools
	$(WITH_TOOLS) $(GO_TEST) -tags live ./e2e/live/...
	$(WITH_TOOLS) $(GO_TEST) -tags live -run 'Live|Query|ImportByIdentity' ./e2e/features ./e2e/verify
	$(WITH_TOFU) $(GO_TEST) ./e2e/examples
	$(WITH_TOFU) $(GO_TEST) -skip Verify ./e2e/blocks
	$(WITH_TOFU) $(GO_TEST) -run 'WriteOnly|DataSources$$|Hooks' ./e2e/features

stress:
	$(GO_TEST) -tags stress ./e2e/stress
	$(GO_TEST) -tags stress -run Stress ./e2e/verify

lint: $(TOOLS)/bin/vault
	go vet -tags $(TAGS) ./...
	$(WITH_TOOLS) golangci-lint run --build-tags $(TAGS) ./...

generate:
	go generate ./...

check-generated: build
	for config in specs/*/providergen.yaml; do bin/providergen generate --check --config $$config || exit; done

demo: build
	@go run ./e2e/demo bin/providergen specs/cloudflare/openapi.yaml

corpus: $(if $(SPECS),$(TOOLS)/bin/vault)
	$(if $(SPECS),,$(error name a folder of specs: make corpus SPECS=DIR))
	$(WITH_TOOLS) go run ./e2e/corpus "$(SPECS)"
	$(WITH_TOOLS) $(GO_TEST) -tags corpus -run Corpus ./e2e/recipes ./e2e/live

bench:
	$(GO_TEST) -tags bench -run '^$$' -bench . -skip Verify -benchtime 5x -timeout=1h ./e2e/bench
	$(GO_TEST) -tags bench -run '^$$' -bench Verify -benchtime 1x -timeout=1h ./e2e/bench

tools: $(TOOLS)/bin/vault $(AIRFLOW)/bin/airflow

# $(call install,PREFIX,PACKAGES) adds to a prefix that exists, so that one made for fewer packages is completed.
define install
	@command -v micromamba >/dev/null || { echo "install micromamba, which fetches: $(2)" >&2; exit 1; }
	micromamba $(if $(wildcard $(1)/conda-meta),install,create) --yes --quiet --prefix "$(1)" --channel conda-forge $(2)
endef

$(TOOLS)/bin/vault:
	$(call install,$(TOOLS),$(PACKAGES))

$(AIRFLOW)/bin/airflow:
	$(call install,$(AIRFLOW),$(AIRFLOW_PACKAGES))
