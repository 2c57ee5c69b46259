package protocol

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// pageSize is the most items that are asked for at once.
const pageSize = 100

// page is a list's response.
type page struct {
	element *normal.Schema
	// fields are the scalars outside the items, the outermost first.
	fields []scalarField
	// holder is the wire path of the items.
	holder string
}

// scalarField is a string, a number or a boolean in a response.
type scalarField struct {
	// name is in snake case, and path is the wire path.
	name, wire, path string
	kind             normal.Kind
}

// fieldsOf lists the scalars of a response and of the envelopes in it.
func fieldsOf(s *normal.Schema, at []string) []scalarField { return scalarFields(s, at, IsIdentified) }

// fieldsBelow lists those of all the objects in it too.
func fieldsBelow(s *normal.Schema) []scalarField {
	return scalarFields(s, nil, func(*normal.Schema) bool { return false })
}

func scalarFields(s *normal.Schema, at []string, skips func(*normal.Schema) bool) []scalarField {
	if len(at) == maxEnvelopes || skips(s) {
		return nil
	}
	var outer, inner []scalarField
	for _, wire := range s.Names() {
		steps := append(slices.Clip(at), wire)
		if property := s.Property(wire); property.IsScalar() {
			outer = append(outer, scalarField{naming.Snake(wire), wire, value.JoinPath(steps...), property.Kind})
		} else if property.HasProperties() {
			inner = append(inner, scalarFields(property, steps, skips)...)
		}
	}
	return append(outer, inner...)
}

// Paging returns how a list continues, or nil where the spec does not show it.
// items is the wire path of the array in the response.
// isShared means that the parameters are also of use to users, who may say where to start or how many they want.
func Paging(op *spec.Operation, response *normal.Schema, items string) (paging *api.Paging, isShared bool) {
	p := page{Objects(Array(Objects(response).At(items)).Items()), fieldsOf(Objects(response), nil), items}
	paging = p.byCursor(op)
	if paging == nil {
		paging = p.byCounting(op)
	}
	if next := p.find(normal.String, convention.NextURLFields...); paging == nil && next != "" {
		paging = &api.Paging{By: api.ByNextURL, Next: next}
	}
	if mark := op.Pageable; mark != nil && mark.NextLink != "" && (paging == nil || paging.By == api.ByNextURL) {
		paging = &api.Paging{By: api.ByNextURL, Next: value.JoinPath(mark.NextLink)}
	}
	if paging == nil {
		paging = p.byRarerWays(op, Objects(response))
		return paging, paging != nil
	}
	paging.More = p.find(normal.Boolean, convention.MoreFields...)
	if name := parameterNamed(op, spec.InQuery, convention.SizeParameters...); name != "" {
		// Without a stated maximum, a server may refuse any size but its default.
		if limit, err := strconv.Atoi(op.Parameter(spec.InQuery, name).Schema.Maximum.Text()); err == nil && limit > 1 {
			paging.SizeParam, paging.Size = name, min(limit, pageSize)
		}
	}
	return paging, false
}

// byCursor recognises a cursor that the response gives, or that is the id of a page's last item.
func (p page) byCursor(op *spec.Operation) *api.Paging {
	param := parameterNamed(op, spec.InQuery, convention.CursorParameters...)
	if offset := op.Parameter(spec.InQuery, "offset"); offset != nil && offset.Schema.Is(spec.String) && p.find(normal.String, "offset") != "" {
		return &api.Paging{By: api.ByCursor, Param: offset.Name, Next: p.find(normal.String, "offset")}
	}
	if param == "" {
		return nil
	}
	if next := p.find(normal.String, convention.CursorFields...); next != "" {
		return &api.Paging{By: api.ByCursor, Param: param, Next: next}
	}
	if strings.HasSuffix(param, "after") && p.element.Property("id") != nil && p.find(normal.Boolean, convention.MoreFields...) != "" {
		return &api.Paging{By: api.ByCursor, Param: param, Last: "id"}
	}
	return nil
}

// byCounting recognises a page number, or an offset that goes with a page size.
func (p page) byCounting(op *spec.Operation) *api.Paging {
	total := cmp.Or(p.find(normal.Integer, convention.TotalFields...), p.find(normal.Number, convention.TotalFields...))
	nextURL := p.find(normal.String, convention.NextURLFields...)
	// A list with a cursor parameter and a next URL pages by that URL, and may ignore a page number.
	followsURL := nextURL != "" && parameterNamed(op, spec.InQuery, convention.CursorParameters...) != ""
	if param := parameterNamed(op, spec.InQuery, convention.PageParameters...); param != "" && !followsURL && len(flat.Either(op.Parameter(spec.InQuery, param).Schema).Names()) == 0 {
		schema := op.Parameter(spec.InQuery, param).Schema
		first := schema.Default.Or(schema.Minimum).Text()
		return &api.Paging{By: api.ByPage, Param: param, Total: total, Next: p.find(normal.Integer, "next_page"), FromZero: first == "0"}
	}
	param := parameterNamed(op, spec.InQuery, convention.OffsetParameters...)
	isCount := param != "" && !op.Parameter(spec.InQuery, param).Schema.Is(spec.String)
	if isCount && parameterNamed(op, spec.InQuery, convention.SizeParameters...) != "" {
		if nextURL != "" && total == "" {
			total = p.find(normal.Integer, "count")
		}
		return &api.Paging{By: api.ByOffset, Param: param, Total: total, FromOne: p.countsFromOne(op.Parameter(spec.InQuery, param))}
	}
	return nil
}

// find returns the wire path of the first of names that the response holds
// outside its items, or "".
func (p page) find(kind normal.Kind, names ...string) string {
	for _, name := range names {
		if i := slices.IndexFunc(p.fields, func(f scalarField) bool { return f.name == name && f.kind == kind }); i >= 0 {
			return p.fields[i].path
		}
	}
	return ""
}
