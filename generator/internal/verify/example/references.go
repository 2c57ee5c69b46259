package example

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
)

// Needs returns the blocks that b refers to, also through locals and depends_on.
func (b *Block) Needs() []*Block {
	arguments := slices.Collect(maps.Keys(b.syntax.Body.Attributes))
	for _, nested := range b.syntax.Body.Blocks {
		if name := nestedName(nested); !slices.Contains(metaArguments, name) {
			arguments = append(arguments, name)
		}
	}
	return b.NeededBy(arguments...)
}

// NeededBy returns the blocks that some of b's arguments refer to.
func (b *Block) NeededBy(arguments ...string) []*Block {
	named := map[string]bool{}
	var visit func(hcl.Expression)
	visit = func(expression hcl.Expression) {
		for _, traversal := range expression.Variables() {
			steps := address(traversal)
			if name := strings.Join(steps, "."); !named[name] {
				named[name] = true
				if local := b.module.locals[steps[len(steps)-1]]; steps[0] == "local" && local != nil {
					visit(local.Expr)
				}
				if repeat := b.syntax.Body.Attributes["for_each"]; steps[0] == "each" && repeat != nil {
					visit(repeat.Expr)
				}
			}
		}
	}
	for _, name := range arguments {
		if argument := b.syntax.Body.Attributes[name]; argument != nil {
			visit(argument.Expr)
		}
	}
	for _, nested := range b.syntax.Body.Blocks {
		if slices.Contains(arguments, nestedName(nested)) {
			for _, expression := range expressionsIn(nested) {
				visit(expression)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(b.module.blocks), func(other *Block) bool { return !named[other.Address] })
}

// address returns the steps of a traversal that name a declaration: var.size of
// var.size.max, and data.farm_barn.red of data.farm_barn.red.id.
func address(traversal hcl.Traversal) []string {
	steps, length := []string{traversal.RootName()}, 2
	if steps[0] == "data" {
		length = 3
	}
	for _, step := range traversal[1:min(length, len(traversal))] {
		attribute, ok := step.(hcl.TraverseAttr)
		if !ok {
			break
		}
		steps = append(steps, attribute.Name)
	}
	return steps
}
