package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

var forge = api.Provider{
	Endpoint:    "https://vendor.test/api/v1",
	Credentials: []api.Credential{{Kind: api.Basic}, {Setting: "token", Header: "Authorization"}},
	Parameters:  []string{"owner"},
	Declared: []api.Declaration{
		{Key: "base_url", Default: `"https://forge.test"`},
		{Key: "dry_run", Type: api.BoolSetting},
		{Key: "endpoint", Value: "{base_url}/api/v1"},
		{Key: "max_retries", Name: "retries", NoEnv: true, Default: "2"},
		{Key: "owner", Name: "org", Env: []string{"TEA_ORG"}},
		{Key: "token", Name: "api_token", Env: []string{"FORGE_TOKEN", "TEA_TOKEN"}, FromFile: "token_file"},
		{Key: "token_file"},
		{Key: "username", Default: `"guest"`},
	},
}

// resolveWith resolves a block in an environment of NAME=VALUE words.
func resolveWith(t *testing.T, spec api.Provider, block, env string) Values {
	for entry := range strings.FieldsSeq(env) {
		name, text, _ := strings.Cut(entry, "=")
		t.Setenv(name, text)
	}
	return Resolve("forge", spec, value.MustParse(block))
}

func TestPrecedence(t *testing.T) {
	for _, tc := range []struct{ block, env, name, want string }{
		{`{}`, "", "endpoint", `"https://forge.test/api/v1"`},
		{`{}`, "FORGE_BASE_URL=http://env.test//", "endpoint", `"http://env.test/api/v1"`},
		{`{}`, "FORGE_BASE_URL=http://env.test FORGE_ENDPOINT=http://own.test", "endpoint", `"http://own.test"`},
		{`{"base_url": "http://block.test/"}`, "FORGE_ENDPOINT=http://own.test", "endpoint", `"http://block.test/api/v1"`},
		{`{"base_url": "http://block.test", "endpoint": "http://own.test"}`, "", "endpoint", `"http://own.test"`},
		{`{}`, "TEA_TOKEN=second", "api_token", `"second"`},
		{`{}`, "TEA_TOKEN=second FORGE_TOKEN=first", "api_token", `"first"`},
		{`{}`, "FORGE_API_TOKEN=replaced", "api_token", `null`},
		{`{"api_token": ""}`, "TEA_TOKEN=second", "api_token", `""`},
		{`{"token_file": ""}`, "TEA_TOKEN=second", "api_token", `"second"`},
		{`{}`, "FORGE_RETRIES=9 FORGE_MAX_RETRIES=9", "retries", `2`},
		{`{}`, "FORGE_DRY_RUN=1", "dry_run", `true`},
		{`{}`, "", "request_timeout", `"2m"`},
		{`{}`, "TEA_ORG=a", "org", `"a"`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if got := resolveWith(t, forge, tc.block, tc.env).ByName()[tc.name].String(); got != tc.want {
				t.Errorf("%s with %q: got %s, want %s", tc.block, tc.env, got, tc.want)
			}
		})
	}
}

func TestWhatIsBuiltFromAnUnknownIsUnknown(t *testing.T) {
	t.Setenv("FORGE_ENDPOINT", "http://env.test")
	values := Resolve("forge", forge, value.Null.With("base_url", value.Unknown).With("token_file", value.Unknown))
	if !values.Get("endpoint").IsUnknown() || !values.Get("token").IsUnknown() {
		t.Errorf("got %v", values.ByName())
	}
}

