package generator

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

func TestPrintedSecretsAreAWarningUntilTheOptIn(t *testing.T) {
	t.Parallel()
	e := evolving{t, t.TempDir()}
	e.must(os.CopyFS(e.dir, os.DirFS("testdata/keys")))
	e.replace("api.yaml", "why: {type: string}", "why: {type: string}\n        mobile_key: {type: string}")
	warnings := func() string {
		out, err := Generate(GenerateOptions{Config: e.config()})
		e.must(err)
		return strings.Join(out.Warnings, "\n")
	}
	if got := warnings(); strings.Contains(got, "\n") || !strings.Contains(got, ".mobile_key and ") || !strings.Contains(got, "contextual_secrets") {
		t.Errorf("without the opt-in: %q", got)
	}
	e.replace(ConfigFile, "version: 1", "version: 1\nopt_in: [contextual_secrets]")
	if got := warnings(); got != "" {
		t.Errorf("with the opt-in: %q", got)
	}
}

func TestASharedParameterThatNothingTakesIsAWarning(t *testing.T) {
	t.Parallel()
	e := evolving{t, t.TempDir()}
	e.must(os.CopyFS(e.dir, os.DirFS("testdata/keys")))
	file := fromYAML(t, e.read(ConfigFile))
	_, err := e.outcome(file.With("provider.parameters", fromYAML(t, "endpoint")))
	if !isRefusal(err) {
		t.Errorf("a name that is taken gives %v", err)
	}
	_, err = e.outcome(file.With("provider.parameters", fromYAML(t, "absent")))
	e.must(err)
	out, err := Generate(GenerateOptions{Config: e.config()})
	e.must(err)
	e.expect(strings.Join(out.Warnings, "\n"), "requires a parameter named absent")
}

func TestTheEndpointHasNoDefaultWithNoneAndNotWithAnEmptyText(t *testing.T) {
	t.Parallel()
	e := newEvolving(t, "name: {type: string}")
	e.replace("api.yaml", "paths:", "servers: [{url: 'https://spec.test'}]\npaths:")
	file := fromYAML(t, e.read(ConfigFile))
	for endpoint, hasDefault := range map[string]bool{"": true, "none": false} {
		e.file(ConfigFile, file.With("provider.endpoint", value.String(endpoint)).String())
		out, err := Generate(GenerateOptions{Config: e.config(), AllowAllBreaking: true})
		e.must(err)
		_, err = out.Write()
		e.must(err)
		if warned := strings.Contains(strings.Join(out.Warnings, ""), "endpoint: none"); warned != hasDefault || strings.Contains(e.read("providergen.lock.json"), `"default": "\"https://spec.test`) != hasDefault {
			t.Errorf("with %q, the warnings are %q and the lock is\n%s", endpoint, out.Warnings, e.read("providergen.lock.json"))
		}
	}
}

func TestAKeyThatRepeatsTheProvidersNameIsAWarningUntilItIsLocked(t *testing.T) {
	t.Parallel()
	e := newEvolving(t, "name: {type: string}")
	file := fromYAML(t, e.read(ConfigFile))
	warnings := func(key string) []string {
		e.file(ConfigFile, file.Without("resources").With("resources."+key, file.At("resources.thing")).String())
		out, err := Generate(GenerateOptions{Config: e.config(), AllowAllBreaking: true})
		e.must(err)
		_, err = out.Write()
		e.must(err)
		return out.Warnings
	}
	got := warnings("acme_thing")
	if len(got) != 1 {
		t.Fatalf("a new key gives %q", got)
	}
	e.expect(got[0], ConfigFile+":1: ", "acme_acme_thing", "rename the key to thing")
	// The first is locked by now, the next three do not repeat the prefix before a name, and the last is retired.
	for _, key := range []string{"acme_thing", "acme", "acmething", "acme_2", "acme_thing"} {
		if got := warnings(key); got != nil {
			t.Errorf("%s gives %q", key, got)
		}
	}
}

func TestAnAddressInUsersOwnMetadataIsAWarningThatInitAvoids(t *testing.T) {
	t.Parallel()
	e := newEvolving(t, "name: {type: string}")
	e.properties("metadata: {type: object, properties: {thing_id: {type: string}}}")
	e.file("api.yaml", strings.NewReplacer("{id}", "{thing_id}", "name: id,", "name: thing_id,").Replace(e.read("api.yaml")))
	e.file(ConfigFile, strings.ReplaceAll(e.read(ConfigFile), "{id}", "{thing_id}"))
	warnings := func() string {
		out, err := Generate(GenerateOptions{Config: e.config(), AllowAllBreaking: true})
		e.must(err)
		return strings.Join(out.Warnings, "\n")
	}
	e.expect(warnings(), ConfigFile+":7: ", "`identity: {thing_id: id}`", "`identity: {thing_id: metadata.thing_id}`")
	e.file(ConfigFile, e.read(ConfigFile)+"    identity: {thing_id: metadata.thing_id}\n")
	if got := warnings(); got != "" {
		t.Errorf("with an identity: %q", got)
	}

	fresh := evolving{t, t.TempDir()}
	_, err := Init(InitOptions{Dir: fresh.dir, Spec: filepath.Join(e.dir, "api.yaml"), Name: "acme", Module: "example.com/acme"})
	e.must(err)
	e.expect(fresh.read(ConfigFile), "identity: {thing_id: id}")
}
