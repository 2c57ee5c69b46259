package verify

import (
	"slices"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/checks"
	"github.com/providergen/providergen/templates/runtime/api"
)

func TestOnlyWhatTheFixturesUseIsBuilt(t *testing.T) {
	whole := &model.Provider{}
	fixtures := map[string]*checks.Fixture{}
	for _, name := range []string{"barn", "cow", "gate", "silo"} {
		r := &model.Resource{Block: model.Block{Name: name}, API: api.Resource{
			Create: api.Operation{Call: "POST /" + name + "s"},
			Read:   api.Operation{Call: "GET /" + name + "s/{id}"},
		}}
		whole.Resources, fixtures[name] = append(whole.Resources, r), &checks.Fixture{Resource: r}
		whole.DataSources = append(whole.DataSources,
			&model.DataSource{Block: model.Block{Name: "one_" + name}, API: api.DataSource{Read: api.Operation{Call: "GET /" + name + "s/{key}"}}},
			&model.DataSource{Block: model.Block{Name: name + "s"}, API: api.DataSource{List: api.Operation{Call: "GET /" + name + "s"}}})
	}
	fixtures["cow"].Parents = map[string]*checks.Fixture{"barn": fixtures["barn"]}
	fixtures["cow"].Readers = []checks.Reader{{DataSource: whole.DataSources[2]}, {DataSource: whole.DataSources[3]}}

	var names []string
	for _, block := range partFor(whole, []*checks.Fixture{fixtures["cow"]}, []byte(`Hooks: map[string]runtime.Hooks{"gate": gateHooks}`)).Blocks() {
		names = append(names, block.Name)
	}
	if want := []string{"barn", "cow", "gate", "one_cow", "cows"}; !slices.Equal(names, want) {
		t.Errorf("the provider has %q, want %q", names, want)
	}
}
