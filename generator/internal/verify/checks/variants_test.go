package checks

import (
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/templates/runtime/api"
)

func TestAVariantMayLackTheIDThatItNeeds(t *testing.T) {
	fixture := &Fixture{Resource: &model.Resource{}, omitted: []string{"pool_id"}}
	fixture.Root = &model.Attribute{Kind: model.Object, Attributes: []*model.Attribute{{Name: "pool_id"}, {Name: "url"}}}
	fixture.Root.Traits.Variants = []api.Variant{{Optional: []string{"url"}}, {Optional: []string{"pool_id"}}}
	for i, want := range []string{"", "pool_id"} {
		if got := fixture.omittedFrom(sample.Choice{"": i}); got != want {
			t.Errorf("variant %d lacks %q, want %q", i, got, want)
		}
	}
}
