package emit

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/google/go-cmp/cmp"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/output"
	"github.com/providergen/providergen/templates/runtime/api"
)

var testPackage = Package{Dir: "p", Name: "provider", Runtime: "example.com/runtime"}

func named(name string, attributes ...*model.Attribute) model.Block {
	return model.Block{Name: name, Root: &model.Attribute{Kind: model.Object, Attributes: attributes}}
}

func mustEmit(t *testing.T, p *model.Provider) output.Files {
	t.Helper()
	files, err := Go(p, testPackage)
	if err != nil {
		t.Fatal(err)
	}
	for name, source := range files {
		if formatted, err := format.Source(source); err != nil || !bytes.Equal(formatted, source) {
			t.Fatalf("%s is not formatted (%v):\n%s", name, err, source)
		}
	}
	return files
}

func resourceSource(t *testing.T, attributes ...*model.Attribute) string {
	t.Helper()
	block := named("thing", attributes...)
	block.Root.Walk(func(_ string, a *model.Attribute) {
		if a.Mode == "" {
			a.Mode = model.Optional
		}
	})
	files := mustEmit(t, &model.Provider{Name: "acme", Resources: []*model.Resource{{Block: block}}})
	return string(files["p/thing_resource_gen.go"])
}

func TestLiterals(t *testing.T) {
	long := strings.Repeat("x", maxRowWidth)
	for _, c := range []struct {
		value any
		want  string
	}{
		{api.Attribute{Path: "a", OnChange: api.Refuse, Ref: []string{}}, `api.Attribute{Path: "a", OnChange: api.Refuse}`},
		{api.Attribute{Default: `"x"`, Const: "\"`\""}, "api.Attribute{Const: \"\\\"`\\\"\", Default: `\"x\"`}"},
		{api.Step{Version: 2, Do: api.ToMap}, `api.Step{Version: 2, Do: api.ToMap}`},
		{api.Operation{Gone: []int{403, 404}, Wait: &api.Wait{}}, `api.Operation{Gone: []int{403, 404}, Wait: &api.Wait{}}`},
		{map[string][]string{"b": {"2"}, "a": {"1"}}, `map[string][]string{"a": {"1"}, "b": {"2"}}`},
		{api.Rule{Min: "1", Pattern: long}, "api.Rule{\n\tMin:     \"1\",\n\tPattern: \"" + long + "\",\n}"},
		{[]string{"a", "b", long, "c", "d"}, "[]string{\n\t\"a\", \"b\",\n\t\"" + long + "\",\n\t\"c\", \"d\",\n}"},
		{[]api.Attribute{{Path: long, JSON: true}}, "[]api.Attribute{\n\t{Path: \"" + long + "\", JSON: true},\n}"},
	} {
		w := writer{packageName: "p", runtime: testPackage.Runtime}
		f := w.newFile()
		f.Var().Id("_").Op("=").Add(w.inline(c.value))
		if _, got, _ := strings.Cut(f.GoString(), "var _ = "); got != c.want+"\n" {
			t.Errorf("got  %swant %s", got, c.want)
		}
	}
}

func TestValidators(t *testing.T) {
	pattern := api.Rule{Pattern: `^\d+$`}
	digits := &model.Attribute{Name: "pin", Kind: model.String, Rule: pattern}
	for want, a := range map[string]model.Attribute{
		`{stringvalidator.OneOf("a"), stringvalidator.UTF8LengthAtMost(3)}`: {Kind: model.String, Rule: api.Rule{OneOf: []string{"a"}, MaxLength: 3}},
		`{int64validator.Between(-1, 9223372036854775807)}`:                 {Kind: model.Int64, Rule: api.Rule{Min: "-1", Max: "9223372036854775807"}},
		`{runtime.Check(api.Rule{Max: "9223372036854775808"})}`:             {Kind: model.Int64, Rule: api.Rule{Max: "9223372036854775808"}},
		`{runtime.Check(api.Rule{Min: "0", ExclusiveMin: true})}`:           {Kind: model.Int64, Rule: api.Rule{Min: "0", ExclusiveMin: true}},
		`Number{runtime.Check(api.Rule{Min: "0.5"})}`:                       {Kind: model.Number, Rule: api.Rule{Min: "0.5"}},
		"SizeAtLeast(1), setvalidator.ValueStringsAre(stringvalidator.Reg":  {Kind: model.Set, Element: digits, Rule: api.Rule{MinLength: 1}},
		"mapvalidator.ValueStringsAre(runtime.Check(":                       {Kind: model.Map, Element: digits, Sensitive: true},
		"String{runtime.Check(api.Rule{Pattern: `^\\d+$`})}":                {Kind: model.Object, Attributes: []*model.Attribute{digits}, Sensitive: true},
	} {
		if got := resourceSource(t, &a); !strings.Contains(got, want) {
			t.Errorf("want %s in:\n%s", want, got)
		}
	}
	if got := resourceSource(t, &model.Attribute{Kind: model.String, Mode: model.Computed, Rule: pattern}); strings.Contains(got, "Validators") {
		t.Errorf("an output is validated:\n%s", got)
	}
}

