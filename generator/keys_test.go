package generator

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/verify/checks"
	"github.com/providergen/providergen/templates/runtime/value"
)

// keysOf lists the keys of one of package config's structs, each with its type.
func keysOf(t reflect.Type) map[string]reflect.Type {
	keys := map[string]reflect.Type{}
	for _, f := range reflect.VisibleFields(t) {
		if tag, ok := f.Tag.Lookup("yaml"); ok {
			key, _, _ := strings.Cut(tag, ",")
			keys[key] = f.Type
		}
	}
	return keys
}

func fromYAML(t *testing.T, text string) value.Value {
	t.Helper()
	var parsed struct {
		Value value.Value `yaml:"value"`
	}
	var node yaml.Node
	err := yaml.Unmarshal([]byte(text), &node)
	wrapped, _ := yaml.Marshal(map[string]*yaml.Node{"value": node.Content[0]})
	if err = cmp.Or(err, config.Decode("sample", wrapped, &parsed)); err != nil {
		t.Fatal(err)
	}
	return parsed.Value
}

// isRefusal reports whether err is the kind that an author can act on.
func isRefusal(err error) bool {
	known, ok := errors.AsType[*fault.Error](err)
	return ok && known.Line > 0 && known.Fix != ""
}

// sample is a value for a key. beside is what else the file needs, for it to make sense.
type sample struct{ value, beside string }

const thingSetting = "provider: {settings: {thing: {}}}"

// samples are by the key's path, or else by its name.
var samples = map[string]sample{
	"version": {value: "2"}, "spec": {value: "absent.yaml"}, "overlays": {value: "overlay.yaml"},
	"output": {value: "elsewhere"}, "package": {value: "other"}, "runtime": {value: "example.com/other"},
	"docs": {value: "false"}, "new_fields": {value: "hold"}, "opt_in": {value: "vendor_marks"},

	"name": {value: "other"}, "description": {value: "Text"}, "deprecated": {value: "Text"},
	"endpoint": {value: "http://127.0.0.1:1"}, "headers": {value: "{X-Key: a}"}, "rate_limit": {value: "5"}, "provider.source": {value: "other/acme"},
	"parameters": {value: "account_id"},
	"servers":    {value: "{jobs_endpoint: 'http://127.0.0.1:2'}"},
	"schema_ref": {value: `"#/components/schemas/Settings"`},
	"ignores":    {"zone", `provider: {schema_ref: "#/components/schemas/Settings"}`},

	"provider.settings.thing.type": {"bool", thingSetting}, "provider.settings.thing.env": {"THING", thingSetting},
	"provider.settings.thing.description": {"Text", thingSetting}, "provider.settings.thing.deprecated": {"Text", thingSetting},
	"provider.settings.thing.default": {"a", thingSetting}, "provider.settings.thing.sensitive": {"true", thingSetting},
	"provider.settings.thing.value": {`"{endpoint}"`, thingSetting}, "provider.settings.thing.file": {"endpoint", thingSetting},
	"provider.settings.thing.name": {"other", "provider: {parameters: [thing], settings: {thing: {}}}"},

	"unwrap": {value: "data"}, "gone": {value: "400"}, "wait": {value: "location"},

	"basic": {value: "true"}, "token_url": {value: "http://127.0.0.1:1/token"}, "scopes": {value: "write"},
	"header": {value: "X-Key"}, "cookie": {value: "key"},
	"provider.auth.token.query": {value: "key"}, "provider.auth.api_key.query": {value: "key"},
	"provider.auth.token.prefix":   {"key", "provider: {auth: {token: {}}}"},
	"provider.auth.api_key.prefix": {"key", "provider: {auth: {api_key: {header: X-Key}}}"},

	"deleted": {value: "{phase: broken}"}, "failed": {value: "{phase: broken}"}, "formats": {value: "json"},
	"job_running": {value: "{phase: busy}"}, "job_done": {value: "{phase: ready}"}, "job_failed": {value: "{phase: broken}"},
	"error_fields": {value: "why"}, "generic_fields": {value: "why"}, "id_fields": {value: "ticket"}, "aliases": {value: "^own$"},
	"more_fields": {value: "going"}, "total_fields": {value: "tally"}, "last_page_fields": {value: "tally"}, "masks": {value: "^x+$"},
	"secret_names": {value: "ticket"}, "harmless_names": {value: "ticket"}, "display_names": {value: "color"},
	"success_codes": {value: "^7$"}, "web_pages": {value: "^Sign in"}, "etag_suffixes": {value: "-zip"}, "opaque_ids": {value: "^id-"},
	"total_headers": {value: "X-Tally"}, "link_fields": {value: "related"}, "omitted_lists": {value: "{items: meta}"},
	"job_id_fields": {value: "ticket"}, "job_name_prefixes": {value: "tasks/"}, "job_relations": {value: "ticket"}, "monitor_headers": {value: "X-Job"},
	"message_fields": {value: "why"}, "job_message_fields": {value: "why"}, "request_id_headers": {value: "X-Ticket"}, "request_id_fields": {value: "ticket"},
	"field_error_lists": {value: "wrong"}, "field_error_names": {value: "at"}, "field_error_messages": {value: "why"}, "field_error_maps": {value: "wrong"},
	"operation_results":      {"made", "resources: {thing: {create: {wait: location}}}"},
	"operation_result_lists": {"made", "resources: {thing: {create: {wait: location}}}"},

	"provider.conventions.add.formats": {"json", "provider: {conventions: {formats: [duration]}}"},

	"identity": {value: "{name: color}"}, "variant": {value: "0"}, "query": {value: "{a: b}"},
	"on_change": {value: "error"}, "lock": {value: "name"}, "unset": {value: "ignore"}, "stays_readable": {value: "true"}, "was": {value: "former"},
	"items": {value: "all"}, "timeouts": {value: "block"}, "id": {value: `"{name}"`}, "import": {value: `"{name}"`},
	"skip": {value: "Text"}, "values": {value: "{color: red}"}, "updates": {value: "{color: red}"},
}

