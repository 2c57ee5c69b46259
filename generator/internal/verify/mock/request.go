package mock

import (
	"errors"
	"fmt"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/generator/internal/spec/validate"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkParameters refuses a request that lacks a required parameter, or whose
// scalar parameter breaks its schema. The mock has neither credentials nor ETags.
func (r *route) checkParameters(request *http.Request, inPath []string) error {
	for i, p := range r.spec.Parameters {
		var sent []string
		switch {
		case p.In == spec.InPath && i < len(inPath):
			sent = inPath[i : i+1]
		case p.In == spec.InQuery:
			sent = request.URL.Query()[p.Name]
		case p.In == spec.InHeader && !strings.EqualFold(p.Name, "Authorization") && !strings.EqualFold(p.Name, "If-Match"):
			sent = request.Header.Values(p.Name)
		default:
			continue
		}
		w := flat.Either(p.Schema)
		// An object, or a list in brackets, is sent under other names than its own.
		mayLack := w.Is(spec.Object) || p.Style == "deepObject"
		if len(sent) == 0 && p.Required && !mayLack {
			return fmt.Errorf("the %s parameter %s is required", p.In, p.Name)
		}
		if a := r.collection.Root.Child(naming.TopLevel(p.Name)); a != nil && a.ContradictsSpec() {
			continue
		}
		if len(sent) == 1 && p.Media == "" && !w.Is(spec.Array) && !w.Is(spec.Object) {
			if err := validate.Value(p.Schema, parseAs(w, sent[0])); err != nil && validate.Value(p.Schema, value.String(sent[0])) != nil {
				return fmt.Errorf("the %s parameter %s: %w", p.In, p.Name, err)
			}
		}
	}
	return nil
}

// readBody decodes a request's body and checks it against the spec.
func (r *route) readBody(request received) (body value.Value, err error) {
	op, raw := r.spec, request.raw
	isFile := len(r.Files) == 1 && r.Files[0].Part == ""
	// Some specs require a body of every DELETE, and describe none. HTTP gives such a body no meaning.
	isMeaningless := op.Method == http.MethodDelete && len(op.Request) > 0 && len(flat.Either(op.Request[0].Schema).Names()) == 0 &&
		!flat.Either(op.Request[0].Schema).Is(spec.Array)
	if len(raw) == 0 && op.RequestRequired && !isMeaningless && request.Header.Get("Content-Type") == "" {
		return body, errors.New("the body is required")
	}
	if len(raw) == 0 && !isFile {
		return body, nil
	}
	if len(op.Request) == 0 {
		return request.json()
	}
	media, parameters, _ := mime.ParseMediaType(request.Header.Get("Content-Type")) // none matches nothing below
	i := slices.IndexFunc(op.Request, func(b spec.Body) bool {
		pattern, _, _ := strings.Cut(b.MediaType, ";")
		matched, _ := path.Match(strings.TrimSpace(pattern), media)
		return matched
	})
	if i < 0 {
		return body, fmt.Errorf("the operation does not take %q", media)
	}
	documented := op.Request[i]
	switch {
	case isFile:
		return r.keepFile(body, r.Files[0], raw), nil
	case documented.Format == spec.Multipart:
		return r.readMultipart(documented, raw, parameters["boundary"])
	case documented.Format == spec.Form:
		body, err = readForm(documented, string(raw))
	default:
		body, err = request.json()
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
	inputs, outputs := r.inputs(), flat.Either(r.unwrapped()...)
	if sent := body.At(r.Wrap); sent.Kind() == value.KindMap {
		body = put(body, value.SplitPath(r.Wrap), asSpecified(r.collection.Root, inputs, sent))
	}
	for _, a := range r.collection.Root.Ungrouped() {
		name := a.WireName()
		at, schemas := append(value.SplitPath(r.Wrap), name), inputs.Property(name)
		isSharedOutput := a.Mode == model.Computed && !a.IsDerived() && !flat.Either(schemas...).ReadOnly() &&
			slices.ContainsFunc(schemas, func(s *spec.Schema) bool { return slices.Contains(outputs.Property(name), s) })
		if (isSharedOutput || a.Traits.Send != api.AsNeeded) && inputs.Requires(name) && body.Get(at...).IsNull() {
			body = put(body, at, sample.Maker{}.FromSchema(schemas, name, 0))
		}
	}
	return body
}
