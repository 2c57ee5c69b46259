package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/tree"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// session is what all of a provider's blocks are built from.
type session struct {
	doc      *spec.Document
	provider api.Provider
}

// block is the work on one resource, data source or ephemeral resource.
type block struct {
	session
	cfg     *config.Block
	reducer normal.Reducer
	tree    *tree.Tree
	// calls are the block's operations; create is the one that makes the object, if any.
	calls  []*call
	create *call
	// bound holds the attribute of each path parameter, by its slot's key and by its name.
	bound map[string]string

	// err is the first error that makes the block useless.
	err error
	// unmatched are the overrides that had no effect.
	unmatched []error
}

// fail keeps the first error. Each stage checks for one before it starts.
func (b *block) fail(err error) {
	if b.err == nil && err != nil {
		b.err = fault.Place(err, b.cfg.Position)
	}
}

func (b *block) root() *model.Attribute { return b.tree.Root }

// build makes the attributes, and reports whether that worked.
func (b *block) build(sides tree.Sides, options tree.Options) bool {
	if b.err != nil {
		return false
	}
	options.Name, options.Overrides, options.Locate = b.cfg.Name, b.cfg.Attributes, b.doc.Locate
	var err error
	b.tree, err = tree.Build(b.pinVariant(sides), options)
	b.fail(err)
	b.bound = map[string]string{}
	return b.err == nil
}

// pinVariant replaces each side's union by the member that the configuration names.
func (b *block) pinVariant(sides tree.Sides) tree.Sides {
	if b.cfg.Variant == "" {
		return sides
	}
	lead := cmp.Or(sides[:]...)
	pinned, names := tree.Variant(lead, b.cfg.Variant)
	if pinned == nil {
		err := b.cfg.At("variant").Errorf("the object has no variant %q", b.cfg.Variant).WithFix("remove `variant`: the object is no union")
		if len(names) > 0 {
			err = err.WithFix("use an index from 0, or one of: %s", strings.Join(names, ", "))
		}
		b.fail(err)
		return sides
	}
	for side, schema := range sides {
		if schema != nil && schema.Members != nil {
			sides[side] = tree.Counterpart(schema, pinned, lead)
		}
	}
	return sides
}

// finish gives the root its description, and checks what can only be checked last.
func (b *block) finish(main *call) model.Block {
	root := b.root()
	root.Description = cmp.Or(b.cfg.Description, describe(main))
	if root.Deprecated = b.cfg.Deprecated; root.Deprecated == "" && main.spec.Deprecated {
		root.Deprecated = "The API has deprecated " + main.spec.String() + "."
	}
	b.fail(b.tree.Err())
	if len(root.Attributes) == 0 {
		b.fail(main.cfg.Errorf("the spec describes no fields for %s", main.spec).WithFix("describe its body in an overlay"))
	}
	b.unmatched = b.tree.Unmatched()
	b.checkIdentityOverrides()
	return model.Block{Name: b.cfg.Name, Root: root}
}

func describe(main *call) string {
	description := cmp.Or(main.spec.Description, main.spec.Summary)
	if object := main.object; object != nil && object.Name != "" && !main.isList {
		return cmp.Or(object.Description, description)
	}
	return description
}

// attribute returns the attribute that the configuration names at pos, or fails.
func (b *block) attribute(path string, pos config.Pos) *model.Attribute {
	a := b.root().Find(path)
	if a == nil || strings.Contains(path, model.ElementName) {
		b.fail(pos.Errorf("there is no attribute %q", path).WithFix("name one by its Terraform path, outside collections").Suggest(path, b.tree.Paths()))
		return nil
	}
	return a
}

// pathOf returns the path of the scalar that a parameter or field of this name
// would mean, or "". An attribute answers to its inferred name after a rename.
func (b *block) pathOf(name string) string {
	paths := []string{name, "_" + name, convention.Kubernetes.Metadata + "." + name}
	for _, a := range b.root().Attributes {
		if a.Traits.Wire != "" && naming.TopLevel(a.Traits.Wire) == name {
			paths = append(paths, a.Name)
		}
	}
	for _, path := range paths {
		if isScalar(b.root().Find(path)) {
			return path
		}
	}
	return ""
}

// setMode makes the attribute at path an input, and the objects above it too.
func (b *block) setMode(path string, mode model.Mode, because string) {
	for {
		if a := b.root().Find(path); a.Mode != mode && a.Mode != model.Required {
			a.Mode, a.Traits.Default = mode, ""
			a.Reasons = slices.DeleteFunc(a.Reasons, isAboutMode)
			a.Explain(string(mode), because, "")
		}
		parent, name, nested := cutLast(path, '.')
		if !nested {
			return
		}
		path, because = parent, "it holds "+name
	}
}

func cutLast(text string, separator byte) (before, after string, found bool) {
	i := strings.LastIndexByte(text, separator)
	return text[:max(i, 0)], text[i+1:], i > 0
}

func isAboutMode(reason model.Reason) bool {
	return slices.Contains([]model.Mode{model.Optional, model.OptionalComputed, model.Computed}, model.Mode(reason.Decision))
}

func isScalar(a *model.Attribute) bool {
	return a != nil && !a.Traits.JSON && (a.Kind == model.String || a.Kind == model.Int64 || a.Kind == model.Number)
}

func placeholder(path string) string { return "{" + path + "}" }
