package infer_test

import (
	"cmp"
	"strings"
	"testing"
)

var user = object("id: INT, login: STR, admin: BOOL")

func query(names ...string) string {
	for i, name := range names {
		name, schema, _ := strings.Cut(name, ":")
		names[i] = "{name: " + name + ", in: query, schema: " + cmp.Or(schema, "INT") + "}"
	}
	return "parameters: [" + strings.Join(names, ", ") + "]"
}

func TestPaging(t *testing.T) {
	users := array(user)
	cases := map[string]struct{ parameters, response, want string }{
		"none": {query(), users, ""},
		"page": {
			query("page", "per_page:{type: integer, maximum: 50}"), object("users: " + users + ", meta: " + object("next_page: INT, total: INT")),
			" Unwrap=users Paging={ByPage Param=page Next=meta.next_page Total=meta.total SizeParam=per_page Size=50}",
		},
		"offset": {
			query("offset", "limit"), object("count: INT, next: STR, results: " + users), " Unwrap=results Paging={ByOffset Param=offset Total=count}",
		},
		"cursor": {
			query("pageToken:STR"), object("nextPageToken: STR, users: " + users), " Unwrap=users Paging={ByCursor Param=pageToken Next=nextPageToken}",
		},
		"last id": {
			query("starting_after:STR"), object("has_more: BOOL, data: " + users), " Unwrap=data Paging={ByCursor Param=starting_after Last=id More=has_more}",
		},
		"next URL": {query(), object("nextLink: STR, value: " + users), " Unwrap=value Paging={ByNextURL Next=nextLink}"},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			source := provider(t, paths("GET /users", op("", c.response, c.parameters)), "data_sources: {users: {list: GET /users}}").DataSources[0]
			same(t, "list", set(source.API.List), "Call=GET /users"+c.want)
		})
	}
}

func TestDataSources(t *testing.T) {
	specText := paths(
		"GET /orgs/{org}/users", op("", array(user), query("login:STR", "page", "count:BOOL")), "GET /orgs/{org}/users/{user_id}", op("", user),
	)
	sources := provider(t, specText, `data_sources:
  by_id: {read: "GET /orgs/{org}/users/{user_id}"}
  either: {read: "GET /orgs/{org}/users/{user_id}", list: {call: "GET /orgs/{org}/users", match: login}}
  plural: {list: "GET /orgs/{org}/users", attributes: {items.*.admin: {mode: ignore}}}`).DataSources
	attributes{"org": "string required Local", "id": "int64 required", "login": "string computed"}.check(t, sources[0].Root)
	attributes{"id": "int64 optional_computed", "login": "string optional_computed"}.check(t, sources[1].Root)
	same(t, "lookup", set(sources[1].API.List), "Call=GET /orgs/{org}/users Query=map[login:{login}] Match=[login] Paging={ByPage Param=page}")
	attributes{
		"login": "string optional Local", "count_value": "bool optional Local", "page": "absent",
		"items.*.id": "int64 computed", "items.*.admin": "absent",
	}.check(t, sources[2].Root)
}

func TestALookupByIDNeedsNoParent(t *testing.T) {
	specText := paths("GET /orgs/{org}/users", op("", array(user)), "GET /users/{id}", op("", user))
	source := provider(t, specText, `data_sources: {user: {read: "GET /users/{id}", list: {call: "GET /orgs/{org}/users", match: login}}}`).DataSources[0]
	attributes{"org": "string optional Local", "id": "int64 optional_computed"}.check(t, source.Root)
}

func TestEphemeral(t *testing.T) {
	specText := paths(
		"POST /roles/{role}/leases", op(object("ttl: {type: integer, default: 60}"), object("id: STR, token: STR")), "DELETE /leases/{id}", op("", ""),
	)
	lease := provider(t, specText, `ephemeral_resources: {lease: {open: "POST /roles/{role}/leases", close: "DELETE /leases/{id}"}}`).Ephemerals[0]
	same(t, "API", set(lease.API), "Open={Call=POST /roles/{role}/leases} Close={Call=DELETE /leases/{id}}")
	attributes{"role": "string required Local", "ttl": "int64 optional", "token": "string computed Sensitive"}.check(t, lease.Root)
}
