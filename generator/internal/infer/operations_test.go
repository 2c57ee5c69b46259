package infer_test

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
)

const crud = `resources:
  server:
    create: POST /servers
    read: GET /servers/{id}
    update: PUT /servers/{id}
    delete: DELETE /servers/{id}
`

func TestEnvelopes(t *testing.T) {
	fields, stored := object("name: STR, server: STR"), object("id: STR, name: STR, server: STR")
	resourceObject := object("data: " + object("id: STR, type: {const: servers}, attributes: "+fields))
	cases := map[string]struct{ request, response, want string }{
		"none":               {fields, stored, "Put"},
		"beside its status":  {fields, object("success: BOOL, errors: " + array("STR") + ", result: " + stored), "Unwrap=result Put"},
		"named like a field": {fields, object("server: " + stored), "Unwrap=server Put"},
		"both ways":          {object("server: " + fields), object("server: " + stored), "Wrap=server Unwrap=server Put"},
		"a lone field":       {object("limits: " + object("cpu: INT")), object("id: STR, limits: " + object("cpu: INT")), "Put"},
		"beside its id":      {fields, object("id: STR, result: " + fields), "Unwrap=result Put"},
		"only in requests":   {object("entry: " + fields), stored, "Wrap=entry Put"},
		"without a type": {
			object("data: " + object("attributes: "+fields)), object("data: " + object("id: STR, attributes: "+fields)),
			`Wrap=data Body={"data":{}} Unwrap=data JSONAPI Put`,
		},
		"JSON:API": {resourceObject, resourceObject, `Wrap=data Body={"data":{"id":"{id}","type":"servers"}} Unwrap=data JSONAPI Put`},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			write := op(c.request, c.response)
			specText := paths("POST /servers", write, "GET /servers/{id}", op("", c.response), "PUT /servers/{id}", write, "DELETE /servers/{id}", op("", ""))
			same(t, "update", set(provider(t, specText, crud).Resources[0].API.Update), "Call=PUT /servers/{id} "+c.want)
		})
	}
}

func TestUpdateStyles(t *testing.T) {
	fields := object("name: STR")
	for content, want := range map[string]string{
		`"*/*": {schema: F}`: "",
		"application/json: {schema: F}, application/merge-patch+json: {schema: {type: object}}": " Media=application/merge-patch+json MergePatch",
		"application/json-patch+json: {schema: " + array(object("op: STR, path: STR")) + "}":    " Media=application/json-patch+json JSONPatch",
		"application/x-www-form-urlencoded: {schema: F}":                                        " Media=application/x-www-form-urlencoded RepeatKeys MergePatch",
	} {
		stored := op("", object("id: STR, name: STR"))
		specText := paths("POST /servers", op(fields, object("id: STR")), "GET /servers/{id}", stored, "DELETE /servers/{id}", op("", ""),
			"PATCH /servers/{id}", op("", "", "requestBody: {content: {"+strings.ReplaceAll(content, "F", fields)+"}}"))
		resource := provider(t, specText, strings.Replace(crud, "PUT", "PATCH", 1)).Resources[0]
		same(t, content, set(resource.API.Update), "Call=PATCH /servers/{id}"+want)
		attributes{"name": "string optional_computed"}.check(t, resource.Root)
	}
}

