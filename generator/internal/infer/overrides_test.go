package infer_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
)

// site is a kind of place at which an override can stand: a path in one of the blocks,
// with the other entries and keys that make it that kind.
type site struct{ block, path, beside, with string }

var sites = map[string]site{
	"input":       {block: "thing", path: "ttl"},
	"output":      {block: "thing", path: "status"},
	"id":          {block: "thing", path: "id"},
	"once":        {block: "thing", path: "root_password"},
	"fixed":       {block: "thing", path: "region"},
	"param":       {block: "thing", path: "org"},
	"object":      {block: "thing", path: "spec"},
	"nested":      {block: "thing", path: "spec.size"},
	"in_fixed":    {block: "thing", path: "origin.url"},
	"in_output":   {block: "thing", path: "usage.used"},
	"list":        {block: "thing", path: "rules"},
	"in_list":     {block: "thing", path: "rules.*.port"},
	"element":     {block: "thing", path: "hosts.*"},
	"refs":        {block: "thing", path: "user_ids"},
	"map_key":     {block: "thing", path: "env.HOME"},
	"json":        {block: "thing", path: "extra"},
	"in_json":     {block: "thing", path: "extra.items"},
	"hidden":      {block: "thing", path: "ttl", with: "mode: ignore"},
	"in_hidden":   {block: "thing", path: "spec.size", beside: "spec: {mode: ignore}"},
	"key_field":   {block: "thing", path: "rules.*.name", beside: "rules: {key: name}"},
	"address":     {block: "blob", path: "name"},
	"body":        {block: "file", path: "body"},
	"data":        {block: "data", path: "status"},
	"data_list":   {block: "data", path: "rules"},
	"data_param":  {block: "data", path: "org"},
	"open_input":  {block: "open", path: "ttl"},
	"open_output": {block: "open", path: "status"},
}

// outcomes has the sites at which each setting changes the provider, and after a
// slash those where it only states what holds anyway. Elsewhere it must be an error.
// A site belongs before the slash only if the runtime or the docs use the setting there.
var outcomes = map[string]string{
	"mode: required":                        "address fixed id in_fixed in_list input json list nested object once open_input open_output output refs / body data_param param",
	"mode: optional":                        "data_param fixed in_fixed in_list input json list nested object once open_input open_output output param refs",
	"mode: computed":                        "fixed in_fixed in_list input json list nested object open_input refs / data data_list id in_output once open_output output",
	"mode: ignore":                          "address data data_list fixed in_fixed in_list in_output input json list nested object once open_input open_output output refs / in_hidden key_field",
	"name: other":                           "address body data data_list data_param fixed id in_fixed in_list in_output input json list nested object once open_input open_output output param refs",
	"type: int64":                           "address data data_list data_param element fixed id in_fixed in_list in_output input json list nested object once open_input open_output output param refs",
	"type: json":                            "data data_list element fixed in_fixed in_list in_output input list nested object once open_input open_output output refs / body json",
	"block: list":                           "data_list list object",
	"block: set":                            "data_list list object",
	"block: single":                         "object",
	"description: Text":                     "address body data data_list data_param fixed id in_fixed in_list in_output input json list nested object once open_input open_output output param refs",
	"deprecated: Text":                      "address body data data_list data_param fixed id in_fixed in_list in_output input json list nested object once open_input open_output output param refs",
	"const: a":                              "address fixed hidden id in_fixed in_list input json list nested object once open_input open_output output refs",
	"default: a":                            "fixed in_fixed in_list input json nested param",
	"default: null":                         "/ address body data data_list data_param fixed id in_fixed in_list in_output input json list nested object once open_input open_output output param refs",
	"enum: [a, b]":                          "address data_param fixed in_fixed in_list input nested open_input param refs",
	"read: alt":                             "address body data data_list data_param fixed id in_fixed in_list in_output input json list nested object once open_input open_output output param refs",
	"stable: true":                          "object output / id once",
	"stable: false":                         "id once / in_output object output",
	"returned: always":                      "once / body data data_list data_param fixed id in_fixed in_json in_list in_output input json list map_key nested object open_input open_output output refs",
	"returned: never":                       "body fixed id in_fixed in_json in_list in_output input json list map_key nested object once open_input output refs / address data_param param",
	"returned: once":                        "body fixed id in_fixed in_json in_list in_output input json list map_key nested object output refs / once",
	"returned: rewritten":                   "body element fixed in_fixed in_json in_list input json list map_key nested object refs",
	"sensitive: true":                       "address body data data_list data_param element fixed id in_fixed in_json in_list in_output input json list map_key nested object open_input open_output output param refs / once",
	"sensitive: false":                      "once / address body data data_list data_param element fixed id in_fixed in_json in_list in_output input json list map_key nested object open_input open_output output param refs",
	"write_only: true":                      "fixed in_fixed input json nested",
	"key: name":                             "data_list list",
	"match: port":                           "in_json json list",
	"ordered: true":                         "/ data_list in_json json list refs",
	"ordered: false":                        "in_json json list refs",
	"format: quantity":                      "address element fixed in_fixed in_json in_list input map_key nested param refs",
	"format: none":                          "input / address body element fixed in_fixed in_json in_list json list map_key nested object param refs",
	"unset: keep":                           "in_list input json list nested object / refs",
	"unset: clear":                          "refs / in_list input json list nested object",
	"unset: empty":                          "/",
	"send: latest":                          "fixed hidden id in_fixed in_list input json list nested object output refs",
	"send: configured":                      "in_list input json list nested object refs / fixed id in_fixed once output",
	"send: changed":                         "in_list input json list nested object refs",
	"on_change: error":                      "address body fixed input json list nested object param refs",
	`update: "POST /{org}/things/{id}/set"`: "fixed id input json list nested object once output refs",
	`add: "POST /{org}/things/{id}/set", remove: "POST /{org}/things/{id}/set"`: "fixed input list nested once output refs",
	`remove: "POST /{org}/things/{id}/set"`:                                     "/",
	"wire: none":                                                                "address data data_list data_param fixed in_fixed in_list input json key_field list nested object once open_input open_output output param refs",
	"wire: spec.size":                                                           "data data_list fixed id input json list object once open_input open_output output param refs",
	"wire: .":                                                                   "/",
	"encoding: base64":                                                          "data fixed id in_fixed in_list in_output input nested once open_input open_output output",
	"encoding: comma_separated":                                                 "refs",
	`value: "{org}"`:                                                            "data data_list fixed in_fixed in_output input nested once open_output output",
	`lookup: {call: "GET /{org}/things/{alt}"}`:                                 "id",
	"conflicts_with: alt":                                                       "fixed in_fixed in_list input json list nested object open_input refs",
	"exactly_one_of: alt":                                                       "fixed in_fixed in_list input json list nested object open_input refs",
	"was: old":                                                                  "address data data_list data_param fixed id in_fixed in_list in_output input json list nested object once open_input open_output output param refs",
	"alias: true, was: old":                                                     "address data data_list data_param fixed id in_fixed in_list in_output input json list nested object once open_input open_output output param refs",
}

