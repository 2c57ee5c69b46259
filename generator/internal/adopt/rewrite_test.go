package adopt

import (
	"maps"
	"slices"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"
)

func TestAttributesKeepTheirNamesTypesAndModes(t *testing.T) {
	inputs := `label: {type: string}, isPublic: {type: boolean}, tags: {type: array, items: {type: string}}, tier: {type: string, default: gold},
		members: {type: array, items: {type: string}}, ports: {type: array, items: {type: integer}}, note: {type: string}, password: {type: string}, legacy: {type: string}, size: {type: integer}`
	disk := object("label", inputs+", created_at: {type: string, readOnly: true}")
	o := adoptedResources(t, collection("/disks", "id", disk, disk), blocks{"disk": sdk(
		"disk_label string required", "public bool optional", "tags set required", "tier string optional computed", "ports list optional computed",
		"note string required sensitive", "password string required", "legacy string optional computed deprecated", "size string required", "created string computed",
	)})
	o.hasLines(
		"label: {name: disk_label}", "is_public: {name: public, default: false}", "tags: {mode: required, type: set}", "tier: {default: null}",
		"ports: {unset: keep}", "ports.*: {type: string}", "note: {mode: required, sensitive: true}", "password: {mode: required, sensitive: false}",
		"legacy: {deprecated: This is deprecated.}", "size: {mode: required, type: string}", "created_at: {name: created}", "id: {type: string}",
	)
	o.lists(shownSecret, "password")
	o.lists(maybeDefault, "public")
	o.lists(guessedID, "")
}

func TestFlattenedGroupedAndBlocks(t *testing.T) {
	inputs := `name: {type: string}, vpc_id: {type: string}, subnet: {type: string},
		config: {type: object, properties: {url: {type: string}, extra: {type: string}}},
		engine: {type: object, properties: {backup: {type: object, properties: {retentionDays: {type: integer}}}}},
		rules: {type: array, items: {type: object, properties: {port: {type: integer}, sourceAddress: {type: string}}}}`
	cluster := object("name", inputs+", permissions: {type: object, readOnly: true, properties: {admin: {type: boolean}}}, owner: {type: object, readOnly: true, properties: {email: {type: string}}}")
	old := sdk("name string required", "url string optional computed", "permission_admin bool computed", "email string computed")
	nest(old, "engine", tfjson.SchemaNestingModeList, nest(block(), "backup", tfjson.SchemaNestingModeList, block("retention_days number required")))
	nest(old, "rule", tfjson.SchemaNestingModeSet, block("port number required", "src_addr string required"))
	nest(old, "network", tfjson.SchemaNestingModeSingle, block("vpc_id string required", "subnet_name string required"))
	nest(old, "timeouts", tfjson.SchemaNestingModeSingle, block("create string optional"))
	o := adoptedResources(t, collection("/clusters", "id", cluster, cluster), blocks{"cluster": old})
	o.hasLines("timeouts: block", "url: {wire: config.url}", "permission_admin: {mode: computed, read: permissions.admin}",
		"engine.backup.retention_days: {mode: required}", "rules.*.source_address: {mode: required, name: src_addr}", "network.subnet: {mode: required, name: subnet_name}")
	for key, want := range map[string]string{"engine": "list", "engine.backup": "list", "rules": "set", "network": "single"} {
		if a := o.config.Resources["cluster"].Attributes[key]; a == nil || string(a.Block) != want {
			t.Errorf("want %s to be a %s block in\n%s", key, want, o.YAML)
		}
	}
	o.lists(noOutput, "email") // That of owner is another object's.
	o.lists(refused, "")
}

func TestARenameFreesItsNameAndIsFollowed(t *testing.T) {
	secret := `{type: object, properties: {name: {type: string}, data: {type: string}}}`
	o := adoptedResources(t, `  /repos/{repo}/secrets:
    get: {responses: {"200": {description: ok, content: {application/json: {schema: {type: array, items: `+secret+`}}}}}}
  /repos/{repo}/secrets/{name}:
    put: {summary: Create a secret, requestBody: {content: {application/json: {schema: {type: object, properties: {data: {type: string}}}}}}, responses: {"201": {description: ok}}}
    delete: {responses: {"204": {description: ok}}}
`, blocks{"repo_secret": sdk("name string required: Repository name", "secret_name string required", "value string required sensitive")})
	o.hasLines(`read: {call: "GET /repos/{repo}/secrets", match: [secret_name]}`, "identity: {name: secret_name}", "repo: {name: name}", "name: {name: secret_name}", `id: "{name}/{secret_name}"`)
	o.lists(guessed, "value is data")
}