func TestActionsAndWaits(t *testing.T) {
	server := "server: " + object("id: INT, name: STR, size: STR, protection: "+object("delete: BOOL, rebuild: BOOL"))
	job := "action: " + object("id: INT, status: {enum: [running, success, error]}, error: "+object("message: STR"))
	specText := paths(
		"POST /servers", op(object("name: STR, size: STR"), object(server+", "+job+", root_password: STR"),
			"parameters: [{name: Idempotency-Key, in: header, schema: STR}]"),
		"GET /servers/{id}", op("", object(server)),
		"PUT /servers/{id}", op(object("name: STR"), object(server), "parameters: [{name: updateMask, in: query, schema: STR}]"),
		"DELETE /servers/{id}", `{responses: {"202": {description: Started, headers: {Location: {schema: STR}}}}}`,
		"POST /servers/{id}/resize", op(object("size: STR, grow_disk: BOOL", "size", "grow_disk"), object(job)),
		"POST /servers/{id}/protect", op(object("delete: BOOL, rebuild: BOOL"), ""),
		"GET /actions/{id}", op("", object(job), "parameters: [{name: api-version, in: query, required: true, schema: STR}]"),
	)
	resource := provider(t, specText, crud+`    attributes:
      size: {update: "POST /servers/{id}/resize"}
      protection: {update: "POST /servers/{id}/protect"}`).Resources[0]
	const wait = "Wait={Call=GET /actions/{*} Query=map[api-version:v7] IDs=[action.id] Status=action.status Done=[success] Failed=[error] Message=action.error.message}"
	same(t, "create", set(resource.API.Create), "Call=POST /servers Unwrap=server IdempotencyKey=Idempotency-Key "+wait)
	same(t, "update", set(resource.API.Update), "Call=PUT /servers/{id} Unwrap=server Put Mask=updateMask")
	same(t, "delete", set(resource.API.Delete), "Call=DELETE /servers/{id} Wait={Location}")
	same(t, "resize", set(resource.API.AttributeUpdates[0]), `Call=POST /servers/{id}/resize Body={"grow_disk":false,"size":"{size}"} `+wait)
	same(t, "protect", set(resource.API.AttributeUpdates[1]), `Call=POST /servers/{id}/protect Body="{protection}"`)
	attributes{
		"size": "string optional_computed UpdatedBy=POST /servers/{id}/resize", "action": "absent",
		"protection":    "object optional_computed UpdateOnly UpdatedBy=POST /servers/{id}/protect",
		"root_password": "string computed FromCreate=root_password Once Stable Sensitive",
	}.check(t, resource.Root)
}

func TestReadFromParentAndDeleteByBody(t *testing.T) {
	subnet := object("ip_range: STR, zone: STR", "ip_range")
	specText := paths(
		"POST /networks/{id}/add_subnet", op(subnet, ""), "POST /networks/{id}/delete_subnet", op(object("ip_range: STR", "ip_range"), ""),
		"GET /networks/{id}", op("", object("network: "+object("id: INT, subnets: "+array(subnet)))),
	)
	resource := provider(t, specText, `resources:
  subnet:
    create: POST /networks/{id}/add_subnet
    read: {call: "GET /networks/{id}", unwrap: network.subnets, match: ip_range}
    delete: POST /networks/{id}/delete_subnet
    lock: network_id`).Resources[0]
	same(t, "API", set(resource.API), "Create={Call=POST /networks/{network_id}/add_subnet} "+
		"Read={Call=GET /networks/{network_id} Unwrap=network.subnets Match=[ip_range]} "+
		`Delete={Call=POST /networks/{network_id}/delete_subnet Body={"ip_range":"{ip_range}"}} Identity=[network_id ip_range] Lock=network_id`)
}

func TestParametersThatAreReadToo(t *testing.T) {
	specText := paths("PUT /orgs/{org}/secrets/{secretname}", op(object("data: STR"), ""),
		"GET /secrets", op("", array(object("name: STR, owner: "+object("login: STR")))))
	resource := provider(t, specText, `resources:
  secret:
    create: PUT /orgs/{org}/secrets/{secretname}
    read: {call: GET /secrets, match: name}
    attributes: {org: {read: owner.login}, data: {write_only: true}}`).Resources[0]
	attributes{
		"name": "string required Read=name Local Replace", "org": "string required Read=owner.login Local Replace",
		"data": "string optional Replace Never Sensitive",
	}.check(t, resource.Root)
}

