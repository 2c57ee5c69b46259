package lifecycle

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/upload"
)

// withFiles reads the files that a change uploads, and puts their hashes into its configuration. It fails if a
// file that did not exist at plan time turns out to need a new object, since the plan showed an update.
func (r Resource) withFiles(change Change) (_ Change, err error) {
	change.Config, change.files, err = upload.Read(r.Shape, change.Config, change.Planned)
	if err != nil || len(change.files) == 0 || change.Prior.State.IsNull() {
		return change, err // Only the update of an existing object can turn out to need a replacement.
	}
	p := plan.New(r.Resource, change.Config, withSalt(change.Prior))
	for _, node := range r.Shape.Children {
		wasUnknownFile := node.File != nil && change.Planned.Field(node.Name).IsUnknown()
		isThis := func(at shape.Path) bool { return at.String() == node.Name }
		isRefused := slices.ContainsFunc(p.Errors, func(n shape.Notice) bool { return isThis(n.Path) })
		needsReplacement := slices.ContainsFunc(p.Replace, isThis)
		if wasUnknownFile && (isRefused || needsReplacement) {
			return change, fmt.Errorf("the file has changed since it was uploaded, and no update takes it. Plan again, now that %s can be known", node.Name)
		}
	}
	return change, nil
}
