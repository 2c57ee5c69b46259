package identity

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Where calls are named by verbs, as in POST /GetBeacon and POST /networks/{id}/update_route,
// the body says which object is meant.

// bodyPaths returns the attributes that a read's body names. They count only
// under the opt-in, since they add to the import ID.
func (b *binder) bodyPaths(read *request) []string {
	if !b.ops.Config.OptIns().Has(config.BodyIDs) {
		return nil
	}
	// The object's own id or name comes last, after its parents.
	var parents, own []string
	for _, path := range api.PlaceholdersIn(read.body) {
		if convention.GenericParameters.Has(path) || strings.HasPrefix(path, b.ops.Config.Name+"_") {
			own = append(own, path)
		} else {
			parents = append(parents, path)
		}
	}
	return append(parents, own...)
}

// keepKeys finds the parts of the identity by which an update's body says which object it means.
// Each is sent with every update, and cannot be changed by one: with the new value, the update would hit another object.
func (b *binder) keepKeys(update *request) {
	if update == nil || !b.ops.Config.OptIns().Has(config.BodyIDs) {
		return
	}
	inURL := slices.Concat(api.Placeholders(update.out.Call), b.parameterPaths(update))
	if slices.ContainsFunc(inURL, func(path string) bool { return !slices.Contains(api.Placeholders(b.create.out.Call), path) }) {
		return // The URL names the object.
	}
	hasServersID := slices.ContainsFunc(b.ImportID, b.IsOutput) || b.find("id") != nil && b.find("id").mode() == model.Computed && b.find("id").Resend
	for _, path := range b.ImportID {
		a := b.find(path)
		if a == nil || a.Source == User || slices.Contains(inURL, path) || update.Input.Listed(a.wire()) == nil || !a.Field.Parent.IsRoot() {
			continue
		}
		if b.use(a).Resend = true; a.mode() != model.Computed && !hasServersID {
			a.forceReplacement(becauseAddress)
		}
	}
}

// orderLikeCreate puts create's path parameters first in the import ID of an object that is read from a
// list. A member is then team/user, whether the list is the team's users or the user's teams.
func (b *binder) orderLikeCreate(read *request) {
	if !read.IsList || !b.ops.Config.OptIns().Has(config.Memberships) {
		return
	}
	rest := b.ImportID
	b.ImportID = slices.DeleteFunc(api.Placeholders(b.create.out.Call), func(path string) bool { return !slices.Contains(rest, path) })
	b.addToImportID(rest...)
}
