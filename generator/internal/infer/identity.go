package infer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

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

func (b *block) ownField(s slot) string {
	for _, name := range slices.Concat(s.namesakes(), b.loneEnding(s), s.guesses(b.root())) {
		if path := b.pathOf(name); path != "" && isKnownToServer(b.root().Find(path)) {
			return path
		}
		if path := b.fromCreate(s, name); path != "" {
			return path
		}
	}
	return cmp.Or(b.nestedField(s), b.chosenName(s), b.lastResortID(s))
}

// chosenName returns the one required string that is called after what a
// parameter names: service or dd_service for {service_name}.
func (b *block) chosenName(s slot) string {
	stem, _, _ := cutLast(s.word(), '_')
	names := slices.DeleteFunc(b.root().Names(), func(name string) bool {
		a := b.root().Child(name)
		return !strings.HasSuffix("_"+name, "_"+stem) || !isScalar(a) || a.Mode != model.Required || a.Traits.Local
	})
	if !s.isName() || len(names) != 1 {
		return ""
	}
	return names[0]
}

// isKnownToServer is false for a value that create neither takes nor returns.
// Users would make it up, and so address some other object.
func isKnownToServer(a *model.Attribute) bool {
	return !a.Traits.Local && (!a.Traits.UpdateOnly || a.Traits.Returned != api.Never)
}

// nestedField finds the parameter in an object that is named after it or its
// collection: reward.id for /rewards/{reward_id}.
func (b *block) nestedField(s slot) string {
	stem, _, _ := cutLast(s.word(), '_')
	for _, holder := range []string{stem, s.owner} {
		for _, name := range s.namesakes() {
			if path := holder + "." + name; isScalar(b.root().Find(path)) {
				return path
			}
		}
	}
	return ""
}

// lastResortID returns the id of an object that has none by a usual name. It is
// never an input, which would be a reference to another object.
func (b *block) lastResortID(s slot) string {
	if !s.isID() {
		return ""
	}
	for _, name := range s.shortenedIDs() {
		if a := b.root().Child(name); isScalar(a) && a.Mode == model.Computed {
			return name
		}
	}
	if name := b.announcedID(s); name != "" {
		return cmp.Or(b.pathOf(name), b.fromCreate(s, name))
	}
	return ""
}

// loneEnding returns the attribute whose name ends like the parameter's, as
// remote_name does for {name}, if there is just one that is not a parent's.
func (b *block) loneEnding(s slot) []string {
	names := slices.DeleteFunc(b.root().Names(), func(name string) bool {
		a := b.root().Child(name)
		return !strings.HasSuffix(name, "_"+s.word()) || !isScalar(a) || a.Traits.Local ||
			b.bound[strings.TrimSuffix(name, "_"+s.word())] != ""
	})
	if len(names) != 1 || s.word() != "name" || slices.Contains([]string{"display_name", "friendly_name", "full_name"}, names[0]) {
		return nil
	}
	return names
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
	for _, name := range []string{"login", "username", "slug", "name", "key", "id"} {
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
	case (slices.Contains(idNames, naming.Snake(a.WireName())) || path == "metadata.name") && !a.Traits.UpdateOnly:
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
