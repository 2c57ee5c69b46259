package config

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/templates/runtime/api"
)

func parseConventions(conventions string) (*Conventions, error) {
	cfg, err := Parse(FileName, []byte("version: 1\nspec: api.yaml\nprovider: {name: acme, conventions: {"+conventions+"}}"))
	if err != nil {
		return nil, err
	}
	return &cfg.Provider.Conventions, nil
}

func TestAddedEntriesGoBeforeTheListInForce(t *testing.T) {
	c, err := parseConventions(`masks: [a, b], formats: [json], job_failed: {}, add: {
		masks: [c, b], formats: duration, total_headers: X-Tally, job_failed: {mood: sour}, failed: {ok: "no", verdict: stung}, omitted_lists: {data: paging}}`)
	must(t, err)
	want := convention.Runtime
	want.Masks, want.Formats, want.TotalHeaders = []string{"c", "b", "a"}, []api.Format{api.Duration, api.JSONText}, []string{"X-Tally", "X-Total-Count"}
	want.JobFailed, want.Failed = api.Condition{"mood": {"sour"}}, api.Condition{"ok": {"no", "false"}, "success": {"false"}, "verdict": {"stung"}}
	want.OmittedLists = map[string][]string{"data": {"paging"}, "_embedded": {"_links"}}
	if got := c.InForce(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if usual := convention.Runtime.Failed; len(usual) != 2 || !slices.Equal(usual["ok"], []string{"false"}) {
		t.Errorf("the usual list has become %v", usual)
	}
}

func TestAKeyWithNoValueTurnsItsConventionOff(t *testing.T) {
	c, err := parseConventions("masks: , deleted: ")
	must(t, err)
	if got := c.InForce(); len(got.Masks)+len(got.Deleted) > 0 {
		t.Errorf("got %v and %v", got.Masks, got.Deleted)
	}
}

func TestEntriesThatCouldMatchNothingAreRefused(t *testing.T) {
	for conventions, want := range map[string]string{
		`message_fields: a..b`:              `"a..b" has an empty step`,
		`message_fields: $.a.b`:             "is not a dotted path",
		`request_id_fields: /meta/id`:       "is not a dotted path",
		`field_error_lists: "errors[0]"`:    "is not a dotted path",
		`total_headers: X Tally`:            "is not the name of an HTTP header",
		`monitor_headers: "*"`:              "fits every header",
		`request_id_headers: [""]`:          `"" is empty`,
		`job_relations: [" "]`:              "is empty",
		`link_fields: meta.links`:           "is a path",
		`omitted_lists: {data: meta.page}`:  "is a path",
		`omitted_lists: {data: []}`:         "has no values",
		`job_id_fields: "*_id"`:             "no wildcard",
		`etag_suffixes: '-gzip"$'`:          "ends in a quote",
		`deleted: []`:                       "write {}",
		`add: {masks: []}`:                  "adds nothing",
		`add: {masks: 'x*'}`:                "matches the empty string",
		`add: {secret_names: apiKey}`:       "write api_key",
		`add: {error_fields: $.a}`:          "is not a dotted path",
		`add: {add: {error_fields: wrong}}`: `unknown key "add" in add`,
	} {
		if _, err := parseConventions(conventions); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", conventions, err, want)
		}
	}
}

func TestConventionsThatAReleaseAcceptedOnlyWarn(t *testing.T) {
	for conventions, want := range map[string]string{
		`secret_names: [gate_code]`: "write `add: {secret_names: [gate_code]}`",
		`error_fields: $.a`:         "is not a dotted path",
		`more_fields: "next*"`:      "no wildcard",
		`generic_fields: a.b`:       "is a path",
		`deleted: {a..b: gone}`:     "has an empty step",
		`job_done: {mood: []}`:      "has no values",
		`id_fields: [""]`:           "is empty",

		`secret_names: [gate_code, token]`:                                          "ends in password or secret",
		`secret_names: [gate_code, token], add: {secret_names: [password, secret]}`: "",
		`secret_names: [], add: {secret_names: gate_code}`:                          "",
		`error_fields: [a.b, "results.*.error"], total_fields: "@od.sum"`:           "",
		`message_fields: ['\$.a', $message, 'a\[0]', .]`:                            "",
	} {
		c, err := parseConventions(conventions)
		must(t, err)
		if got := strings.Join(c.Warnings(), "\n"); (got == "") != (want == "") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", conventions, got, want)
		}
	}
}

func TestANameMayHaveAnEscapedDot(t *testing.T) {
	c, err := parseConventions(`omitted_lists: {'d\.value': ['odata\.metadata']}, link_fields: ['odata\.*', "@odata.links"]`)
	must(t, err)
	if got, want := fmt.Sprint(c.InForce().OmittedLists, c.InForce().LinkFields), "map[d.value:[odata.metadata]] [odata.* @odata.links]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
