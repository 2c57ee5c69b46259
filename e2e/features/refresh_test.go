package features

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestRefreshIsOneRequestForEachResource(t *testing.T) {
	api, w := start(t)
	api.Mount("/widgets", &fake.Collection{})
	w.ApplyOnly(resource("widget", `count = 20`, `name = "echoed-${count.index}"`, `color = "echoed"`))
	before := len(api.Requests())
	w.Run("plan", "-detailed-exitcode", "-parallelism=1").Exits(0)

	refreshes, connections := api.Requests()[before:], map[string]bool{}
	for _, r := range refreshes {
		connections[r.RemoteAddr] = true
	}
	same(t, "requests", len(refreshes), 20)
	same(t, "connections", len(connections), 1)

	encoded := value.MustParse(string(w.Instances("acme_widget.it")[0].Private)).Field("providergen").Text()
	record, err := base64.StdEncoding.DecodeString(encoded)
	same(t, "error", err, nil)
	same(t, "facts in the record", value.MustParse(string(record)).Field("facts").Len(), 0)
	same(t, "values in the record", strings.Contains(string(record), "echoed"), false)
}
