package generator

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/evolve"
)

const handWrittenDump = `{"format_version": "1.0", "provider_schemas": {"registry.terraform.io/old-team/acme": {
  "resource_schemas": {"acme_thing": {"version": 3, "block": {"attributes": {
    "id": {"type": "string", "optional": true, "computed": true},
    "thing_name": {"type": "string", "required": true},
    "colour": {"type": "string", "optional": true},
    "force_destroy": {"type": "bool", "optional": true}
  }}}}
}}}`

// adoptOptions writes a spec and a dump, and returns the options that make a provider of them in e's folder.
func (e evolving) adoptOptions(dump string) InitOptions {
	inputs := e.t.TempDir()
	opts := InitOptions{Dir: e.dir, Name: "acme", Module: "example.com/acme", Spec: filepath.Join(inputs, "api.yaml"), Adopt: filepath.Join(inputs, "schema.json")}
	api := strings.NewReplacer("REQUIRED", "name", "PROPERTIES", "name: {type: string}, color: {type: string}, tier: {type: string, default: gold}").Replace(evolvingSpec)
	e.must(errors.Join(os.WriteFile(opts.Spec, []byte(api), 0o600), os.WriteFile(opts.Adopt, []byte(dump), 0o600)))
	return opts
}

func TestInitAdoptsWithoutAcceptingAnyDifference(t *testing.T) {
	e := evolving{t, t.TempDir()}
	opts := e.adoptOptions(handWrittenDump)
	result, err := Init(opts)
	e.must(err)
	e.expect(fmt.Sprint(result.Resources, result.Unsettled), "[thing]", "[force_destroy]")
	code := e.read("internal/provider/thing_resource_gen.go")
	if e.expect(code, `"thing_name"`, `"colour"`, "{Version: 4, "); strings.Contains(code, "tier") {
		t.Error("a plan would reset tier, which the old provider lacks")
	}

	e.expect(e.read("main.go"), `"registry.terraform.io/old-team/acme"`)
	e.expect(e.read("Makefile"), "'old-team/acme'")
	e.expect(e.read("examples/provider/provider.tf"), `"old-team/acme"`)

	configFile := filepath.Join(e.dir, ConfigFile)
	seeded, err := Adopt(AdoptOptions{Config: configFile, Schemas: opts.Adopt})
	e.must(err)
	if got := e.read(evolve.LockFile); got != string(seeded.Files[evolve.LockFile]) {
		t.Errorf("the lock is not the one that adopt writes:\n%s", got)
	}
	_, err = Generate(GenerateOptions{Config: configFile})
	if breaking, ok := errors.AsType[*BreakingError](err); !ok || fmt.Sprint(breaking.Rules) != "[attribute-removed]" {
		t.Fatalf("generate gave %v", err)
	}

	settled := strings.Replace(e.read(ConfigFile), "    attributes:\n", "    attributes:\n      force_destroy: {wire: none, type: bool}\n", 1)
	e.must(os.WriteFile(configFile, []byte(settled), 0o600))
	out, err := Generate(GenerateOptions{Config: configFile})
	e.must(err)
	e.expect(out.Report, "in place of the hand-written one")
	if lock := string(out.Files[evolve.LockFile]); strings.Contains(lock, `"accepted":`) || strings.Contains(lock, `"tier"`) {
		t.Errorf("the lock accepts a change, or has a held field:\n%s", lock)
	}
}

func TestInitAdoptsADumpFromWindowsAlike(t *testing.T) {
	var results []string
	for _, dump := range []string{handWrittenDump, "\ufeff" + strings.ReplaceAll(handWrittenDump, "\n", "\r\n")} {
		e := evolving{t, t.TempDir()}
		_, err := Init(e.adoptOptions(dump))
		e.must(err)
		results = append(results, e.read(ConfigFile)+e.read(evolve.LockFile))
	}
	if results[0] != results[1] {
		t.Errorf("got\n%s\nand\n%s", results[0], results[1])
	}
}

func TestInitRefusesWhatItCannotAdopt(t *testing.T) {
	for want, change := range map[string]func(*InitOptions){
		"want one provider named other":       func(o *InitOptions) { o.Name = "other" },
		"terraform providers schema -json":    func(o *InitOptions) { o.Adopt = o.Spec },
		"schema.json.missing":                 func(o *InitOptions) { o.Adopt += ".missing" },
		"leave out --data-sources":            func(o *InitOptions) { o.DataSources = true },
		"--adopt and --from each decide the ": func(o *InitOptions) { o.From = o.Spec },
	} {
		e := evolving{t, t.TempDir()}
		opts := e.adoptOptions(handWrittenDump)
		change(&opts)
		_, err := Init(opts)
		e.expect(fmt.Sprint(err), want)
		if written, _ := os.ReadDir(e.dir); len(written) > 0 {
			t.Errorf("%s: init wrote %v", want, written)
		}
	}
}
