package verify

import (
	"fmt"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

func TestARunFollowsDeclaredSettings(t *testing.T) {
	provider := &model.Provider{Name: "acme", API: api.Provider{
		Servers: []api.Server{{Setting: "files"}}, Credentials: []api.Credential{{Setting: "token"}},
		Declared: []api.Declaration{{Key: "endpoint", Name: "url"}, {Key: "files", Name: "files_url", NoEnv: true}, {Key: "token", Env: []string{"A", "B"}}, {Key: "tenant"}},
	}}
	got := fmt.Sprint(providerBlock(provider.API, "mock", false), providerBlock(provider.API, "real", true), withoutSettings([]string{"B=1", "ACME_TENANT=2", "HOME=3"}, provider))
	if want := "map[files_url:mock url:mock] map[url:real] [HOME=3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
