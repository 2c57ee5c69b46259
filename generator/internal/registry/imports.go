package registry

import (
	"fmt"
	"path"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// importID is an ID with each part's name in place of its value.
func importID(r *model.Resource) string {
	if len(r.API.Identity) == 0 {
		return r.Name
	}
	return r.API.ImportFormat()
}

// importSection shows each way to import a resource. Its import blocks are not written
// to examples/, because Terraform refuses a folder that imports one resource twice.
func (m *manual) importSection(p *page, r *model.Resource) {
	name := m.typeName(r.Block)
	p.paragraph("## Import")
	if len(r.API.Identity) == 0 {
		p.paragraph("There is only one such object, so any ID imports it:")
	} else {
		p.paragraph("By identity, in Terraform 1.12 and later:")
		p.codeBlock("terraform", importBlock(name, "identity", identity(r)))
		p.paragraph("By ID:")
	}
	p.codeBlock("terraform", importBlock(name, "id", cty.StringVal(importID(r))))
	p.paragraph("With the command:")
	command := fmt.Sprintf("terraform import %s.%s '%s'\n", name, label, importID(r))
	p.codeBlock("shell", m.example(path.Join(resources.dir, name, "import.sh"), command))
	for _, format := range r.API.Import[min(1, len(r.API.Import)):] {
		p.paragraph("The ID can also be " + code(format.Describe(func(string) (string, bool) { return "", false })) + ".")
	}
	for _, scope := range r.API.Scope {
		p.paragraph("If the object's `" + scope + "` is not the API's default, add it to the ID: `" + importID(r) + "?" + scope + "=<" + scope + ">`.")
	}
}

func identity(r *model.Resource) cty.Value {
	parts := map[string]cty.Value{}
	for _, path := range r.API.Identity {
		parts[api.FlatName(path)] = cty.StringVal("<" + path + ">")
	}
	return cty.ObjectVal(parts)
}

func importBlock(typeName, argument string, v cty.Value) string {
	return hclFile(func(body *hclwrite.Body) {
		block := body.AppendNewBlock("import", nil).Body()
		block.SetAttributeTraversal("to", reference(typeName, label))
		block.SetAttributeValue(argument, v)
	})
}
