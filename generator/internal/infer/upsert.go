package infer

import (
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/identity"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// isUpsert reports whether create would overwrite an object that exists, and why.
func isUpsert(ops *operations.Set) (upserts bool, because string) {
	if configured := ops.Create.Config.Upsert; configured != nil {
		return *configured, model.Configured
	}
	if read := ops.Read.API; ops.HasNoRead {
		return false, ""
	} else if read.NoContent || read.OneField {
		return true, "destroy would undo what someone else has set"
	}
	path := ops.Create.Path()
	namesObject := len(path.Names) > 0 && operations.IsTrailing(path, len(path.Names)-1)
	isOwnURL := !ops.Read.IsList && path.Unnamed() == ops.Read.Path().Unnamed()
	return (overwrites(ops) || isOwnURL) && ops.Delete != nil && namesObject, "create would overwrite an existing object"
}

func overwrites(ops *operations.Set) bool {
	return ops.Create.Spec.Method == http.MethodPut || ops.Update != nil && ops.Update.Spec == ops.Create.Spec
}

// mayAdopt reports whether a create could leave someone else's object in state, and
// why. That takes an address that users pick, and a response that looks the same
// when the address is taken. Destroy would then delete the other object.
func mayAdopt(ops *operations.Set, id identity.Identity, r api.Resource) (adopts bool, because string) {
	// An object that a delete does not remove may well exist before its create, as a setting does.
	mayAlwaysExist := r.StaysReadable || ops.Delete == nil && overwrites(ops)
	switch {
	case ops.Create.Config.Upsert != nil || mayAlwaysExist || !hasOwnID(r) || slices.ContainsFunc(r.Identity, id.IsOutput):
		return false, ""
	case protocol.IsAsynchronous(ops.Create.Spec):
		return true, "users pick its address, and a 202 does not say that the object is new"
	case ops.Bodies[fields.CreateResponse] == nil && protocol.NamesJob(ops.Create.Response):
		return true, "users pick its address, and create answers only with a job"
	}
	return overwrites(ops), "users pick its address, and create would overwrite an existing object"
}
