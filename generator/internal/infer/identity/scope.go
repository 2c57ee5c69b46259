package identity

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// bindScopes sends the scope that create takes wherever an optional parameter offers
// it. Without ?namespace=team, a read or a delete of /things/db would find the object
// of that name in the default namespace, which is someone else's.
func (b *binder) bindScopes(read *request, writes []*request) {
	for _, p := range read.Spec.Parameters {
		template := b.scopeTemplate(read, writes, p)
		if template == "" {
			continue
		}
		for _, r := range append([]*request{read}, writes...) {
			if offered := optionalParameter(r, p.Name); offered != nil && !b.isSent(r, offered) {
				r.send(offered, template)
			}
		}
		for _, path := range api.Placeholders(template) {
			if a := b.find(path); a != nil && !slices.Contains(b.ImportID, path) && !slices.Contains(b.Scope, path) {
				b.Scope = append(b.Scope, path)
				b.use(a).Explain("part of the address", "create takes it, and read offers the parameter "+p.Name, "identity: {"+p.Name+`: ""}`)
			}
		}
	}
}

// scopeTemplate returns the value of a parameter of read that is a scope, or "".
func (b *binder) scopeTemplate(read *request, writes []*request, p *spec.Parameter) string {
	if p.In != spec.InQuery && p.In != spec.InHeader {
		return ""
	}
	if path, isConfigured := b.ops.Config.Identity[p.Name]; isConfigured && b.isScopeParameter(p.Name) {
		if path == "" || b.named(path, b.ops.Config.At("identity", p.Name)) == nil {
			return ""
		}
		return placeholder(path)
	}
	name := strings.TrimPrefix(naming.Snake(p.Name), "x_")
	isInWrite := slices.ContainsFunc(writes, func(r *request) bool { return optionalParameter(r, p.Name) != nil })
	template, isCreateOnly := b.inCreateRequest(p, name)
	if b.isSent(read, p) {
		// Whatever read is given, the writes must mean the same object.
		if template = cmp.Or(read.out.Query[p.Name], read.out.Headers[p.Name]); !isCreateOnly && !convention.IsScope(name) {
			return ""
		}
	}
	switch {
	case convention.ViewParameters.Ends(name):
		return ""
	case convention.IsScope(name) && (isCreateOnly || !read.IsList):
	case len(api.Placeholders(template)) == 0:
		return "" // A constant such as dry_run=false is about the create alone.
	case read.IsList:
		// A list's parameter is usually a filter, which would hide an object that has drifted.
		if !isInWrite || !isCreateOnly {
			return ""
		}
	case !isCreateOnly && !isInWrite && !convention.IsReference(name):
		return ""
	}
	return template
}

// inCreateRequest returns the template of what create sends under a parameter's
// name, in any place, or "". It also reports whether no update changes that.
func (b *binder) inCreateRequest(p *spec.Parameter, name string) (template string, isCreateOnly bool) {
	if template = cmp.Or(b.create.out.Query[p.Name], b.create.out.Headers[p.Name]); template != "" {
		return template, true
	}
	a := b.find(cmp.Or(b.pathOf(naming.TopLevel(p.Name)), b.pathOf(name)))
	if a == nil || a.mode() == model.Computed || a.traits().UpdateOnly || a.Field.Override.WriteOnly ||
		a.Source == User && !slices.Contains(slices.Concat(b.create.out.Arguments()), a.Field.Path) {
		return "", false
	}
	return placeholder(a.Field.Path), a.traits().OnChange != api.Update
}

// optionalParameter returns a request's optional query parameter or header of a name, or nil.
func optionalParameter(r *request, name string) *spec.Parameter {
	if p := cmp.Or(r.Spec.Parameter(spec.InQuery, name), r.Spec.Parameter(spec.InHeader, name)); p != nil && !p.Required {
		return p
	}
	return nil
}

// isScopeParameter reports whether an entry of identity is for an optional parameter of a resource's read.
func (b *binder) isScopeParameter(name string) bool {
	isInPath := slices.ContainsFunc(b.requests, func(r *request) bool { return slices.Contains(r.Path().Names, name) })
	return b.Object.Options.Managed && !isInPath && optionalParameter(&request{Operation: b.ops.Read}, name) != nil
}
