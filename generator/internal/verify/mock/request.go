package mock

import (
	"errors"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/generator/internal/spec/validate"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkParameters refuses a request that lacks a required parameter, or whose
// scalar parameter breaks its schema.
func checkParameters(op *spec.Operation, request *http.Request, inPath []string) error {
	for i, p := range op.Parameters {
		var sent []string
		switch {
		case p.In == spec.InPath && i < len(inPath):
			sent = inPath[i : i+1]
		case p.In == spec.InQuery:
			sent = request.URL.Query()[p.Name]
		case p.In == spec.InHeader && !strings.EqualFold(p.Name, "Authorization"):
			sent = request.Header.Values(p.Name)
		default:
			continue
		}
		w := flat.Either(p.Schema)
		if len(sent) == 0 && p.Required {
			return fmt.Errorf("the %s parameter %s is required", p.In, p.Name)
		}
		if len(sent) == 1 && !w.Is(spec.Array) && !w.Is(spec.Object) {
			if err := validate.Value(p.Schema, parseAs(w, sent[0])); err != nil && validate.Value(p.Schema, value.String(sent[0])) != nil {
				return fmt.Errorf("the %s parameter %s: %w", p.In, p.Name, err)
			}
		}
	}
	return nil
}

// readBody decodes a request's body and checks it against the spec.
func (r *route) readBody(request *http.Request, raw []byte) (body value.Value, err error) {
	op := r.spec
	if len(raw) == 0 && op.RequestRequired && request.Header.Get("Content-Type") == "" {
		return body, errors.New("the body is required")
	}
	if len(raw) == 0 {
		return body, nil
	}
	if len(op.Request) == 0 {
		return value.Parse(raw)
	}
	media, _, _ := mime.ParseMediaType(request.Header.Get("Content-Type")) // none matches nothing below
	i := slices.IndexFunc(op.Request, func(b spec.Body) bool {
		pattern, _, _ := strings.Cut(b.MediaType, ";")
		matched, _ := path.Match(strings.TrimSpace(pattern), media)
		return matched
	})
	if i < 0 {
		return body, fmt.Errorf("the operation does not take %q", media)
	}
	documented := op.Request[i]
	if documented.Format == spec.Form {
		body, err = readForm(flat.Either(documented.Schema), string(raw))
	} else {
		body, err = value.Parse(raw)
	}
	// Specs often give a JSON Patch the schema of the object that it changes.
	if err != nil || documented.Format == spec.JSONPatch {
		return body, err
	}
	return body, validate.Body(documented, r.withOutputs(body))
}

// withOutputs adds made-up outputs to a body before it is validated. Many specs
// use one schema for requests and responses, and require id without marking it
// read-only. No create could satisfy that. An input with `send: configured` or
// `send: changed` is added too, since its author knows that the API can do without.
func (r *route) withOutputs(body value.Value) value.Value {
	inputs, outputs := r.inputs(), flat.Either(flat.At(r.spec.Result(), r.Unwrap)...)
	for _, a := range r.collection.Root.Attributes {
		name := a.WireName()
		at, schemas := append(value.SplitPath(r.Wrap), name), inputs.Property(name)
		isSharedOutput := a.Mode == model.Computed && !flat.Either(schemas...).ReadOnly() &&
			slices.ContainsFunc(schemas, func(s *spec.Schema) bool { return slices.Contains(outputs.Property(name), s) })
		if (isSharedOutput || a.Traits.Send != api.AsNeeded) && inputs.Requires(name) && body.Get(at...).IsNull() {
			body = put(body, at, sample.Maker{}.FromSchema(schemas, name, 0))
		}
	}
	return body
}

// readForm decodes a form whose keys are a, a[b] or a[0].
func readForm(w flat.View, raw string) (value.Value, error) {
	form, err := url.ParseQuery(raw)
	tree := value.Map(nil)
	for _, key := range slices.Sorted(maps.Keys(form)) {
		steps := strings.FieldsFunc(key, func(r rune) bool { return r == '[' || r == ']' })
		var texts []value.Value
		for _, text := range form[key] {
			texts = append(texts, value.String(text))
		}
		tree = tree.Set(steps, value.List(texts...))
	}
	return withTypes(w, tree), err
}

// withTypes converts a decoded form, whose leaves are lists of texts, to the types
// that the schemas give.
func withTypes(w flat.View, tree value.Value) value.Value {
	var items []value.Value
	switch {
	case tree.Kind() == value.KindList && (!w.Is(spec.Array) || tree.Item(0).Text() == ""):
		return parseAs(w, tree.Item(0).Text())
	case tree.Kind() == value.KindList:
		for _, text := range tree.Items() {
			items = append(items, parseAs(flat.Either(w.Items()...), text.Text()))
		}
	case w.Is(spec.Array) && tree.Has("0"):
		for i := range tree.Len() {
			items = append(items, withTypes(flat.Either(w.Items()...), tree.Field(strconv.Itoa(i))))
		}
	default:
		fields := map[string]value.Value{}
		for name, field := range tree.Fields() {
			fields[name] = withTypes(flat.Either(w.Field(name)...), field)
		}
		return value.Map(fields)
	}
	return value.List(items...)
}
