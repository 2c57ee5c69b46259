package infer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/infer"
	build "github.com/providergen/providergen/generator/internal/infer/attributes"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/identity"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/templates/runtime/api"
)

func TestIdentity(t *testing.T) {
	named := object("name: STR", "name")
	cases := map[string]struct {
		create, read      string
		request, response string
		more              string
		wantRead          string
		wantIdentity      string
		want              attributes
	}{
		"a parent, spelled differently": {
			"POST /clients/{id}/models", "GET /clients/{id1}/models/{id2}", named, object("id: STR, name: STR"), "",
			"GET /clients/{client_id}/models/{id}", "client_id id", attributes{"client_id": "string required Local Replace"},
		},
		"the object's id, not a neighbour's": {
			"POST /package_policies", "GET /package_policies/{packagePolicyId}", object("policy_id: STR"), object("id: STR, policy_id: STR"), "",
			"GET /package_policies/{id}", "id", nil,
		},
		"created elsewhere, by name": {
			"POST /orgs/{org}/repos", "GET /repos/{owner}/{repo}", named, object("id: INT, name: STR, owner: " + object("login: STR")), "",
			"GET /repos/{owner}/{name}", "owner name", attributes{"owner": "string required Local Replace", "owner_details": "object computed Wire=owner"},
		},
		"an override of the output that made way": {
			"POST /orgs/{org}/repos", "GET /repos/{owner}/{repo}", named, object("id: INT, name: STR, owner: " + object("login: STR, bio: STR")),
			"attributes: {owner_details: {stable: true}, owner_details.bio: {mode: ignore}, owner: {on_change: error}}",
			"GET /repos/{owner}/{name}", "owner name",
			attributes{"owner": "string required Local Refuse", "owner_details": "object computed Wire=owner Stable", "owner_details.bio": "absent"},
		},
		"a parent that the response names": {
			"POST /user/repos", "GET /repos/{owner}/{repo}", named, object("id: INT, name: STR, owner: " + object("login: STR")), "",
			"GET /repos/{owner.login}/{name}", "owner.login name", attributes{"owner.login": "string computed Stable"},
		},
		"a parent that only create needs": {
			"POST /orgs/{id}/teams", "GET /teams/{id}", named, object("id: INT, name: STR"), "",
			"GET /teams/{id}", "id", attributes{"org_id": "string required Local Replace", "id": "int64 computed Stable"},
		},
		"a string id before a name": {
			"POST /customers", "GET /customers/{customer}", named, object("id: STR, name: STR"), "", "GET /customers/{id}", "id", nil,
		},
		"two own parameters": {
			"POST /rrsets", "GET /rrsets/{rr_name}/{rr_type}", object("name: STR, type: STR", "name", "type"), object("id: STR, name: STR, type: STR"), "",
			"GET /rrsets/{name}/{type}", "name type", nil,
		},
		"a parent without a collection": {
			"POST /flags/{projectKey}", "GET /flags/{projectKey}/{flagKey}", object("key: STR", "key"), object("key: STR"), "",
			"GET /flags/{project_key}/{key}", "project_key key", nil,
		},
		"named in the URL alone": {
			"PUT /variables/{variablename}", "GET /variables/{variablename}", object("value: STR"), object("name: STR, value: STR"), "",
			"GET /variables/{name}", "name", attributes{"name": "string required Local Replace"},
		},
		"under metadata": {
			"POST /namespaces/{namespace}/maps", "GET /namespaces/{namespace}/maps/{name}", "{$ref: '@K'}", "{$ref: '@K'}", "",
			"GET /namespaces/{metadata.namespace}/maps/{metadata.name}", "metadata.namespace metadata.name", attributes{"namespace": "absent"},
		},
		"the only field that ends like it": {
			"POST /remote_mirrors", "GET /remote_mirrors/{name}", object("url: STR"), object("id: INT, url: STR, remote_name: STR"), "",
			"GET /remote_mirrors/{remote_name}", "remote_name", nil,
		},
		"an id that only the request requires": {
			"POST /users", "GET /users/{id}", "{$ref: '@U'}", "{allOf: [{$ref: '@U'}, " + object("state: STR") + "]}", "",
			"GET /users/{id}", "id", attributes{"id": "string required Replace"},
		},
		"a renamed field": {
			"POST /users", "GET /users/{username}", object("username: STR, name: STR"), object("id: INT, username: STR, name: STR"),
			"attributes: {username: {name: handle}}", "GET /users/{handle}", "handle", nil,
		},
		"an ending that a parent shares": {
			"POST /repos/{repo}/remotes", "GET /repos/{repo}/remotes/{name}", object("url: STR"), object("url: STR, repo_name: STR, remote_name: STR"), "",
			"GET /repos/{repo}/remotes/{remote_name}", "repo remote_name", nil,
		},
		"a handle is no id": {
			"POST /channels", "GET /channels/{channelHandle}", named, object("id: INT, name: STR"), "", "GET /channels/{name}", "name", nil,
		},
		"a name that is called after what it names": {
			"POST /definitions", "GET /definitions/{service_name}", object("my_service: STR", "my_service"), object("id: STR, my_service: STR"), "",
			"GET /definitions/{my_service}", "my_service", nil,
		},
		"an id with part of the collection's name": {
			"POST /gift-wrappings", "GET /gift-wrappings/{id}", named, object("name: STR, wrapping_id: INT"), "",
			"GET /gift-wrappings/{wrapping_id}", "wrapping_id", nil,
		},
		"in the object that it names": {
			"POST /gateways", "GET /gateways/{planeId}", named, object("name: STR, plane: " + object("id: STR")), "", "GET /gateways/{plane.id}", "plane.id", nil,
		},
		"the user's id, not the membership's": {
			"POST /members", "GET /members/{user_id}", named, object("id: INT, name: STR, user: " + object("id: INT")), "", "GET /members/{user.id}", "user.id", nil,
		},
		"configured": {
			"POST /orgs", "GET /orgs/{org}", object("name: STR, handle: STR"), object("name: STR, handle: STR"), "identity: {org: handle}",
			"GET /orgs/{handle}", "handle", nil,
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			specText := paths(c.create, op(c.request, c.response), c.read, op("", c.response)) +
				"components: {schemas: {K: " + object("data: STR, metadata: "+object("name: STR, namespace: STR")) + ", U: " + object("id: STR", "id") + "}}"
			resource := provider(t, specText, fmt.Sprintf("resources: {thing: {create: %q, read: %q, %s}}", c.create, c.read, c.more)).Resources[0]
			same(t, "read", resource.API.Read.Call, c.wantRead)
			same(t, "identity", strings.Join(resource.API.Identity, " "), c.wantIdentity)
			c.want.check(t, resource.Root)
		})
	}
}

