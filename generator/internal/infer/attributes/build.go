package attributes

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/identity"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
)

// A tree with more than maxAttributes is too much for Terraform and its users.
// Each of depths is tried in turn, and objects below that depth become JSON strings.
const maxAttributes = 5000

// maxEnumValues is the same for the enums of all attributes, since each repeats its own in the code.
const maxEnumValues = 200_000

var depths = []int{fields.MaxDepth, 10, 8, 6, 5, 4, 3, 2, 1}

// Options describe the resource, data source or ephemeral resource as a whole.
type Options struct {
	// Name lacks the provider's prefix.
	Name string
	// Items names the list that takes the objects, for a plural data source.
	Items string
	// TakesBlocks is set for a resource or a data source.
	TakesBlocks bool
	// IsAction leaves out all that an action's schema cannot have.
	IsAction bool
	// SettingFor returns the name of the provider's setting that gives a top-level attribute, or "". It may be nil.
	SettingFor func(*model.Attribute) string
	// ID is the template of the attribute id, or "". IDAt is its place in the configuration.
	ID   string
	IDAt config.Pos
	// Description, Deprecated and Reasons go to the root.
	Description, Deprecated string
	Reasons                 model.Reasons
	// Manual goes to the root too, with Description as its text.
	Manual model.Manual
}

// Tree is the result of Build.
type Tree struct {
	Root *model.Attribute
	// Unmatched has an error for each override that names no attribute, and each key that has no effect.
	Unmatched []error
}

// builder makes one tree, to one depth.
type builder struct {
	// variantsOf holds, for each union so far, the index of the variant that each member has become.
	variantsOf map[*model.Attribute]map[*normal.Schema]int
	Options
	bindings identity.Bindings
	maxDepth int
	// isKubernetes means that the object follows convention.Kubernetes.
	isKubernetes bool
	// count is the number of the spec's properties that have become attributes.
	count int
	// enumValues counts those of all attributes.
	enumValues int
	// places holds where each override has landed, by its path. consumed has the
	// paths that are known to the spec, and lead to no attribute.
	places   map[string][]place
	consumed map[string]bool
	// derived holds the attributes that have a value, by their paths.
	derived map[string]derivedAttribute
	// blocks holds the field of each attribute that has the trait Block.
	blocks  map[*model.Attribute]*fields.Field
	secrets secretSearch
	err     error
}

// Build makes the attributes of a whole object.
func Build(object *fields.Object, bindings identity.Bindings, options Options) (Tree, error) {
	source := object.Bodies.Main().Pointer
	secrets, excess := secretSearch{}, ""
	for _, depth := range depths {
		b := &builder{Options: options, bindings: bindings, maxDepth: depth, secrets: secrets, isKubernetes: object.FollowsKubernetes(), places: map[string][]place{}, consumed: map[string]bool{}, derived: map[string]derivedAttribute{}, blocks: map[*model.Attribute]*fields.Field{}}
		root := &model.Attribute{Source: source, Description: options.Description, Deprecated: options.Deprecated}
		root.Manual = options.Manual
		root.Manual.Text = options.Description
		if b.object(root, object); b.excess() != "" {
			excess = b.excess()
			continue
		}
		if depth < fields.MaxDepth {
			root.Explain(fmt.Sprintf("JSON below depth %d", depth), "in full it has more than "+excess, "")
		}
		b.noteGaps(root, &object.Node)
		root.Append(options.Reasons...)
		b.addID(root)
		b.checkDerived(root)
		if b.checkBindings(root); b.err != nil {
			return Tree{Root: root}, b.err
		}
		// An override is checked against the attribute that it names, which an action may then leave out.
		unmatched := b.unmatched(root, object)
		if options.IsAction {
			keepInputs(root, false)
		}
		b.decideFromProvider(root)
		return Tree{Root: root, Unmatched: unmatched}, nil
	}
	return Tree{}, fault.At(object.Options.Locate(source), "the object has more than %s", excess).
		WithFix("leave some out with `mode: ignore`")
}

// excess names the limit that the tree has passed, or is "".
func (b *builder) excess() string {
	switch {
	case b.count > maxAttributes:
		return fmt.Sprintf("%d attributes", maxAttributes)
	case b.enumValues > maxEnumValues:
		return fmt.Sprintf("the limit of %d enum values", maxEnumValues)
	}
	return ""
}

