package generator

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/evolve"
)

const (
	withColour    = "name: {type: string}, colour: {type: string}"
	withoutColour = "name: {type: string}"
	thingCode     = "internal/provider/thing_resource_gen.go"
)

func TestADraftLeavesNoTrace(t *testing.T) {
	e := newEvolving(t, withColour)
	lock, code := e.read(evolve.LockFile), e.read(thingCode)

	e.properties(withoutColour)
	out, err := Generate(GenerateOptions{Config: e.config(), Draft: true})
	e.must(err)
	_, err = out.Write()
	e.must(err)
	e.expect(out.Report, "not accepted yet", "colour")
	e.expect(e.read(thingCode), "api.Remove")
	e.expect(e.generateReport(), "Nothing was written")

	e.properties(withColour)
	e.generate()
	if e.read(evolve.LockFile) != lock || e.read(thingCode) != code {
		t.Errorf("the draft has left a trace in:\n%s\n%s", e.read(evolve.LockFile), e.read(thingCode))
	}
}

func TestAnAttributeThatComesBackIsWarnedOfOnce(t *testing.T) {
	e := newEvolving(t, withColour)
	e.properties(withoutColour)
	e.generate("attribute-removed")
	e.properties(withColour)
	for _, want := range []int{1, 0} {
		out, err := Generate(GenerateOptions{Config: e.config()})
		e.must(err)
		if warnings := strings.Join(out.Warnings, "\n"); strings.Count(warnings, "colour is back") != want {
			t.Errorf("want %d warnings of colour in %q", want, warnings)
		}
		_, err = out.Write()
		e.must(err)
	}
}
