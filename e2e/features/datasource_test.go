package features

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// serveWidgetPages lists two widgets a page, whatever size is asked for.
func serveWidgetPages(api *fake.Server) {
	widgets := &fake.Collection{}
	for i, color := range []string{"red", "blue", "red", "red", "blue"} {
		widgets.Put(strconv.Itoa(i), json(`{"id": "%d", "name": "w%d", "color": %q, "maxSize": %[1]d}`, i, min(i, 3), color))
	}
	api.Handle("GET /widgets/{id}", widgets.Read)
	api.Handle("GET /widgets", func(r *fake.Request) fake.Reply {
		var listed []value.Value
		for _, widget := range widgets.List(r).JSON.Items() {
			if color := r.FormValue("color"); color == "" || color == widget.At("color").Text() {
				listed = append(listed, fake.Without(widget, "maxSize"))
			}
		}
		page, _ := strconv.Atoi(r.FormValue("page"))
		return fake.Reply{JSON: value.List(listed[min(2*page-2, len(listed)):min(2*page, len(listed))]...)}
	})
}

func TestDataSources(t *testing.T) {
	api, w := start(t)
	serveWidgetPages(api)
	w.ApplyOnly(data("widget", `id = "1"`), block(`data "acme_widget" "named"`, `name = "w2"`), data("widgets", `color = "red"`))
	harness.Expect(t, w.State("data.acme_widget.it"), "name", `"w1"`)
	harness.Expect(t, w.State("data.acme_widget.named"), "max_size", `2`)
	harness.Expect(t, w.State("data.acme_widgets.it"), "items.*.id", `["0", "2", "3"]`)
}

func TestDataSourceReportsAValueOfAnotherType(t *testing.T) {
	api, w := start(t)
	api.Handle("GET /widgets/1", func(*fake.Request) fake.Reply { return fake.Reply{JSON: json(`{"id": "1", "maxSize": "large"}`)} })
	w.ApplyOnly(data("widget", `id = "1"`)).Says("The API returned another type: max_size")
}

func TestDataSourceNeedsExactlyOneObject(t *testing.T) {
	api, w := start(t)
	serveWidgetPages(api)
	var blocks []string
	for i, lines := range [][]string{{`name = "w3"`}, {`name = "none"`}, {`id = "9"`}, {`id = "1"`, `name = "w2"`}, {}} {
		blocks = append(blocks, block(fmt.Sprintf(`data "acme_widget" "it%d"`, i), lines...))
	}
	w.PlanFails(blocks...).Says("2 objects have this name", "no object has this name", "404", "has another name", "set id, or name")
}

func TestPagingIsInferred(t *testing.T) {
	api, w := start(t)
	first, second := `[{"name": "a"}, {"name": "b"}]`, `[{"name": "c"}]`
	pages := func(path, param string, one, two fake.Reply) {
		api.Handle("GET "+path, func(r *fake.Request) fake.Reply {
			if r.FormValue(param) == "2" {
				return two
			}
			return one
		})
	}
	page := func(format, items string) fake.Reply { return fake.Reply{JSON: json(format, items)} }
	pages("/by_offset", "offset", page(`{"items": %s, "total": 3}`, first), page(`{"items": %s, "total": 3}`, second))
	pages("/by_cursor", "cursor", page(`{"items": %s, "next_cursor": "2"}`, first), page(`{"items": %s}`, second))
	pages("/by_url", "p", page(`{"results": %s, "next": "/by_url?p=2"}`, first), page(`{"results": %s, "next": null}`, second))
	linked := page("%s", first)
	linked.Header = http.Header{"Link": {`</by_link?p=2>; rel="next"`}}
	pages("/by_link", "p", linked, page("%s", second))

	w.ApplyOnly(data("by_offset"), data("by_cursor"), data("by_url"), data("by_link"))
	for _, name := range []string{"by_offset", "by_cursor", "by_url", "by_link"} {
		harness.Expect(t, w.State("data.acme_"+name+".it"), "items.*.name", `["a", "b", "c"]`)
	}
}

func TestListIsNeverShort(t *testing.T) {
	api, w := start(t)
	api.Handle("GET /by_cursor", func(*fake.Request) fake.Reply {
		return fake.Reply{JSON: json(`{"items": [{"name": "a"}], "next_cursor": "same"}`)}
	})
	api.Handle("GET /by_url", func(*fake.Request) fake.Reply {
		return fake.Reply{JSON: json(`{"results": [{"name": "a"}], "next": "/broken"}`)}
	})
	w.PlanFails(data("by_cursor"), data("by_url")).Says("paging loops", "page 2: GET /broken: 501")
}
