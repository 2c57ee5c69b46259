package infer_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/explain"
	"github.com/providergen/providergen/templates/runtime/api"
)

func TestRarerWaysOfPaging(t *testing.T) {
	items := array(object("id: STR, name: STR"))
	query := func(namesAndSchemas ...string) string {
		var all []string
		for pair := range slices.Chunk(namesAndSchemas, 2) {
			all = append(all, `{in: query, name: "`+pair[0]+`", schema: `+pair[1]+"}")
		}
		return "parameters: [" + strings.Join(all, ", ") + "]"
	}
	for name, c := range map[string]struct{ keys, response, paging, arguments string }{
		"SCIM": {query("startIndex", "INT", "count", "INT"), object("Resources: " + items + ", totalResults: INT, itemsPerPage: INT"),
			"ByOffset Param=startIndex Total=totalResults FromOne SizeParam=count", "count startIndex"},
		"a startIndex from 0":      {query("startIndex", "INT", "maxResults", "INT"), items, "ByOffset Param=startIndex", ""},
		"a startIndex from 1":      {query("startIndex", "{type: integer, minimum: 1}", "maxResults", "INT"), items, "ByOffset Param=startIndex FromOne", ""},
		"OData":                    {query("$skip", "INT", "$top", "INT"), object("value: " + items), "ByOffset Param=$skip SizeParam=$top", "$skip $top"},
		"skip and take":            {query("skip", "INT", "take", "INT"), items, "ByOffset Param=skip SizeParam=take", "skip take"},
		"first and max":            {query("first", "STR", "max", "STR"), items, "ByOffset Param=first SizeParam=max", "first"},
		"a marker":                 {query("marker", "STR", "limit", "INT"), object("things: " + items), "ByCursor Param=marker Last=id SizeParam=limit", "marker"},
		"a marker that comes back": {query("Marker", "STR"), object("things: " + items + ", Marker: STR"), "ByCursor Param=Marker Next=Marker", "Marker"},
		"since_id":                 {query("since_id", "STR"), items, "ByCursor Param=since_id Last=id", "since_id"},
		"a timeline":               {query("since_id", "STR", "max_id", "STR"), items, "", "max_id since_id"},
		"a time":                   {query("since", "STR", "start", "STR"), items, "", "since start"},
		"skipCount":                {query("skipCount", "INT", "maxResultCount", "INT"), items, "ByOffset Param=skipCount SizeParam=maxResultCount", "maxResultCount skipCount"},
		"from and size":            {query("from", "INT", "size", "INT"), items, "ByOffset Param=from SizeParam=size", "from size"},
		"a range":                  {query("from", "INT", "to", "INT", "size", "INT"), items, "", "from size to"},
		"an index":                 {query("pageIndex", "INT"), items, "ByPage Param=pageIndex FromZero", "pageIndex"},
		"an index from 1":          {query("pageIndex", "{type: integer, default: 1}"), items, "ByPage Param=pageIndex", "pageIndex"},
		"dotted": {query("pagination.key", "STR", "pagination.limit", "STR"), object("things: " + items + ", pagination: " + object("next_key: STR")),
			"ByCursor Param=pagination.key Next=pagination.next_key SizeParam=pagination.limit", "pagination.key pagination.limit"},
		"an object":     {`parameters: [{in: query, name: page, style: deepObject, explode: true, schema: ` + object("offset: INT") + "}]", items, "ByOffset Param=page[offset]", ""},
		"x-ms-pageable": {"x-ms-pageable: {itemName: found, nextLinkName: onward}", object("found: " + items + ", value: " + items + ", onward: STR"), "ByNextURL Next=onward", ""},
	} {
		t.Run(name, func(t *testing.T) {
			list := provider(t, paths("GET /things", op("", c.response, c.keys)), "data_sources: {things: {list: GET /things}}").DataSources[0].API.List
			same(t, "paging", set(cmp.Or(list.Paging, &api.Paging{})), c.paging)
			same(t, "arguments", strings.Join(slices.Sorted(maps.Keys(list.Query)), " "), c.arguments)
		})
	}
}