var blocks = map[string]string{
	"thing": `resources: {thing: {create: "POST /{org}/things", read: "GET /{org}/things/{id}", update: "PUT /{org}/things/{id}", attributes: {%s}}}`,
	"blob":  `resources: {blob: {create: "PUT /blobs/{name}", read: "GET /blobs/{name}", update: "PUT /blobs/{name}", attributes: {%s}}}`,
	"file":  `resources: {file: {create: "PUT /files/{name}", read: "GET /files/{name}", update: "PUT /files/{name}", attributes: {%s}}}`,
	"data":  `data_sources: {thing: {read: "GET /{org}/things/{id}", attributes: {%s}}}`,
	"open":  `ephemeral_resources: {thing: {open: "POST /{org}/things", attributes: {%s}}}`,
}

func sitesSpec(t *testing.T) *spec.Document {
	const output = "{type: string, readOnly: true}"
	inputs := "name: STR, ttl: STR, alt: STR, spec: " + object("size: STR, alt: STR, phase: "+output) + ", rules: " + array(object("name: STR, port: STR, alt: STR")) +
		", hosts: " + array("STR") + ", user_ids: " + array("STR") + ", env: {additionalProperties: STR}, extra: {}"
	created := inputs + ", region: STR, origin: " + object("url: STR, alt: STR")
	stored := created + ", id: STR, status: STR, usage: " + object("used: STR, alt: STR")
	blob := object("name: STR, text: STR, alt: STR")
	doc, _ := load(t, paths(
		"POST /{org}/things", op(object(created), object(stored+", root_password: STR")), "GET /{org}/things/{id}", op("", object(stored)),
		"PUT /{org}/things/{id}", op(object(inputs), object(stored)), "POST /{org}/things/{id}/set", op(object("value: STR"), ""),
		"PUT /blobs/{name}", op(object("text: STR"), blob), "GET /blobs/{name}", op("", blob),
		"PUT /files/{name}", op("{}", ""), "GET /files/{name}", op("", "{}"),
	), "")
	return doc
}

func joinEntries(entries ...string) string {
	return strings.Join(slices.DeleteFunc(entries, func(entry string) bool { return entry == "" }), ", ")
}

// inferWith returns the provider that has one block, with overrides.
func inferWith(doc *spec.Document, block, overrides string) (*model.Provider, error) {
	cfg, err := config.Parse("providergen.yaml", fmt.Appendf(nil, "version: 1\nspec: api.yaml\nprovider: {name: test}\n"+blocks[block], overrides))
	if err != nil {
		return nil, err
	}
	return infer.Provider(doc, cfg)
}

