package runtime

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/upgrade"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Value is a JSON tree that can hold unknowns. Package value has the functions that make one.
type Value = value.Value

// UpgradeRequest asks the Upgrade hook for a value.
type UpgradeRequest = upgrade.Request

// Hooks change how one generated resource behaves. Every field is optional.
type Hooks struct {
	// These run in place of an operation. To run around it, call [Operation.Run].
	Create, Read, Update, Delete, Import func(context.Context, *Operation) error
	// Request may change a request, before credentials are added. The operation
	// is create, read, update, delete, list or wait. Retries do not run it again.
	Request func(operation string, request *http.Request) error
	// Response may change the final response, be it a success or not.
	Response func(operation string, response *http.Response) error
	// Plan runs after the generated plan, which is in the response.
	Plan func(context.Context, resource.ModifyPlanRequest, *resource.ModifyPlanResponse)
	// Upgrade converts a stored value that no generated upgrade step can.
	Upgrade upgrade.Hook
	// Attributes are keyed by Terraform path, in which * is any element.
	Attributes map[string]AttributeHooks
}

// AttributeHooks are for an attribute that holds no objects. They never get null or an unknown. Every field is optional.
type AttributeHooks struct {
	// Same reports whether two different values mean the same. The first is the user's, and the
	// second is from state or from the API. If they do, there is neither a diff nor drift.
	Same func(ours, theirs Value) bool
	// ToAPI and FromAPI convert between Terraform's value and the API's. Set both or neither.
	// FromAPI returns null for a value that it cannot read.
	ToAPI, FromAPI func(Value) Value
}

// checkHooks fails for a hook that would never run, such as one under a misspelled
// name. It tries attribute hooks on a shape that is then thrown away.
func (p *Provider) checkHooks(hooks map[string]Hooks) error {
	var names []string
	for _, def := range p.Resources {
		names = append(names, def.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(hooks)) {
		i := slices.Index(names, name)
		if i < 0 {
			return fmt.Errorf("there are hooks for %q, which is not a generated resource. Key them by one of %q", name, names)
		}
		if attributes := hooks[name].Attributes; len(attributes) > 0 {
			if err := addHooks(p.Resources[i].compile(p.API.Conventions).Shape, attributes); err != nil {
				return fmt.Errorf("the hooks of %q: %w", name, err)
			}
		}
	}
	return nil
}

// addHooks puts each attribute's hooks on its node. It fails for a path or a pair of conversions that cannot work.
func addHooks(root *shape.Node, attributes map[string]AttributeHooks) error {
	for _, path := range slices.Sorted(maps.Keys(attributes)) {
		node, hooks := root.Find(path), attributes[path]
		switch {
		case node == nil || node.IsNested():
			return fmt.Errorf("%q is not the path of an attribute that holds no objects. Name one as providergen explain does", path)
		case (hooks.ToAPI == nil) != (hooks.FromAPI == nil):
			return fmt.Errorf("%s has only one of ToAPI and FromAPI. Set both", path)
		case hooks.ToAPI != nil && node.Encoding != "":
			return fmt.Errorf("%s has both ToAPI and an encoding in providergen.yaml. Keep one", path)
		case hooks.ToAPI != nil:
			node.ToAPI, node.FromAPI = hooks.ToAPI, hooks.FromAPI
		}
		node.SameHook = hooks.Same
	}
	return nil
}
