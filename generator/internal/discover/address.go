package discover

import (
	"fmt"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// withRead finds a create and a read that work together. The GET of an item may
// answer with a list of one, which is then searched as any other list is.
func (x *index) withRead(c *candidate) trial {
	if c.match != "" {
		return x.firstThatWorks(c, config.Block{Name: c.name}, &config.Operation{Call: c.list, Match: []string{naming.TopLevel(c.match)}})
	}
	if c.read == "" {
		return x.withReadFromList(c, c.list)
	}
	t := x.firstThatWorks(c, config.Block{Name: c.name}, x.addressed(c, c.read))
	if c.route.isItem() && (t.err != nil || t.count(isReadBack) == 0 && !t.readReturnsID()) {
		if listed := x.withReadFromList(c, c.read); listed.err == nil && c.listsItself(listed) {
			return listed
		}
	}
	return t
}

// listsItself reports whether the list at an item's path holds that item. If a
// POST there adds to the list, or little is read back, it holds the item's children.
func (c *candidate) listsItself(t trial) bool {
	create := t.entry.Create.Call
	return (create.Method() != post || !c.isAt(create)) && 2*t.count(isReadBack) > t.count(isInput)
}

// withReadFromList reads the object from a list. It is matched there by the
// attribute that the item's last parameter stands for.
func (x *index) withReadFromList(c *candidate, list config.Call) trial {
	all, err := TryDataSource(x.doc, &config.DataSource{List: operation(list), Items: config.DefaultItems})
	if err != nil {
		return trial{err: err}
	}
	name := lastParameter(string(c.call))
	for _, key := range convention.ListedKeys(naming.Snake(name), noun(c.route)) {
		if all.Root.Find(value.JoinPath(config.DefaultItems, value.Any, key)) == nil {
			continue
		}
		// Update and delete must use the same attribute, or they could address another object.
		block := config.Block{Name: c.name}
		if naming.Snake(name) != key || list == c.read {
			block.Identity = map[string]string{name: key}
		}
		return x.firstThatWorks(c, block, &config.Operation{Call: list, Match: []string{key}})
	}
	return trial{err: fmt.Errorf("only a list reads it, and no field there stands for {%s}", name)}
}

// addressed returns an operation on the object, with its id in the query if it goes there.
func (x *index) addressed(c *candidate, call config.Call) *config.Operation {
	op := operation(call)
	if op != nil {
		op.Unwrap = c.unwraps[call]
	}
	if x.operation(call).Parameter(spec.InQuery, c.queryID) != nil {
		op.Query = map[string]string{c.queryID: "{" + naming.TopLevel(c.queryID) + "}"}
	}
	return op
}

func operation(call config.Call) *config.Operation {
	if call == "" {
		return nil
	}
	return &config.Operation{Call: call}
}

// withDeleteByBody adds a delete that takes the id in its body, alone or as a list of one.
func (x *index) withDeleteByBody(t trial, c *candidate) trial {
	identity := t.model.API.Identity
	id := value.String("{" + identity[len(identity)-1] + "}")
	if isArray(properties(requestOf(x.operation(c.delete)))[c.deleteField]) {
		id = value.List(id)
	}
	body := value.Map(map[string]value.Value{c.deleteField: id})
	t.entry.Delete = &config.Operation{Call: c.delete, Body: &body}
	return x.try(t.entry)
}
