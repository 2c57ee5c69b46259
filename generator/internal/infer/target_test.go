package infer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer"
)

func TestAWriteIsAimedAtTheObjectOrRefused(t *testing.T) {
	const forks, renamed, repo = "/repos/{owner}/{repo}/forks", "/repos/{source_owner}/{source_repo}/forks", "/repos/{owner}/{repo}"
	request, response := object("holder: STR, name: STR", "holder", "name"), object("id: STR, holder: STR, name: STR")
	for name, c := range map[string]struct{ create, read, remove, identity, want string }{
		"a fork, by identity":        {renamed, repo, repo, "owner: holder, repo: name", "/repos/{holder}/{name}"},
		"a fork that is read by id":  {forks, "/repositories/{id}", "/repos/{to}/{as}", "to: holder, as: name", "/repos/{holder}/{name}"},
		"a fork with no identity":    {forks, "/repositories/{id}", repo, "", "refused: object that POST " + forks + " copies"},
		"a fork with shared names":   {forks, repo, repo, "owner: holder, repo: name", "refused: copies"},
		"a fork with half of one":    {forks, "/repositories/{id}", "/repos/{owner}/{as}", "as: name", "refused: copies"},
		"a clone, by its own id":     {"/disks/{id}/clone", "/disks/{id}", "/disks/{id}", "", "/disks/{id} of /disks/{disk_id}/clone"},
		"copies below their source":  {"/disks/{disk}/copies", "/disks/{disk}/copies/{id}", "/disks/{disk}/copies/{id}", "", "/disks/{disk}/copies/{id}"},
		"a parent":                   {"/pools/{id}/disks", "/disks/{id}", "/pools/{id}", "", "refused: may be a parent or a source"},
		"a verb that may be either":  {"/apps/{name}/spawn", "/apps/{name}", "/apps/{name}", "", "refused: identity: {name: name}"},
		"the same, confirmed":        {"/apps/{name}/spawn", "/apps/{name}", "/apps/{name}", "name: name", "/apps/{name}"},
		"the same, set apart":        {"/apps/{from}/spawn", "/apps/{app}", "/apps/{app}", "from: template, app: id", "/apps/{id} of /apps/{template}/spawn"},
		"a create that says so":      {"/apps/{name}/create", "/apps/{name}", "/apps/{name}", "", "/apps/{name}"},
		"another key for the delete": {"/apps", "/apps/{id}", "/apps/{key}", "key: name", "/apps/{name}"},
		"an id of the object only":   {"/zones/{id}/apps", "/zones/{zone}/apps/{id}", "/zones/{zone}/apps/{id}", "id: name", "/zones/{zone}/apps/{name}"},
		"the last parent left":       {"/templates/{template}/repos", repo, repo, "", "unconfirmed: {owner} in GET " + repo + " is {template}"},
		"the same, by identity":      {"/templates/{template}/repos", repo, repo, "owner: holder, repo: name", "/repos/{holder}/{name} of /templates/{template}/repos"},
		"a parameter like no field":  {"/certs", "/certs/{serial}", "/certs/{serial}", "", "unconfirmed: {serial} is the attribute id"},
	} {
		specText := paths("POST "+c.create, op(request, response), "GET "+c.read, op("", response), "DELETE "+c.remove, op("", ""))
		built, err := infer.Provider(load(t, specText, fmt.Sprintf(`resources: {thing: {create: "POST %s", read: "GET %s", delete: "DELETE %s", identity: {%s}}}`,
			c.create, c.read, c.remove, c.identity)))
		kind, phrase, isError := strings.Cut(c.want, ": ")
		switch {
		case isError != (err != nil):
			t.Errorf("%s: got the error %v, want %s", name, err, c.want)
		case isError && (!strings.Contains(err.Error(), phrase) || (fault.IneffectiveKey(err) == "") != (kind == "refused")):
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		case !isError:
			remove, create, namesCreate := strings.Cut(c.want, " of ")
			if same(t, name, built.Resources[0].API.Delete.Call, "DELETE "+remove); namesCreate {
				same(t, name, built.Resources[0].API.Create.Call, "POST "+create)
			}
		}
	}
}