func TestWhatCannotBeKeptIsListed(t *testing.T) {
	made := object("name, region", "name: {type: string}, region: {type: string}, image: {type: string}, zones: {type: array, items: {type: string}}, max_size: {type: integer}")
	o := adoptedResources(t, collection("/pools/{pool}/disks", "id", made, object("", "name: {type: string}")), blocks{"disk": sdk(
		"pool string required", "name string required", "image string required", "zones string optional", "size number optional", "force_destroy bool optional",
	), "pool_disk_copy": sdk()})
	o.hasLines("on_change: error", "image: {mode: required}")
	o.lists(noInput, "force_destroy, size")
	o.lists(otherType, "zones (string, where zones is list of string)")
	o.lists(newlyRequired, "region")
	o.lists(notUpdated, "image")
	for _, want := range []string{"force_destroy, size", "`wire: none`", "resource pool_disk_copy: "} {
		if !strings.Contains(o.Summary(), want) || !strings.Contains(string(o.YAML), want) {
			t.Errorf("want %s in both of\n%s\n%s", want, o.Summary(), o.YAML)
		}
	}
}

func TestARefusedOverrideIsDroppedAlone(t *testing.T) {
	named := `{type: object, required: [name], properties: {name: {type: string}, colour: {type: string}, size: {type: integer}}}`
	o := adoptedResources(t, collection("/disks", "name", named, named), blocks{"disk": block("name string optional", "color string required", "size number required")})
	o.hasLines("colour: {mode: required, name: color}", "size: {mode: required}")
	o.lists(refused, "name: {mode: optional} (mode has no effect on name, because it has to be required)")
}

func TestANumberNeverFillsAParameterThatTakesAName(t *testing.T) {
	paths := strings.ReplaceAll(collection("/repos/{repo}/hooks", "id", hook, hook), "\":\n", "\":\n    parameters: [{name: repo, in: path, required: true, schema: {type: string}}]\n")
	o := adoptedResources(t, paths, blocks{"repo_hook": sdk("repository number required", "url string required")})
	o.lists(otherAddress, "repository (a number, where the path takes the string repo)")
	if a := o.config.Resources["repo_hook"].Attributes["repo"]; a != nil {
		t.Errorf("repo has the entry %+v", a)
	}
}

func TestOnlyAPlainlyStatedDefaultIsWritten(t *testing.T) {
	disk := object("name", "name: {type: string}, tier: {type: string}")
	for description, want := range map[string]string{
		"The tier. Defaults to `gold`.":               "{default: gold}",
		"The tier (default: \"true\")":                `{default: "true"}`,
		"Defaults to `\"gold\"`.":                     "{default: gold}",
		"Defaults to `\"\"`.":                         `{default: ""}`,
		"Defaults to `\"name\"`.":                     "{default: name}",
		"Defaults to `name`.":                         "{mode: optional}",
		"Defaults to `region`.":                       "{mode: optional}",
		"Defaults to `null`.":                         "{mode: optional}",
		"Defaults to `<name>-disk`.":                  "{mode: optional}",
		"Defaults to `$ACME_TIER`.":                   "{mode: optional}",
		"Defaults to the value of `name`.":            "{mode: optional}",
		"Defaults to `gold` if the disk is large.":    "{mode: optional}",
		"Defaults to `a`. On ARM it defaults to `b`.": "{mode: optional}",
	} {
		adopted(t, collection("/disks", "id", disk, disk), tfjson.ProviderSchema{
			ConfigSchema:    &tfjson.Schema{Block: block("region string optional")},
			ResourceSchemas: blocks{"disk": sdk("name string required", "tier string optional: "+description)}.schemas(),
		}).hasLines("tier: " + want)
	}
}

