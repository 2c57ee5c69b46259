package features

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
)

func TestSettingsOfAReplacedProvider(t *testing.T) {
	api, w := start(t)
	api.Mount("/v2/widgets", &fake.Collection{}).Put("1", json(`{"id": "1", "name": "a"}`))
	file := filepath.Join(t.TempDir(), "key")
	if err := os.WriteFile(file, []byte("from-file\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	w.Env = append(w.Env, "OLD_TOKEN=old", "OLD_TENANT=blue", "ACME_KEY_FILE="+file)
	// base_url is in the block, and so beats the ACME_ENDPOINT that start has set.
	w.ApplyOnly(settings(`base_url = "`+api.URL+`/"`, `rate = 100`), data("widget", `id = "1"`))
	sent := api.Last("GET")
	same(t, "request", sent.RequestURI+" "+sent.Header.Get("Authorization")+" "+sent.Header.Get("X-Tenant"), "/v2/widgets/1?key=from-file Bearer old blue")
}
