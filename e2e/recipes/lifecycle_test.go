//go:build corpus

package recipes

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
)

// lifecycle is create, update, outside change, repair, import and destroy, with
// an empty plan after each step, for one resource named "it".
type lifecycle struct {
	resource string
	body     string
	// others is the rest of the configuration.
	others string
	// stored is the JSON that the server must hold after create, by wire path.
	stored map[string]string
	// state is the JSON that Terraform must hold after the update, by path.
	state map[string]string
	// The update replaces from with to in body, and must change exactly these paths.
	from, to string
	changes  []string
	// The outside change sets a wire path to some JSON.
	driftPath, driftTo string
	// parent comes before the object's id in an import ID.
	parent string
}

func (l lifecycle) run(t *testing.T, w *harness.Workspace, objects *fake.Collection) {
	t.Helper()
	address := l.resource + ".it"
	block := `resource "` + l.resource + `" "it" {` + l.body + "\n}"
	warning := "with " + address // how Terraform says which resource a diagnostic is about

	w.Apply(block, l.others).Omits(warning)
	id := objects.IDs()[0]
	for path, want := range l.stored {
		harness.Expect(t, objects.Get(id), path, want)
	}

	plan := w.Plan(strings.Replace(block, l.from, l.to, 1), l.others)
	plan.Change(address).Changes(l.changes...)
	plan.Apply().Omits(warning)
	for path, want := range l.state {
		harness.Expect(t, w.State(address), path, want)
	}

	before := objects.Get(id).At(l.driftPath)
	objects.Set(id, l.driftPath, l.driftTo)
	w.Repair().Change(address).Is(harness.Update)
	harness.Expect(t, objects.Get(id), l.driftPath, before.String())

	w.Reimport(address, l.parent+id)
	w.NoChanges()

	w.Destroy()
	if left := objects.IDs(); len(left) > 0 {
		t.Errorf("destroy left %v", left)
	}
}
