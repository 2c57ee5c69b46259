package registry

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
)

func (m *manual) action(a *model.Action) {
	name := m.typeName(a.Block)
	p := m.blockPage(actions, a.Block, "action.tf", hclFile(func(body *hclwrite.Body) {
		block := body.AppendNewBlock("action", []string{name, label}).Body()
		if config := exampleInputs(a.Root); config.Len() > 0 {
			sample.Writer{}.Body(block.AppendNewBlock("config", nil).Body(), a.Root, config)
		}
	}))
	p.paragraphf("Run it with `terraform apply -invoke=action.%s.%s`, or from a resource's `action_trigger`. Actions need Terraform 1.14 or later.", name, label)
	root := *a.Root
	root.Attributes = append(slices.Clip(root.Attributes), &model.Attribute{
		Name: "timeouts", Kind: model.Object, Mode: model.Optional, Description: "How long the action may take.",
		Attributes: []*model.Attribute{{Name: "invoke", Kind: model.String, Mode: model.Optional, Description: "A duration, such as `30s` or `2h45m`."}},
	})
	p.schema(&root)
	m.publish(p)
}