// walkKeys visits the path of each key that holds a value. Operations and attributes have tests of their own.
func walkKeys(t reflect.Type, path string, visit func(path string)) {
	switch {
	case t.Kind() == reflect.Pointer:
		walkKeys(t.Elem(), path, visit)
	case t == reflect.TypeFor[config.Operation](), t == reflect.TypeFor[config.Attribute]():
	case t.Kind() == reflect.Map && t.Elem().Kind() == reflect.Pointer:
		walkKeys(t.Elem(), path+".thing", visit)
	case t.Kind() == reflect.Struct && t != reflect.TypeFor[config.Wait]():
		for key, inner := range keysOf(t) {
			walkKeys(inner, strings.TrimPrefix(path+"."+key, "."), visit)
		}
	default:
		visit(path)
	}
}

// keysProject copies testdata/keys. Its spec has a field that its lock lacks, for new_fields to hold back.
func keysProject(t *testing.T) evolving {
	e := evolving{t, t.TempDir()}
	e.must(os.CopyFS(e.dir, os.DirFS("testdata/keys")))
	e.generate()
	e.replace("api.yaml", "why: {type: string}", "why: {type: string}\n        added: {type: string}")
	overlay := "overlay: 1.0.0\ninfo: {title: Other, version: v1}\nactions: [{target: $.info, update: {title: Other}}]\n"
	e.must(os.WriteFile(filepath.Join(e.dir, "overlay.yaml"), []byte(overlay), 0o600))
	return e
}

// outcome returns all that a configuration leads to, but for the lock, which no user sees.
func (e evolving) outcome(file value.Value) (map[string]string, error) {
	e.must(os.WriteFile(e.config(), []byte(file.String()), 0o600))
	out, err := Generate(GenerateOptions{Config: e.config(), AllowAllBreaking: true})
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	for name, content := range out.Files {
		texts[name] = string(content)
	}
	p, err := load(e.config())
	e.must(err)
	next, err := p.nextRelease()
	e.must(err)
	fixtures, err := (&checks.Suite{Provider: next.provider, Config: p.config}).Fixtures([]string{"thing"})
	if err != nil {
		return nil, err
	}
	fixtures[0].Resource = nil
	texts["verify"] = fmt.Sprint(*fixtures[0])
	delete(texts, evolve.LockFile)
	return texts, nil
}

func TestEveryKeyHasAnEffectOrIsRefused(t *testing.T) {
	t.Parallel()
	e := keysProject(t)
	base := fromYAML(t, e.read(ConfigFile))
	plain, err := e.outcome(base)
	e.must(err)
	refused := map[string]bool{"version": true, "spec": true, "variant": true, "items": true, "was": true, "servers": true}
	walkKeys(reflect.TypeFor[config.Config](), "", func(path string) {
		key := path[strings.LastIndexByte(path, '.')+1:]
		s := cmp.Or(samples[path], samples[key])
		if s.value == "" {
			t.Errorf("%s has no sample", path)
			return
		}
		file, without := base, plain
		if s.beside != "" {
			file = base.Merge(fromYAML(t, s.beside))
			without, err = e.outcome(file)
			e.must(err)
		}
		switch with, err := e.outcome(file.With(path, fromYAML(t, s.value))); {
		case err == nil && maps.Equal(with, without):
			t.Errorf("%s is accepted and ignored", path)
		case err != nil && (!refused[key] || key != "spec" && !isRefusal(err)):
			t.Errorf("%s: %v", path, err)
		}
	})
}

func TestAKeyWithoutAnEffectIsOnlyAWarningAfterAnUpgrade(t *testing.T) {
	e := release1(t)
	for range 2 { // The first run has the old lock, and the second the one that lists the key.
		out, err := Generate(GenerateOptions{Config: e.config()})
		e.must(err)
		e.expect(strings.Join(out.Warnings, "\n"), "providergen.yaml:41: resource disk: total has no effect", "fix: remove it")
		_, err = out.Write()
		e.must(err)
	}
	e.expect(e.read(evolve.LockFile), `"tolerated": ["resources.disk.list.paging.total"]`)

	e.replace(ConfigFile, "by: cursor", "from_zero: true, by: cursor")
	if _, err := Generate(GenerateOptions{Config: e.config()}); !isRefusal(err) || !strings.Contains(err.Error(), "from_zero has no effect") {
		t.Errorf("a new key without an effect gives %v", err)
	}
}
