package convention

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// The extensions by which a spec names its resources, which it calls entities.
const (
	// EntityMark is on the schema of an entity.
	EntityMark = "x-speakeasy-entity"
	// EntityOperationMark is on each of its operations.
	EntityOperationMark = "x-speakeasy-entity-operation"
)

// EntityOperation says what an operation does to an entity.
type EntityOperation struct {
	Entity string
	// Role is create, read, update or delete.
	Role string
	// IsLater means that the operation follows another in that role.
	IsLater bool
}

// EntityOperations reads an EntityOperationMark: "Pet#create", "Pet#create,update",
// "Pet#create#2", a list of these, or a map that has them under terraform-resource.
func EntityOperations(mark value.Value) (found []EntityOperation) {
	mark = mark.Field("terraform-resource").Or(mark)
	for _, one := range append(slices.Clip(mark.Items()), mark) {
		entity, rest, hasRoles := strings.Cut(one.Text(), "#")
		if !hasRoles || entity == "" {
			continue
		}
		roles, order, _ := strings.Cut(rest, "#")
		for role := range strings.SplitSeq(roles, ",") {
			if role = strings.TrimSpace(role); role == "get" {
				role = "read"
			}
			found = append(found, EntityOperation{entity, role, order != "" && order != "1"})
		}
	}
	return found
}
