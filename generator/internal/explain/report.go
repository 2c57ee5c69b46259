package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Report explains a provider, or a part of one.
type Report struct {
	Provider string `json:"provider"`
	// Reasons explain the conventions. A report on one block has none.
	Reasons []Reason `json:"reasons,omitempty"`
	Blocks  []Block  `json:"blocks"`
}

// Block explains a resource, a data source or an ephemeral resource.
type Block struct {
	// Kind is the word that starts the block in Terraform.
	Kind string `json:"kind"`
	// Name has the provider's prefix.
	Name       string      `json:"name"`
	Operations []Operation `json:"operations"`
	// Identity holds the paths of the attributes in the import ID.
	Identity []string `json:"identity,omitempty"`
	// ImportID is the form of that ID which the provider's manual shows.
	ImportID   string      `json:"import_id,omitempty"`
	Reasons    []Reason    `json:"reasons,omitempty"`
	Attributes []Attribute `json:"attributes"`
}

// Operation is a call, and the part that it plays: create, read and so on.
type Operation struct {
	Role string `json:"role"`
	Call string `json:"call"`
}

// Attribute explains one attribute. A collection holds the attributes of its
// elements, with * in their paths.
type Attribute struct {
	Name       string      `json:"name"`
	Path       string      `json:"path"`
	Type       string      `json:"type"`
	Mode       model.Mode  `json:"mode"`
	Traits     []string    `json:"traits,omitempty"`
	Source     *Source     `json:"source,omitempty"`
	Reasons    []Reason    `json:"reasons,omitempty"`
	Attributes []Attribute `json:"attributes,omitempty"`
}

// Source is a place in the spec.
type Source struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Pointer string `json:"pointer"`
}

// Reason explains one decision.
type Reason struct {
	Decision string `json:"decision"`
	Because  string `json:"because"`
	Override string `json:"override,omitempty"`
	// Note marks something that the spec states and the provider does not honour.
	Note bool `json:"note,omitempty"`
}

// Locator finds a pointer's file and line in the spec.
type Locator func(pointer string) fault.Position

func (locate Locator) attributes(object *model.Attribute, parent string) []Attribute {
	attributes := make([]Attribute, len(object.Attributes))
	for i, a := range object.Attributes {
		attributes[i] = locate.attribute(a, parent+a.Name)
	}
	return attributes
}

func (locate Locator) attribute(a *model.Attribute, path string) Attribute {
	explained := Attribute{Name: a.Name, Path: path, Type: typeOf(a), Mode: a.SchemaMode(), Traits: traits(a), Reasons: reasons(a.Reasons)}
	if a.Source != "" {
		position := locate(a.Source)
		explained.Source = &Source{File: position.File, Line: position.Line, Pointer: a.Source}
	}
	for ; a.Element != nil; a = a.Element {
		path += "." + model.ElementName
		for _, reason := range reasons(a.Element.Reasons) {
			reason.Decision = "each element: " + reason.Decision
			explained.Reasons = append(explained.Reasons, reason)
		}
	}
	explained.Reasons = append(explained.Reasons, omissions(a, path+".")...)
	explained.Attributes = locate.attributes(a, path+".")
	return explained
}

// reasons lists each decision once, although several operations may have led to it.
func reasons(given model.Reasons) []Reason {
	var all []Reason
	for _, reason := range given {
		shown := Reason{Decision: reason.Decision, Because: reason.Because, Override: reason.Override, Note: reason.IsNote}
		if !slices.Contains(all, shown) {
			all = append(all, shown)
		}
	}
	return all
}

// omissions explains the fields of an object that are no attributes.
func omissions(object *model.Attribute, parent string) []Reason {
	var all []Reason
	for _, field := range object.Omissions {
		all = append(all, omission(parent+field.Name, field))
	}
	return all
}

func omission(path string, field model.Omission) Reason {
	decision := path + " is no attribute"
	if field.Mark != "" {
		return Reason{Decision: decision, Because: "the spec marks it with " + field.Mark, Override: model.Override(path, "")}
	}
	if field.Setting == model.Held {
		return Reason{Decision: decision, Because: "it is new, and providergen.yaml says " + field.Setting, Override: model.Override(path, "")}
	}
	return Reason{Decision: decision, Because: "providergen.yaml gives it `" + field.Setting + "`", Override: "remove that override"}
}

func typeOf(a *model.Attribute) string {
	switch {
	case a.Traits.JSON:
		return "JSON string"
	case a.Element != nil:
		return string(a.Kind) + " of " + typeOf(a.Element)
	default:
		return string(a.Kind)
	}
}

// traits sums up what a user would notice. The reasons say more.
func traits(a *model.Attribute) []string {
	var all []string
	add := func(holds bool, trait string) {
		if holds {
			all = append(all, trait)
		}
	}
	t := a.Traits
	add(t.Block != api.NoBlock, strings.TrimPrefix(a.DescribeBlock(), "a "))
	add(a.Sensitive, "sensitive")
	add(a.WriteOnly, "write-only")
	add(a.Deprecated != "", "deprecated")
	add(t.Default != "", "default "+t.Default)
	add(t.OnChange == api.Replace, "forces replacement")
	add(t.OnChange == api.Refuse, "cannot change")
	add(t.OnChange == api.Ignore, "changes ignored")
	add(t.Returned == api.Never, "never returned")
	add(t.Returned == api.Once, "returned once")
	add(t.Returned == api.Rewritten, "returned rewritten")
	add(t.Stable, "stable")
	add(t.Key != "", "keyed by "+t.Key)
	add(t.Unordered, "unordered")
	add(t.Wire != "" && t.Wire != api.Rest || t.Read != "", cmp.Or(t.Wire, t.Read)+" in the API")
	return all
}