// fail keeps the first error. Building goes on, so that callers need no checks.
func (b *builder) fail(err error) { b.err = cmp.Or(b.err, err) }

// object gives a the attributes of an object.
func (b *builder) object(a *model.Attribute, object *fields.Object) {
	b.fail(object.Err)
	for _, path := range object.Consumed {
		b.consumed[path] = true
	}
	for _, f := range object.LeftOut {
		b.land(f.Overrides, place{kind: hiddenField, field: f, isSent: object.Bodies.Input() != nil})
	}
	a.Traits.Open = object.IsOpenInClosedPut()
	a.Kind, a.Extras, a.Omissions = model.Object, object.Hidden, object.Omissions
	for _, f := range object.Fields {
		if b.excess() != "" {
			return
		}
		if a.Child(f.Name) != nil {
			b.fail(f.Override.At("name").Errorf("two attributes would be named %s", f.Path).WithFix("give one of them another `name`"))
		}
		if b.fail(f.Err); f.Err == nil {
			a.Add(b.attribute(f))
		}
	}
	hideFlattened(a, object)
	a.Append(object.Reasons...)
	// Variants say what the bodies take, so they come before the bindings change any mode.
	b.addVariants(a, object)
	for _, f := range object.Fields {
		if binding := b.bindings[f]; binding != nil && f.Err == nil {
			bind(a, binding)
		}
		if f.Err == nil {
			b.decideBlock(a.Child(f.Name), f)
		}
	}
	b.addCombinations(a, object)
}

// attribute makes the attribute of a field, with all that it contains.
func (b *builder) attribute(f *fields.Field) *model.Attribute {
	a := &model.Attribute{Name: f.Name, Mode: f.Mode, Traits: f.Traits, Reasons: f.Reasons, Description: f.Description, ResponseOnly: f.ResponseOnly}
	a.Deprecated = f.Override.Deprecated
	describe(a, f.Bodies.Main())
	a.Manual = manualOf(f)
	if f.Origin == fields.WriteOnly {
		b.land(f.WriteOnlyOverrides, place{kind: ownAttribute, field: f, attribute: a})
	} else {
		b.land(f.Overrides, place{kind: ownAttribute, field: f, attribute: a})
	}
	if f.Origin == fields.WholeBody {
		a.Sensitive = isTrue(f.Override.Sensitive)
		b.asJSON(a, &f.Node, "the spec does not list the object's fields")
		return a
	}
	a.Description = withKnownValues(a.Description, f)
	a.Was, a.Alias = f.Override.Was, f.Override.Alias
	if a.Deprecated == "" && f.Bodies.Main().Deprecated {
		a.Deprecated = model.DeprecatedByAPI
	}
	if f.Options.Managed && f.Origin != fields.Parameter {
		b.decideStable(a, f)
	}
	if f.Origin == fields.Property {
		b.count++
	}
	b.decideType(a, &f.Node)
	if f.Options.Managed && a.Mode != f.Mode && f.ChosenStable() != nil {
		b.decideStable(a, f) // The object has turned out to hold only outputs.
	}
	b.decideSensitive(a, f)
	b.decideFormat(a, f)
	switch f.Origin {
	case fields.Parameter:
		// The traits of a type say how a body holds the value, and no body does.
		format, isJSON := a.Traits.Format, a.Traits.JSON && f.Override.Wire == config.WireNone
		a.Traits = f.Traits
		a.Traits.Format, a.Traits.JSON = format, isJSON
	case fields.FileContent:
		a.WriteOnly, a.Traits = true, f.Traits
	case fields.WriteOnly:
		a.WriteOnly, a.Sensitive, a.Traits.Ref, a.Reasons = true, !isFalse(f.WriteOnlyOverrides.Entry().Sensitive), nil, f.Reasons
	default:
		b.decideDefault(a, f)
	}
	if a.Kind == model.Object && len(f.Overrides) > 0 {
		admitWriteOnly(a)
	}
	decideUnset(a, f)
	decideEncoding(a, f)
	b.derive(a, f)
	if a.Traits.File != nil {
		a.Traits.KeepUnset = f.Options.Managed // No request can take a file away.
	}
	return a
}

func describe(a *model.Attribute, schema *normal.Schema) {
	a.Source, a.Format, a.Example, a.KnownValues = schema.Pointer, schema.Format, exampleOf(schema), knownValues(schema)
}

