package registry

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// label names the block in every example.
const label = "example"

func hclFile(fill func(body *hclwrite.Body)) string {
	file := hclwrite.NewEmptyFile()
	fill(file.Body())
	return string(file.Bytes())
}

func reference(root, attribute string) hcl.Traversal {
	return hcl.Traversal{hcl.TraverseRoot{Name: root}, hcl.TraverseAttr{Name: attribute}}
}

// providerExample takes the first credential's settings from variables.
func providerExample(p *model.Provider, source string) string {
	var settings api.Settings
	all := p.API.Settings()
	endpoint := all.ByKey("endpoint")
	// Without a default, users must give the endpoint or what it is built from.
	for _, name := range endpoint.Parts() {
		if part := all.ByName(name); p.API.Endpoint == "" && part.Default == "" && settings.ByName(name).Name == "" {
			settings = append(settings, part)
		}
	}
	if len(p.API.Credentials) > 0 {
		// OAuth2's settings after the client's ID and secret have defaults.
		own := p.API.Credentials[0].Settings()
		for _, s := range own[:min(len(own), 2)] {
			if settings.ByKey(s.Key).Name == "" {
				settings = append(settings, all.ByKey(s.Key))
			}
		}
	}
	return hclFile(func(body *hclwrite.Body) {
		required := body.AppendNewBlock("terraform", nil).Body().AppendNewBlock("required_providers", nil).Body()
		required.SetAttributeValue(p.Name, cty.ObjectVal(map[string]cty.Value{"source": cty.StringVal(source)}))

		provider := hclwrite.NewBlock("provider", []string{p.Name})
		if p.API.Endpoint == "" && endpoint.Parts() == nil {
			provider.Body().SetAttributeValue(endpoint.Name, cty.StringVal("https://api.example.com"))
		}
		for _, s := range settings {
			name := p.Name + "_" + s.Name
			provider.Body().SetAttributeTraversal(s.Name, reference("var", name))
			body.AppendNewline()
			variable := body.AppendNewBlock("variable", []string{name}).Body()
			variable.SetAttributeRaw("type", hclwrite.TokensForIdentifier("string"))
			if s.Sensitive {
				variable.SetAttributeValue("sensitive", cty.True)
			}
		}
		body.AppendNewline()
		body.AppendBlock(provider)
	})
}

// blockExample sets the required attributes, and those at the given paths.
func blockExample(keyword, typeName string, root *model.Attribute, paths ...string) string {
	return hclFile(func(body *hclwrite.Body) {
		sample.Writer{}.Body(body.AppendNewBlock(keyword, []string{typeName, label}).Body(), root, exampleInputs(root, paths...))
	})
}

// exampleInputs gives a required file by its path, as most users will.
func exampleInputs(root *model.Attribute, paths ...string) value.Value {
	maker := sample.Maker{Given: samplesAt(root, paths)}
	for _, a := range root.Attributes {
		if file := a.Traits.File; file != nil && a.Traits.Needed {
			maker.Given[file.Path], maker.Given[file.Content] = value.String("files/example"), value.Null
		}
	}
	return maker.Required(root)
}

// dataSourceExample sets the attributes that find the object. They are optional when
// there are several ways to find it, and an example without them would fail.
func dataSourceExample(typeName string, d *model.DataSource) string {
	paths := api.Placeholders(d.API.Read.Call)
	if !d.API.Read.Exists() {
		paths = append(api.Placeholders(d.API.List.Call), d.API.List.Match...)
	}
	return blockExample("data", typeName, d.Root, paths...)
}

// samplesAt makes up values for the scalars at paths.
func samplesAt(root *model.Attribute, paths []string) map[string]value.Value {
	samples := map[string]value.Value{}
	for _, path := range paths {
		if a := root.Find(path); a != nil {
			samples[path] = sample.Maker{}.Scalar(a, 0)
		}
	}
	return samples
}

// listArguments models the config block of a list resource.
func listArguments(r *model.Resource) *model.Attribute {
	root := &model.Attribute{Kind: model.Object}
	add := func(mode model.Mode, paths []string) {
		for _, path := range paths {
			argument := &model.Attribute{Name: api.FlatName(path), Kind: model.String, Mode: mode}
			if a := r.Root.Find(path); a != nil {
				argument.Description, argument.Manual, argument.Example = a.Description, a.Manual, a.Example
				argument.Traits.FromProvider = a.Traits.FromProvider
			}
			root.Attributes = append(root.Attributes, argument)
		}
	}
	required, optional := r.API.List.Arguments()
	add(model.Required, required)
	add(model.Optional, optional)
	return root
}

func listExample(provider, typeName string, arguments *model.Attribute) string {
	return hclFile(func(body *hclwrite.Body) {
		list := body.AppendNewBlock("list", []string{typeName, label}).Body()
		list.SetAttributeRaw("provider", hclwrite.TokensForIdentifier(provider))
		if config := (sample.Maker{}).Required(arguments); len(config.Keys()) > 0 {
			list.AppendNewline()
			sample.Writer{}.Body(list.AppendNewBlock("config", nil).Body(), arguments, config)
		}
	})
}