func TestRequiredParametersAndUpsert(t *testing.T) {
	required := `parameters: [{name: api-version, in: query, required: true, schema: STR}, {name: region, in: query, required: true, schema: STR},
		{name: X-Tenant, in: header, required: true, schema: STR}]`
	fields := object("size: INT")
	specText := paths("PUT /disks/{name}", op(fields, fields, required), "GET /disks/{name}", op("", fields, required), "DELETE /disks/{name}", op("", ""))
	resource := provider(t, specText, `provider: {name: test, headers: {x-tenant: a}}
resources: {disk: {create: "PUT /disks/{name}", read: "GET /disks/{name}", delete: "DELETE /disks/{name}"}}`).Resources[0]
	same(t, "create", set(resource.API.Create), "Call=PUT /disks/{name} Query=map[api-version:v7 region:{region}] Upsert")
	same(t, "identity", strings.Join(resource.API.Identity, "/"), "name/region")
	attributes{"region": "string required Local Replace", "size": "int64 optional_computed Replace"}.check(t, resource.Root)
}

func TestUndescribedObjectIsOneJSONString(t *testing.T) {
	specText := paths("POST /lists", op("{}", ""), "GET /lists", op("", "", "parameters: [{name: id, in: query, required: true, schema: STR}]"))
	resource := provider(t, specText, "resources: {list: {create: POST /lists, read: GET /lists}}").Resources[0]
	same(t, "identity", strings.Join(resource.API.Identity, "/"), "id")
	attributes{"body": "string required Wire=. JSON Replace", "id": "string computed Once Stable"}.check(t, resource.Root)
}

func TestCredentials(t *testing.T) {
	for schemes, want := range map[string]string{
		"": "{Setting=token Header=Authorization Prefix=Bearer }",
		"a: {type: http, scheme: basic}, b: {type: apiKey, in: query, name: key}, c: {type: apiKey, in: header, name: X-Key}": "" +
			"{Setting=api_key Header=X-Key} {Basic}",
		"a: {type: apiKey, in: header, name: X-Email}, b: {type: apiKey, in: header, name: X-Key}": "" +
			"{Setting=api_key Header=X-Key} {Setting=email Header=X-Email}",
		"a: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token, scopes: {}}}}": "{OAuth2 TokenURL=/token}",
	} {
		specText := "servers: [{url: /relative}, {url: 'https://api.example.com/v1/'}]\nsecurity: [{a: [], b: []}]\npaths: {}\n" +
			"components: {securitySchemes: {" + schemes + "}}"
		connection := provider(t, specText, "").API
		connection.Conventions = api.Conventions{}
		same(t, schemes, set(connection), "Endpoint=https://api.example.com/v1 "+want)
	}
}

func TestAnUpdateKeepsTheShapeOfCreate(t *testing.T) {
	inner := "server: " + object("name: STR, size: INT")
	stored := object("id: STR, " + inner)
	specText := paths("POST /servers", op(object("dry_run: BOOL, "+inner, "dry_run"), stored), "GET /servers/{id}", op("", object("notes: STR, "+inner)),
		"PUT /servers/{id}", op(object(inner), ""), "DELETE /servers/{id}", op("", ""))
	attributes{"server.name": "string optional_computed", "server": "object optional_computed", "name": "absent"}.check(t, provider(t, specText, crud).Resources[0].Root)
}

func TestOnlyAListThatAddressesItsItemsIsQueried(t *testing.T) {
	for field, want := range map[string]string{"handle": "GET /members", "nickname": ""} {
		member := object("role: STR, " + field + ": STR")
		specText := paths("PUT /members/{handle}", op(object("role: STR"), ""), "GET /members/{handle}", op("", member), "GET /members", op("", array(member)))
		resource := provider(t, specText, `resources: {member: {create: "PUT /members/{handle}", read: "GET /members/{handle}", list: GET /members}}`).Resources[0]
		same(t, field, resource.API.List.Call, want)
	}
}

func TestAPutOfAnObjectIsNoJSONPatch(t *testing.T) {
	stored := object("id: STR, name: STR")
	put := strings.Replace(op(object("name: STR"), ""), "application/json", "application/json-patch+json", 1)
	specText := paths("POST /servers", op(object("name: STR"), stored), "GET /servers/{id}", op("", stored), "PUT /servers/{id}", put, "DELETE /servers/{id}", op("", ""))
	same(t, "update", set(provider(t, specText, crud).Resources[0].API.Update), "Call=PUT /servers/{id} Media=application/json-patch+json Put")
}