func TestTheOnlyCandidateIsNoEvidence(t *testing.T) {
	stored := object("url: STR, owner_name: STR")
	mirrors := `resources: {thing: {create: POST /mirrors, read: "GET /mirrors/{name}"}}`
	_, err := infer.Provider(load(t, paths("POST /mirrors", op(object("url: STR"), stored), "GET /mirrors/{name}", op("", stored)), mirrors))
	same(t, "a name", fault.IneffectiveKey(err), "resources.thing.identity.name")
	described := op("", stored, "parameters: [{name: name, in: path, description: The name of the owner.}]")
	provider(t, paths("POST /mirrors", op(object("url: STR"), stored), "GET /mirrors/{name}", described), mirrors)

	stored = object("id: STR, url: STR")
	_, err = infer.Provider(load(t, paths("POST /mirrors", op(object("url: STR"), stored), "GET /mirrors/{id}", op("", stored),
		"POST /purge", op(object("project_id: STR", "project_id"), "")),
		`resources: {thing: {create: POST /mirrors, read: "GET /mirrors/{id}", delete: POST /purge}}`))
	same(t, "an id", fault.IneffectiveKey(err), "resources.thing.delete.body.project_id")
}

func TestAScopeIsSentWhereverItIsOffered(t *testing.T) {
	offers := func(name string) string { return "parameters: [{name: " + name + ", in: query}]" }
	for label, c := range map[string]struct{ field, read, remove, more, want string }{
		"a scope":               {"namespace", "namespace", "namespace", "", "[namespace] map[namespace:{namespace}] map[namespace:{namespace}]"},
		"offered by read alone": {"vhost", "vhost", "force", "", "[vhost] map[vhost:{vhost}] map[]"},
		"a way to show it":      {"format", "format", "force", "", "[] map[] map[]"},
		"not taken by create":   {"color", "namespace", "namespace", "", "[] map[] map[]"},
		"named by identity":     {"area", "in", "in", "identity: {in: area}", "[area] map[in:{area}] map[in:{area}]"},
		"turned off":            {"namespace", "namespace", "namespace", `identity: {namespace: ""}`, "[] map[] map[]"},
	} {
		body := object("name: STR, "+c.field+": STR", "name")
		r := provider(t, paths("POST /things", op(body, body), "GET /things/{name}", op("", body, offers(c.read)), "DELETE /things/{name}", op("", "", offers(c.remove))),
			`resources: {thing: {create: POST /things, read: "GET /things/{name}", delete: "DELETE /things/{name}", `+c.more+"}}").Resources[0]
		same(t, label, fmt.Sprint(r.API.Scope, r.API.Read.Query, r.API.Delete.Query), c.want)
		same(t, label+", import ID", fmt.Sprint(r.API.Identity), "[name]")
	}

	// A filter would hide an object whose role has drifted, and Terraform would make a second one.
	body := object("name: STR, role: STR", "name")
	r := provider(t, paths("POST /things", op(body, body), "GET /things", op("", array(body), offers("role"))),
		`resources: {thing: {create: POST /things, read: {call: GET /things, match: name}}}`).Resources[0]
	same(t, "a list's filter", fmt.Sprint(r.API.Read.Query), "map[]")
}

func TestAParameterIsReadUnderItsNewName(t *testing.T) {
	stored := object("id: INT, organization: " + object("username: STR"))
	r := provider(t, paths("POST /orgs/{org}/teams", op(object("name: STR"), stored), "GET /teams/{id}", op("", stored)),
		`resources: {thing: {create: "POST /orgs/{org}/teams", read: "GET /teams/{id}", attributes: {org: {name: owner, read: organization.username}}}}`).Resources[0]
	attributes{"owner": "string required Read=organization.username Local Replace", "owner_details": "absent"}.check(t, r.Root)
}

func TestValuesThatCanNeverMatchAreRefused(t *testing.T) {
	specText, configText := thing{create: object("name: STR"), read: object("name: STR, state: {type: string, enum: [busy, ready]}")}.texts()
	for wait, want := range map[string]string{
		"done: redy": `is never "redy"`, "done: ready, failed: bussy": `is never "bussy"`, "done: ready, failed: busy, message: namme": `has no "namme"`,
	} {
		_, err := infer.Provider(load(t, specText, strings.Replace(configText, "POST /things", "{call: POST /things, wait: {status: state, "+wait+"}}", 1)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", wait, err)
		}
	}
	_, err := infer.Provider(load(t, specText, configText+"\nprovider: {name: test, conventions: {display_names: nope}}"))
	same(t, "display_names", fault.IneffectiveKey(err), "provider.conventions.display_names")
}