func manualOf(f *fields.Field) model.Manual {
	manual := model.Manual{IsFromSpec: f.Override.Description == "", Text: f.Description}
	for _, s := range f.Bodies {
		if s == nil {
			continue
		}
		if manual.Example = manual.Example.Or(s.Example); s.Description == f.Description {
			manual.TypeName = cmp.Or(manual.TypeName, s.Name)
		}
	}
	return manual
}

func knownValues(s *normal.Schema) (texts []string) {
	for _, v := range s.Enum {
		if s.OpenEnum {
			texts = append(texts, v.Text())
		}
	}
	return texts
}

// withKnownValues adds the values of an open enum to an input's description, since no validator lists them.
func withKnownValues(description string, f *fields.Field) string {
	s := fields.ItemOrSelf(f.Bodies.Main())
	if !s.OpenEnum || len(s.Enum) == 0 || f.Mode == model.Computed || f.Override.Description != "" {
		return description
	}
	values := make([]string, len(s.Enum))
	for i, v := range s.Enum {
		values[i] = v.String()
	}
	return strings.TrimSpace(description + " Known values: " + strings.Join(values, ", ") + ".")
}

func exampleOf(s *normal.Schema) string {
	if s.Example.IsNull() {
		return ""
	}
	return s.Example.String()
}

// decideStable marks the outputs that no update changes, so that a plan does not
// show them as "known after apply". An id counts only if it is that of the
// object or of one of its elements. The id of an object that it refers to can change.
func (b *builder) decideStable(a *model.Attribute, f *fields.Field) {
	parent, because := f.Parent, ""
	isInInput := parent.Bodies.Input() != nil
	describesObject := parent.IsRoot() || parent.IsElement() && isInInput || b.isKubernetes && parent.Path == convention.Kubernetes.Metadata
	switch {
	case a.Mode != model.Computed:
	case f.ChosenStable() != nil:
		a.Traits.Stable, because = *f.ChosenStable(), model.Configured
	case f.IsShownOnce() && !f.IsInUpdateResponse():
		a.Traits.Stable, because = true, "only create returns it"
	case describesObject && convention.IsPermanent(naming.Snake(f.Wire())):
		a.Traits.Stable, because = true, "it is fixed when the object is made"
	case f.IsShownOnce():
		because = "the response to update holds it too, so an update may rotate it"
	}
	isIdentity := b.bindings[f] != nil && b.bindings[f].Stable
	if a.Traits.Stable {
		a.Explain("kept through updates", because, f.OverrideWith("stable: false"))
	} else if a.Mode == model.Computed && (isInInput || f.IsShownOnce()) && !isIdentity {
		a.Explain("unknown on update", cmp.Or(because, "an update may change it"), f.OverrideWith("stable: true"))
	}
}

func (b *builder) decideDefault(a *model.Attribute, f *fields.Field) {
	at, isRetyped := f.Override.At("default"), f.Override.Type != ""
	switch {
	case !f.HasConfiguredDefault():
	case a.Mode == model.Optional && f.Override.Mode == config.ModeOptional:
		b.fail(at.Errorf("%s is %s, so it cannot have a default", f.Path, a.Mode).WithFix("remove `mode: optional`; `default` takes its place, and users can still leave the attribute unset"))
	case a.Mode != model.OptionalComputed:
		b.fail(at.Errorf("%s is %s, so it cannot have a default", f.Path, a.Mode).WithFix("set `mode: optional_computed`, or remove the default"))
	case !isRetyped && !a.Traits.JSON && !fields.Fits(*f.Override.Default, f.Bodies.Input()):
		b.fail(at.Errorf("the default of %s does not fit its type, %s", f.Path, a.Kind).
			WithFix("give a value of that type; an object has defaults on its attributes only"))
	}
	// The spec's default is of the spec's type, so it does not survive another.
	if f.Options.Managed && a.Mode == model.OptionalComputed && !f.Default().IsNull() && (!isRetyped || f.HasConfiguredDefault()) {
		a.Traits.Default = f.Default().String()
		if a.Traits.SendDefault = f.HasConfiguredDefault(); a.Traits.SendDefault {
			a.Explain("its default is sent", "the server does not know a default from providergen.yaml", f.OverrideWith("default: null"))
		}
	}
}
