package infer

import (
	"cmp"
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/tree"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// bindPath rewrites the path's parameters as attributes, and returns those.
func (b *block) bindPath(op *spec.Operation, find func(slot) string) (call string, paths []string) {
	for _, s := range slotsOf(op) {
		path := cmp.Or(b.bound[s.key], b.bound[s.Name])
		if path == "" {
			path = find(s)
			b.remember(s, path)
		}
		paths = append(paths, path)
	}
	next := 0
	template := pathParameter.ReplaceAllStringFunc(urlPath(op.Path), func(string) string {
		next++
		return placeholder(paths[next-1])
	})
	return op.Method + " " + template, paths
}

// bindLater binds the parameters of an operation that comes after create.
func (b *block) bindLater(c *call) []string {
	slots := slotsOf(c.spec)
	var paths []string
	c.out.Call, paths = b.bindPath(c.spec, func(s slot) string {
		return b.held(s, !c.isList && (s.isOwn || s.key == slots[len(slots)-1].key))
	})
	return paths
}

// held returns the attribute that holds a parameter once the object exists.
func (b *block) held(s slot, isOwn bool) string {
	path := b.cfg.Identity[s.Name]
	switch {
	case path != "" && (b.root().Find(path) != nil || !naming.Valid(path)):
		if a := b.attribute(path, b.cfg.At("identity", s.Name)); a != nil && !isScalar(a) {
			b.fail(b.cfg.At("identity", s.Name).Errorf("%s cannot fill %s, since it is no string or number", path, placeholder(s.Name)).
				WithFix("name %s", cmp.Or(b.inObject(path), "another attribute")))
		}
	case path != "":
		path = b.fromCreate(s, path)
	case isOwn:
		path = b.ownField(s)
	default:
		path = b.parentField(s)
	}
	switch {
	case b.err != nil:
	case path != "":
		b.identify(path, s)
	case isOwn:
		path = b.fromLocation(s)
	default:
		path = b.supplied(s, false)
	}
	return path
}

// parentField finds a parent's parameter in the object: as project_id, project.id or owner.login.
func (b *block) parentField(s slot) string {
	name := s.parentName()
	candidates := []string{b.pathOf(name), b.inObject(name)}
	if stem, last, ok := cutLast(name, '_'); ok {
		candidates = append(candidates, stem+"."+last, stem)
	}
	for _, path := range candidates {
		if path != "" && isScalar(b.root().Find(path)) {
			return path
		}
	}
	return ""
}

// inObject returns the path of the field that names the object at path, or "".
func (b *block) inObject(path string) string {
	for _, name := range convention.ParentNames {
		if isScalar(b.root().Find(path + "." + name)) {
			return path + "." + name
		}
	}
	return ""
}

// identify makes the attribute at path fit to address the object.
func (b *block) identify(path string, s slot) {
	a, because := b.root().Find(path), "it fills "+placeholder(s.Name)
	a.Explain("part of the identity", because, "identity: {"+s.Name+": ATTRIBUTE}")
	switch {
	case !b.tree.Managed:
	case a.Mode == model.Computed:
		a.Traits.Stable = true
		a.Reasons = slices.DeleteFunc(a.Reasons, func(r model.Reason) bool { return r.Decision == tree.Unstable })
		b.checkCreateReturns(a, path, s)
	case (convention.IDs.Has(naming.Snake(a.WireName())) || path == convention.Kubernetes.Name) && !a.Traits.UpdateOnly:
		// An update that takes an id is told which object it is about. It renames nothing.
		a.Traits.Resend = a.Traits.Resend || a.Traits.OnChange == api.Update && b.tree.SendsAll()
		b.replaceOnChange(a, path)
	case a.Traits.UpdateOnly && a.Traits.Returned == api.Always:
		b.checkCreateReturns(a, path, s)
	}
	if a.Mode == model.Optional {
		b.setMode(path, model.Required, because)
	}
}

// checkIdentityOverrides reports the entries of identity that name no parameter.
func (b *block) checkIdentityOverrides() {
	var names []string
	for _, c := range b.calls {
		for _, s := range slotsOf(c.spec) {
			names = append(names, s.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.cfg.Identity)) {
		if !slices.Contains(names, name) {
			b.unmatched = append(b.unmatched, b.cfg.At("identity", name).Errorf("no operation has the path parameter %q", name).
				WithFix("remove it; identity maps a path parameter to an attribute").Suggest(name, names))
		}
	}
}
