//go:build live || corpus

package live

import (
	"path"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/e2e/live/servers"
)

// object is the life of one Kubernetes object in the namespace default.
type object struct {
	address, path, hcl string
	// created is JSON that the server must hold after the create, by wire path.
	created map[string]string
	// update is a text in hcl and its replacement, and updated the Terraform paths that this changes.
	update  [2]string
	updated []string
	// outside is a merge patch, and repaired the Terraform paths that undo it.
	outside  string
	repaired []string
	// respelled are texts in hcl and what the server keeps of them, which is all that an import sees.
	respelled []string
}

// live takes the object through create, update, outside change, repair, import and destroy.
func (o object) live(t *testing.T, server *servers.Kubernetes, provider *harness.Provider) {
	w := provider.Workspace(t, server.Env(provider.Name)...)
	w.Apply(o.hcl)
	created := server.Get(t, o.path)
	for at, want := range o.created {
		harness.Expect(t, created, at, want)
	}

	hcl := edit(o.hcl, o.update[:]...)
	update := w.Plan(hcl)
	update.Change(o.address).Changes(o.updated...)
	update.Apply()
	updated := server.Get(t, o.path)
	harness.Expect(t, updated, "metadata.uid", created.At("metadata.uid").String())

	server.Do(t, "PATCH "+o.path, o.outside)
	w.Repair().Change(o.address).Changes(o.repaired...)
	repaired := server.Get(t, o.path)
	for _, at := range []string{"spec", "data", "metadata.labels"} {
		harness.Expect(t, repaired, at, updated.At(at).String())
	}

	w.Configure(edit(hcl, o.respelled...))
	w.Reimport(o.address, "default/"+path.Base(o.path))
	w.NoChanges()

	w.Destroy()
	server.ExpectGone(t, o.path)
}

// fromCRD installs a definition, and builds the provider that init makes from it.
func fromCRD(t *testing.T, server *servers.Kubernetes, file string) *harness.Provider {
	server.Define(t, harness.ReadFile(t, file))
	return harness.InitProject(t, "kube", file).Build()
}
