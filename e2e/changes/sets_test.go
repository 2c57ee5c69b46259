package changes

import (
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestASetThatIsWrittenWhole(t *testing.T) {
	d, w := start(t)
	d.tags = value.MustParse(`["old"]`)
	w.Apply(it("tag", `host_id = "h"`, `tags = ["a", "b"]`)).Says("Existing elements were removed", "old")
	d.tags = value.MustParse(`["a"]`)
	w.Repair().Change("acme_tag.it").Is(harness.Update)
	w.Reimport("acme_tag.it", "h")
	w.NoChanges()
	w.Destroy()
	d.wrote(t, `tags ["a","b"]`, `tags ["a","b"]`, "tags []")
}

func TestASetThatIsWrittenByElement(t *testing.T) {
	d, w := start(t)
	d.keepers = value.MustParse(`["old", "ada"]`)
	w.Apply(it("keeper", `gate_id = "g"`, `keepers = ["ada", "bea"]`)).Says("Existing elements were removed", "old")
	d.wrote(t, `keepers {"keepers":["old"]}`, `keepers {"keepers":["bea"]}`)

	d.keepers = value.MustParse(`["bea", "ada", "stray"]`)
	w.Repair().Change("acme_keeper.it").Is(harness.Update)
	d.wrote(t, `keepers {"keepers":["stray"]}`)
	w.Reimport("acme_keeper.it", "g")
	w.NoChanges()
	w.Destroy()
	harness.Expect(t, d.keepers, ".", "[]")
}
