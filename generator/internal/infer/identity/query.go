package identity

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindParameters makes the templates of a request's query, headers, cookies and body.
func (b *binder) bindParameters(r *request) {
	b.bindQuery(r)
	r.out.Headers = b.bindConfigured(r, spec.InHeader, b.ops.Config.Headers, r.Config.Headers)
	b.bindRequired(r, spec.InHeader)
	b.bindRequired(r, spec.InCookie)
	b.bindIfNoneMatch(r)
	r.body = b.bindBody(r, r.body)
	if r.Role == operations.RoleDelete || r.Role == operations.RoleClose {
		b.addDeleteParameters(r)
	}
	if r.Spec.Method == spec.MethodQuery || r.Role == operations.RoleRead && len(b.bodyPaths(r)) > 0 {
		b.completeBody(r)
	}
}

// bindIfNoneMatch sends a required If-None-Match with a create, where * means that there is no such object yet.
func (b *binder) bindIfNoneMatch(r *request) {
	const name = "If-None-Match"
	switch {
	case !protocol.Requires(r.Spec, name) || b.hasHeader(r, name):
	case r == b.create:
		r.send(r.Spec.Parameter(spec.InHeader, name), "*")
	default:
		r.Note("a required parameter", r.Spec.String()+" takes "+name+", which has a value only for a create", "headers: {"+name+": VALUE}")
	}
}

// addDeleteParameters sends those of convention.DeleteParameters that the author has left open.
func (b *binder) addDeleteParameters(r *request) {
	isGiven := func(name string) bool {
		return r.body.Has(name) || b.isSent(r, &spec.Parameter{Name: name, In: spec.InQuery})
	}
	for _, usual := range convention.DeleteParameters {
		if p := r.Spec.Parameter(spec.InQuery, usual.Name); p != nil && !isGiven(usual.Name) && !isGiven(usual.Excludes) {
			r.send(p, usual.Value)
			r.Explain("deletes with "+usual.Name+"="+usual.Value, "what the object owns should go with it", "delete: {query: {"+usual.Name+": VALUE}}")
		}
	}
}

func (b *binder) bindQuery(r *request) {
	inferred := r.out.Query
	r.out.Query = b.bindConfigured(r, spec.InQuery, b.ops.Config.Query, r.Config.Query)
	for name, template := range inferred {
		r.send(&spec.Parameter{Name: name, In: spec.InQuery}, template)
	}
	b.bindRequired(r, spec.InQuery)
}

// bindConfigured merges the parameters that are configured for all operations
// with this one's. A shared one that some operations declare goes only to those.
func (b *binder) bindConfigured(r *request, in spec.Place, shared, specific map[string]string) map[string]string {
	all := map[string]string{}
	for name, template := range shared {
		declares := func(other *request) bool { return other.Spec.Parameter(in, name) != nil }
		if declares(r) || !slices.ContainsFunc(b.requests, declares) {
			all[name] = template
		}
	}
	maps.Copy(all, specific)
	if len(all) == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		// A template that is just the parameter's name, as in dryRun: "{dry_run}", asks for an attribute.
		if p, snake := r.Spec.Parameter(in, name), naming.TopLevel(name); p != nil && all[name] == placeholder(snake) && b.find(snake) == nil {
			all[name] = placeholder(b.withoutField(r, p))
		}
		all[name] = b.bindTemplate(r, all[name])
	}
	return all
}

// bindRequired sends each required parameter that nothing else does.
func (b *binder) bindRequired(r *request, in spec.Place) {
	for _, p := range r.Spec.Parameters {
		switch {
		case p.In != in || !b.isRequired(p), b.hasParameterInputs() && r.pagesInside(p):
		case in == spec.InQuery && r.needsFirstOffset(p):
			r.send(p, firstOffset(r.API.Paging))
		case b.isSent(r, p):
		case r.IsList && in == spec.InQuery && convention.PageParameters.Has(naming.Snake(p.Name)) && isObject(b.ops.Reducer.Reduce(p.Schema)):
			// An object such as page[number] is the paging's to send, and no input.
			if r.API.Paging == nil || r.API.Paging.By != api.ByPage {
				r.Note("a required parameter", r.Spec.String()+" takes "+p.Name+", which is not sent for the first page", "query: {NAME: VALUE}")
			}
		default:
			if template, ok := b.requiredValue(r, p); ok {
				r.send(p, template)
			}
		}
	}
}

