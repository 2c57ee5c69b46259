package identity

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// bindPath makes the request's call, and returns the attributes in it. choose is
// asked for each parameter that no earlier operation has bound.
func (b *binder) bindPath(r *request, choose func(parameter) string) []string {
	var paths []string
	for _, p := range pathParameters(r.Operation) {
		path := cmp.Or(b.bound[p.position], b.bound[p.Name])
		if path == "" {
			path = choose(p)
			b.remember(p, path)
		}
		paths = append(paths, path)
	}
	r.out.Call = r.Spec.Method + " " + r.Path().Fill(func(i int, _ string) string { return placeholder(paths[i]) })
	return paths
}

// remember lets later operations reuse a binding. A parent's {id} is remembered
// only by its position, since another path's {id} may well be the object's.
func (b *binder) remember(p parameter, path string) {
	b.bound[p.position] = path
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
func (b *binder) configured(p parameter) string { return b.ops.Config.Identity[p.Name] }

func (b *binder) configuredAt(p parameter) config.Pos { return b.ops.Config.At("identity", p.Name) }

// fromObject returns the attribute that holds a parameter once the object
// exists. namesObject is false for a parameter that names a parent.
func (b *binder) fromObject(p parameter, namesObject bool) string {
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
		a.Stable = true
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
