package attributes

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

var nestings = map[config.Nesting]api.Block{config.BlockSingle: api.SingleBlock, config.BlockList: api.ListBlock, config.BlockSet: api.SetBlock}

// decideBlock makes a block of an object or a list of objects, if its override asks for one.
func (b *builder) decideBlock(a *model.Attribute, f *fields.Field) {
	nesting := nestings[f.Override.Block]
	if b.TakesBlocks && nesting != api.NoBlock && (a.Kind == model.Object || isObjectList(a) && nesting != api.SingleBlock) {
		a.Traits.Block, a.Traits.OneElement = nesting, a.Kind == model.Object && nesting != api.SingleBlock
		a.Traits.Unordered = a.Traits.Unordered || a.Kind == model.List && nesting == api.SetBlock
		a.Explain(a.DescribeBlock(), model.Configured, "")
		b.blocks[a] = f
		b.checkBlock(a, f)
	}
	if a.IsBlock() {
		decideBlockMode(a, f)
		hideContent(a)
		return
	}
	for _, child := range cmp.Or(a.Element, a).Attributes {
		if inner := b.blocks[child]; child.IsBlock() {
			b.fail(inner.Override.At("block").Errorf("%s cannot be a block, since Terraform allows none inside the attribute %s", inner.Path, f.Path).
				WithFix("give %s a `block` too, or remove this one", f.Path))
		}
	}
}

func isObjectList(a *model.Attribute) bool {
	return a.Kind == model.List && a.Element.Kind == model.Object
}

// isEmptyBlock reports whether an object is a block that has no arguments, and says something just by being there.
func (b *builder) isEmptyBlock(a *model.Attribute, n *fields.Node) bool {
	entry, main := n.Overrides.Entry(), n.Bodies.Main()
	return b.TakesBlocks && entry.Block != "" && entry.Type == "" && a.Mode != model.Computed && main.Is(normal.Object) && !main.HasProperties()
}

// checkBlock refuses what Terraform does not allow a block.
func (b *builder) checkBlock(a *model.Attribute, f *fields.Field) {
	entry := f.Override
	switch {
	case entry.Alias:
		b.fail(entry.At("alias").Errorf("%s is a block, which Terraform cannot fill from another name", f.Path).WithFix("remove `alias`, or keep the old name with `name`"))
	case f.HasConfiguredDefault():
		b.fail(entry.At("default").Errorf("%s is a block, which Terraform cannot plan unless it is configured", f.Path).WithFix("remove `default`, or give defaults to its attributes"))
	case a.Traits.Block == api.SetBlock && isTrue(entry.Ordered):
		b.fail(entry.At("ordered").Errorf("%s is a set block, which has no order", f.Path).WithFix("remove `ordered`, or use `block: list`"))
	case a.Traits.Block == api.SetBlock && holdsWriteOnly(a):
		b.fail(entry.At("block").Errorf("%s holds a write-only attribute, which Terraform does not allow in a set", f.Path).WithFix("use `block: list`"))
	}
}

// decideBlockMode takes away what only a computed attribute can have. Terraform
// refuses a plan that has a block which the configuration lacks.
func decideBlockMode(a *model.Attribute, f *fields.Field) {
	a.Traits.Default, a.Traits.Needed = "", a.Mode == model.Required
	switch {
	case f.Override.Mode == config.ModeOptionalComputed && f.Options.Managed:
		a.Mode, a.Traits.KeepUnset = model.Optional, f.Override.Unset == "" || f.Override.Unset == config.UnsetAttributeKeep
		a.ExplainMode(model.Optional, "a block cannot be computed", "")
		if a.Traits.KeepUnset {
			a.Explain("left alone, and out of state, while it is unset", model.Configured, f.OverrideWith("mode: optional"))
		}
	case a.Mode == model.OptionalComputed:
		a.Mode = model.Optional
		a.ExplainMode(model.Optional, "a block cannot be computed", f.OverrideWith("mode: optional_computed"))
	}
}

// hideContent passes a block's sensitivity on to its attributes, since Terraform cannot hide a block.
func hideContent(block *model.Attribute) {
	if !block.Sensitive {
		return
	}
	object := cmp.Or(block.Element, block)
	block.Sensitive, object.Sensitive = false, false
	for _, child := range object.Attributes {
		if !child.Sensitive {
			child.Sensitive = true
			child.Explain("sensitive", "the block "+block.Name+" is", "")
		}
		if child.IsBlock() {
			hideContent(child)
		}
	}
}

// isAllSensitive reports whether Terraform hides all of an attribute's value.
func isAllSensitive(a *model.Attribute) bool {
	if !a.IsBlock() {
		return a.Sensitive
	}
	content := cmp.Or(a.Element, a).Attributes
	for _, child := range content {
		if !isAllSensitive(child) {
			return false
		}
	}
	return len(content) > 0
}

func (p place) obstacleToBlock() obstacle {
	a := p.attribute
	return cmp.Or(unless(p.takesBlocks, "only a resource or a data source can have blocks", ""),
		unless(a.Traits.Block != api.NoBlock || !isObjectList(a), "a single block cannot hold a list", "use `block: list` or `block: set`"),
		unless(a.Traits.Block != api.NoBlock, "it is neither an object nor a list of objects", ""))
}
