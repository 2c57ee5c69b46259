package discover

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// avoidReplacements looks at each input that the update does not take, and would so destroy the object
// when it changes. It binds the input to the actions that change it, or else keeps a plan from replacing for it.
func (x *index) avoidReplacements(t *trial, c *candidate) {
	actions := x.actionsOn(c, t.entry)
	collections := fields.CollectionsOf(x.doc.Calls(), c.read.Path())
	for _, a := range slices.Clone(t.model.Root.Attributes) {
		x.keepForHeader(t, a)
		if !t.lacksUpdate(a) || x.bindSetter(t, a, actions) || x.bindPair(t, a, actions) || x.bindState(t, a, actions) || x.ignoreCreationFlag(t, c, a) || x.ignoreFirstStatus(t, a) {
			continue
		}
		if onChange, notes := safeChange(a, t.model.Root, actions, collections); onChange != "" && !slices.Contains(t.model.API.Identity, a.Name) {
			x.tryOverride(t, a.Name, func(o *config.Attribute) { o.OnChange, o.Notes = onChange, notes })
		}
	}
}

// replaceForScopes has a change of a scope, such as a namespace, replace an object whose update is its create.
// Sent with the new scope, that call makes a second object there, and leaves the first outside Terraform.
func (x *index) replaceForScopes(t *trial) {
	if r := t.model.API; r.Create.Upsert && r.Create.Call == r.Update.Call {
		for _, path := range r.Scope {
			if t.model.Root.Find(path).Traits.OnChange == api.Update {
				x.tryOverride(t, path, func(o *config.Attribute) {
					o.OnChange, o.Notes = config.OnChangeReplace, []string{"The update is the create, so it would copy the object there, and not move it."}
				})
			}
		}
	}
}

// lacksUpdate reports whether a change of an input replaces the object, or is refused only by the resource's own on_change.
func (t trial) lacksUpdate(a *model.Attribute) bool {
	return isInput(a) && (a.Traits.OnChange == api.Replace || t.entry.OnChange != "" && a.Traits.OnChange != api.Update)
}

func isUnseenFlag(a *model.Attribute) bool {
	return a.Kind == model.Bool && a.Traits.Returned == api.Never
}

// ignoreCreationFlag has a plan ignore a boolean that only steers creation, such as auto_init, and reports whether it is one.
func (x *index) ignoreCreationFlag(t *trial, c *candidate, a *model.Attribute) bool {
	return isUnseenFlag(a) && convention.SteersCreation(a.Name, a.Description, noun(c.route)) && x.tryOverride(t, a.Name, func(o *config.Attribute) {
		o.OnChange, o.Notes = config.OnChangeIgnore, []string{"This only steers how the object is created."}
	})
}

// ignoreFirstStatus has a plan ignore the status that an object is created in, since the API moves it on by itself. It reports whether a is that.
func (x *index) ignoreFirstStatus(t *trial, a *model.Attribute) bool {
	ready := t.model.API.Create.Ready
	return ready != nil && ready.Status == a.WireName() && x.tryOverride(t, a.Name, func(o *config.Attribute) {
		o.OnChange, o.Notes = config.OnChangeIgnore, []string{"This only says which status the object starts in."}
		if a.Traits.Default != "" {
			o.Default = new(value.Null)
		}
	})
}

// keepForHeader keeps a plan from replacing an object for a header that only its create is sent. That tells of the request, as From does.
func (x *index) keepForHeader(t *trial, a *model.Attribute) {
	template, r := "{"+a.Name+"}", t.model.API
	isHeader := func(op api.Operation) bool { return slices.Contains(slices.Collect(maps.Values(op.Headers)), template) }
	if a.Traits.OnChange != api.Replace || !a.Traits.Local || !isHeader(r.Create) || slices.ContainsFunc([]api.Operation{r.Read, r.Update, r.Delete}, isHeader) {
		return
	}
	x.tryOverride(t, a.Name, func(o *config.Attribute) {
		o.OnChange, o.Notes = config.OnChangeError, []string{"Only the create is sent this header. Choose {on_change: ignore} or {on_change: replace}."}
		if r.Create.Headers[convention.SenderHeader] == template {
			o.OnChange, o.Notes = config.OnChangeIgnore, []string{"This only says who creates the object."}
		}
	})
}

// tryOverride keeps an override if the resource can still be built with it, and reports whether it can.
func (x *index) tryOverride(t *trial, path string, change func(*config.Attribute)) bool {
	entry := t.entry
	entry.Override(path, change)
	with := x.try(entry)
	if with.err == nil {
		*t = with
	}
	return with.err == nil
}

// safeChange says what a change of an input does in place of replacing the object, or "" if it should replace it.
func safeChange(a, root *model.Attribute, actions []action, collections fields.Collections) (config.OnChange, []string) {
	var notes []string
	for _, write := range actions {
		if write.mayChange(a) {
			notes = append(notes, write.advice(a))
		}
	}
	switch {
	case notes != nil:
		return config.OnChangeError, append([]string{"An action may change this in place. Choose {on_change: replace} or"}, notes...)
	case len(stateActions(a, actions, true))+len(stateActions(a, actions, false)) > 0:
		return config.OnChangeError, []string{"An action may turn this on or off. Bind it with add and remove, or to make a new object instead: {on_change: replace}"}
	case convention.StatusFields.Has(a.Name) && slices.ContainsFunc(actions, action.changesState):
		return config.OnChangeError, []string{"Actions may change this in place. To make a new object instead: {on_change: replace}"}
	case isUpdatedInParts(a, root):
		return config.OnChangeError, []string{"The update takes fields of this as attributes of their own. To make a new object instead: {on_change: replace}"}
	case a.Traits.Returned == api.Never && convention.ExpansionFields.Has(a.Name):
		return config.OnChangeError, []string{"This may only choose what the create's response shows. Choose {on_change: ignore} if so, or {on_change: replace}."}
	case isUnseenFlag(a):
		return config.OnChangeError, []string{"No read shows this. Choose {on_change: ignore} if it only steers creation, or {on_change: replace}."}
	case slices.ContainsFunc(actions, func(w action) bool {
		return w.deletesChild(a) && (w.isOnCollection(a) || w.noun == referredNoun(a.Name))
	}):
		return config.OnChangeError, []string{"These are objects with a URL of their own, where they can be changed. To make a new object instead: {on_change: replace}"}
	case a.Element != nil && a.Kind != model.Map && collections.Has(referredNoun(a.Name)):
		return config.OnChangeError, []string{"These are other objects, which may be attached from their own side. To make a new object instead: {on_change: replace}"}
	}
	return "", nil
}

// isUpdatedInParts reports whether the update takes a field of an object input at the top of its
// request, as access_key or credential_type, where the create takes credential: {access_key, type}.
func isUpdatedInParts(a, root *model.Attribute) bool {
	return slices.ContainsFunc(a.Attributes, func(field *model.Attribute) bool {
		isPart := func(other *model.Attribute) bool {
			return other.Traits.UpdateOnly && (other.Name == a.Name+"_"+field.Name || other.Name == field.Name && !convention.AnyFields.Has(field.Name))
		}
		return isInput(field) && slices.ContainsFunc(root.Attributes, isPart)
	})
}
