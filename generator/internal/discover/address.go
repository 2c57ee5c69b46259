package discover

import (
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// readOf returns the operation that reads the object. In a list, it is matched
// by the attribute that the item's own parameter stands for.
func (x *index) readOf(c *candidate) (*config.Operation, error) {
	if c.read != "" {
		return c.addressed(c.read), nil
	}
	all, err := x.tryDataSource(&config.DataSource{List: operation(c.list), Items: config.DefaultItems})
	if err != nil {
		return nil, err
	}
	own := lastParameter(string(c.call))
	for _, key := range keysFor(naming.Snake(own), noun(c.route)) {
		if all.Root.Find(value.JoinPath(config.DefaultItems, value.Any, key)) != nil {
			return &config.Operation{Call: c.list, Match: []string{key}}, nil
		}
	}
	return nil, fmt.Errorf("only a list reads it, and no field there stands for {%s}", own)
}

// keysFor lists the attributes that an item's parameter may stand for, the likeliest first.
func keysFor(parameter, noun string) []string {
	last := parameter[strings.LastIndexByte(parameter, '_')+1:]
	switch {
	case slices.Contains([]string{"id", "identifier", "uuid", "sid"}, last):
		return []string{parameter, last, "id", "_id"}
	case parameter == "user" || parameter == "username":
		return []string{parameter, "username", "login", "name"}
	case strings.HasSuffix(parameter, "name"):
		return []string{parameter, "name"}
	case parameter == noun:
		return []string{parameter, "id", "name"}
	}
	return []string{parameter, last, "_" + last}
}

// addressed returns an operation on the object, with its id in the query if it goes there.
func (c *candidate) addressed(call config.Call) *config.Operation {
	op := operation(call)
	if op != nil && c.queryID != "" {
		op.Query = map[string]string{c.queryID: "{id}"}
	}
	return op
}

func operation(call config.Call) *config.Operation {
	if call == "" {
		return nil
	}
	return &config.Operation{Call: call}
}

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
