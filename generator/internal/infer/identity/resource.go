package identity

import (
	"cmp"
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Resource binds the parameters of a managed resource. lock is the attribute
// that its configuration names as the lock, if any.
func Resource(ops *operations.Set, object *fields.Object, provider api.Provider, lock string) (Identity, error) {
	b := newBinder(ops, object, provider)
	b.create = b.start(ops.Create)
	read, update, remove, list := b.start(ops.Read), b.start(ops.Update), b.start(ops.Delete), b.start(ops.List)

	b.bindCreatePath(read)
	b.bindResourceName(read)
	b.addToImportID(b.bindLaterPath(read)...)
	if b.err != nil {
		return b.finish()
	}
	b.bindParameters(b.create)
	b.bindParameters(read)
	b.keepMemberOutOfBody(read)
	b.addToImportID(b.bindSelectors(read)...)
	writes := slices.DeleteFunc([]*request{update, remove}, func(r *request) bool { return r == nil })
	for _, r := range writes {
		// No read brings back what only users supply, so an import must be told what later calls need.
		for _, path := range b.bindLaterPath(r) {
			if a := b.find(path); a != nil && a.Source == User {
				b.addToImportID(path)
			}
		}
	}
	writes = slices.Concat(writes, b.bindFieldUpdates(), b.bindElementUpdates())
	b.bindPoll(b.create)
	for _, r := range writes {
		if r == remove {
			b.completeBody(r)
		}
		b.bindParameters(r)
		b.bindPoll(r)
		b.checkTarget(r, r == remove)
	}
	if ops.HasNoRead && remove != nil {
		b.addToImportID(slices.Concat(b.parameterPaths(remove), api.PlaceholdersIn(remove.body))...)
	}
	b.orderLikeCreate(read)
	b.keepKeys(update)
	b.bindScopes(read, append(writes, b.bindSteps()...))
	if list != nil {
		b.bindList(list)
	}
	b.bindLookups()
	if lock != "" {
		if a := b.named(lock, ops.Config.At("lock")); a != nil && (a.Field.IsObject() || a.Field.IsCollection()) {
			b.report(ops.Config.At("lock").NoEffect("%s is no single value, so it locks nothing", lock).WithFix("name a string or a number, such as the parent's id"))
		}
	}
	return b.finish()
}

// Ephemeral binds the parameters of an ephemeral resource, or of an action, which is like one with no close.
func Ephemeral(ops *operations.Set, object *fields.Object, provider api.Provider) (Identity, error) {
	b := newBinder(ops, object, provider)
	b.create = b.start(ops.Create)
	closing := b.start(ops.Delete)
	b.bindCreatePath(b.create)
	b.bindParameters(b.create)
	b.bindPoll(b.create)
	if closing != nil {
		b.bindLaterPath(closing)
		b.completeBody(closing)
		b.bindParameters(closing)
		b.checkTarget(closing, true)
	}
	return b.finish()
}

func (b *binder) addToImportID(paths ...string) {
	for _, path := range paths {
		if !slices.Contains(b.ImportID, path) {
			b.ImportID = append(b.ImportID, path)
		}
	}
}

// bindSelectors returns the attributes, other than those of its path, by which
// read finds the object: those in its query, headers and body, and those that match
// the object in a list.
func (b *binder) bindSelectors(read *request) []string {
	var paths []string
	match, at := read.Config.Match, read.Config.At("match")
	for _, path := range slices.Concat(b.parameterPaths(read), b.bodyPaths(read), match) {
		a, isMatched := b.named(path, at), slices.Contains(match, path)
		if a == nil || a.mode() == model.Optional && !isMatched {
			continue
		}
		if isMatched && a.mode() == model.Computed && b.create.Object == nil {
			b.fail(at.Errorf("%s returns nothing, so the %s of a new object is not known", b.create.Spec, path).
				WithFix("match by an attribute that create takes"))
		}
		if isMatched && (a.isOnlyInState() || a.traits().Returned != api.Always) {
			b.fail(at.Errorf("the response of %s does not hold %s, so nothing would match", read.Spec, path).
				WithFix("match by another attribute, or say where it is with `attributes: {%s: {read: PATH}}`", path))
		}
		b.identify(a, parameter{Parameter: &spec.Parameter{Name: a.Field.Name, Schema: &spec.Schema{}}, noun: b.ops.Config.Name})
		paths = append(paths, path)
	}
	return paths
}

// keepMemberOutOfBody keeps a create from being sent a field that it does not take. Where the attribute that a list is matched by
// is in create's own body, as in {ids: ["{user_id}"]}, it is sent only there, as a path parameter is sent only in the URL.
func (b *binder) keepMemberOutOfBody(read *request) {
	for _, path := range api.PlaceholdersIn(b.create.body) {
		a := b.find(path)
		if a == nil || a.Source != Bodies || a.mode() != model.Required || !a.Field.Parent.IsRoot() || !slices.Contains(read.Config.Match, path) {
			continue
		}
		if wire := a.wire(); b.create.Input.HasProperties() && b.create.Input.Property(wire) == nil && a.Field.Declared[fields.UpdateRequest] == nil {
			a.Source, a.Parameter, a.Read = User, a.Field.Bodies.Main(), cmp.Or(a.Field.Traits.Read, value.JoinPath(wire))
			a.forceReplacement("it is part of the object's address")
		}
	}
}

// isOnlyInState reports whether users supply the value and no response is read for it.
func (a *Binding) isOnlyInState() bool { return a.Source == User && a.Read == "" }

// bindList binds the operation that terraform query calls. It may add no field,
// since users of the resource would have to set it for nothing.
func (b *binder) bindList(list *request) {
	before := b.Object
	b.bindLaterPath(list)
	b.bindParameters(list)
	for _, f := range b.Object.Fields {
		if before.Field(f.Name) == nil {
			b.fail(list.Config.Errorf("%s needs %s, which is no attribute of the resource", list.Spec, f.Name).
				WithFix("give it a value under the list's `query`, or remove `list`"))
		}
	}
	arguments := slices.Concat(list.out.Arguments())
	for _, path := range b.ImportID {
		inItem := list.Object.At(path)
		if a := b.find(path); a != nil && a.isOnlyInState() && !slices.Contains(arguments, path) && !inItem.IsScalar() && !inItem.IsFreeForm() {
			b.NotListed = cmp.Or(b.NotListed, path)
		}
	}
}

// bindPoll binds the operation that a write's wait calls. Its last parameter
// takes the job's id. That may have the same name as the object's, so nothing
// that is bound here is remembered.
func (b *binder) bindPoll(write *request) {
	if write.Poll == nil {
		return
	}
	poll, wait, remembered := &request{Operation: write.Poll}, *write.out.Wait, b.bound
	b.bound = maps.Clone(remembered)
	if parameters := pathParameters(write.Poll); len(parameters) > 0 && len(wait.IDs) > 0 {
		b.bound[parameters[len(parameters)-1].position] = value.Any
	}
	b.bindPath(poll, func(p parameter) string { return b.fromObject(p, p.isGeneric()) })
	b.bound = remembered
	b.bindQuery(poll)
	b.notePollParameters(write, poll)
	wait.Call, wait.Query, wait.Accept = poll.out.Call, poll.out.Query, protocol.Accept(poll.Spec)
	write.out.Wait = &wait
}

// notePollParameters notes each required header or cookie that a poll lacks. It is sent with those of its write.
func (b *binder) notePollParameters(write, poll *request) {
	for _, p := range poll.Spec.Parameters {
		_, isCookie := write.out.Cookies[p.Name]
		if p.Required && (p.In == spec.InHeader || p.In == spec.InCookie && !isCookie) && !b.isSent(write, p) {
			write.Note("a required parameter", poll.Spec.String()+" takes the "+string(p.In)+" "+p.Name+", which "+write.Spec.String()+" does not send", "headers: {NAME: VALUE}")
		}
	}
}
