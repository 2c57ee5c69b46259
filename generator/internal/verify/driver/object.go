package driver

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Object is one resource instance, with a state of its own.
type Object struct {
	pool         *Pool
	isData       bool
	resourceType string
	name         string
	state        []stateResource
	// convert is applied to the attributes in a state or a plan.
	convert func(value.Value) value.Value
}

// Arguments fills the body of a resource block.
type Arguments func(body *hclwrite.Body)

// Result is what one command did with one Object.
type Result struct {
	Action   Action
	Errors   []Diagnostic
	Warnings []Diagnostic
	// Incomplete means that an apply broke off, and may have done more than state
	// shows.
	Incomplete bool
	// Before and After are a planned update's or replacement's values.
	Before, After value.Value
}

// TimedOut reports whether an operation on the object timed out.
func (r Result) TimedOut() bool { return slices.ContainsFunc(r.Errors, Diagnostic.TimedOut) }

// MayExist reports whether a failed apply may have made an object which state lacks.
func (r Result) MayExist() bool {
	return r.Incomplete || slices.ContainsFunc(r.Errors, Diagnostic.MayExist)
}

// Action is what a plan does.
type Action string

// The actions, as Terraform's JSON output spells them.
const (
	None    Action = ""
	Create  Action = "create"
	Update  Action = "update"
	Replace Action = "replace"
)

// NewObject returns an instance of a resource type that does not exist yet. convert gives
// its attributes, in a state or a plan, the shape in which the caller wants them.
func (p *Pool) NewObject(resourceType string, convert func(value.Value) value.Value) *Object {
	return &Object{pool: p, resourceType: resourceType, convert: convert, name: "object" + strconv.FormatInt(p.objects.Add(1), 10)}
}

// NewDataSource returns an instance of a data source, which Apply reads.
func (p *Pool) NewDataSource(dataSourceType string, convert func(value.Value) value.Value) *Object {
	o := p.NewObject(dataSourceType, convert)
	o.isData = true
	return o
}

// Plan plans a configuration.
func (o *Object) Plan(arguments Arguments) Result { return o.submit(false, o.file(arguments)) }

// Apply plans and applies a configuration.
func (o *Object) Apply(arguments Arguments) Result { return o.submit(true, o.file(arguments)) }

// Destroy applies an empty configuration.
func (o *Object) Destroy() Result { return o.submit(true, hclwrite.NewEmptyFile()) }

// PlanImport plans a configuration for the object with an ID, as if it were not in state.
func (o *Object) PlanImport(id string, arguments Arguments) Result {
	imported := o.pool.NewObject(o.resourceType, o.convert)
	file := imported.file(arguments)
	block := file.Body().AppendNewBlock("import", nil).Body()
	block.SetAttributeTraversal("to", hcl.Traversal{hcl.TraverseRoot{Name: imported.resourceType}, hcl.TraverseAttr{Name: imported.name}})
	block.SetAttributeValue("id", cty.StringVal(id))
	return imported.submit(false, file)
}

// UnknownUntilApply returns an expression that has the value of the given one, but
// is unknown in the plan that creates the object. For "a" it is
// ["a"][terraform_data.object1.output], where the output turns out to be 0.
func (o *Object) UnknownUntilApply(expression hclwrite.Tokens) hclwrite.Tokens {
	wrapped := hclwrite.TokensForTuple([]hclwrite.Tokens{expression})
	return append(wrapped, hclwrite.TokensForIdentifier("["+o.unknownIndex()+"]")...)
}

func (o *Object) unknownIndex() string { return "terraform_data." + o.name + ".output" }

// State returns the object's attributes, converted, or null if it has none.
func (o *Object) State() value.Value { return o.convert(o.Stored()) }

// Stored returns the attributes as state has them, and as expressions see them.
func (o *Object) Stored() value.Value { return o.instance().Field("attributes") }

// SetDeleteTimeout changes the timeout in the object's state, from which a destroy takes it.
func (o *Object) SetDeleteTimeout(limit time.Duration) {
	for _, resource := range o.state {
		if resource.Type == o.resourceType && len(resource.Instances) > 0 {
			resource.Instances[0] = resource.Instances[0].With("attributes.timeouts.delete", value.String(limit.String()))
		}
	}
}

func (o *Object) instance() value.Value {
	for _, resource := range o.state {
		if resource.Type == o.resourceType && len(resource.Instances) > 0 {
			return resource.Instances[0]
		}
	}
	return value.Null
}

func (o *Object) file(arguments Arguments) *hclwrite.File {
	file := hclwrite.NewEmptyFile()
	keyword := "resource"
	if o.isData {
		keyword = "data"
	}
	arguments(file.Body().AppendNewBlock(keyword, []string{o.resourceType, o.name}).Body())
	if strings.Contains(string(file.Bytes()), o.unknownIndex()) {
		source := file.Body().AppendNewBlock("resource", []string{"terraform_data", o.name})
		source.Body().SetAttributeValue("input", cty.Zero)
	}
	return file
}

func (o *Object) submit(apply bool, file *hclwrite.File) Result {
	r := &request{object: o, apply: apply, hcl: file.Bytes(), answer: make(chan Result, 1)}
	o.pool.requests <- r
	result := <-r.answer
	result.Before, result.After = o.convert(result.Before), o.convert(result.After)
	return result
}
