package infer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/infer"
)

func TestGoneIsInferredOnlyFromOutputsThatMeanDeleted(t *testing.T) {
	const status = "status: {type: string, enum: [active, archived, DELETED, deleting]}"
	name := object("name: STR")
	for label, c := range map[string]struct{ update, read, gone, want string }{
		"flag":            {read: object("isDeleted: BOOL"), want: "[] map[isDeleted:[true]]"},
		"time":            {read: object("deleted_at: STR"), want: "[] map[deleted_at:[*]]"},
		"time as a flag":  {read: object("deleted: {type: string, format: date-time}"), want: "[] map[deleted:[*]]"},
		"status":          {read: object(status), want: "[] map[status:[DELETED]]"},
		"deleted form":    {read: "{anyOf: [" + name + ", " + object("deleted: {type: boolean, enum: [true]}", "deleted") + "]}", want: "[] map[deleted:[true]]"},
		"count":           {read: object("deleted: INT"), want: "[] map[]"},
		"archived":        {read: object("archived: BOOL, delete_at: STR, deletion_timestamp: STR"), want: "[] map[]"},
		"scheduled":       {read: object("deleted_at: {type: string, description: When it will be permanently deleted.}"), want: "[] map[]"},
		"input":           {read: object(status), update: object(status), want: "[] map[]"},
		"read-only input": {read: object("deleted: BOOL"), update: object("name: STR, deleted: {type: boolean, readOnly: true}"), want: "[] map[deleted:[true]]"},
		"statuses only":   {read: object(status), gone: "400", want: "[400] map[status:[DELETED]]"},
		"turned off":      {read: object(status), gone: "{}", want: "[] map[]"},
		"configured":      {read: object(status), gone: "[404, {status: archived}, {status: deleting}]", want: "[404] map[status:[archived deleting]]"},
	} {
		t.Run(label, func(t *testing.T) {
			specText, configText := thing{create: name, update: c.update, read: c.read}.texts()
			read := `read: {call: "GET /things/{id}", gone: ` + c.gone + "}"
			configText = strings.Replace(configText, "read: GET /things/{id}", read, 1) + "\ndata_sources: {thing: {" + read + "}}"
			built, _ := infer.Partial(load(t, specText, configText)) // A data source has no use for statuses.
			resource, source := built.Resources[0].API.Read, built.DataSources[0].API.Read
			same(t, "resource", fmt.Sprint(resource.Gone, resource.GoneIf), c.want)
			same(t, "data source", fmt.Sprint(source.Gone, source.GoneIf), c.want)
		})
	}
}

func TestCreateReadsFirstWhereItsResponseCannotSayThatTheObjectIsNew(t *testing.T) {
	input, output := object("name: STR, size: INT", "name"), object("id: STR, name: STR, size: INT")
	accepted := func(response string) string { return strings.Replace(op(input, response), `"200"`, `"202"`, 1) }
	for label, c := range map[string]struct {
		create, parameter, keys string
		want                    bool
	}{
		"202":                  {create: accepted(""), parameter: "name", want: true},
		"only a task":          {create: op(input, object("taskUid: INT, status: STR")), parameter: "name", want: true},
		"the object":           {create: op(input, output), parameter: "name"},
		"id from the server":   {create: accepted(output), parameter: "id"},
		"turned off by author": {create: accepted(""), parameter: "name", keys: ", upsert: false"},
	} {
		item := "/things/{" + c.parameter + "}"
		built := provider(t, paths("POST /things", c.create, "GET "+item, op("", output), "DELETE "+item, op("", "")),
			fmt.Sprintf(`resources: {thing: {create: {call: POST /things%s}, read: "GET %s", delete: "DELETE %[2]s"}}`, c.keys, item))
		same(t, label, fmt.Sprint(built.Resources[0].API.Create.Upsert), fmt.Sprint(c.want))
	}
}
