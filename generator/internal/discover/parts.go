package discover

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// addParts adds a second read for each input that the read lacks, and that a GET below
// the object returns: GET /lists/{id}/items for items. Without it, drift in that input would not show.
func (x *index) addParts(t *trial, c *candidate) {
	if len(t.entry.Read.Match) > 0 {
		return
	}
	for _, a := range slices.Clone(t.model.Root.Attributes) {
		if !isInput(a) || a.Traits.Returned != api.Never || a.Sensitive || a.Kind == model.Bool {
			continue
		}
		call := cmp.Or(x.call(c.route.child(a.WireName()), get), x.call(c.route.child(strings.ReplaceAll(a.Name, "_", "-")), get))
		if call == "" || x.onlySeeds(t, a, parseRoute(call.Path())) {
			continue
		}
		entry, read := t.entry, *t.entry.Read
		read.After, entry.Read = append(slices.Clip(read.After), &config.Operation{Call: call, Into: a.WireName()}), &read
		if with := x.try(entry); with.err == nil && len(with.model.Root.Attributes) <= len(t.model.Root.Attributes)+1 && isReadBack(with.model.Root.Child(a.Name)) {
			*t = with
		}
	}
}

// onlySeeds reports whether an input gives the first elements of a collection that other resources go on to fill. If it were
// read, their elements would be drift, and apply would remove them or replace the object. A JSON Patch does
// not say which fields it takes, so it is no evidence that the update writes the collection.
func (x *index) onlySeeds(t *trial, input *model.Attribute, collection route) bool {
	isOnlyPatched := input.Traits.UpdatedBy == "" && t.model.API.Update.Style == api.JSONPatch
	return input.Traits.OnChange != api.Update || isOnlyPatched && x.hasObjectsOfItsOwn(collection)
}

// keepParts leaves alone, while it is not configured, an input that has a GET and a write of its own. That
// path is a resource too, as a database's /firewall is, and the object must not clear what it has written.
func (x *index) keepParts(t *trial) {
	for _, a := range slices.Clone(t.model.Root.Attributes) {
		call := config.Call(t.model.SpecCalls[a.Traits.UpdatedBy])
		if call == "" || !isReadBack(a) || a.Mode == model.Required || a.Traits.KeepUnset || x.call(parseRoute(call.Path()), get) == "" || convention.ActionSegments.Has(parseRoute(call.Path()).last()) {
			continue
		}
		x.tryOverride(t, a.Name, func(o *config.Attribute) {
			if o.Unset = config.UnsetAttributeKeep; a.Mode == model.Optional {
				o.Mode = config.ModeOptionalComputed
			}
		})
	}
}
