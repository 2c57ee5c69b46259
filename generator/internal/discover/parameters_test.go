package discover

import (
	"slices"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
)

func TestAParentThatManyResourcesShareBecomesASetting(t *testing.T) {
	under := func(parent string, collections ...string) (operations []string) {
		for _, collection := range collections {
			path := parent + "/" + collection
			operations = append(operations, "POST "+path+" input thing", "GET "+path+"/{id} - thing", "DELETE "+path+"/{id} - -")
		}
		return operations
	}
	others := under("", "apples", "pears")
	for name, c := range map[string]struct{ operations, want []string }{
		"an account":           {slices.Concat(under("/accounts/{account_id}", "disks", "keys", "queues"), others), []string{"account_id"}},
		"too few":              {under("/accounts/{account_id}", "disks", "keys"), nil},
		"an ordinary parent":   {slices.Concat(under("/servers/{server_id}", "disks", "keys", "queues"), others), nil},
		"the parent of all":    {under("/shops/{shop_id}", "disks", "keys", "queues"), []string{"shop_id"}},
		"only the outer one":   {under("/repos/{owner}/{repo}", "disks", "keys", "queues"), []string{"owner"}},
		"a name that is taken": {under("/endpoints/{endpoint}", "disks", "keys", "queues"), nil},
	} {
		proposal, err := Propose(load(t, c.operations...), Options{Name: "acme", Spec: "api.yaml"})
		must(t, err)
		cfg, err := config.Parse(config.FileName, proposal.YAML)
		must(t, err)
		if got := cfg.Provider.Parameters; !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
