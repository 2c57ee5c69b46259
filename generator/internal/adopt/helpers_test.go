package adopt

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/discover"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/spec"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// collection spells the paths of one kind of object. It has the schema made, and is updated with the schema changed, if that is not "".
func collection(path, key, made, changed string) string {
	body := func(schema string) string {
		return `{content: {application/json: {schema: ` + schema + `}}, description: ok}`
	}
	reply := `responses: {"200": ` + body(made) + `}`
	text := `  "` + path + `":
    post: {requestBody: ` + body(made) + `, ` + reply + `}
    get: {responses: {"200": ` + body(`{type: array, items: `+made+`}`) + `}}
  "` + path + `/{` + key + `}":
    get: {` + reply + `}
    delete: {responses: {"204": {description: ok}}}
`
	if changed != "" {
		text += `    patch: {requestBody: ` + body(changed) + `, ` + reply + "}\n"
	}
	return text
}

// object spells a schema with a numeric id and some more properties.
func object(required, properties string) string {
	return `{type: object, required: [` + required + `], properties: {id: {type: integer, readOnly: true}, ` + properties + `}}`
}

var types = map[string]cty.Type{
	"string": cty.String, "number": cty.Number, "bool": cty.Bool, "list": cty.List(cty.String), "set": cty.Set(cty.String), "map": cty.Map(cty.String),
}

// block makes an old schema. Each line is "NAME TYPE FLAG...", and then may have ": DESCRIPTION".
func block(lines ...string) *tfjson.SchemaBlock {
	b := &tfjson.SchemaBlock{Attributes: map[string]*tfjson.SchemaAttribute{}, NestedBlocks: map[string]*tfjson.SchemaBlockType{}}
	for _, line := range lines {
		head, description, _ := strings.Cut(line, ": ")
		parts, has := strings.Fields(head), func(flag string) bool { return strings.Contains(head, " "+flag) }
		b.Attributes[parts[0]] = &tfjson.SchemaAttribute{
			AttributeType: types[parts[1]], Description: description,
			Required: has("required"), Optional: has("optional"), Computed: has("computed"), Sensitive: has("sensitive"), Deprecated: has("deprecated"), WriteOnly: has("write_only"),
		}
	}
	return b
}

// sdk is block with the id that SDKv2 adds.
func sdk(lines ...string) *tfjson.SchemaBlock {
	return block(append(lines, "id string optional computed")...)
}

func nest(b *tfjson.SchemaBlock, name string, mode tfjson.SchemaNestingMode, inner *tfjson.SchemaBlock) *tfjson.SchemaBlock {
	b.NestedBlocks[name] = &tfjson.SchemaBlockType{NestingMode: mode, Block: inner}
	return b
}

type blocks map[string]*tfjson.SchemaBlock

func (b blocks) schemas() map[string]*tfjson.Schema {
	all := map[string]*tfjson.Schema{}
	for name, one := range b {
		all["acme_"+name] = &tfjson.Schema{Block: one}
	}
	return all
}

// outcome is a result whose configuration generate accepts.
type outcome struct {
	*Result
	t      *testing.T
	config *config.Config
}

func adopted(t *testing.T, paths string, dump tfjson.ProviderSchema) outcome {
	t.Helper()
	file := filepath.Join(t.TempDir(), "api.yaml")
	must(t, os.WriteFile(file, []byte(`openapi: 3.0.3
info: {title: Acme, version: "1"}
servers: [{url: "https://acme.example.com/api/v2"}]
security: [{bearer: []}]
components: {securitySchemes: {bearer: {type: http, scheme: bearer}}}
paths:
`+paths), 0o600))
	doc, err := spec.Source{Path: file}.Load()
	must(t, err)
	proposal, err := discover.Propose(doc, discover.Options{Name: "acme", Spec: "api.yaml"})
	must(t, err)
	result := Rewrite(doc, proposal.Config, &dump)
	if string(config.Format(proposal.Config)) != string(proposal.YAML) {
		t.Error("the proposal was changed")
	}
	cfg, err := config.Parse("providergen.yaml", result.YAML)
	if err == nil {
		_, err = infer.Provider(doc, cfg)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, result.YAML)
	}
	return outcome{result, t, cfg}
}

func adoptedResources(t *testing.T, paths string, resources blocks) outcome {
	t.Helper()
	return adopted(t, paths, tfjson.ProviderSchema{ResourceSchemas: resources.schemas()})
}

// hasLines checks that the configuration has each line outside its comments.
func (o outcome) hasLines(lines ...string) {
	o.t.Helper()
	for _, line := range lines {
		if !strings.Contains(strings.Join(mapItems(strings.Split(string(o.YAML), "\n"), strings.TrimSpace), "\n"), "\n"+line+"\n") {
			o.t.Errorf("want the line %s in\n%s", line, o.YAML)
		}
	}
}

// lists checks the subjects of the only finding with a topic. "" means that there is none.
func (o outcome) lists(about *topic, want string) {
	o.t.Helper()
	var got []string
	for _, f := range o.Findings {
		if f.topic == about {
			got = append(got, f.Subjects...)
		}
	}
	if strings.Join(got, ", ") != want {
		o.t.Errorf("%s: got %q, want %q", about.problem, got, want)
	}
}