func TestTextStaysText(t *testing.T) {
	for _, text := range []string{
		`"}}; func init() { panic(1) } //`, "`\"`", "a\"\r\nb", "*/ ${x} %d \\", "\"\u202e\ufeff", "\"\x00\xff", "\"日本語\"", "default",
	} {
		a := &model.Attribute{Name: "a", Kind: model.String, Description: text, Rule: api.Rule{OneOf: []string{text}}, Traits: api.Attribute{Wire: text}}
		file, err := parser.ParseFile(token.NewFileSet(), "", resourceSource(t, a), 0)
		if err != nil {
			t.Fatal(err)
		}
		found := 0
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok {
				if s, _ := strconv.Unquote(literal.Value); s == text {
					found++
				}
			}
		}
		if found != 3 {
			t.Errorf("%q is in %d string literals, want 3", text, found)
		}
	}
}

func TestNewAttributeOnlyAddsLines(t *testing.T) {
	attribute := func(name string) *model.Attribute {
		return &model.Attribute{
			Name: name, Kind: model.String, Mode: model.OptionalComputed, Description: "Text.",
			Rule: api.Rule{MaxLength: 9}, Traits: api.Attribute{Wire: strings.ToUpper(name)},
		}
	}
	bare := &model.Attribute{Name: "a", Kind: model.Bool, Mode: model.Computed}
	before := resourceSource(t, bare, attribute("z"))
	after := resourceSource(t, bare, attribute("much_longer_than_its_neighbours"), attribute("z"))
	diff := udiff.Unified("", "", before, after)
	if added, removed := strings.Count(diff, "\n+\t"), strings.Count(diff, "\n-"); added != 6 || removed != 0 {
		t.Errorf("%d lines added and %d removed, want 6 and 0:\n%s", added, removed, diff)
	}
}

func TestANewFieldThatNeedsEveryImportTakesTenLines(t *testing.T) {
	bare := &model.Attribute{Name: "a", Kind: model.Bool, Mode: model.Computed, Traits: api.Attribute{Stable: true}}
	colours := &model.Attribute{
		Name: "new_colours", Kind: model.List, Mode: model.OptionalComputed, Description: "Text.", Traits: api.Attribute{Wire: "newColours"},
		Element: &model.Attribute{Name: model.ElementName, Kind: model.String, Rule: api.Rule{OneOf: []string{"red"}}},
	}
	diff := udiff.Unified("", "", resourceSource(t, bare), resourceSource(t, bare, colours))
	if changed := strings.Count(diff, "\n+\t") + strings.Count(diff, "\n-"); changed != 10 {
		t.Errorf("%d lines changed, want 10:\n%s", changed, diff)
	}
}

func TestFileNames(t *testing.T) {
	p := &model.Provider{DataSources: []*model.DataSource{{Block: named("a")}}, Ephemerals: []*model.Ephemeral{{Block: named("a")}}}
	for _, name := range []string{"_2fa", "a", "a_data_source", "a_linux", "a_test", "provider", "type"} {
		p.Resources = append(p.Resources, &model.Resource{Block: named(name)})
	}
	want := []string{
		"p/2fa_resource_gen.go", "p/a_data_source_gen.go", "p/a_data_source_resource_gen.go", "p/a_ephemeral_gen.go",
		"p/a_linux_resource_gen.go", "p/a_resource_gen.go", "p/a_test_resource_gen.go", "p/conventions_gen.go", "p/provider_gen.go",
		"p/provider_resource_gen.go", "p/type_resource_gen.go",
	}
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(mustEmit(t, p)))); diff != "" {
		t.Error(diff)
	}

	p.Resources = append(p.Resources, &model.Resource{Block: named("a__test")})
	if _, err := Go(p, testPackage); err == nil || !strings.Contains(err.Error(), `"a_test" and "a__test"`) {
		t.Errorf("error = %v, want both names", err)
	}
}
