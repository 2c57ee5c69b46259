//go:build live

package live

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/e2e/live/servers"
)

// These tests take a new author's way: init, an example, verify --learn. No override is written by hand.

// life is what happens to the object of one resource's example.
type life struct {
	resource, importID string
	// path reads the object, and field is the wire path in that reply of what the update changes.
	path, field string
	// update is a text in the example and its replacement, and updated the JSON of the field after it.
	update  [2]string
	updated string
	// outside is a call and its body, which change the field behind Terraform's back.
	outside [2]string
	// hasSecret means that an import cannot read all of the example.
	hasSecret bool
}

func TestVaultAsLearned(t *testing.T) {
	t.Parallel()
	lives := []life{{
		resource: "sys_mount", importID: "billing", path: "/sys/mounts/billing", field: "data.description",
		update: [2]string{"billing service", "ledger"}, updated: `"Keys of the ledger"`,
		outside: [2]string{"POST /sys/mounts/billing/tune", `{"description": "Unused"}`},
	}, {
		resource: "transit_key", importID: "invoices", path: "/transit/keys/invoices", field: "data.auto_rotate_period",
		update: [2]string{"86400", "172800"}, updated: `172800`,
		outside: [2]string{"POST /transit/keys/invoices/config", `{"auto_rotate_period": "2h"}`},
	}, {
		resource: "auth_approle_role", importID: "backup", path: "/auth/approle/role/backup", field: "data.token_num_uses",
		update: [2]string{"= 20", "= 30"}, updated: `30`,
		outside: [2]string{"POST /auth/approle/role/backup", `{"token_num_uses": 1}`},
	}}
	first := servers.StartVault(t)
	provider := learn(t, "vault", &first.Server, first.Spec(t), lives)
	liveAll(t, &servers.StartVault(t).Server, provider, lives)
}

func TestAirflowAsLearned(t *testing.T) {
	t.Parallel()
	lives := []life{{
		resource: "pool", importID: "exports", path: "/api/v2/pools/exports", field: "slots",
		update: [2]string{"= 3", "= 6"}, updated: `6`,
		outside: [2]string{"PATCH /api/v2/pools/exports", `{"pool": "exports", "slots": 2, "include_deferred": false}`},
	}, {
		resource: "connection", importID: "partner_sftp", path: "/api/v2/connections/partner_sftp", field: "port",
		update: [2]string{"2022", "22"}, updated: `22`, hasSecret: true,
		outside: [2]string{"PATCH /api/v2/connections/partner_sftp?update_mask=port", `{"connection_id": "partner_sftp", "conn_type": "sftp", "port": 21}`},
	}}
	// One server will do, since verify gives its objects other names than the examples have.
	server := servers.StartAirflow(t)
	liveAll(t, &server.Server, learn(t, "airflow", &server.Server, server.Spec(t), lives), lives)
}

// learn builds the provider that init and verify --learn make from a spec and the examples in testdata.
func learn(t *testing.T, name string, server *servers.Server, spec string, lives []life) *harness.Provider {
	file := filepath.Join(t.TempDir(), "openapi.json")
	if err := os.WriteFile(file, []byte(spec), 0o600); err != nil {
		t.Fatal(err)
	}
	var include []string
	for _, l := range lives {
		include = append(include, "--include", l.resource)
	}
	files := harness.InitFiles(t, name, file, include...)
	// Vault's spec names no credentials, and Airflow's offers a login beside the token.
	files["providergen.yaml"] = strings.Replace(files["providergen.yaml"], "\nprovider:\n", "\nprovider:\n  auth: {token: {}}\n", 1)
	project := harness.NewProject(t, files).Write(harness.ReadDir(t, "testdata/"+name)).Generate()
	project.Env = server.Env(name)
	report := project.Run("verify", "--endpoint", server.Endpoint, "--yes", "--learn", "--strict").Exits(0)
	t.Log(report.Stdout, project.Read("providergen.yaml"))
	return project.Generate("--allow-breaking").Build()
}

func liveAll(t *testing.T, server *servers.Server, provider *harness.Provider, lives []life) {
	for _, l := range lives {
		t.Run(l.resource, func(t *testing.T) { l.live(t, server, provider) })
	}
}

// live takes the object through create, update, outside change, repair, import and destroy.
func (l life) live(t *testing.T, server *servers.Server, provider *harness.Provider) {
	kind := provider.Name + "_" + l.resource
	address, hcl := kind+".example", harness.ReadFile(t, filepath.Join("testdata", provider.Name, "examples/resources", kind, "resource.tf"))
	w := provider.Workspace(t, server.Env(provider.Name)...)
	w.Apply(hcl)

	update := w.Plan(edit(hcl, l.update[:]...))
	update.Change(address).Is(harness.Update)
	update.Apply()
	harness.Expect(t, server.Get(t, l.path), l.field, l.updated)

	server.Do(t, l.outside[0], l.outside[1])
	w.Repair().Change(address).Is(harness.Update)
	harness.Expect(t, server.Get(t, l.path), l.field, l.updated)

	if w.Reimport(address, l.importID); l.hasSecret {
		w.Apply()
	}
	w.NoChanges()

	w.Destroy()
	if server.Answers(l.path) {
		t.Errorf("%s is still there", l.path)
	}
}