// infer spells all that reaches the generated provider, which is not the reasons.
func (s site) infer(doc *spec.Document, setting string) (string, error) {
	built, err := inferWith(doc, s.block, joinEntries(s.beside, fmt.Sprintf("%q: {%s}", s.path, joinEntries(s.with, setting))))
	if err != nil {
		return "", err
	}
	forget := func(_ string, a *model.Attribute) { a.Reasons = nil }
	for _, r := range built.Resources {
		r.Root.Walk(forget)
	}
	for _, d := range built.DataSources {
		d.Root.Walk(forget)
	}
	for _, e := range built.Ephemerals {
		e.Root.Walk(forget)
	}
	text, err := json.Marshal(built)
	return string(text), err
}

func TestEveryAttributeKeyIsTried(t *testing.T) {
	for _, f := range reflect.VisibleFields(reflect.TypeFor[config.Attribute]()) {
		key := f.Tag.Get("yaml")
		if key != "" && !slices.ContainsFunc(slices.Collect(maps.Keys(outcomes)), func(setting string) bool { return strings.HasPrefix(setting, key+":") }) {
			t.Errorf("outcomes has no setting for the key %s", key)
		}
	}
}

func TestEveryAttributeKeyHasAnEffectOrAnError(t *testing.T) {
	doc, without := sitesSpec(t), map[string]string{}
	for name, s := range sites {
		var err error
		if without[name], err = s.infer(doc, ""); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	for _, setting := range slices.Sorted(maps.Keys(outcomes)) {
		var changed, unchanged []string
		for _, name := range slices.Sorted(maps.Keys(sites)) {
			with, err := sites[name].infer(doc, setting)
			switch known, _ := errors.AsType[*fault.Error](err); {
			case err == nil && with != without[name]:
				changed = append(changed, name)
			case err == nil:
				unchanged = append(unchanged, name)
			case known == nil || known.Line == 0 || known.Fix == "":
				t.Errorf("%s on %s: the error lacks a line or a fix: %v", setting, name, err)
			}
		}
		same(t, setting, strings.TrimSuffix(strings.TrimSpace(strings.Join(changed, " ")+" / "+strings.Join(unchanged, " ")), " /"), outcomes[setting])
	}
}

// Two settings, on one attribute or on two, must give a valid model or an error, and no panic.
func TestPairsOfOverrides(t *testing.T) {
	doc, random := sitesSpec(t), rand.New(rand.NewPCG(1, 0))
	names := slices.Sorted(maps.Keys(sites))
	settings := append(slices.Sorted(maps.Keys(outcomes)), "name: ttl", "name: id", "name: org", "name: name", "name: alt", "name: status", "name: ttl_wo", "name: body")
	for range 500 {
		a, b := sites[names[random.IntN(len(names))]], sites[names[random.IntN(len(names))]]
		first, second := settings[random.IntN(len(settings))], settings[random.IntN(len(settings))]
		overrides := fmt.Sprintf("%q: {%s}, %q: {%s}", a.path, first, b.path, second)
		if a.block != b.block || a.path == b.path {
			overrides = fmt.Sprintf("%q: {%s, %s}", a.path, first, second)
		}
		built, _ := inferWith(doc, a.block, overrides)
		if built != nil && len(built.Resources) > 0 && problemsOf(built.Resources[0]) != nil {
			t.Errorf("%s with %s: %s", a.block, overrides, problemsOf(built.Resources[0]))
		}
	}
}

func TestANameThatIsGivenUpCanBeTaken(t *testing.T) {
	create := object("name: STR, username: INT")
	checkThings(t, map[string]thingCase{
		"after ignore": {
			thing{create: create, overrides: "name: {mode: ignore}, username: {name: name}"},
			attributes{"name": "int64 optional_computed Wire=username", "username": "absent"},
		},
		"in a swap": {
			thing{create: create, overrides: "name: {name: username, sensitive: true}, username: {name: name}"},
			attributes{"name": "int64 optional_computed Wire=username", "username": "string optional_computed Wire=name Sensitive"},
		},
	})
}

func TestAnOverrideThatMissesSaysWhatToWrite(t *testing.T) {
	doc := sitesSpec(t)
	for overrides, want := range map[string]string{
		"api_flavour: {const: v2}":                                     "`body: {\"api_flavour\":\"v2\"}`",
		"used: {mode: computed, read: thing.usage.used}":               `did you mean "usage.used"?`,
		"used: {mode: computed, read: usage.usd}":                      `did you mean "usage.used"?`,
		"taken: {mode: computed, read: stats.current.used}":            `did you mean "usage.used"?`,
		"ttl: {name: life, sensitive: true}, life: {sensitive: false}": "another of its names",
	} {
		if _, err := inferWith(doc, "thing", overrides); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", overrides, err, want)
		}
	}
}
