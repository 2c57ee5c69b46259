//go:build bench

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	largeDir     = "testdata/large"
	providerFile = "internal/provider/provider.go"
	idle         = "BENCH_IDLE=1"
	// usualGC undoes the harness's tuning, which users do not have.
	usualGC = "GOGC=100"
)

var large = harness.BuildOnce(largeDir)

func BenchmarkPlanLargeValue(b *testing.B) {
	const rule = `{ name = "rule-${i}", port = i, enabled = true }`
	for _, test := range []struct {
		name, argument string
		size           int
	}{
		{"MapOfStrings", `labels = { for i in local.all : "key-${i}" => "value-${i}" }`, 1000},
		{"MapOfStrings", `labels = { for i in local.all : "key-${i}" => "value-${i}" }`, 5000},
		{"MapOfObjects", `routes = { for i in local.all : "key-${i}" => ` + rule + ` }`, 1000},
		{"ListOfObjects", `rules = [for i in local.all : ` + rule + `]`, 1000},
	} {
		b.Run(fmt.Sprint(test.name, test.size), func(b *testing.B) {
			// Terraform's range stops at 1,024.
			hcl := fmt.Sprintf("locals {\n all = flatten([for k in range(%d) : range(1000 * k, 1000 * (k + 1))])\n}\n"+
				"resource \"bench_thing\" \"it\" {\n %s\n}", test.size/1000, test.argument)
			ours, theirs := large(b).Workspace(b, usualGC, "BENCH_ENDPOINT="+serveThings(b)), large(b).Workspace(b, usualGC, idle)
			ours.ApplyOnly(hcl)
			theirs.ApplyOnly(hcl)
			compare(b, "at most 1.25 times a provider with the same schema that does nothing",
				planning(b, ours, "-detailed-exitcode"), planning(b, theirs, "-detailed-exitcode"))
		})
	}
}

func serveThings(b *testing.B) (endpoint string) {
	api := fake.NewServer()
	b.Cleanup(api.Close)
	activate := func(rule value.Value) value.Value { return rule.With("state", value.String("active")) }
	api.Mount("/things", &fake.Collection{Write: func(_ *fake.Request, _, next value.Value) (value.Value, error) {
		return next.With("routes", fake.Each(next.Field("routes"), activate)).With("rules", fake.Each(next.Field("rules"), activate)), nil
	}})
	return api.URL
}

func BenchmarkPlanOneResourceOfMany(b *testing.B) {
	spec := vendorSpec("cloudflare.json")
	if spec == "" {
		spec = syntheticSpec(b, 150)
	}
	project := harness.InitProject(b, "bench", spec)
	source := harness.ReadFile(b, filepath.Join(largeDir, providerFile))
	project.Write(harness.Files{providerFile: strings.Replace(source, harness.Runtime, harness.Module+"/internal/runtime", 1)})
	examples, err := os.ReadDir(filepath.Join(project.Dir, "examples", "resources"))
	if err != nil {
		b.Fatal(err)
	}
	name := examples[0].Name()
	planWith := func(b *testing.B, provider *harness.Provider, env ...string) func() cost {
		w := provider.Workspace(b, append(env, usualGC)...)
		w.Configure(project.Read("examples/resources/" + name + "/resource.tf"))
		return planning(b, w)
	}
	whole := project.Build()
	alone := harness.InitProject(b, "bench", spec, "--include", strings.TrimPrefix(name, "bench_")).Build()
	b.Run("AgainstItAlone", func(b *testing.B) {
		compare(b, fmt.Sprintf("one of %d resources in at most 2 times a provider with that one alone", len(examples)),
			planWith(b, whole), planWith(b, alone))
	})
	b.Run("AgainstTheSameSchemas", func(b *testing.B) {
		compare(b, "near 1, if the rest is the cost of loading the schemas", planWith(b, whole), planWith(b, whole, idle))
	})
}

func planning(b *testing.B, w *harness.Workspace, flags ...string) func() cost {
	return func() cost { return measure(b, w.Command(append([]string{"plan"}, flags...)...)) }
}
