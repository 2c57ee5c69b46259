package adopt

import (
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"
)

var hook = object("url", "url: {type: string}, events: {type: array, items: {type: string}}, active: {type: boolean}")

func TestAResourceIsMatchedOnlyOnClearEvidence(t *testing.T) {
	hooks := collection("/repos/{repo}/hooks", "id", hook, hook) + collection("/orgs/{org}/hooks", "id", hook, hook)
	old := func(more ...string) *tfjson.SchemaBlock {
		return sdk(append(more, "url string required", "events list optional", "active bool optional")...)
	}
	for name, c := range map[string]struct {
		paths string
		old   blocks
		// want is the create of the first old resource by name, or else a part of its finding.
		want string
	}{
		"by an abbreviation":    {hooks, blocks{"repository_webhook": old("repository string required")}, "POST /repos/{repo}/hooks"},
		"by another spelling":   {hooks, blocks{"organisation_hook": old("organisation string required")}, "POST /orgs/{org}/hooks"},
		"by its parent alone":   {hooks, blocks{"webhook": old("org string required")}, "POST /orgs/{org}/hooks"},
		"by a description":      {hooks, blocks{"webhook": old("name string required: Repository name")}, "POST /repos/{repo}/hooks"},
		"by words run together": {collection("/eventhooks", "id", hook, hook), blocks{"event_hook": old()}, "POST /eventhooks"},
		"that is only offered":  {collection("/posts/{post}/comments", "id", hook, hook), blocks{"post_comment": old("post_id string required")}, "POST /posts/{post}/comments"},

		"not without its parent":     {hooks, blocks{"repo_hook": old()}, "no old attribute fills its parameter repo"},
		"not under another parent":   {collection("/hooks", "id", hook, hook), blocks{"hook": old("team_id string required")}, "no place for the required team_id"},
		"not by its name alone":      {hooks, blocks{"repo_hook": sdk("repo string required", "script string required", "stage string required")}, "few of the old attributes"},
		"not by its shape alone":     {hooks, blocks{"repo_alarm": old("repo string required")}, "Nothing in the spec is like it"},
		"not for a part of it":       {collection("/hooks", "id", hook, hook), blocks{"hook_events": old()}, "its name lacks the word event"},
		"not for another owner's":    {collection("/admin/hooks", "id", hook, hook) + collection("/teams", "id", hook, hook), blocks{"user_hook": old()}, "its name has admin, where the old one has user"},
		"not between equal matches":  {collection("/red/hooks", "id", hook, hook) + collection("/blue/hooks", "id", hook, hook), blocks{"hook": old()}, "blue_hook (POST /blue/hooks); or red_hook"},
		"not between equal old ones": {collection("/hooks", "id", hook, hook), blocks{"mail_hook": old(), "chat_hook": old()}, "the old mail_hook fits it as well"},
	} {
		t.Run(name, func(t *testing.T) {
			o := adoptedResources(t, c.paths, c.old)
			if strings.HasPrefix(c.want, "POST") {
				if len(o.Resources) != 1 || c.old[o.Resources[0]] == nil || string(o.config.Resources[o.Resources[0]].Create.Call) != c.want {
					t.Errorf("want only %s in\n%s", c.want, o.YAML)
				}
			} else if len(o.config.Resources) > 0 || !o.Findings[0].IsUnmatched || !strings.Contains(o.Findings[0].Problem, c.want) {
				t.Errorf("want no entry, and %q in\n%s", c.want, o.YAML)
			}
		})
	}
}

func TestWhatTheOldProviderLacksIsOnlyOffered(t *testing.T) {
	var paths string
	for _, noun := range []string{"hooks", "keys", "labels"} {
		paths += collection("/accounts/{account_id}/"+noun, "id", hook, hook)
	}
	o := adoptedResources(t, paths, blocks{"hook": sdk("account_id string required", "url string required")})
	if len(o.config.Resources) != 1 || o.config.Provider.Parameters != nil || strings.Count(string(o.YAML), "# Only offered") != 2 {
		t.Errorf("want one entry, two offers and no shared parameter in\n%s", o.YAML)
	}
	o.hasLines("new_fields: hold")
}

func TestDataSources(t *testing.T) {
	disk := object("name", "name: {type: string}, size: {type: integer}, created_at: {type: string, readOnly: true}")
	all := sdk("pool string required")
	all.Attributes["disks"] = &tfjson.SchemaAttribute{Computed: true, AttributeNestedType: &tfjson.SchemaNestedAttributeType{
		NestingMode: tfjson.SchemaNestingModeList, Attributes: block("name string computed", "created string computed").Attributes,
	}}
	o := adopted(t, collection("/pools/{pool}/disks", "id", disk, disk), tfjson.ProviderSchema{DataSourceSchemas: blocks{
		"disk":        block("pool string required", "id number optional computed", "name string optional computed", "size number computed"),
		"disks":       all,
		"backup_disk": sdk("pool string required", "schedule string computed", "last_run string computed"),
	}.schemas()})
	if got := strings.Join(o.DataSources, " "); got != "disk disks" {
		t.Errorf("matched %s", got)
	}
	o.hasLines("read: GET /pools/{pool}/disks/{id}", `list: {call: "GET /pools/{pool}/disks", match: [name]}`, "items: disks", "disks.*.created_at: {name: created}", `id: "{pool}"`)
}

func TestAMatchWhoseNameLacksAWordIsListed(t *testing.T) {
	for name, want := range map[string]string{"webhook": "", "system_hook": "POST /hooks"} {
		old := sdk("url string required", "events list optional", "active bool optional")
		adoptedResources(t, collection("/hooks", "id", hook, hook), blocks{name: old}).lists(guessedMatch, want)
	}
}
