package generator

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/evolve"
)

const forgeSettings = `
    base_url: {default: "https://forge.test", description: The server's URL}
    cacert_file: {description: A file with a CA certificate., deprecated: Use ca_cert_pem.}
    endpoint: {value: "{base_url}/api/v1"}
    ca_cert_pem: {file: cacert_file}
    token: {name: api_token, env: [ACME_TOKEN, TEA_TOKEN]}
    tenant: {description: Read by hand-written code., sensitive: true, default: hunter2}
    region: {}`

// declare gives the provider a token, and the entries of provider.settings.
func (e evolving) declare(entries string) {
	text := strings.Replace(evolvingConfig, "provider: {name: acme}", "provider:\n  name: acme\n  auth: {token: {}}\n  settings: "+entries, 1)
	e.must(os.WriteFile(e.config(), []byte(strings.Replace(text, "docs: false", "docs: true", 1)), 0o600))
}

func newForge(t *testing.T) evolving {
	e := evolving{t, t.TempDir()}
	e.must(os.WriteFile(filepath.Join(e.dir, "go.mod"), []byte("module example.com/acme"), 0o600))
	e.properties("size: {type: integer}")
	e.declare(forgeSettings)
	e.generate()
	return e
}

func TestDeclaredSettingsAreDocumentedAndExplained(t *testing.T) {
	e := newForge(t)
	page := e.read("docs/index.md")
	e.expect(page,
		"api_token = var.acme_api_token",
		"Also read from `ACME_TOKEN`, or else `TEA_TOKEN`.",
		"- `base_url` (String) The server's URL. Defaults to `https://forge.test`. Also read from `ACME_BASE_URL`.",
		"built from other settings, as `{base_url}/api/v1`.",
		"read from the file that `cacert_file` names.",
		"**Deprecated.** Use ca_cert_pem.",
		"- `tenant` (String, Sensitive) Read by hand-written code.")
	e.omits(page, "- `token`")
	e.expect(e.explain(""), "has the setting api_token (string, the built-in token, sensitive, read from ACME_TOKEN or TEA_TOKEN)")
	e.omits(page+e.explain("")+e.read(evolve.LockFile), "hunter2")
}

func TestChangesOfDeclaredSettings(t *testing.T) {
	e := newForge(t)
	for _, tc := range []struct{ before, after, want string }{
		{"The server's URL", "Other words", ""},
		{"region: {}", "region: {env: ACME_REGION}", "behaviour-changed region"},
		{", TEA_TOKEN", "", "variable-removed api_token"},
		{", TEA_TOKEN", ", TEA_TOKEN, MORE", "behaviour-changed api_token"},
		{"region: {}", "region: {env: []}", "variable-removed region"},
		{"name: api_token, ", "", "attribute-renamed token"},
		{"region: {}", "", "attribute-removed region"},
		{"region: {}", "region: {type: bool}", "type-changed region"},
		{"region: {}", "region: {deprecated: Gone.}", "deprecated region"},
		{"sensitive: true, default: hunter2", "default: hunter2", "sensitivity-lost tenant, default-changed tenant"},
		{"forge.test", "other.test", "default-changed base_url, default-changed endpoint"},
		{"/api/v1", "/api/v2", "default-changed endpoint, behaviour-changed endpoint"},
		{"file: cacert_file", "file: region", "behaviour-changed ca_cert_pem"},
	} {
		e.declare(strings.Replace(forgeSettings, tc.before, tc.after, 1))
		var found []string
		for _, change := range e.report().Changes {
			found = append(found, change.ID+" "+change.Path)
		}
		if got := strings.Join(found, ", "); got != tc.want {
			t.Errorf("%q -> %q: got %q, want %q", tc.before, tc.after, got, tc.want)
		}
	}
}

func TestADeclaredSettingIsKeptAfterAdopt(t *testing.T) {
	e := newForge(t)
	e.adopt("") // The hand-written provider has the setting region.
	e.generate()
	e.adopt("")
	e.declare("{}")
	e.expectRefusal("attribute-removed", "region")
}

func TestDeclaredSettingsThatAreRefused(t *testing.T) {
	e := newForge(t)
	for entries, want := range map[string]string{
		`{tokn: {env: T}}`:                                          "looks like a built-in setting",
		`{api_key: {env: T}}`:                                       "looks like a built-in setting",
		`{host: {env: H}}`:                                          "endpoint: {name: host}",
		`{zone: {name: area}}`:                                      "name renames a built-in setting",
		`{token: {name: insecure}}`:                                 "already has a setting insecure",
		`{token: {name: alias}}`:                                    "Terraform keeps the name alias",
		`{Zone: {}}`:                                                "not a Terraform name",
		`{token: {type: bool}}`:                                     "cannot have another type",
		`{token: {sensitive: false}}`:                               "stays sensitive",
		`{token: {env: "A, B"}}`:                                    "cannot name an environment variable",
		`{zones: {type: list, env: Z}}`:                             "is a list or a map",
		`{zone: {default: null}}`:                                   "has no value",
		`{zone: {type: int64, default: 1.5}}`:                       "is no number",
		`{zones: {type: list, default: [[a]]}}`:                     "is no list of string",
		`{endpoint: {default: "http://a.test"}}`:                    "move it to endpoint under provider",
		`{request_timeout: {default: 30}}`:                          "must be a length of time",
		`{zone: {default: a}, endpoint: {value: "{zone}/v1"}}`:      "must be a URL",
		`{zone: {default: a}, area: {value: "{zone}", default: b}}`: "default has no effect",
		`{endpoint: {value: "http://a.test"}}`:                      "names no other setting",
		`{endpoint: {value: "{+zone}"}, zone: {}}`:                  "more than a name in braces",
		`{token: {value: "{zone}", file: zone}, zone: {}}`:          "both value and file",
		`{endpoint: {value: "{zon}"}, zone: {}}`:                    `did you mean "zone"`,
		`{token: {name: pat}, zone: {file: token}}`:                 "write pat",
		`{endpoint: {value: "{headers}"}}`:                          "which is a map of string",
		`{token: {file: insecure}}`:                                 "which is a boolean",
		`{endpoint: {value: "http://a.test/{token}"}}`:              "built from the sensitive token",
		`{zone: {value: "{area}"}, area: {file: zone}}`:             "built from itself",
		`{endpoint: {value: "{zone}"}, zone: {env: ACME_ENDPOINT}}`: "both read ACME_ENDPOINT",
	} {
		e.declare(entries)
		if _, err := Generate(GenerateOptions{Config: e.config(), AllowAllBreaking: true}); !isRefusal(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", entries, err, want)
		}
	}
}

func TestSettingsThatCannotBeBuiltAreNotCompared(t *testing.T) {
	e := newForge(t)
	e.declare(forgeSettings + "\n    nothing: {name: other}")
	if report := e.report(); len(report.Problems) != 1 || len(report.Changes) > 0 {
		t.Errorf("want only the problem, and got:\n%s", report.Text())
	}
}
