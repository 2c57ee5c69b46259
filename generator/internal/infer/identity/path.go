package identity

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindPath makes the request's call, and returns the attributes in it. choose is
// asked for each parameter that no earlier operation has bound.
func (b *binder) bindPath(r *request, choose func(parameter) string) []string {
	var paths []string
	parameters := pathParameters(r.Operation)
	for _, p := range parameters {
		path := b.recall(r, p)
		if path == "" {
			path = choose(p)
			b.remember(p, path)
		}
		if i := slices.Index(paths, path); i >= 0 && (b.configured(p) == "" || b.configured(parameters[i]) == "") {
			b.report(b.configuredAt(p).Unconfirmed("%s would fill both %s and %s in %s", path, placeholder(parameters[i].Name), placeholder(p.Name), r.Spec).
				WithFix("name the attribute of each with `identity: {%s: ATTRIBUTE, %s: ATTRIBUTE}`", parameters[i].Name, p.Name))
		}
		paths = append(paths, path)
	}
	r.out.Call = r.Spec.Method + " " + r.Path().Fill(func(i int, _ string) string {
		return r.pathPrefix(parameters[i].Parameter) + parameters[i].form(paths[i]).Placeholder(paths[i])
	}) + r.Tag()
	return paths
}

// recall returns the attribute that an earlier operation has given a parameter, or "".
// An entry of identity comes before all that is inferred from other operations.
func (b *binder) recall(r *request, p parameter) string {
	path := cmp.Or(b.bound[p.position], b.bound[p.Name])
	switch {
	case path == value.Any:
		return path // It is the id of the job that a wait polls.
	case b.configured(p) != "":
		return b.obeyed[p.Name]
	case b.isBelowCreate(r):
		return cmp.Or(b.inCreate[p.position], path)
	case b.namesCopy(r, p) && slices.Contains(b.sourceAttributes(), path):
		return ""
	}
	return path
}

// remember lets later operations reuse a binding. A parent's {id} is remembered
// only by its position, since another path's {id} may well be the object's.
func (b *binder) remember(p parameter, path string) {
	if b.configured(p) != "" {
		b.obeyed[p.Name] = path
	}
	// What identity says of one operation's parameter does not redirect the others.
	if earlier := b.bound[p.position]; earlier == "" || earlier == b.inCreate[p.position] && p.isTrailing {
		b.bound[p.position] = path
	}
	if !p.isGeneric() || p.namesObject {
		b.bound[p.Name] = path
	}
}

// bindLaterPath binds the path of an operation that comes after create. Its last
// parameter names the object even where more follows, as in /servers/{id}/resize.
func (b *binder) bindLaterPath(r *request) []string {
	all := pathParameters(r.Operation)
	return b.bindPath(r, func(p parameter) string {
		return b.fromObject(p, !r.IsList && (p.namesObject || p.position == all[len(all)-1].position))
	})
}

// configured returns the attribute that the identity override gives a parameter, or "".
//
// Beside a read of /zones/{zone}/records/{id}, an entry for id means the record. It
// does not also mean the zone in a list of /zones/{id}/records.
func (b *binder) configured(p parameter) string {
	path := b.ops.Config.Identity[p.Name]
	if path == "" || b.ops.Read == nil {
		return path
	}
	read := pathParameters(b.ops.Read)
	if slices.ContainsFunc(read, func(r parameter) bool { return r.Name == p.Name }) &&
		slices.ContainsFunc(read, func(r parameter) bool { return r.Name != p.Name && r.position == p.position }) && !p.namesObject {
		return ""
	}
	return path
}

func (b *binder) configuredAt(p parameter) config.Pos { return b.ops.Config.At("identity", p.Name) }

// fromObject returns the attribute that holds a parameter once the object
// exists. namesObject is false for a parameter that names a parent.
func (b *binder) fromObject(p parameter, namesObject bool) string {
	if path := b.lookedUp(p); path != "" {
		return path
	}
	path := b.configured(p)
	switch {
	case path != "" && (b.find(path) != nil || !naming.Valid(path)):
		if a := b.named(path, b.configuredAt(p)); a != nil && !a.canFill() {
			b.fail(b.configuredAt(p).Errorf("%s cannot fill %s, since it is no string or number", path, placeholder(p.Name)).
				WithFix("name %s", cmp.Or(b.nameInside(path), "another attribute")))
		}
	case path != "":
		path = b.fromCreateResponse(p, path)
	case namesObject:
		path = b.guessObjectField(p)
		b.checkGuess(p, path)
		b.doubtUsersData(p, path)
	default:
		path = b.guessParentField(p)
	}
	switch {
	case b.err != nil:
	case path != "":
		b.identify(b.find(path), p)
	case namesObject:
		path = b.fromLocation(p)
	default:
		path = b.fromUser(p, false)
	}
	return path
}

// identify makes sure that a field can address the object: its value must be
// known once create has returned, and must not be lost in an update.
func (b *binder) identify(a *Binding, p parameter) {
	because, traits, path := "it fills "+placeholder(p.Name), a.traits(), a.Field.Path
	b.use(a).Explain("part of the identity", because, "identity: {"+p.Name+": ATTRIBUTE}")
	switch {
	case !b.Object.Options.Managed:
	case a.mode() == model.Computed:
		a.Stable, a.ResourceName = true, a.ResourceName || p.In == spec.InPath && p.Form == "" && a.wire() == convention.ResourceNameFields[0]
		b.findInCreateResponse(a, p)
	case (convention.IDs.Has(naming.Snake(a.wire())) || path == convention.Kubernetes.Name) && !traits.UpdateOnly:
		// An id in an update's body says which object is meant. It does not rename the object.
		a.Resend = a.Resend || traits.OnChange == api.Update && b.Object.Options.SendsAll()
		a.forceReplacement(becauseAddress)
	case traits.UpdateOnly && traits.Returned == api.Always:
		b.findInCreateResponse(a, p)
	}
	if a.mode() == model.Optional {
		b.setMode(path, model.Required, because)
	}
}

const becauseAddress = "it is part of the object's address"