func TestWhereCreateTellsTheID(t *testing.T) {
	cases := map[string]struct{ created, read, want string }{
		"nowhere but in Location": {"", object("name: STR"), "string computed Once Stable"},
		"as the whole response":   {"STR", object("id: STR, name: STR"), "string computed FromCreate=. Stable"},
		"under a neutral name":    {object("itemId: STR, took: INT"), object("id: STR, name: STR"), "string computed FromCreate=itemId Stable"},
		"under another name":      {object("thing_id: STR, took: INT"), object("id: STR, name: STR"), "string computed FromCreate=thing_id Stable"},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			specText := paths("POST /things", op(object("name: STR"), c.created), "GET /things/{id}", op("", c.read))
			resource := provider(t, specText, `resources: {thing: {create: POST /things, read: "GET /things/{id}"}}`).Resources[0]
			attributes{"id": c.want}.check(t, resource.Root)
		})
	}
}

func TestAJobsIDIsNotTheObjects(t *testing.T) {
	accepted := strings.Replace(op(object("name: STR"), object("id: INT, status: STR, resource_id: INT")), `"200"`, `"202"`, 1)
	specText := paths("POST /things", accepted, "GET /things/{id}", op("", object("id: INT, name: STR, status: STR")))
	resource := provider(t, specText, `resources: {thing: {create: POST /things, read: "GET /things/{id}"}}`).Resources[0]
	attributes{"id": "int64 computed FromCreate=resource_id Stable"}.check(t, resource.Root)
}

