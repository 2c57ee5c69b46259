package driver

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Object is one resource instance, with a state of its own.
type Object struct {
	pool  *Pool
	kind  string
	name  string
	state []stored
}

// Arguments fills a resource block.
type Arguments func(body *hclwrite.Body)

// Result is what one command did with one Object.
type Result struct {
	Action   Action
	Errors   []Diagnostic
	Warnings []Diagnostic
	// Unclear means that an apply broke off, and may have done more than state shows.
	Unclear bool
	// Before and After are a planned update's or replacement's values.
	Before, After value.Value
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

// Diagnostic is an error or a warning.
type Diagnostic struct{ Summary, Detail string }

// String returns the diagnostic on one line.
func (d Diagnostic) String() string {
	return strings.Join(strings.Fields(strings.TrimSuffix(d.Summary+": "+d.Detail, ": ")), " ")
}

// NewObject returns an instance of a resource type that does not exist yet.
func (p *Pool) NewObject(resourceType string) *Object {
	return &Object{pool: p, kind: resourceType, name: "object" + strconv.FormatInt(p.objects.Add(1), 10)}
}

// Plan plans a configuration.
func (o *Object) Plan(arguments Arguments) Result { return o.ask(false, o.file(arguments)) }

// Apply plans and applies a configuration.
func (o *Object) Apply(arguments Arguments) Result { return o.ask(true, o.file(arguments)) }

// Destroy applies an empty configuration.
func (o *Object) Destroy() Result { return o.ask(true, hclwrite.NewEmptyFile()) }

// PlanImport plans a configuration for the object with an ID, as if it were not in state.
func (o *Object) PlanImport(id string, arguments Arguments) Result {
	twin := o.pool.NewObject(o.kind)
	file := twin.file(arguments)
	block := file.Body().AppendNewBlock("import", nil).Body()
	block.SetAttributeTraversal("to", hcl.Traversal{hcl.TraverseRoot{Name: twin.kind}, hcl.TraverseAttr{Name: twin.name}})
	block.SetAttributeValue("id", cty.StringVal(id))
	return twin.ask(false, file)
}

// Late returns an expression that has the value of the given one, and that is
// unknown in the plan that creates the object.
func (o *Object) Late(expression hclwrite.Tokens) hclwrite.Tokens {
	wrapped := hclwrite.TokensForTuple([]hclwrite.Tokens{expression})
	return append(wrapped, hclwrite.TokensForIdentifier("["+o.lateValue()+"]")...)
}

func (o *Object) lateValue() string { return "terraform_data." + o.name + ".output" }

// State returns the object's stored attributes, or null if it has none.
func (o *Object) State() value.Value { return o.instance().Field("attributes") }

// Private returns what the provider keeps beside them.
func (o *Object) Private() []byte {
	private, _ := base64.StdEncoding.DecodeString(o.instance().Field("private").Text()) // Terraform encoded it
	return private
}

func (o *Object) instance() value.Value {
	for _, resource := range o.state {
		if resource.Type == o.kind && len(resource.Instances) > 0 {
			return resource.Instances[0]
		}
	}
	return value.Null
}

func (o *Object) file(arguments Arguments) *hclwrite.File {
	file := hclwrite.NewEmptyFile()
	arguments(file.Body().AppendNewBlock("resource", []string{o.kind, o.name}).Body())
	if strings.Contains(string(file.Bytes()), o.lateValue()) {
		late := file.Body().AppendNewBlock("resource", []string{"terraform_data", o.name})
		late.Body().SetAttributeValue("input", cty.Zero)
	}
	return file
}

func (o *Object) ask(apply bool, file *hclwrite.File) Result {
	r := &request{object: o, apply: apply, hcl: file.Bytes(), answer: make(chan Result, 1)}
	o.pool.requests <- r
	return <-r.answer
}
