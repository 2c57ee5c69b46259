package features

import (
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
)

func TestMethodsAndQueryStringsOfOpenAPI32(t *testing.T) {
	api, w := start(t)
	memos := &fake.Collection{}
	api.Handle("POST /memos", memos.Create)
	api.Handle("GET /memos/{id}", memos.Read)
	api.Handle("MERGE /memos/{id}", memos.Patch)
	api.Handle("QUERY /memos", func(*fake.Request) fake.Reply { return fake.Reply{JSON: json(`[%s]`, memos.Get("1"))} })

	w.Apply(resource("memo", `text = "a"`))
	same(t, "the query", api.Last("GET").URL.RawQuery, "view=full")
	w.Apply(resource("memo", `text = "b"`))
	same(t, "the update", string(api.Last("MERGE").Raw), `{"text":"b"}`)
	w.Apply(resource("memo", `text = "b"`), data("memos"), `output "text" { value = data.acme_memos.it.items[0].text }`).Says(`text = "b"`)
	same(t, "the question", string(api.Last("QUERY").Raw), "{}")
}