func TestAnUnsetBooleanIsFalseOnlyWhereThatCannotReplace(t *testing.T) {
	const changing = "quiet: {type: boolean}, backed_up: {type: boolean, default: true}"
	made := object("name", "name: {type: string}, encrypted: {type: boolean}, "+changing)
	o := adoptedResources(t, collection("/disks", "id", made, object("", changing)),
		blocks{"disk": sdk("name string required", "quiet bool optional", "backed_up bool optional", "encrypted bool optional")})
	o.hasLines("quiet: {default: false}", "backed_up: {mode: optional}", "encrypted: {mode: optional}")
	o.lists(maybeDefault, "backed_up, encrypted, quiet")
}

func TestTheStringID(t *testing.T) {
	named := `{type: object, required: [name], properties: {name: {type: string}, value: {type: string}}}`
	numbered := object("name", "name: {type: string}, value: {type: string}")
	for name, c := range map[string]struct{ key, schema, description, line, guess string }{
		"stated":             {"name", named, "Import expects an ID in the form `organization:variable_name`.", `id: "{org}:{name}"`, ""},
		"stated in brackets": {"name", named, "The ID has the format `<org>/<name>`.", `id: "{org}/{name}"`, ""},
		"guessed":            {"name", named, "", `id: "{org}/{name}"`, `"{org}/{name}"`},
		"stated unclearly":   {"name", named, "Import expects the form `org:kind:name`.", `id: "{org}/{name}"`, `"{org}/{name}"`},
		"the API's":          {"id", numbered, "", "id: {type: string}", "the API's id"},
		"only for import":    {"id", numbered, "Import expects the form `org:id`.", `import: ["{org}:{id}"]`, "the API's id"},
	} {
		t.Run(name, func(t *testing.T) {
			old := sdk("org string required", "name string required", "value string required")
			old.Description = c.description
			o := adoptedResources(t, collection("/orgs/{org}/variables", c.key, c.schema, c.schema), blocks{"variable": old})
			o.hasLines(c.line)
			o.lists(guessedID, c.guess)
		})
	}
}

func TestAGuessedIDNeverSuppliesWhatOldStateLacks(t *testing.T) {
	made := `{type: object, required: [title], properties: {title: {type: string}, slug: {type: string, readOnly: true}}}`
	o := adoptedResources(t, collection("/orgs/{org}/pages", "slug", made, made), blocks{"page": sdk("org string required", "title string required")})
	o.hasLines(`id: "{org}"`)
	o.lists(notInState, "slug")
}

func TestSettings(t *testing.T) {
	settings := func(lines ...string) outcome {
		return adopted(t, collection("/hooks", "id", hook, hook), tfjson.ProviderSchema{ConfigSchema: &tfjson.Schema{Block: block(lines...)}})
	}
	o := settings(
		"api_token string required sensitive: Also read from the ACME_KEY environment variable.", "url string optional: The server.",
		"ca_cert_file string optional: A file.", "skip_tls_verify bool optional", "request_timeout number optional",
		"tenant string optional: The tenant's \"name\": a\nb. Defaults to `main`.",
	)
	o.hasLines("token: {name: api_token, env: [ACME_KEY]}", "url: {description: The server.}", `endpoint: {value: "{url}/api/v2"}`,
		"ca_cert_pem: {file: ca_cert_file}", "insecure: {name: skip_tls_verify}")
	const tenant = `tenant: {description: "The tenant's \"name\": a\nb. Defaults to ` + "`main`" + `.", default: main}`
	o.lists(unreadSetting, tenant)
	o.hasLines("#   " + tenant)
	if o.config.Provider.Settings["tenant"] != nil || !strings.Contains(o.Summary(), "\n  "+tenant+"\n") {
		t.Errorf("tenant is declared, or its entry is not on a line of\n%s", o.Summary())
	}
	o.lists(settingType, "request_timeout")
	settings("url string optional: Such as https://acme.example.com/api/v2").hasLines("endpoint: {name: url}")
}

func TestTheSpecsServerIsNoSilentDefault(t *testing.T) {
	settings := func(line string) outcome {
		return adopted(t, collection("/hooks", "id", hook, hook), tfjson.ProviderSchema{ConfigSchema: &tfjson.Schema{Block: block(line)}})
	}
	settings("api_url string required").hasLines("endpoint: none")
	settings("api_url string optional").lists(guessedServer, `"https://acme.example.com/api/v2"`)
}