func TestNothingIsBoundThatCouldAddressAnotherObject(t *testing.T) {
	for name, c := range map[string]struct{ create, created, read, update string }{
		"a job's id":              {"name: STR", "task_id: INT", "id: INT, name: STR", "name: STR"},
		"one of two ids":          {"name: STR", "item_id: INT, record_id: INT", "id: INT, name: STR", "name: STR"},
		"a reference":             {"user_id: INT", "user_id: INT", "user_id: INT", "user_id: INT"},
		"an echoed input":         {"item_id: INT", "item_id: INT", "id: INT, item_id: INT", "item_id: INT"},
		"what only update takes":  {"name: STR", "name: STR", "name: STR", "name: STR, uuid: STR"},
		"an id of something else": {"name: STR", "name: STR, entity_id: INT", "name: STR, entity_id: INT", "name: STR"},
	} {
		specText := paths("POST /team_users", op(object(c.create), object(c.created)),
			"GET /team_users/{id}", op("", object(c.read)), "PUT /team_users/{id}", op(object(c.update), ""))
		_, err := infer.Provider(load(t, specText, `resources: {thing: {create: POST /team_users, read: "GET /team_users/{id}", update: "PUT /team_users/{id}"}}`))
		if err == nil || !strings.Contains(err.Error(), "holds the parameter {id}") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAParameterGetsAValueOfItsKind(t *testing.T) {
	stored := object("id: INT, uuid: STR, name: STR")
	create, uuid := op(object("name: STR"), stored), "parameters: [{name: id, in: path, schema: {type: string, format: uuid}}]"
	specText := paths("POST /things", create, "GET /things/{id}", op("", stored, uuid), "POST /users", create, "GET /users/{email}", op("", stored),
		"POST /keys", create, "GET /keys", op("", stored, "parameters: [{name: keyId, in: query, required: true}]"))
	built, problems := infer.Partial(load(t, specText, `resources:
  key: {create: POST /keys, read: GET /keys}
  thing: {create: POST /things, read: "GET /things/{id}"}
  user: {create: POST /users, read: "GET /users/{email}"}`))
	same(t, "by query", set(built.Resources[0].API.Read), "Call=GET /keys Query=map[keyId:{id}]")
	same(t, "by UUID", built.Resources[1].API.Read.Call, "GET /things/{uuid}")
	same(t, "left out", fmt.Sprint(len(problems), problems[0].Name), "1user")
}

func TestBindingChangesNoEarlierResult(t *testing.T) {
	// The output name becomes an input, and the object owner gives up its name.
	stored := object("name: STR, value: STR, owner: " + object("login: STR"))
	doc, cfg := load(t, paths("PUT /vars/{owner}/{name}", op(object("value: STR"), stored), "GET /vars/{owner}/{name}", op("", stored)),
		`resources: {thing: {create: "PUT /vars/{owner}/{name}", read: "GET /vars/{owner}/{name}"}}`)
	ops, err := operations.Resource(doc, cfg.Resources["thing"])
	if err != nil {
		t.Fatal(err)
	}
	object := fields.Of(ops.Bodies, fields.Options{Managed: true})
	snapshot := func() string {
		text := set(ops.Create.API) + set(ops.Read.API)
		for _, f := range object.Fields {
			text += fmt.Sprintln(f.Name, f.Mode, set(f.Traits), f.Reasons)
		}
		return text
	}
	before := snapshot()
	id, err := identity.Resource(ops, object, api.Provider{}, "")
	if err != nil {
		t.Fatal(err)
	}
	tree, err := build.Build(id.Object, id.Bindings, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	attributes{"name": "string required Local Replace", "owner_details": "object computed Wire=owner"}.check(t, tree.Root)
	same(t, "operations and fields", snapshot(), before)
}

func TestABoundAttributeHasNoReasonThatNoLongerHolds(t *testing.T) {
	stored := object("slug: STR, region: STR")
	specText := paths("POST /things", op(object("region: STR"), stored), "GET /things/{region}/{slug}", op("", stored))
	built, _ := infer.Partial(load(t, specText, `resources: {thing: {create: POST /things, read: "GET /things/{region}/{slug}", attributes: {region: {mode: optional}}}}`))
	root := built.Resources[0].Root
	for name, want := range map[string]string{"slug": "computed, part of the identity", "region": "forces replacement, part of the identity, required"} {
		var decisions []string
		for _, reason := range root.Child(name).Reasons {
			decisions = append(decisions, reason.Decision)
		}
		same(t, name, strings.Join(decisions, ", "), want)
	}
}

func TestAVariantFollowsAFieldThatGaveUpItsName(t *testing.T) {
	body := "{oneOf: [" + object("a: STR, owner: "+object("login: STR"), "owner") + ", " + object("b: STR") + "]}"
	specText := paths("POST /{owner}/things", op(body, object("id: STR")), "GET /{owner}/things/{id}", op("", object("id: STR")))
	root := provider(t, specText, `resources: {thing: {create: "POST /{owner}/things", read: "GET /{owner}/things/{id}"}}`).Resources[0].Root
	same(t, "required by the first variant", fmt.Sprint(root.Traits.Variants[0].Required), "[owner_details]")
}

func TestAnIdentityInsideAJSONStringIsAnError(t *testing.T) {
	var many []string
	for i := range 5001 {
		many = append(many, fmt.Sprintf("p%d: STR", i))
	}
	stored := object("owner: " + object("login: STR") + ", big: " + object(strings.Join(many, ", ")))
	specText := paths("POST /things", op(object("a: STR"), stored), "GET /things/{key}", op("", stored))
	_, err := infer.Provider(load(t, specText, `resources: {thing: {create: POST /things, read: "GET /things/{key}", identity: {key: owner.login}}}`))
	if err == nil || !strings.Contains(err.Error(), "needs owner.login") {
		t.Errorf("got %v", err)
	}
}

func TestAMemberIsSentOnlyWhereTheCreateTakesIt(t *testing.T) {
	const ids, entry = "ids: {type: array, items: STR}", `
resources:
  member:
    create: {call: POST /add_users, body: {ids: ["{user_id}"]}}
    read: {call: GET /users, match: [user_id]}
    delete: {call: POST /remove_users, body: {ids: ["{user_id}"]}}
    attributes:
      user_id: {mode: required}
      ids: {mode: ignore}
`
	for fields, isField := range map[string]bool{ids: false, ids + ", user_id: STR": true} {
		specText := paths("POST /add_users", op(object(fields), ""), "POST /remove_users", op(object(ids), ""), "GET /users", op("", array(object("user_id: STR"))))
		traits := provider(t, specText, entry).Resources[0].Root.Child("user_id").Traits
		if traits.Local == isField || traits.OnChange != api.Replace {
			t.Errorf("where the create takes %s, user_id has %+v", fields, traits)
		}
	}
}
