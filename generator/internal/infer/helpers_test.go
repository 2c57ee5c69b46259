package infer_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
)

// load writes a spec and a configuration, and reads them back.
func load(t *testing.T, specText, configText string) (*spec.Document, *config.Config) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "api.yaml")
	text := "openapi: 3.1.0\ninfo: {title: Test, version: v7}\n" + strings.ReplaceAll(specText, "\t", "  ")
	if err := os.WriteFile(path, []byte(shorthand.Replace(text)), 0o600); err != nil {
		t.Fatal(err)
	}
	doc, err := spec.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(configText, "provider:") {
		configText += "\nprovider: {name: test}"
	}
	cfg, err := config.Parse("providergen.yaml", []byte("version: 1\nspec: api.yaml\n"+configText))
	if err != nil {
		t.Fatal(err)
	}
	return doc, cfg
}

var shorthand = strings.NewReplacer(
	"STR", "{type: string}", "INT", "{type: integer}", "BOOL", "{type: boolean}", "@", "#/components/schemas/",
)

func provider(t *testing.T, specText, configText string) *model.Provider {
	t.Helper()
	built, err := infer.Provider(load(t, specText, configText))
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// op spells an operation with a JSON request and response, either of which may be empty.
func op(request, response string, more ...string) string {
	content := func(schema string) string { return "content: {application/json: {schema: " + schema + "}}" }
	if request != "" {
		more = append(more, "requestBody: {required: true, "+content(request)+"}")
	}
	answer := "description: OK"
	if response != "" {
		answer += ", " + content(response)
	}
	return "{" + strings.Join(append(more, `responses: {"200": {`+answer+"}}"), ", ") + "}"
}

func object(properties string, required ...string) string {
	return "{type: object, properties: {" + properties + "}, required: [" + strings.Join(required, ", ") + "]}"
}

func array(items string) string { return "{type: array, items: " + items + "}" }

// paths spells the paths of a spec, from calls and their operations in turn.
func paths(callsAndOperations ...string) string {
	byPath := map[string][]string{}
	for pair := range slices.Chunk(callsAndOperations, 2) {
		method, path, _ := strings.Cut(pair[0], " ")
		byPath[path] = append(byPath[path], strings.ToLower(method)+": "+pair[1])
	}
	text := "paths:\n"
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		text += fmt.Sprintf("  %q: {%s}\n", path, strings.Join(byPath[path], ", "))
	}
	return text
}

// set spells the fields of a struct that are not zero.
func set(v any) string {
	fields := reflect.Indirect(reflect.ValueOf(v))
	var parts []string
	for i := range fields.NumField() {
		field, name := fields.Field(i), fields.Type().Field(i).Name
		switch {
		case field.IsZero() || field.Kind() == reflect.Slice && field.Len() == 0:
		case field.Kind() == reflect.Bool:
			parts = append(parts, name)
		case field.Kind() == reflect.Pointer || field.Kind() == reflect.Struct:
			parts = append(parts, name+"={"+set(field.Interface())+"}")
		case field.Kind() == reflect.Slice && field.Index(0).Kind() == reflect.Struct:
			for j := range field.Len() {
				parts = append(parts, "{"+set(field.Index(j).Interface())+"}")
			}
		default:
			parts = append(parts, cmp.Or(constants[fmt.Sprintf("%T%v", field.Interface(), field)], fmt.Sprintf("%s=%v", name, field)))
		}
	}
	return strings.Join(parts, " ")
}

var constants = map[string]string{
	"api.OnChange1": "Replace", "api.OnChange2": "Refuse", "api.OnChange3": "Ignore",
	"api.Returned1": "Never", "api.Returned2": "Once", "api.Returned3": "Rewritten",
	"api.Send1": "WhenConfigured", "api.Send2": "WhenChanged",
	"api.Style1": "Put", "api.Style2": "MergePatch", "api.Style3": "JSONPatch",
	"api.PageBy1": "ByPage", "api.PageBy2": "ByOffset", "api.PageBy3": "ByCursor", "api.PageBy4": "ByNextURL",
	"api.CredentialKind1": "Basic", "api.CredentialKind2": "OAuth2",
}

// summary spells an attribute's type, mode, traits, rule and extras; nil is "absent".
func summary(a *model.Attribute) string {
	if a == nil {
		return "absent"
	}
	parts := []string{string(a.Kind), string(a.Mode), set(a.Traits), set(a.Rule)}
	if a.Sensitive {
		parts = append(parts, "Sensitive")
	}
	for _, extra := range a.Extras {
		parts = append(parts, "+{"+set(extra)+"}")
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// attributes maps a Terraform path, or "" for the root, to its summary.
type attributes map[string]string

func (want attributes) check(t *testing.T, root *model.Attribute) {
	t.Helper()
	for path, text := range want {
		a := root
		if path != "" {
			a = root.Find(path)
		}
		same(t, path, summary(a), text)
	}
}

func same(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %s\nwant %s", what, got, want)
	}
}

// thing is a resource at /things, given by its schemas. The response is made of
// read's properties and an id. An empty update means that it takes what create does.
type thing struct {
	create, update, read string
	schemas, overrides   string
	optIn                string
}

func (c thing) texts() (specText, configText string) {
	response := "{allOf: [" + object("id: STR") + ", " + cmp.Or(c.read, c.create) + "]}"
	specText = paths(
		"POST /things", op(c.create, response), "GET /things/{id}", op("", response),
		"PATCH /things/{id}", op(cmp.Or(c.update, c.create), response), "DELETE /things/{id}", op("", ""),
	) + "components: {schemas: {" + c.schemas + "}}"
	return specText, `resources:
  thing:
    create: POST /things
    read: GET /things/{id}
    update: PATCH /things/{id}
    delete: DELETE /things/{id}
    attributes: {` + c.overrides + "}\nopt_in: [" + c.optIn + "]"
}

type thingCase struct {
	thing
	want attributes
}

func checkThings(t *testing.T, cases map[string]thingCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			specText, configText := c.texts()
			c.want.check(t, provider(t, specText, configText).Resources[0].Root)
		})
	}
}
