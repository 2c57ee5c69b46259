package example

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Sources give an example what it does not say itself.
type Sources struct {
	// State returns the attributes of a block that is needed. Any of them may be unknown.
	State func(*Block) value.Value
	// Variable returns TF_VAR_name: null if it is not set, or unknown if it is not to be used.
	Variable func(name string) value.Value
	// NeedsVariables makes a variable that has no value an error. Otherwise it is unknown.
	NeedsVariables bool
}

// Inputs evaluates b's arguments, whose schema is root. Of a block with count or for_each, it takes the
// first instance. The secrets are the texts of the variables that are sensitive or
// came from the environment, and of the arguments of sensitive(). They are returned also with an error.
func (b *Block) Inputs(root *model.Attribute, sources Sources) (inputs value.Value, secrets []string, err error) {
	e := &evaluation{Sources: sources, module: b.module, known: map[string]cty.Value{}, iterators: map[string]cty.Value{}}
	if err := e.firstInstance(b); err != nil {
		return value.Null, e.secrets, err
	}
	inputs, err = e.object(root, b.Type, b.syntax.Body, metaArguments)
	return inputs, e.secrets, err
}

type evaluation struct {
	Sources
	*module
	// known holds the values of declarations, by address.
	known map[string]cty.Value
	// iterators holds those of the dynamic blocks that are being expanded, by name.
	iterators map[string]cty.Value
	// pending lists the locals that are being evaluated.
	pending []string
	secrets []string
}

func (e *evaluation) firstInstance(b *Block) error {
	if b.syntax.Body.Attributes["count"] != nil {
		e.known["count.index"] = cty.Zero
	}
	repeat := b.syntax.Body.Attributes["for_each"]
	if repeat == nil {
		return nil
	}
	all, err := e.evaluate(repeat.Expr)
	switch {
	case err != nil:
		return err
	case !all.IsKnown():
		e.known["each.key"], e.known["each.value"] = cty.DynamicVal, cty.DynamicVal
	case all.IsNull() || !all.CanIterateElements() || all.LengthInt() == 0:
		return at(repeat.Range(), "for_each has no element").WithFix("give it a map or a set with at least one")
	default:
		elements := all.ElementIterator()
		elements.Next()
		e.known["each.key"], e.known["each.value"] = elements.Element()
	}
	return nil
}

// evaluate looks up only what the expression names, so a local or a variable that the
// subject does not use may be anything.
func (e *evaluation) evaluate(expression hcl.Expression) (cty.Value, error) {
	scope := cty.EmptyObjectVal
	for _, traversal := range expression.Variables() {
		steps := address(traversal)
		if iterator, ok := e.iterators[steps[0]]; ok {
			scope = withValue(scope, steps[:1], iterator)
			continue
		}
		name := strings.Join(steps, ".")
		if _, ok := e.known[name]; !ok {
			v, err := e.lookUp(name, traversal.SourceRange())
			if err != nil {
				return cty.NilVal, err
			}
			e.known[name] = v
		}
		scope = withValue(scope, steps, e.known[name])
	}
	v, diagnostics := expression.Value(&hcl.EvalContext{Variables: scope.AsValueMap(), Functions: e.functions()})
	if diagnostics.HasErrors() {
		return cty.NilVal, asFault(diagnostics, "correct the expression, or write its value in its place")
	}
	return v, nil
}

func withValue(object cty.Value, steps []string, leaf cty.Value) cty.Value {
	if len(steps) == 0 {
		return leaf
	}
	fields := map[string]cty.Value{steps[0]: cty.EmptyObjectVal}
	maps.Copy(fields, object.AsValueMap())
	fields[steps[0]] = withValue(fields[steps[0]], steps[1:], leaf)
	return cty.ObjectVal(fields)
}

func (e *evaluation) lookUp(address string, where hcl.Range) (cty.Value, error) {
	switch kind, name, _ := strings.Cut(address, "."); {
	case kind == "var" && e.variables[name] != nil:
		return e.variable(name, e.variables[name])
	case kind == "local" && e.locals[name] != nil:
		if slices.Contains(e.pending, name) {
			return cty.NilVal, at(where, "%s depends on itself", address).WithFix("remove one of the references")
		}
		e.pending = append(e.pending, name)
		defer func() { e.pending = e.pending[:len(e.pending)-1] }()
		return e.evaluate(e.locals[name].Expr)
	case kind == "path" && slices.Contains([]string{"module", "root", "cwd"}, name):
		dir, err := filepath.Abs(e.dir)
		return cty.StringVal(filepath.ToSlash(dir)), err
	case address == "terraform.workspace":
		return cty.StringVal("default"), nil
	case e.block(address) != nil:
		return toCty(e.State(e.block(address))), nil
	case kind == "module" || kind == "ephemeral":
		return cty.NilVal, at(where, "verify cannot evaluate %s", address).WithFix("use a variable in its place")
	}
	return cty.NilVal, at(where, "the example does not declare %s", address).WithFix("declare it in the example's folder, or write a value in its place")
}

func (e *evaluation) variable(name string, declaration *hclsyntax.Block) (cty.Value, error) {
	const fix = "correct the variable"
	arguments, wanted := declaration.Body.Attributes, cty.DynamicPseudoType
	var defaults *typeexpr.Defaults
	var diagnostics hcl.Diagnostics
	if constraint := arguments["type"]; constraint != nil {
		if wanted, defaults, diagnostics = typeexpr.TypeConstraintWithDefaults(constraint.Expr); diagnostics.HasErrors() {
			return cty.NilVal, asFault(diagnostics, fix)
		}
	}
	set := e.Variable(name)
	v := cty.StringVal(set.Text())
	switch {
	case set.IsUnknown(), set.IsNull() && arguments["default"] == nil && !e.NeedsVariables:
		return cty.DynamicVal, nil
	case set.IsNull() && arguments["default"] == nil:
		return cty.NilVal, at(declaration.DefRange(), "the variable %s has no value", name).WithFix("set TF_VAR_%s, or give it a default", name)
	case set.IsNull():
		if v, diagnostics = arguments["default"].Expr.Value(nil); diagnostics.HasErrors() {
			return cty.NilVal, asFault(diagnostics, fix)
		}
	case arguments["type"] != nil && !wanted.IsPrimitiveType():
		var expression hcl.Expression
		if expression, diagnostics = hclsyntax.ParseExpression([]byte(set.Text()), "", hcl.InitialPos); !diagnostics.HasErrors() {
			v, diagnostics = expression.Value(nil)
		}
	}
	if defaults != nil && !diagnostics.HasErrors() {
		v = defaults.Apply(v)
	}
	v, err := convert.Convert(v, wanted)
	if err != nil || diagnostics.HasErrors() { // Their texts may quote a secret.
		return cty.NilVal, at(declaration.DefRange(), "the value of the variable %s is no %s", name, typeexpr.TypeString(wanted)).
			WithFix("correct TF_VAR_%s, or the default", name)
	}
	if !set.IsNull() || isTrue(arguments["sensitive"]) {
		e.secrets = append(e.secrets, texts(fromCty(v))...)
	}
	return v, nil
}

func isTrue(argument *hclsyntax.Attribute) bool {
	if argument == nil {
		return false
	}
	v, _ := argument.Expr.Value(nil)
	return v.RawEquals(cty.True)
}