// needsFirstOffset reports whether a parameter is an offset that only the pages after the first would send.
func (r *request) needsFirstOffset(p *spec.Parameter) bool {
	paging := r.API.Paging
	return paging != nil && paging.By == api.ByOffset && p.Name == paging.Param && !r.SharesPaging && r.out.Query[p.Name] == ""
}

func firstOffset(paging *api.Paging) string {
	if paging.FromOne {
		return "1"
	}
	return "0"
}

// pagesInside reports whether a parameter is an object, such as Spring's pageable, that needs no more than the page number which the list sends.
func (r *request) pagesInside(p *spec.Parameter) bool {
	paging, view := r.API.Paging, flat.Either(p.Schema)
	isPage := func(name string) bool { return p.MemberName(name) == paging.Param }
	return paging != nil && paging.By == api.ByPage && p.In == spec.InQuery && slices.ContainsFunc(view.Names(), isPage) &&
		!slices.ContainsFunc(p.Schema.Required, func(name string) bool { return !isPage(name) })
}

// isRequired reports whether the spec requires a parameter, if only by a mark.
func (b *binder) isRequired(p *spec.Parameter) bool {
	return p.Required || b.ops.Reducer.Reduce(p.Schema).Marks.Has(convention.Required)
}

func (r *request) send(p *spec.Parameter, template string) {
	place := &r.out.Query
	switch p.In {
	case spec.InHeader:
		place = &r.out.Headers
	case spec.InCookie:
		place = &r.out.Cookies
	}
	if *place == nil {
		*place = map[string]string{}
	}
	(*place)[p.Name] = template
}

// isSent reports whether a request has the parameter already, from any source.
func (b *binder) isSent(r *request, p *spec.Parameter) bool {
	switch p.In {
	case spec.InHeader:
		sent := convention.ClientHeaders.With(r.API.IdempotencyKey)
		for _, credential := range b.provider.Credentials {
			sent = append(sent, credential.Header)
		}
		return b.hasHeader(r, p.Name) || slices.ContainsFunc(sent, func(name string) bool { return strings.EqualFold(name, p.Name) })
	case spec.InCookie:
		return strings.Contains(r.out.Headers["Cookie"]+b.provider.Headers["Cookie"], p.Name+"=") ||
			slices.ContainsFunc(b.provider.Credentials, func(credential api.Credential) bool { return credential.Cookie == p.Name })
	}
	_, isConfigured := r.out.Query[p.Name]
	paging := cmp.Or(r.API.Paging, &api.Paging{})
	if r.SharesPaging && p.Required {
		paging = &api.Paging{} // such paging sends nothing with the first page
	}
	return isConfigured || slices.Contains([]string{r.API.Mask, paging.Param, paging.SizeParam}, p.Name) ||
		strings.Contains(r.Spec.Path, "?"+p.Name+"=") ||
		slices.ContainsFunc(b.provider.Credentials, func(credential api.Credential) bool { return credential.Query == p.Name })
}

// hasHeader reports whether the request, or the provider, has a header.
func (b *binder) hasHeader(r *request, header string) bool {
	names := slices.AppendSeq(slices.Collect(maps.Keys(r.out.Headers)), maps.Keys(b.provider.Headers))
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, header) })
}

