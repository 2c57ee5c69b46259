package example

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/output"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func load(t *testing.T, files map[string]string) (*Block, error) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(filepath.Join(dir, "resource.tf"), "farm_cow")
}

var sources = Sources{
	State: func(b *Block) value.Value {
		return value.MustParse(`{"id": 9007199254740993}`).With("name", value.String(b.Address))
	},
	Variable: func(name string) value.Value {
		return map[string]value.Value{"code": value.String("sesame"), "sizes": value.String("[1, 2]")}[name]
	},
	NeedsVariables: true,
}

// cowSchema has only the blocks, since any other name may be an argument.
var cowSchema = &model.Attribute{Kind: model.Object, Attributes: []*model.Attribute{
	{Name: "bell", Kind: model.Object, Traits: api.Attribute{Block: api.ListBlock, OneElement: true}},
	{Name: "leg", Kind: model.List, Traits: api.Attribute{Block: api.SetBlock}, Element: &model.Attribute{Kind: model.Object, Attributes: []*model.Attribute{
		{Name: "hoof", Kind: model.Object, Traits: api.Attribute{Block: api.SingleBlock}},
	}}},
}}

func TestNestedBlocks(t *testing.T) {
	subject, err := load(t, map[string]string{"resource.tf": `
resource "farm_barn" "red" {}
resource "farm_cow" "example" {
  bell { barn = farm_barn.red.name }
  leg { side = "first" }
  dynamic "leg" {
    for_each = { left = [1], right = [] }
    content {
      side = leg.key
      dynamic "hoof" {
        for_each = leg.value
        iterator = it
        content { size = "${leg.key} ${it.value}" }
      }
    }
  }
  timeouts { create = "1m" }
}`})
	if err != nil {
		t.Fatal(err)
	}
	inputs, _, err := subject.Inputs(cowSchema, sources)
	want := value.MustParse(`{"bell": {"barn": "farm_barn.red"}, "leg": [{"side": "first"}, {"side": "left", "hoof": {"size": "left 1"}}, {"side": "right"}]}`)
	if err != nil || !inputs.Equal(want) || len(subject.Needs()) != 1 {
		t.Errorf("got %s, %d needs, and %v", inputs, len(subject.Needs()), err)
	}
}

func TestInputs(t *testing.T) {
	subject, err := load(t, map[string]string{
		"song.txt": "moo ${who}",
		"variables.tf": `
variable "code" { default = "none" }
variable "sizes" { type = list(number) }
variable "breed" { default = "jersey" }
variable "unused" {}`,
		"resource.tf": `
locals {
  barn   = farm_barn.red
  unused = nonsense()
}
resource "farm_barn" "red" {}
resource "random_pet" "unused" {}
data "farm_gate" "main" {}
resource "farm_cow" "bella" {
  for_each = toset(["b", "a"])
  name     = "${upper(var.breed)}-${each.key}"
  homes    = [local.barn.name, data.farm_gate.main.name]
  extra    = jsonencode({ barn = farm_barn.red.id, code = var.code })
  sizes    = var.sizes
  song     = templatefile("${path.module}/song.txt", { who = length(file("song.txt")) })
  none     = null
  story    = <<-EOT
    one
  EOT
  lifecycle { prevent_destroy = true }
}`,
	})
	if err != nil {
		t.Fatal(err)
	}
	inputs, secrets, err := subject.Inputs(cowSchema, sources)
	want := value.MustParse(`{"name": "JERSEY-a", "homes": ["farm_barn.red", "data.farm_gate.main"], "extra": "{\"barn\":9007199254740993,\"code\":\"sesame\"}",
		"sizes": [1, 2], "song": "moo 10", "none": null, "story": "one\n"}`)
	if err != nil || !inputs.Equal(want) || !slices.Equal(secrets, []string{"sesame"}) || len(subject.Needs()) != 2 {
		t.Errorf("got %s, the secrets %q, %d needs, and %v", inputs, secrets, len(subject.Needs()), err)
	}
}

