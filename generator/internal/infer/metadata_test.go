package infer_test

import "testing"

func TestAnAddressInUsersOwnMetadataStandsButIsInDoubt(t *testing.T) {
	const id = "id: {type: string, readOnly: true}, "
	optionalID, optionalName := "metadata: "+object("order_id: STR"), "metadata: "+object("name: STR")
	for name, c := range map[string]struct{ parameter, schema, identity, want, better string }{
		"beside an id":             {"order_id", object(id + optionalID), "", "metadata.order_id", "id"},
		"beside a required name":   {"name", object("order_name: STR, "+optionalName, "order_name"), "", "metadata.name", "order_name"},
		"beside another's name":    {"name", object("image_name: STR, "+optionalName, "image_name"), "", "metadata.name", ""},
		"identity says so":         {"order_id", object(id + optionalID), "order_id: metadata.order_id", "metadata.order_id", ""},
		"identity says otherwise":  {"order_id", object(id + optionalID), "order_id: id", "id", ""},
		"no other field is a name": {"name", object(id + optionalName), "", "metadata.name", ""},
		"it is required":           {"order_id", object(id+"metadata: "+object("order_id: STR", "order_id"), "metadata"), "", "metadata.order_id", ""},
		"it is an output":          {"order_id", object(id + "metadata: " + object("order_id: {type: string, readOnly: true}")), "", "metadata.order_id", ""},
		"in Kubernetes":            {"order_id", object(id + "apiVersion: STR, kind: STR, " + optionalID), "", "metadata.order_id", ""},
	} {
		t.Run(name, func(t *testing.T) {
			read := "GET /orders/{" + c.parameter + "}"
			built := provider(t, paths("POST /orders", op(c.schema, c.schema), read, op("", c.schema)),
				"resources: {order: {create: POST /orders, read: '"+read+"', identity: {"+c.identity+"}}}").Resources[0]
			same(t, "read", built.API.Read.Call, "GET /orders/{"+c.want+"}")
			better := ""
			for _, doubt := range built.Doubts {
				better += doubt.Better
			}
			same(t, "the better attribute", better, c.better)
		})
	}
}

func TestUsersOwnMetadataDoesNotSayWhatToDelete(t *testing.T) {
	order := object("id: {type: string, readOnly: true}, metadata: " + object("order_id: STR, shop_id: STR"))
	built := provider(t, paths(
		"POST /orders", op(order, order), "GET /orders/{id}", op("", order),
		"POST /orders/delete", op(object("order_id: STR, shop_id: STR", "order_id", "shop_id"), ""),
	), "resources: {order: {create: POST /orders, read: 'GET /orders/{id}', delete: POST /orders/delete}}")
	same(t, "body", built.Resources[0].API.Delete.Body, `{"order_id":"{id}","shop_id":"{metadata.shop_id}"}`)
}
