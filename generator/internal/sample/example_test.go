package sample

import (
	"fmt"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func optional(name string, kind model.Kind) *model.Attribute {
	return &model.Attribute{Name: name, Kind: kind, Mode: model.Optional}
}

func listOf(name string, element *model.Attribute) *model.Attribute {
	return &model.Attribute{Name: name, Kind: model.List, Mode: model.Optional, Element: element}
}

func TestSamplesStartFromTheExample(t *testing.T) {
	root := object(
		optional("name", model.String), optional("note", model.String), optional("owner_id", model.String), optional("port", model.Int64),
		listOf("rules", object(optional("peer_id", model.Int64), optional("weight", model.Int64))), optional("zone", model.String),
	)
	maker := Maker{Unique: "run1", Given: map[string]value.Value{"zone": value.String("b")}, Example: Example{
		Inputs: value.MustParse(`{"name": "app-read", "owner_id": "u7", "port": "1", "rules": [{"peer_id": 9}, {}], "zone": "a"}`),
		Names:  []string{"name"}, Fixed: []string{"owner_id", "rules.*.peer_id"},
	}}
	expect(t, maker.Required(root), `{"name": "run1-app-read", "owner_id": "u7", "port": 1, "rules": [{"peer_id": 9}, {}], "zone": "b"}`)
	all := maker.All(root)
	expect(t, all, `{"name": "run1-app-read", "note": "run1", "owner_id": "u7", "port": 1, "rules": [{"peer_id": 9, "weight": 2}, {"weight": 3}], "zone": "b"}`)
	expect(t, maker.Other(root, all), `{"name": "run1v2-app-read", "note": "run1v2", "owner_id": "u7", "port": 4, "rules": [{"peer_id": 9, "weight": 2}], "zone": "b"}`)
}

func TestSecondValuesStayCloseToTheAuthors(t *testing.T) {
	for first, second := range map[string]string{
		`5432`: `5433`, `256`: `512`, `7200`: `10800`, `0`: `1`, `0.25`: `0.26`, `true`: `false`,
		`"Team secrets."`:                `"Team secretsv2."`,
		`"db.example.com"`:               `"dbv2.example.com"`,
		`"https://example.com/hook?a=1"`: `"https://example.com/hook/v2?a=1"`,
		`"2040-01-31T00:00:00Z"`:         `"2040-02-01T00:00:00Z"`,
		`"10.0.1.0/24"`:                  `"10.0.2.0/24"`,
		`"45s"`:                          `"46s"`,
		`"0 4 * * *"`:                    `"0 5 * * *"`,
		`"path \"data/*\" {\n}\n"`:       `"path \"datav2/*\" {\n}\n"`,
		`"{\"version\":1,\"api_key\":\"abcdefgh\",\"mode\":\"on\"}"`: `"{\"api_key\":\"abcdefgh\",\"mode\":\"onv2\",\"version\":1}"`,
		`"-----BEGIN KEY-----"`: `"-----BEGIN KEY-----"`,
		`["a", "b"]`:            `["a"]`,
		`["example.com"]`:       `["example.com", "examplev2.com"]`,
	} {
		v := value.MustParse(first)
		a := optional("x", map[value.Kind]model.Kind{value.KindNumber: model.Number, value.KindBool: model.Bool, value.KindString: model.String}[v.Kind()])
		if v.Kind() == value.KindList {
			a = listOf("x", optional(model.ElementName, model.String))
		}
		maker := Maker{Unique: "run1", Example: Example{Inputs: value.Null.With("x", v)}}
		expect(t, maker.Other(object(a), maker.Required(object(a))).Field("x"), second)
	}
}

func TestNamesKeepTheirShape(t *testing.T) {
	for _, c := range []struct {
		name, want string
		rule       api.Rule
	}{
		{"app/db", "app/run1db", api.Rule{}},
		{"MY_VAR", "RUN1_MY_VAR", api.Rule{}},
		{"*.example.com", "*.run1example.com", api.Rule{}},
		{"x-team", "x-team-run1", api.Rule{Pattern: "^x-"}},
		{"warehouse", "run1", api.Rule{MaxLength: 9}},
		{"10.0.0.1", "", api.Rule{}},
		{"github", "", api.Rule{OneOf: []string{"github", "gitlab"}}},
	} {
		if got := (Maker{Unique: "run1"}).marked(place{Attribute: &model.Attribute{Kind: model.String, Rule: c.rule}}, c.name); got.Text() != c.want {
			t.Errorf("%s becomes %s, want %q", c.name, got, c.want)
		}
	}
}

func TestMadeUpValuesKeepTheirOrder(t *testing.T) {
	date := func(name string) *model.Attribute {
		return &model.Attribute{Name: name, Kind: model.String, Mode: model.Optional, Format: "date-time"}
	}
	root := object(
		optional("count", model.Int64), optional("default_size", model.Int64), date("expires_at"), optional("max_size", model.Int64), optional("min_size", model.Int64),
		date("start_date"), optional("token_max_ttl", model.Int64), optional("token_ttl", model.Int64),
	)
	root.Child("token_ttl").Example, root.Child("min_size").Example = "86400", "50"
	for _, example := range []string{`null`, `{"token_max_ttl": 60, "default_size": 4, "expires_at": "2031-05-05T00:00:00Z"}`, `{"min_size": 5, "max_size": 6}`} {
		maker := Maker{Unique: "run1", Example: Example{Inputs: value.MustParse(example)}}
		first := maker.All(root)
		second := maker.Other(root, first)
		for _, pair := range [][2]string{{"min_size", "default_size"}, {"default_size", "max_size"}, {"min_size", "max_size"}, {"start_date", "expires_at"}, {"token_ttl", "token_max_ttl"}} {
			for _, mix := range [][2]value.Value{{first, first}, {first, second}, {second, first}, {second, second}} {
				if low, high := mix[0].Field(pair[0]), mix[1].Field(pair[1]); magnitude(low.Text()).Cmp(magnitude(high.Text())) > 0 {
					t.Errorf("from %s, %s is %s and %s is %s", example, pair[0], low, pair[1], high)
				}
			}
		}
		for _, name := range root.Names() {
			if example == `null` && first.Field(name).Equal(second.Field(name)) {
				t.Errorf("%s has no second value in %s", name, second)
			}
		}
	}
}

func TestMadeUpValuesAreDistinct(t *testing.T) {
	root := object()
	for i := range 40 {
		root.Add(optional(fmt.Sprint("number", i), model.Int64))
		root.Add(&model.Attribute{Name: fmt.Sprint("text", i), Kind: model.String, Mode: model.Optional, Example: `"same"`})
		root.Add(&model.Attribute{Name: fmt.Sprint("day", i), Kind: model.String, Mode: model.Optional, Format: "date"})
	}
	maker, seen := Maker{Unique: "run1"}, map[string]string{}
	first := maker.All(root)
	for _, sample := range []value.Value{first, maker.Other(root, first)} {
		for name, v := range sample.Fields() {
			if other, ok := seen[v.Text()]; ok || name[0] == 'd' && magnitude(v.Text()) == nil {
				t.Errorf("%s is %s, like %q", name, v, other)
			}
			seen[v.Text()] = name
		}
	}
}

func TestChoicesHaveEachVariantOnce(t *testing.T) {
	target := object(optional("bucket", model.String), optional("queue", model.String))
	target.Name, target.Mode, target.Traits.Variants = "target", model.Optional, []api.Variant{{Optional: []string{"bucket"}}, {Optional: []string{"queue"}}}
	root := object(optional("address", model.String), optional("kind", model.String), optional("note", model.String), optional("peer_id", model.Int64), target)
	root.Traits.Variants = []api.Variant{
		{When: map[string][]string{"kind": {"a"}}, Required: []string{"address"}},
		{When: map[string][]string{"kind": {"log"}}, Optional: []string{"target"}},
		{Name: "Peer", When: map[string][]string{"kind": {"peer"}}, Required: []string{"peer_id"}},
	}
	maker := Maker{Unique: "run1", Given: map[string]value.Value{"peer_id": value.Null}, Example: Example{Inputs: value.MustParse(`{"kind": "a", "address": "x", "note": "n"}`)}}
	choices, ruledOut := maker.Choices(root, maker.All(root))
	var samples []value.Value
	for _, maker.Choice = range choices {
		samples = append(samples, maker.Required(root))
	}
	expect(t, value.List(samples...), `[{"kind": "log", "note": "n", "target": {"bucket": "run1"}}, {"kind": "log", "note": "n", "target": {"queue": "run1"}}]`)
	if len(ruledOut) != 1 || ruledOut[0] != "Peer" {
		t.Errorf("%q are ruled out", ruledOut)
	}
}

func TestANullInsideAnElementStaysUnset(t *testing.T) {
	text := func(name string) *model.Attribute {
		return &model.Attribute{Name: name, Kind: model.String, Mode: model.Optional}
	}
	root := object(&model.Attribute{Name: "rules", Kind: model.List, Mode: model.Optional, Element: object(text("host"), text("note"), text("replaces"))})
	maker := Maker{Unique: "run1", Example: Example{Inputs: value.MustParse(`{"rules": [{"host": "a"}]}`), Unset: []string{"rules.*.replaces"}}}
	expect(t, maker.All(root), `{"rules": [{"host": "a", "note": "run1"}]}`)
}