// requiredValue returns a template for a required parameter: its only sensible
// value where the spec shows one, and else an attribute.
func (b *binder) requiredValue(r *request, p *spec.Parameter) (template string, ok bool) {
	name, schema := naming.TopLevel(p.Name), b.ops.Reducer.Reduce(p.Schema)
	fixed := schema.Default
	switch {
	case len(schema.Enum) == 1:
		fixed = schema.Enum[0]
	case name == convention.VersionParameter && b.ops.Doc.Version != "":
		fixed = fixed.Or(value.String(b.ops.Doc.Version))
	case p.In == spec.InHeader && convention.ConstantHeaderSuffixes.IsSuffixOf(name):
		fixed = fixed.Or(schema.Example)
	}
	if fixed.IsScalar() {
		return fixed.Text(), true
	}
	f := b.Object.Field(b.pathOf(name))
	if p.In == spec.InCookie && !b.hasParameterInputs() {
		return b.cookieFromField(r, p, f)
	}
	if f == nil {
		return placeholder(b.withoutField(r, p)), true
	}
	// Before the object exists or is found, only users can give the value.
	if a := b.use(b.candidate(f)); r == b.create || b.create == nil {
		b.require(a, p)
	}
	return placeholder(f.Name), true
}

// cookieFromField sends a cookie only where that adds no attribute and changes none. f may be nil.
func (b *binder) cookieFromField(r *request, p *spec.Parameter, f *fields.Field) (template string, ok bool) {
	if f != nil && (f.Mode != model.Computed || b.create != nil && r != b.create) {
		return placeholder(f.Name), true
	}
	r.Note("a required cookie", r.Spec.String()+" takes "+p.Name+", which is no input", "opt_in: ["+string(config.ParameterInputs)+"]")
	return "", false
}

// withoutField returns the attribute for a query or header parameter that has the
// name of no field. After create, one such as thingId is the object's id.
func (b *binder) withoutField(r *request, declared *spec.Parameter) string {
	p := parameter{Parameter: declared, noun: nounOf(r.Spec.Path, b.ops.Config.Name)}
	if b.create != nil && r != b.create && !r.IsList && convention.IDs.With(p.noun+"_id").Has(p.snake()) {
		return b.fromObject(p, true)
	}
	return b.addInput(r, declared)
}

// addInput adds the input for a query or header parameter, and returns its name.
func (b *binder) addInput(r *request, p *spec.Parameter) string {
	mode := model.Optional
	if b.isRequired(p) {
		mode = model.Required
	}
	a := b.addField(naming.TopLevel(p.Name), p, mode, becauseParameter(p))
	updateTakesIt := func(other *request) bool {
		return other != r && other.Input != nil && other.Spec.Parameter(p.In, p.Name) != nil
	}
	if r == b.create && !slices.ContainsFunc(b.requests, updateTakesIt) {
		a.forceReplacement("no update takes it")
	}
	return a.Field.Name
}

// bindTemplate checks that each placeholder names an attribute. One that names a
// path parameter or a renamed field instead is rewritten.
func (b *binder) bindTemplate(r *request, template string) string {
	return api.ParseTemplate(template).Fill(func(_ int, path string) string {
		if r.element != "" && strings.HasPrefix(path+".", r.element+".") {
			b.checkInElement(r, path)
			return placeholder(path)
		}
		if meant := cmp.Or(b.bound[path], b.pathOf(path)); meant != "" && b.find(path) == nil {
			path = meant
		}
		b.named(path, r.Config.Pos)
		return placeholder(path)
	})
}

// parameterPaths returns the attributes that the request's query, headers and cookies name.
// Cookies count only under the opt-in, since they can add to the import ID.
func (b *binder) parameterPaths(r *request) []string {
	var cookies map[string]string
	if b.hasParameterInputs() {
		cookies = r.out.Cookies
	}
	var paths []string
	for _, templates := range []map[string]string{r.out.Query, r.out.Headers, cookies} {
		for _, name := range slices.Sorted(maps.Keys(templates)) {
			paths = append(paths, api.Placeholders(templates[name])...)
		}
	}
	return paths
}
