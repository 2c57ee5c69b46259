package spec

import (
	"strings"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
)

// Failures returns the schemas of an operation's error responses, which [Operation.Responses] lacks. It leaves out any that is broken.
func (d *Document) Failures(call Call) []*Schema {
	d.mu.Lock()
	defer d.mu.Unlock()
	follow := func(e element) element {
		e, _ = d.files.follow(e)
		return e
	}
	var schemas []*Schema
	for _, written := range follow(follow(d.items[call].child(strings.ToLower(call.Method))).child("responses")).children() {
		if strings.HasPrefix(written.Key, "2") {
			continue
		}
		response := follow(written)
		for _, holder := range append(response.child("content").children(), response) { // Swagger has no content.
			if e := follow(holder).child("schema"); e.Kind == jsontree.Object {
				if schema := d.decodeSchema(e); schema.Err == nil {
					schemas = append(schemas, schema)
				}
			}
		}
	}
	return schemas
}
