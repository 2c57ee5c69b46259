package discover

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// withBestUpdate adds the preferred update, unless another can change more than
// twice as many of the object's fields. Some APIs keep PATCH or POST for one special change.
func (x *index) withBestUpdate(t trial, c *candidate) trial {
	best, bestCount := t, 0
	var refused error
	for _, update := range c.updates {
		if update == t.entry.Create.Call && update.Method() == post && len(c.updates) > 1 {
			continue
		}
		t.entry.Update = x.addressed(c, update)
		if field := patchField(requestOf(x.operation(update))); field != "" {
			t.entry.Update.Style, t.entry.Update.Wrap = config.StyleJSONPatch, value.JoinPath(field)
		}
		if x.postsWholeObject(update, c) {
			t.entry.Update.Style = config.StylePut
		}
		x.wrapLikeCreate(t, update)
		switch with := x.try(t.entry); {
		case with.err != nil:
			refused = cmp.Or(refused, with.err)
		case updatable(with.model) > 2*bestCount:
			best, bestCount = with, updatable(with.model)
		default:
			refused = cmp.Or(refused, with.checkUpdateTakesFields())
		}
	}
	if create := t.entry.Create.Call; len(c.updates) == 0 && isCalledUpsert(x.operation(create)) {
		refused = fmt.Errorf("%s also updates, but nothing shows how it finds the object", x.respell(create))
	}
	if bestCount > 0 || refused == nil {
		return best
	}
	return x.refusingChanges(best, refused)
}

// postsWholeObject reports whether an update is a POST of the very schema that the read returns. Such a call
// may replace the object, and reset each field that it is not sent. Sending them all back loses nothing if it merges.
func (x *index) postsWholeObject(update config.Call, c *candidate) bool {
	op := x.operation(update)
	if update.Method() != post || c.read == "" || protocol.Style(op, protocol.Body(op, "", true)) != api.Patch {
		return false
	}
	request := x.taken(update)
	object, _ := x.returned(c.read, request)
	return object.HasProperties() && request.HasProperties() && !slices.ContainsFunc(object.Names(), func(name string) bool {
		return !object.Properties[name].SharedWith(request.Properties[name])
	})
}

// isCalledUpsert reports whether a create says that it also changes an object that exists.
func isCalledUpsert(create *spec.Operation) bool {
	return says(create, convention.UpsertVerbs...) || says(create, convention.CreateVerbs...) && says(create, convention.UpdateSegments...)
}

// checkUpdateTakesFields refuses an update that takes only fields of its own, as {append, remove} does.
func (t trial) checkUpdateTakesFields() error {
	if updatable(t.model) > 0 || t.count(func(a *model.Attribute) bool { return a.Traits.UpdateOnly }) == 0 {
		return nil
	}
	return fmt.Errorf("%s takes none of the object's fields", t.entry.Update.Call)
}

// refusingChanges is for an object whose update cannot be used. The API can change
// it in place, so a change fails the plan: to destroy the object for it would be wrong.
func (x *index) refusingChanges(t trial, because error) trial {
	entry := t.entry
	entry.OnChange = config.OnChangeError
	entry.Notes = append(entry.Notes, "A change fails the plan, as the update cannot be used: "+Reason(because))
	if with := x.try(entry); with.err == nil {
		return with
	}
	return t // It has no input that could change.
}

// wrapLikeCreate sets the envelope of an update such as {rule_id, rule}, which repeats the object's id beside create's envelope.
func (x *index) wrapLikeCreate(t trial, update config.Call) {
	request, wrap, id := reduced(requestOf(x.operation(update))), t.model.API.Create.Wrap, lastParameter(string(update))
	identity := t.model.API.Identity
	if wrap != "" && len(identity) > 0 && request.Property(wrap).HasProperties() && request.Requires(id) && len(request.Names()) == 2 {
		t.entry.Update.Wrap, t.entry.Update.Body = wrap, new(value.Null.Set([]string{id}, template(identity[len(identity)-1])))
	}
}

// patchField returns the field that holds a JSON Patch, in a request such as {comment, patch}. It is "" for any other request.
func patchField(request *spec.Schema) string {
	view := flat.Either(request)
	for _, name := range view.Names() {
		step := flat.Either(flat.Either(view.Property(name)...).Items()...)
		isOtherNeeded := slices.ContainsFunc(view.Names(), func(other string) bool { return other != name && view.Requires(other) })
		if len(step.Property("op")) > 0 && len(step.Property("path")) > 0 && !isOtherNeeded && len(view.Names()) <= 3 {
			return name
		}
	}
	return ""
}

// updatable counts the object's fields, at any depth, that an update can change. What only
// the update takes and no read returns, such as the append of {append, remove}, is no field of the object.
func updatable(r *model.Resource) int {
	var count func(a *model.Attribute) int
	count = func(a *model.Attribute) int {
		if !isInput(a) || a.Traits.OnChange != api.Update || a.Traits.UpdateOnly && !isReadBack(a) && !a.Sensitive {
			return 0
		}
		total := 0
		for _, child := range a.Attributes {
			total += count(child)
		}
		return max(1, total)
	}
	total := 0
	for _, a := range r.Root.Attributes {
		total += count(a)
	}
	return total
}

// completeTuning is for an object whose update is at a path of its own. It reads what that path shows
// too, and keeps a change from destroying the object, since a second create may be able to make it.
func (x *index) completeTuning(t *trial) {
	if call := x.call(parseRoute(t.entry.Update.Call.Path()), get); call != "" {
		entry, read := t.entry, *t.entry.Read
		read.After, entry.Read = append(slices.Clip(read.After), operation(call)), &read
		if with := x.try(entry); with.err == nil && with.count(isReadBack) > t.count(isReadBack) {
			*t = with
		}
	}
	entry := t.entry
	entry.OnChange = config.OnChangeError
	entry.Notes = append(slices.Clip(entry.Notes), "A change that the update does not take fails the plan. To make a new object instead: on_change: replace")
	if with := x.try(entry); with.err == nil {
		*t = with
	}
}
