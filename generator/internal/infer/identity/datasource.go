package identity

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// DataSource binds the parameters of a data source, which users supply. A plural
// one also gets an input for each filter of its list.
func DataSource(ops *operations.Set, object *fields.Object, provider api.Provider, isPlural bool) (Identity, error) {
	b := newBinder(ops, object, provider)
	read, list := b.start(ops.Read), b.start(ops.List)
	if list != nil {
		b.bindLookup(list, model.Required)
	}
	switch {
	case read != nil && list != nil:
		// The list can find the object too, so users need not give read's parameters.
		b.bindLookup(read, model.OptionalComputed)
		b.relaxListParents(read, list)
	case read != nil:
		b.bindLookup(read, model.Required)
	}
	if style := ops.Name; style != nil && b.byWire(style.Wire) != nil {
		b.markResourceName(read)
	}
	b.bindSteps()
	if isPlural {
		b.addFilters(list)
	}
	return b.finish()
}

// bindLookup makes inputs of what an operation needs. mode is for the fields that name the object.
func (b *binder) bindLookup(r *request, mode model.Mode) {
	b.bindPath(r, func(p parameter) string {
		if r.IsList || !p.namesObject {
			return b.fromUser(p, false)
		}
		return b.lookupKey(p, mode)
	})
	b.bindParameters(r)
	matchMode := model.OptionalComputed
	if len(b.requests) == 1 && len(r.Config.Match) == 1 {
		matchMode = model.Required
	}
	for _, path := range r.Config.Match {
		if a := b.named(path, r.Config.At("match")); a != nil {
			b.setMode(path, matchMode, "it picks the object out of the list")
			if p := r.Spec.Parameter(spec.InQuery, a.wire()); p != nil && !b.isSent(r, p) {
				r.send(p, placeholder(path))
			}
		}
	}
	for _, path := range slices.Concat(b.parameterPaths(r), b.bodyPaths(r)) {
		if a := b.find(path); a != nil && a.mode() == model.Computed {
			b.setMode(path, mode, "it is a parameter")
		}
	}
}

// relaxListParents makes optional the parents that only the list needs, since
// users who look the object up by read have no use for them.
func (b *binder) relaxListParents(read, list *request) {
	needed := slices.Concat(read.out.Arguments())
	for _, path := range api.Placeholders(list.out.Call) {
		if a := b.find(path); a != nil && a.Source == User && !slices.Contains(needed, path) {
			a.Mode = model.Optional
			a.ExplainMode(a.Mode, "only a search of "+list.Spec.String()+" needs it", "")
		}
	}
}

// lookupKey returns the input for the parameter that names the object.
func (b *binder) lookupKey(p parameter, mode model.Mode) string {
	names := p.fieldNames()
	if b.isByName(p) {
		names = append(names, "name")
	} else if p.snake() == p.noun {
		names = append(names, "id")
	}
	if path := b.configured(p); path != "" {
		names = []string{path}
	}
	because := becauseParameter(p.Parameter)
	for _, name := range names {
		// A nested field makes users write a whole object, so only an identity override chooses one.
		if a := b.find(b.pathOf(name)); a != nil && a.Source != User && (a.Field.Path == name || a.Field.Parent.IsRoot()) {
			b.setMode(a.Field.Path, mode, because)
			return a.Field.Path
		}
	}
	if mode == model.OptionalComputed {
		mode = model.Optional // No response holds it, so nothing could compute it.
	}
	return b.addField(names[0], p.Parameter, mode, because).Field.Name
}

// addFilters adds an input for each query parameter that narrows a list.
func (b *binder) addFilters(list *request) {
	for _, p := range list.Spec.Parameters {
		name, schema := naming.TopLevel(p.Name), b.ops.Reducer.Reduce(p.Schema)
		isPlain := schema.IsScalar() || schema.Items().IsScalar() || isObject(schema) && b.hasParameterInputs()
		isUnwanted := schema.Marks.Has(convention.Ignored) && b.ops.Config.Attributes[name] == nil
		if p.In != spec.InQuery || !isPlain || isUnwanted || b.isRequired(p) && list.pagesInside(p) || b.isSent(list, p) && !list.sharesPaging(p) || convention.NotFilters.Has(naming.Snake(p.Name)) || b.find(name) != nil {
			continue
		}
		var isIgnored bool
		if b.Object, isIgnored = b.Object.Ignoring(name); !isIgnored {
			list.send(p, placeholder(b.addInput(list, p)))
		}
	}
}

// sharesPaging reports whether only the list's paging sends a parameter, which users may set too.
func (r *request) sharesPaging(p *spec.Parameter) bool {
	_, isConfigured := r.out.Query[p.Name]
	return r.SharesPaging && !isConfigured && (p.Name == r.API.Paging.Param || p.Name == r.API.Paging.SizeParam)
}
