package identity

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindParameters makes the templates of a request's query, headers and body.
func (b *binder) bindParameters(r *request) {
	b.bindQuery(r)
	r.out.Headers = b.bindConfigured(r, spec.InHeader, b.ops.Config.Headers, r.Config.Headers)
	b.bindRequired(r, spec.InHeader)
	r.body = b.bindBody(r, r.body)
}

func (b *binder) bindQuery(r *request) {
	r.out.Query = b.bindConfigured(r, spec.InQuery, b.ops.Config.Query, r.Config.Query)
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
		if p.Required && p.In == in && !b.isSent(r, p) {
			r.send(p, b.requiredValue(r, p))
		}
	}
}

func (r *request) send(p *spec.Parameter, template string) {
	place := &r.out.Query
	if p.In == spec.InHeader {
		place = &r.out.Headers
	}
	if *place == nil {
		*place = map[string]string{}
	}
	(*place)[p.Name] = template
}

// isSent reports whether a request has the parameter already, from any source.
func (b *binder) isSent(r *request, p *spec.Parameter) bool {
	if p.In == spec.InHeader {
		sent := slices.Concat([]string(convention.ClientHeaders), slices.Collect(maps.Keys(r.out.Headers)), slices.Collect(maps.Keys(b.provider.Headers)))
		for _, credential := range b.provider.Credentials {
			sent = append(sent, credential.Header)
		}
		return slices.ContainsFunc(append(sent, r.API.IdempotencyKey), func(name string) bool { return strings.EqualFold(name, p.Name) })
	}
	_, isConfigured := r.out.Query[p.Name]
	paging := cmp.Or(r.API.Paging, &api.Paging{})
	return isConfigured || slices.Contains([]string{cmp.Or(r.API.Mask, r.Config.Mask), paging.Param, paging.SizeParam}, p.Name) ||
		strings.Contains(r.Spec.Path, "?"+p.Name+"=") ||
		slices.ContainsFunc(b.provider.Credentials, func(credential api.Credential) bool { return credential.Query == p.Name })
}

// requiredValue returns a template for a required parameter: its only sensible
// value where the spec shows one, and else an attribute.
func (b *binder) requiredValue(r *request, p *spec.Parameter) string {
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
		return fixed.Text()
	}
	f := b.Object.Field(b.pathOf(name))
	if f == nil {
		return placeholder(b.withoutField(r, p))
	}
	// Before the object exists or is found, only users can give the value.
	if a := b.use(b.candidate(f)); r == b.create || b.create == nil {
		b.require(a, p)
	}
	return placeholder(f.Name)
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
	if p.Required {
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
		if meant := cmp.Or(b.bound[path], b.pathOf(path)); meant != "" && b.find(path) == nil {
			path = meant
		}
		b.named(path, r.Config.Pos)
		return placeholder(path)
	})
}

// queryAndHeaderPaths returns the attributes that the request's query and headers name.
func (r *request) queryAndHeaderPaths() []string {
	var paths []string
	for _, templates := range []map[string]string{r.out.Query, r.out.Headers} {
		for _, name := range slices.Sorted(maps.Keys(templates)) {
			paths = append(paths, api.Placeholders(templates[name])...)
		}
	}
	return paths
}