func TestSettingsAreMatchedByTheirWords(t *testing.T) {
	for lines, want := range map[string]string{
		"base_endpoint string": "base_endpoint endpoint", "acme_host string": "acme_host endpoint", "proxy_url string": "", "token_url string": "",
		"oauth2_token string": "token", "oauth_token_file string": "oauth_token_file token", "refresh_token string": "", "jwt string,oauth_token string": "",
		"disable_ssl_verification bool": "insecure", "ssl_no_verify bool": "insecure", "allow_unverified_ssl bool": "insecure",
		"verify_ssl bool": "", "tls_verification bool": "", "disable_ssl bool": "", "no_insecure bool": "", "no_skip_tls_verify bool": "",
		"skip_validation bool": "", "verify_insecure bool": "", "disable_ssl_verification string": "",
	} {
		o := adopted(t, collection("/hooks", "id", hook, hook), tfjson.ProviderSchema{ConfigSchema: &tfjson.Schema{Block: block(strings.Split(lines, ",")...)}})
		if got := strings.Join(slices.Sorted(maps.Keys(o.config.Provider.Settings)), " "); got != want {
			t.Errorf("%s gives the entries %q, want %q", lines, got, want)
		}
	}
}

func TestFreeFormObjectsWriteOnlyFormsAndRequiredNulls(t *testing.T) {
	disk := object("name, due, api_token", `name: {type: string}, conf: {type: object}, extra: {type: object}, password: {type: string},
		due: {type: string, nullable: true}, api_token: {type: string, nullable: true}`)
	o := adoptedResources(t, collection("/disks", "id", disk, disk), blocks{"disk": sdk("name string required", "conf map optional", "extra number optional",
		"password string optional sensitive", "password_wo string optional write_only", "password_wo_version string optional")})
	o.hasLines("conf: {mode: optional, type: map}", "password_wo: {sensitive: false}", "password_wo_version: {type: string}")
	o.lists(otherType, "extra (number, where extra is JSON)")
	o.lists(newlyNullable, "api_token")
	o.lists(refused, "")
}

func TestAnIDForANameIsListed(t *testing.T) {
	for _, c := range []struct{ old, parameter, want string }{
		{"project_id", "project_name", "project_id is project_name"},
		{"project_name", "project_id", "project_name is project_id"},
		{"project_uuid", "project_id", ""},
		{"project", "project_id", ""},
		{"project_id", "project_name_or_id", ""},
	} {
		o := adoptedResources(t, collection("/projects/{"+c.parameter+"}/hooks", "id", hook, hook), blocks{"project_hook": sdk(c.old+" string required", "url string required")})
		o.hasLines("project_hook:")
		o.lists(guessed, c.want)
	}
}

// On another server, every object would seem to be gone.
func TestBuiltInSettingsKeepTheirStatedDefaults(t *testing.T) {
	o := adopted(t, collection("/hooks", "id", hook, hook), tfjson.ProviderSchema{ConfigSchema: &tfjson.Schema{Block: block(
		"api_url string optional: The API. Defaults to `https://eu.acme.example.com/api/v2`.", "retries number optional: Defaults to `9`.",
		"rps number optional: Defaults to `4`.", "old-style string optional",
	)}})
	o.hasLines(`endpoint: "https://eu.acme.example.com/api/v2"`, "endpoint: {name: api_url}", "max_retries: {name: retries, default: 9}", "requests_per_second: {name: rps}")
	o.lists(refused, "old-style (it is not a Terraform name)")
}

// If the endpoint were read from the token's variable, errors would print the token.
func TestASettingTakesNoVariableOfAnother(t *testing.T) {
	adopted(t, collection("/hooks", "id", hook, hook), tfjson.ProviderSchema{ConfigSchema: &tfjson.Schema{Block: block(
		"api_url string optional: Also read from the ACME_SERVER environment variable. ACME_TOKEN must then be set too.",
		"token string optional sensitive: The token for ACME_API_URL. Also read from the environment, as ACME_TOKEN or ACME_OLD_SECRET.",
	)}}).hasLines("endpoint: {name: api_url, env: [ACME_SERVER]}", "token: {env: [ACME_TOKEN, ACME_OLD_SECRET]}")
}
