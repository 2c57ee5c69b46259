package infer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/tree"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// ownHeaders are set by the client, whatever the spec says.
var ownHeaders = []string{"Accept", "Authorization", "Content-Length", "Content-Type", "Host", "If-Match", "If-None-Match", "User-Agent"}

// addParameters fills in an operation's query, headers and body template.
func (b *block) addParameters(c *call) {
	b.addQuery(c)
	c.out.Headers = b.configured(c, spec.InHeader, b.cfg.Headers, c.cfg.Headers)
	b.addRequired(c, spec.InHeader)
	c.body = b.bindBody(c, c.body)
}

func (b *block) addQuery(c *call) {
	c.out.Query = b.configured(c, spec.InQuery, b.cfg.Query, c.cfg.Query)
	b.addRequired(c, spec.InQuery)
}

func (b *block) addRequired(c *call, in spec.Place) {
	for _, p := range c.spec.Parameters {
		if p.Required && p.In == in && !b.isSent(c, p) {
			c.send(p, b.requiredValue(c, p))
		}
	}
}

func (c *call) send(p *spec.Parameter, template string) {
	place := &c.out.Query
	if p.In == spec.InHeader {
		place = &c.out.Headers
	}
	if *place == nil {
		*place = map[string]string{}
	}
	(*place)[p.Name] = template
}

// configured merges the block's parameters with the operation's. One of the
// block's that some operations declare goes only to those.
func (b *block) configured(c *call, in spec.Place, shared, own map[string]string) map[string]string {
	all := map[string]string{}
	for name, template := range shared {
		declares := func(other *call) bool { return other.spec.Parameter(in, name) != nil }
		if declares(c) || !slices.ContainsFunc(b.calls, declares) {
			all[name] = template
		}
	}
	maps.Copy(all, own)
	if len(all) == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if p := c.spec.Parameter(in, name); p != nil && all[name] == placeholder(naming.TopLevel(name)) && b.root().Child(naming.TopLevel(name)) == nil {
			all[name] = placeholder(b.missingParameter(c, p))
		}
		all[name] = b.bindTemplate(c, all[name])
	}
	return all
}

// isSent reports whether a call has the parameter already, from any source.
func (b *block) isSent(c *call, p *spec.Parameter) bool {
	if p.In == spec.InHeader {
		sent := slices.Concat(ownHeaders, slices.Collect(maps.Keys(c.out.Headers)), slices.Collect(maps.Keys(b.provider.Headers)))
		for _, credential := range b.provider.Credentials {
			sent = append(sent, credential.Header)
		}
		return slices.ContainsFunc(append(sent, c.out.IdempotencyKey), func(name string) bool { return strings.EqualFold(name, p.Name) })
	}
	_, configured := c.out.Query[p.Name]
	paging := cmp.Or(c.out.Paging, &api.Paging{})
	return configured || slices.Contains([]string{c.out.Mask, paging.Param, paging.SizeParam}, p.Name) ||
		strings.Contains(c.spec.Path, "?"+p.Name+"=") ||
		slices.ContainsFunc(b.provider.Credentials, func(credential api.Credential) bool { return credential.Query == p.Name })
}

// requiredValue returns a template for a required parameter: its only sensible
// value where the spec shows one, and else an attribute.
func (b *block) requiredValue(c *call, p *spec.Parameter) string {
	name, schema := naming.TopLevel(p.Name), b.reducer.Reduce(p.Schema)
	fixed := schema.Default
	switch {
	case len(schema.Enum) == 1:
		fixed = schema.Enum[0]
	case name == convention.VersionParameter && b.doc.Version != "":
		fixed = fixed.Or(value.String(b.doc.Version))
	case p.In == spec.InHeader && convention.ConstantHeaderSuffixes.IsSuffixOf(name):
		fixed = fixed.Or(schema.Example)
	}
	if fixed.IsScalar() {
		return fixed.Text()
	}
	if a := b.root().Child(b.pathOf(name)); a != nil {
		if c == b.create || b.create == nil {
			b.require(a, a.Name, p)
		}
		return placeholder(a.Name)
	}
	return placeholder(b.missingParameter(c, p))
}

// missingParameter returns the attribute for a parameter that has no namesake
// among them. Once the object exists, an id is the one that create gave it.
func (b *block) missingParameter(c *call, p *spec.Parameter) string {
	s := slot{Parameter: p, owner: naming.Singular(naming.Snake(cmp.Or(collectionOf(c.spec.Path), b.cfg.Name)))}
	if b.create != nil && c != b.create && !c.isList && (convention.IDs.Has(s.word()) || s.word() == s.owner+"_id") {
		return b.held(s, true)
	}
	return b.addParameter(c, p)
}

// addParameter adds the input for a query or header parameter, and returns its name.
func (b *block) addParameter(c *call, p *spec.Parameter) string {
	mode := model.Optional
	if p.Required {
		mode = model.Required
	}
	a := b.tree.Parameter(naming.TopLevel(p.Name), b.parameterSchema(p), mode, isParameter(p))
	if c == b.create && b.tree.Managed && !slices.ContainsFunc(b.calls, func(other *call) bool {
		return other.input != nil && other != c && other.spec.Parameter(p.In, p.Name) != nil
	}) {
		tree.ForceReplacement(a, a.Name, "no update takes it")
	}
	return a.Name
}

func (b *block) parameterSchema(p *spec.Parameter) *normal.Schema {
	schema := *b.reducer.Reduce(p.Schema)
	if schema.Kind == normal.Array && !p.Explode {
		schema = normal.Schema{Kind: normal.String} // users join the values themselves
	}
	schema.Description, schema.Deprecated = cmp.Or(p.Description, schema.Description), p.Deprecated
	schema.Pointer = cmp.Or(p.Pointer, schema.Pointer)
	return &schema
}

// bindTemplate checks that each placeholder names an attribute. It may name a
// path parameter or a renamed field instead, and is then rewritten.
func (b *block) bindTemplate(c *call, template string) string {
	for _, path := range api.Placeholders(template) {
		if bound := cmp.Or(b.bound[path], b.pathOf(path)); bound != "" && b.root().Find(path) == nil {
			template = strings.ReplaceAll(template, placeholder(path), placeholder(bound))
		} else {
			b.attribute(path, c.cfg.Pos)
		}
	}
	return template
}

func (b *block) bindBody(c *call, body value.Value) value.Value {
	switch body.Kind() {
	case value.KindString:
		return value.String(b.bindTemplate(c, body.Text()))
	case value.KindList:
		items := make([]value.Value, body.Len())
		for i, item := range body.Items() {
			items[i] = b.bindBody(c, item)
		}
		return value.List(items...)
	case value.KindMap:
		for _, key := range body.Keys() {
			body = body.Set([]string{key}, b.bindBody(c, body.Field(key)))
		}
	}
	return body
}

// templated returns the attributes that an operation's query and headers name.
func templated(c *call) []string {
	var paths []string
	for _, templates := range []map[string]string{c.out.Query, c.out.Headers} {
		for _, name := range slices.Sorted(maps.Keys(templates)) {
			paths = append(paths, api.Placeholders(templates[name])...)
		}
	}
	return paths
}
