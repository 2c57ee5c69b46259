package changes

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestASetThatIsWrittenWhole(t *testing.T) {
	d, w := start(t)
	d.tags = value.MustParse(`["old"]`)
	w.Apply(it("host_tags", `host_id = "h"`, `tags = ["a", "b"]`)).Says("Existing elements were removed", "old")
	d.tags = value.MustParse(`["a"]`)
	w.Repair().Change("acme_host_tags.it").Is(harness.Update)
	w.Reimport("acme_host_tags.it", "h")
	w.NoChanges()
	w.Destroy()
	d.wrote(t, `tags ["a","b"]`, `tags ["a","b"]`, "tags []")
}

func TestASetThatIsWrittenByElement(t *testing.T) {
	d, w := start(t)
	d.keepers = value.MustParse(`["old", "ada"]`)
	w.Apply(it("gate_keepers", `gate_id = "g"`, `keepers = ["ada", "bea"]`)).Says("Existing elements were removed", "old")
	d.wrote(t, `keepers {"keepers":["old"]}`, `keepers {"keepers":["bea"]}`)

	d.keepers = value.MustParse(`["bea", "ada", "stray"]`)
	w.Repair().Change("acme_gate_keepers.it").Is(harness.Update)
	d.wrote(t, `keepers {"keepers":["stray"]}`)
	w.Reimport("acme_gate_keepers.it", "g")
	w.NoChanges()
	w.Destroy()
	harness.Expect(t, d.keepers, ".", "[]")
}

func TestThePageOfAWholeSetSaysWhatCreateRemoves(t *testing.T) {
	t.Parallel()
	project := harness.NewProject(t, files(t)).Generate()
	for name, isSet := range map[string]bool{"host_tags": true, "gate_keepers": true, "host": false} {
		if page := project.Read("docs/resources/" + name + ".md"); strings.Contains(page, "manages the whole collection") != isSet {
			t.Errorf("the page of %s is:\n%s", name, page)
		}
	}
}

func TestAParentLeavesItsSetToTheSetsResource(t *testing.T) {
	d, w := start(t)
	w.Apply(host() + "\n" + it("host_tags", "host_id = acme_host.it.id", `tags = ["a"]`))
	w.NoChanges()
	harness.Expect(t, d.tags, ".", `["a"]`)
}
