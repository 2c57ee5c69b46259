package explain

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

const resourceKind = "resource"

// Explain reports on a subject: a block, written as Terraform addresses its type
// (network, acme_network, data.network), and then perhaps an attribute's path.
// The empty subject is the whole provider.
func Explain(p *model.Provider, subject string, locate Locator) (*Report, error) {
	report := &Report{Provider: p.Name, Blocks: []Block{}}
	candidates := candidatesOf(p)
	if subject == "" {
		report.Reasons = reasons(p.Reasons)
		for _, c := range candidates {
			report.Blocks = append(report.Blocks, c.explain(locate))
		}
		return report, nil
	}

	c, path, err := find(candidates, subject)
	if err != nil {
		return nil, err
	}
	block := c.explain(locate)
	if path != "" {
		a, err := findAttribute(block, path)
		block.Reasons, block.Attributes = nil, []Attribute{a}
		if err != nil {
			if block.Reasons, block.Attributes = findOmission(c.model.Root, path), []Attribute{}; block.Reasons == nil {
				return nil, err
			}
		}
	}
	report.Blocks = append(report.Blocks, block)
	return report, nil
}

// candidate is a block whose attributes are not yet explained.
type candidate struct {
	Block
	model model.Block
}

func candidatesOf(p *model.Provider) []candidate {
	var all []candidate
	add := func(kind string, b model.Block, identity []string, operations ...Operation) {
		operations = slices.DeleteFunc(operations, func(o Operation) bool { return o.Call == "" })
		all = append(all, candidate{Block{Kind: kind, Name: p.Name + "_" + b.Name, Operations: operations, Identity: identity}, b})
	}
	for _, r := range p.Resources {
		add(resourceKind, r.Block, r.API.Identity, resourceOperations(r.API)...)
		if len(r.API.Identity) > 0 {
			all[len(all)-1].ImportID = r.API.ImportFormat()
		}
	}
	for _, d := range p.DataSources {
		add("data", d.Block, nil, Operation{"read", d.API.Read.Call}, Operation{"list", d.API.List.Call})
	}
	for _, e := range p.Ephemerals {
		add("ephemeral", e.Block, nil, Operation{"open", e.API.Open.Call}, Operation{"close", e.API.Close.Call})
	}
	for _, a := range p.Actions {
		add("action", a.Block, nil, Operation{"invoke", a.API.Invoke.Call})
	}
	return all
}

func resourceOperations(r api.Resource) []Operation {
	operations := []Operation{{"create", r.Create.Call}, {"read", r.Read.Call}, {"update", r.Update.Call}}
	for _, update := range r.AttributeUpdates {
		operations = append(operations, Operation{"action", update.Call})
	}
	for _, update := range r.ElementUpdates {
		operations = append(operations, Operation{"add", update.Add.Call}, Operation{"remove", update.Remove.Call})
	}
	for _, op := range slices.Concat([]api.Operation{r.Create, r.Read, r.Update, r.Delete}, r.AttributeUpdates) {
		for _, step := range op.Before {
			operations = append(operations, Operation{"before", op.Call + ": " + step.Call})
		}
		for _, step := range op.After {
			operations = append(operations, Operation{"after", op.Call + ": " + step.Call})
		}
	}
	return append(operations, Operation{"delete", r.Delete.Call}, Operation{"list", r.List.Call})
}

func (c candidate) explain(locate Locator) Block {
	c.Reasons = append(reasons(c.model.Root.Reasons), omissions(c.model.Root, "")...)
	c.Attributes = locate.attributes(c.model.Root, "")
	return c.Block
}

// address puts the block's kind before a name, as Terraform does.
func (c candidate) address(name string) string {
	if c.Kind == resourceKind {
		return name
	}
	return c.Kind + "." + name
}

// find returns the block that subject starts with, and the rest of subject.
func find(candidates []candidate, subject string) (candidate, string, error) {
	var addresses []string
	// Backward, so that data.x is the data source x before it is a resource's attribute.
	for _, c := range slices.Backward(candidates) {
		for _, address := range []string{c.address(c.model.Name), c.address(c.Name)} {
			if rest, ok := strings.CutPrefix(subject+".", address+"."); ok {
				return c, strings.TrimSuffix(rest, "."), nil
			}
			addresses = append(addresses, address)
		}
	}
	steps := strings.Split(subject, ".")
	name := steps[0]
	if len(steps) > 1 && (name == "data" || name == "ephemeral" || name == "action") {
		name += "." + steps[1]
	}
	return candidate{}, "", fault.New("the provider has no %q", name).
		WithFix("name a resource from the configuration, or a data source as data.NAME").Suggest(name, addresses)
}

// findAttribute follows a path, in which the * of an element may be left out.
func findAttribute(block Block, path string) (Attribute, error) {
	found := Attribute{Attributes: block.Attributes}
	for step := range strings.SplitSeq(path, ".") {
		if step == model.ElementName && found.Path != "" {
			continue
		}
		names := make([]string, len(found.Attributes))
		for i, a := range found.Attributes {
			names[i] = a.Name
		}
		i := slices.Index(names, step)
		if i < 0 {
			parent := strings.TrimSuffix(block.Name+"."+found.Path, ".")
			return found, fault.New("%s has no attribute %q", parent, step).WithFix("explain %s to list them", parent).Suggest(step, names)
		}
		found = found.Attributes[i]
	}
	return found, nil
}

// findOmission explains the field at or above a path, if it was left out of the schema.
func findOmission(root *model.Attribute, path string) (found []Reason) {
	withoutElements := strings.NewReplacer("."+model.ElementName, "").Replace
	root.Walk(func(parent string, object *model.Attribute) {
		for _, field := range object.Omissions {
			at := strings.TrimPrefix(parent+"."+field.Name, ".")
			if strings.HasPrefix(withoutElements(path)+".", withoutElements(at)+".") {
				found = append(found, omission(at, field))
			}
		}
	})
	return found
}