func TestAGeneratedExampleIsNone(t *testing.T) {
	for _, files := range []map[string]string{nil, {"resource.tf": "# " + output.Marker + "\nresource \"farm_cow\" \"example\" {}\n"}} {
		if subject, err := load(t, files); subject != nil || err != nil {
			t.Errorf("got %v and %v", subject, err)
		}
	}
}

func TestMistakesHaveALineAndAFix(t *testing.T) {
	cow := func(body string) string { return "resource \"farm_cow\" \"example\" {\n" + body + "\n}\n" }
	for text, want := range map[string]string{
		cow("name = "):                                          ":2: Invalid expression",
		cow("name = bcrypt(1)"):                                 `:2: Call to unknown function`,
		cow("name = farm_barn.red.id"):                          ":2: the example does not declare farm_barn.red",
		cow("name = module.m.x"):                                ":2: verify cannot evaluate module.m",
		cow("name = farm_cow.example.id"):                       ":1: farm_cow.example depends on itself",
		cow("name = local.a") + "locals { a = local.a }":        ":4: local.a depends on itself",
		cow("name = var.x") + `variable "x" {}`:                 ":4: the variable x has no value",
		cow("a = var.code") + `variable "code" { type = bool }`: ":4: the value of the variable code is no bool",
		cow("bell = {}"):                                        ":2: bell is a block",
		cow("bell {}\nbell {}"):                                 ":3: there can be only one bell block",
		cow("dynamic \"leg\" {}"):                               ":2: a dynamic block needs for_each",
		cow("horns {}"):                                         ":2: farm_cow takes no horns block",
		`resource "farm_barn" "example" {}`:                     ":1: the example has no resource of type farm_cow",
	} {
		subject, err := load(t, map[string]string{"resource.tf": text})
		if err == nil {
			_, _, err = subject.Inputs(cowSchema, sources)
		}
		if err == nil || !strings.Contains(err.Error(), "resource.tf"+want) || !strings.Contains(err.Error(), "\n") {
			t.Errorf("%s\ngot %v, want %s and a fix", text, err, want)
		}
	}
}

// The results are those of terraform console.
func TestFunctionsAreTerraforms(t *testing.T) {
	for expression, want := range map[string]string{
		`coalesce("", null, "b")`:          `"b"`,
		`coalesce(null, 0, 1)`:             `0`,
		`lookup({ a = 1 }, "b", null)`:     `null`,
		`lookup(tomap({ a = 1 }), "a", 2)`: `1`,
		`[startswith("ab", "a"), endswith("ab", "a"), strcontains("ab", "b")]`: `[true, false, true]`,
		`[strrev("ab"), signum(-3), log(4, 2)]`:                                `["ba", -1, 2]`,
	} {
		subject, err := load(t, map[string]string{"resource.tf": "resource \"farm_cow\" \"example\" {\n x = " + expression + "\n}\n"})
		if err != nil {
			t.Fatal(err)
		}
		if inputs, _, err := subject.Inputs(cowSchema, sources); err != nil || !inputs.Field("x").Equal(value.MustParse(want)) {
			t.Errorf("%s gives %s and %v, want %s", expression, inputs.Field("x"), err, want)
		}
	}
}

func TestWhatTheExampleCallsSensitiveIsASecret(t *testing.T) {
	subject, err := load(t, map[string]string{"key.txt": "hunter2", "resource.tf": `
variable "pin" {
  default   = 904417
  sensitive = true
}
resource "farm_cow" "example" {
  a = "key=${sensitive(file("key.txt"))}"
  b = var.pin
}`})
	if err != nil {
		t.Fatal(err)
	}
	if _, secrets, err := subject.Inputs(cowSchema, sources); err != nil || !slices.Equal(secrets, []string{"hunter2", "904417"}) {
		t.Errorf("the secrets are %q, with %v", secrets, err)
	}
}