func TestRequiredParametersOfRarerPagingAreSent(t *testing.T) {
	const parameters = `parameters: [{in: query, name: skip, required: true, schema: {type: integer, default: 0}}, {in: query, name: take, required: true, schema: {type: integer, default: 20}}]`
	thing := object("id: STR, name: STR")
	built := provider(t, paths("GET /things", op("", array(thing), parameters), "POST /things", op(object("name: STR"), thing)),
		"resources: {thing: {create: POST /things, read: {call: GET /things, match: [id]}}}\ndata_sources: {things: {list: GET /things, items: items}}")
	for _, list := range []api.Operation{built.Resources[0].API.Read, built.DataSources[0].API.List} {
		same(t, "query", list.Query["skip"]+" "+list.Query["take"], "0 20")
	}
}

func TestARequiredPageObjectIsNoInput(t *testing.T) {
	parameters := "parameters: [{in: query, name: page, required: true, style: deepObject, explode: true, schema: " + object("number: INT") + "}]"
	list := provider(t, paths("GET /things", op("", array(object("id: STR")), parameters)), "data_sources: {things: {list: GET /things}}").DataSources[0].API.List
	same(t, "paging", set(list.Paging), "ByPage Param=page[number]")
	same(t, "arguments", strings.Join(slices.Sorted(maps.Keys(list.Query)), " "), "")
}

func TestItemNameChangesAListsItemsOnlyOnRequest(t *testing.T) {
	specText := paths("GET /things", op("", object("things: "+array(object("id: STR"))+", found: "+array(object("name: STR"))), "x-ms-pageable: {itemName: found}"))
	for optIn, want := range map[string]string{"": "things", "vendor_marks": "found"} {
		same(t, optIn, provider(t, specText, "opt_in: ["+optIn+"]\ndata_sources: {things: {list: GET /things}}").DataSources[0].API.List.Unwrap, want)
	}
}

func TestACursorInAHeader(t *testing.T) {
	get := `{parameters: [{in: query, name: continuationToken, schema: STR}], responses: {"200": {headers: {x-ms-continuationtoken: {schema: STR}}, ` +
		`content: {application/json: {schema: ` + array(object("id: STR")) + "}}}}}"
	list := provider(t, paths("GET /things", get), "data_sources: {things: {list: GET /things}}").DataSources[0].API.List
	same(t, "paging", strings.ToLower(set(list.Paging)), "bycursor param=continuationtoken nextheader=x-ms-continuationtoken")
}

func TestARequiredOffsetOrPageableIsNoInput(t *testing.T) {
	required := func(name, schema string) string {
		return `{in: query, required: true, name: "` + name + `", schema: ` + schema + "}"
	}
	thing := object("id: STR, name: STR")
	for parameters, want := range map[string]string{
		required("offset", "INT") + ", {in: query, name: limit, schema: INT}": "map[offset:0]",
		required("pageable", object("page: INT, size: INT")):                  "map[]",
	} {
		specText := paths("POST /things", op(object("name: STR"), thing), "GET /things", op("", array(thing), "parameters: ["+parameters+"]"))
		r := provider(t, specText, "opt_in: [parameter_inputs]\nresources: {thing: {create: POST /things, read: {call: GET /things, match: id}}}").Resources[0]
		same(t, parameters, fmt.Sprint(r.API.Read.Query, r.API.Identity), want+" [id]")
	}
}

func TestPagingThatIsNotFollowedIsNoted(t *testing.T) {
	cursor := "parameters: [{in: query, name: cursor, schema: STR}]"
	things := "things: " + array(object("id: STR"))
	for _, c := range []struct {
		call, operation string
		isNoted         bool
	}{
		{"GET /things", op("", object(things), cursor), true},
		{"POST /things", op(object("cursor: STR"), object(things+", next_cursor: STR")), false},
		{"POST /things", op(object("cursor: STR"), object(things)), true},
		{"GET /things", op("", object(things+", next_cursor: STR"), cursor), false},
		{"GET /things", op("", object(things)), false},
	} {
		notes := explain.Notes(provider(t, paths(c.call, c.operation), "data_sources: {things: {list: "+c.call+"}}"))
		same(t, c.operation, fmt.Sprint(strings.Contains(fmt.Sprint(notes), "does not honour a list's paging")), fmt.Sprint(c.isNoted))
	}
}