func TestAFileGivesACredential(t *testing.T) {
	file := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(file, []byte("\ufefffrom-file\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	// The token must also beat basic authentication, which comes first but has only a default.
	t.Setenv("FORGE_TOKEN_FILE", file)
	s := Read("forge", forge, value.Null)
	if got := fmt.Sprint(s.config.Auth.Header, s.Secrets, s.Problems); got != "map[Authorization:[from-file]] [from-file] []" {
		t.Errorf("got %s", got)
	}

	atDefault := api.Provider{Declared: []api.Declaration{{Key: "ca_cert_pem", FromFile: "ca"}, {Key: "ca", Default: value.String(file + ".absent").String()}}}
	if s := Read("forge", atDefault, value.Null); s.Problems != nil {
		t.Errorf("a missing file at the default path gives %v", s.Problems)
	}
}

func TestMessagesUseTheNamesThatUsersSee(t *testing.T) {
	byRegion := api.Provider{Endpoint: "https://vendor.test", Declared: []api.Declaration{{Key: "endpoint", Name: "url", Value: "https://{host}/{tenant}"}, {Key: "host"}, {Key: "tenant"}}}
	for _, tc := range []struct {
		spec             api.Provider
		block, env, want string
	}{
		{forge, `{"base_url": "forge.test"}`, "", "base_url: endpoint, which is built from base_url, must be a URL"},
		{forge, `{}`, "FORGE_BASE_URL=forge.test", ": endpoint, which is built from FORGE_BASE_URL, must be a URL"},
		{forge, `{"retries": -1}`, "", "retries: retries must be a whole number"},
		{forge, `{}`, "FORGE_DRY_RUN=yes", ": FORGE_DRY_RUN, in the environment, must be true or false"},
		{forge, `{"token_file": "s3cret"}`, "", "token_file: token_file must be the path of a file that can be read"},
		{byRegion, `{"host": "own.test"}`, "", ": url is built from host and tenant, and tenant is not set. Set tenant (FORGE_TENANT), or url itself"},
	} {
		t.Run(tc.want, func(t *testing.T) {
			s := resolveWith(t, tc.spec, tc.block, tc.env).Read()
			s.Client("test")
			if len(s.Problems) != 1 || !strings.HasPrefix(s.Problems[0].Setting+": "+s.Problems[0].Error(), tc.want) || strings.Contains(s.Problems[0].Error(), "s3cret") {
				t.Errorf("got %#v", s.Problems)
			}
		})
	}
	if got := Read("forge", byRegion, value.Null); got.Connection.Endpoint != byRegion.Endpoint || got.Problems != nil {
		t.Errorf("with no part set, got %s and %v", got.Connection.Endpoint, got.Problems)
	}
	byRegion.Endpoint = ""
	for got, want := range map[string]string{
		Read("forge", forge, value.Null).config.Auth.Hint:                        "api_token (FORGE_TOKEN or TEA_TOKEN) or token_file (FORGE_TOKEN_FILE)",
		Read("forge", byRegion, value.Null).Client("test").CheckUsable().Error(): "set url in the provider block, or FORGE_URL, or host (FORGE_HOST) and tenant (FORGE_TENANT)",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestServersAndABuiltEndpoint(t *testing.T) {
	spec := api.Provider{
		Endpoint: "https://api.us.test",
		Servers:  []api.Server{{Setting: "built", URL: "https://b.test"}, {Setting: "fixed", URL: "https://f.test"}, {Setting: "plain", URL: "https://p.test"}},
		Declared: []api.Declaration{
			{Key: "region", Default: `"us"`}, {Key: "endpoint", Value: "https://api.{region}.test"},
			{Key: "built", Value: "https://files.{region}.test"}, {Key: "fixed", Name: "other", Default: `"https://d.test"`},
		},
	}
	for block, want := range map[string]string{
		`{}`:               "map[built:https://files.us.test fixed:https://d.test plain:https://p.test]",
		`{"region": "eu"}`: "map[built:https://files.eu.test fixed:https://api.eu.test plain:https://api.eu.test]",
		`{"region": "eu", "endpoint": "http://me.test", "other": "http://o.test"}`: "map[built:http://me.test fixed:http://o.test plain:http://me.test]",
	} {
		values := Resolve("forge", spec, value.MustParse(block))
		servers := values.Read().readServers()
		if got := fmt.Sprint(servers); got != want {
			t.Errorf("%s: got %s, want %s", block, got, want)
		}
		if got := values.ByName()["other"].Text(); got != servers["fixed"].String() {
			t.Errorf("%s: hand-written code sees %s, and requests go to %s", block, got, servers["fixed"])
		}
	}
}
