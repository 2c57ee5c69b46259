package identity

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

func (b *binder) hasParameterInputs() bool { return b.ops.Config.OptIns().Has(config.ParameterInputs) }

func isObject(s *normal.Schema) bool { return s.Is(normal.Object) || s.Is(normal.Map) }

// inputSchema returns the schema of the attribute that is added for a parameter. An array is a
// list and an object a map of strings, unless an import ID must hold the value. Otherwise
// the attribute is a string, in which users join an array themselves and write an object as JSON.
func (b *binder) inputSchema(p *spec.Parameter) *normal.Schema {
	schema, declared := b.schemaOf(p), b.ops.Reducer.Reduce(p.Schema)
	isAddress := p.In == spec.InPath || b.Object.Options.Managed && b.ops.Read.Spec.Parameter(p.In, p.Name) != nil
	isTyped := b.hasParameterInputs() && !isAddress
	isNested := func(name string) bool { return !declared.Property(name).IsScalar() }
	switch {
	case isTyped && declared.Items().IsScalar():
		schema.Kind, schema.Element, schema.Rule = normal.Array, declared.Element, declared.Rule
	case !isObject(declared):
	case isTyped && p.Media == "" && !slices.ContainsFunc(declared.Names(), isNested):
		asMap := normal.ArrayOf(&normal.Schema{Kind: normal.String})
		asMap.Kind, asMap.Pointer, asMap.Marks = normal.Map, schema.Pointer, schema.Marks
		asMap.Description, asMap.Deprecated = schema.Description, schema.Deprecated
		if declared.HasProperties() {
			asMap.Description = strings.TrimSpace(asMap.Description + " Its keys are `" + strings.Join(declared.Names(), "`, `") + "`.")
		}
		return asMap
	default:
		return &normal.Schema{Kind: normal.String, Description: schema.Description, Pointer: schema.Pointer, Marks: schema.Marks}
	}
	return schema
}

// pathPrefix returns what a path parameter's style puts before its value.
func (r *request) pathPrefix(p *spec.Parameter) string {
	switch p.Style {
	case "":
	case "label":
		return "."
	case "matrix":
		return ";" + p.Name + "="
	default:
		r.noteEncoding(p.Name, p.Encoding)
	}
	return ""
}

// findEncodings says how to write each parameter and form field that the runtime would write wrongly by itself.
func (b *binder) findEncodings(r *request) {
	sent := map[spec.Place]map[string]string{spec.InQuery: r.out.Query, spec.InHeader: r.out.Headers, spec.InCookie: r.out.Cookies}
	for _, p := range r.Spec.Parameters {
		if p.In == spec.InQuery && p.Name == r.out.Mask && b.ops.Reducer.Reduce(p.Schema).Is(normal.Array) {
			if as := r.serialization(p.Name, p.Encoding); as != api.Commas {
				r.encode(api.InQuery, p.Name, api.Encoding{As: as})
			}
		}
		for name, template := range sent[p.In] {
			if strings.EqualFold(name, p.Name) && r.Spec.Parameter(p.In, name) == p {
				r.encode(api.RequestPart(p.In), name, api.Encoding{As: b.parameterSerialization(r, p, template), AllowReserved: p.AllowReserved && p.In == spec.InQuery})
			}
		}
	}
	if r.Form != nil && r.out.Media != "" {
		r.encodeForm()
	}
}

// parameterSerialization is AsUsual for a value that is written the same in any style, such as a string.
func (b *binder) parameterSerialization(r *request, p *spec.Parameter, template string) api.Serialization {
	holdsMany := false
	if f := b.Object.Find(strings.Trim(template, "{}")); f != nil && template == placeholder(f.Path) {
		holdsMany = f.IsCollection() || f.IsObject() || f.IsJSON()
	}
	takesObject := isObject(b.ops.Reducer.Reduce(p.Schema))
	if !holdsMany && !takesObject && !p.IsJSON() {
		return api.AsUsual
	}
	as := r.serialization(p.Name, p.Encoding)
	if as == api.Exploded && !takesObject && p.In != spec.InHeader {
		return api.AsUsual
	}
	return as
}

func (r *request) encodeForm() {
	usual := api.JSONItems
	if r.Form.Format == spec.Form && !r.out.RepeatKeys {
		usual = api.Brackets
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(r.Request.Names(), maps.Keys(r.Form.Encodings))))) {
		declared, isDeclared := r.Form.Encodings[name]
		schema, as := r.Request.Property(name), api.JSONItems
		switch {
		case schema == nil, schema.IsScalar() && !declared.IsJSON():
			as = usual
		case isDeclared:
			as = cmp.Or(r.serialization(name, declared), as)
		case !schema.Is(normal.Array) && !isObject(schema):
			as = usual
		}
		if as == api.Exploded && schema.Is(normal.Array) {
			as = api.JSONItems // the two write a list alike
		}
		if as == usual {
			as = api.AsUsual
		}
		encoding := api.Encoding{As: as, AllowReserved: declared.AllowReserved}
		if media := protocol.MediaTypes(declared.Media); r.Form.Format == spec.Multipart && schema != nil && len(media) > 0 && !strings.Contains(media[0], "*") && (declared.IsJSON() || schema.IsScalar()) {
			encoding.Media = media[0]
		}
		r.encode(api.InForm, name, encoding)
	}
}

// serialization returns the way to write a list or an object, and notes it if there is none.
func (r *request) serialization(name string, encoding spec.Encoding) api.Serialization {
	as := protocol.Serialization(encoding)
	if as == api.AsUsual && !strings.HasPrefix(encoding.Media, api.PlainText) {
		r.noteEncoding(name, encoding)
	}
	return as
}

func (r *request) noteEncoding(name string, encoding spec.Encoding) {
	r.Note("the style of a parameter or a form's field", r.Spec.String()+" takes "+name+" as "+cmp.Or(encoding.Media, encoding.Style), "")
}

func (r *request) encode(in api.RequestPart, name string, encoding api.Encoding) {
	if encoding == (api.Encoding{}) {
		return
	}
	if r.out.Encodings == nil {
		r.out.Encodings = map[string]api.Encoding{}
	}
	r.out.Encodings[in.Key(name)] = encoding
}
