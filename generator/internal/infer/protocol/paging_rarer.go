package protocol

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
)

// queryParameters holds a list's query parameters by their names in snake case. One that is
// about paging in so many words, as pagination.offset or pageable.page is, is also there by its last word.
type queryParameters map[string]*spec.Parameter

func queryParametersOf(op *spec.Operation) queryParameters {
	all := queryParameters{}
	add := func(p *spec.Parameter) {
		all[naming.Snake(p.Name)] = p
		if i := strings.LastIndexAny(p.Name, ".["); i > 0 && convention.PagingGroups.Ends(naming.Snake(p.Name[:i])) {
			last := naming.Snake(strings.Trim(p.Name[i:], ".[]"))
			all[last], all["page_"+last] = cmp.Or(all[last], p), cmp.Or(all["page_"+last], p)
		}
	}
	for _, p := range op.Parameters {
		if p.In != spec.InQuery {
			continue
		}
		view := flat.Either(p.Schema)
		if len(view.Names()) == 0 {
			add(p)
		}
		for _, name := range view.Names() {
			if convention.PagingGroups.Ends(naming.Snake(p.Name)) {
				add(&spec.Parameter{Name: p.MemberName(name), Schema: view.Property(name)[0]})
			}
		}
	}
	return all
}

// first returns the parameter with the first of names that there is, or nil.
func (q queryParameters) first(names convention.Words) *spec.Parameter {
	for _, name := range names {
		if q[name] != nil {
			return q[name]
		}
	}
	return nil
}

// byRarerWays recognises the ways of paging that take more than a well-known pair of names.
func (p page) byRarerWays(op *spec.Operation, response *normal.Schema) *api.Paging {
	query := queryParametersOf(op)
	size := query.first(convention.SizeParameters.With(convention.LimitParameters...))
	cursor, next := query.first(convention.CursorParameters.With(convention.KeyParameters...)), p.find(normal.String, convention.CursorFields.With(convention.KeyFields...)...)
	last, number := query.first(convention.LastIDParameters), query.first(convention.PageParameters.With(convention.RarerPageParameters...))
	offset := query.first(convention.OffsetParameters.With(convention.RarerOffsetParameters...))
	total := cmp.Or(p.find(normal.Integer, convention.TotalFields...), p.find(normal.Integer, convention.RarerTotalFields...))
	var paging api.Paging
	switch {
	case hasNextLink(response):
		return nil // The provider follows such links wherever it knows no other way.
	case cursor != nil && next != "":
		paging = api.Paging{By: api.ByCursor, Param: cursor.Name, Next: next}
	case cursor != nil && cursorHeader(op) != "":
		paging = api.Paging{By: api.ByCursor, Param: cursor.Name, NextHeader: cursorHeader(op)}
	case last != nil && p.element.Property("id").IsScalar() && query["max_id"] == nil && mayTakeID(last):
		// A list that has max_id too starts with the newest, so that its last id is the lowest.
		paging = api.Paging{By: api.ByCursor, Param: last.Name, Last: "id"}
	case number != nil:
		paging = api.Paging{By: api.ByPage, Param: number.Name, Total: total, FromZero: countsPagesFromZero(number)}
	case offset != nil && mayCount(offset, size != nil) && (offset != query["from"] || query.hasFromAndSize()):
		paging = api.Paging{By: api.ByOffset, Param: offset.Name, Total: total, FromOne: p.countsFromOne(offset)}
	default:
		return nil
	}
	if paging.More = p.find(normal.Boolean, convention.MoreFields...); size != nil {
		paging.SizeParam = size.Name
	}
	return &paging
}

// hasFromAndSize tells an offset that is called from, as in search engines, from the start of a range.
func (q queryParameters) hasFromAndSize() bool {
	return flat.Either(q["from"].Schema).Is(spec.Integer) && q["size"] != nil && q["to"] == nil && q["until"] == nil
}

// countsPagesFromZero takes an index to start at 0 unless the spec says otherwise. If that
// is wrong the list fails, whereas starting at 1 would skip a page unnoticed.
func countsPagesFromZero(number *spec.Parameter) bool {
	if first := number.Schema.Default.Or(number.Schema.Minimum); !first.IsNull() {
		return first.Text() == "0"
	}
	return convention.IndexEndings.Ends(naming.Snake(number.Name)) && !convention.OneBased.MatchString(number.Description)
}

// cursorHeader returns the header of a list's response that holds the next page's cursor, or "".
func cursorHeader(op *spec.Operation) string {
	folded := strings.NewReplacer("_", "", "-", "").Replace
	for _, response := range op.Successes() {
		for _, header := range response.Headers {
			name := folded(strings.ToLower(header))
			isCursor := func(field string) bool { return strings.HasSuffix(name, folded(field)) }
			if !strings.Contains(name, "prev") && slices.ContainsFunc(convention.CursorHeaders, isCursor) {
				return header
			}
		}
	}
	return ""
}

// UnusedPaging returns a parameter or a field of the request that asks for a page, for a list
// in which Paging has found none. It is "" if there is none, or the spec shows a link to the next page.
func UnusedPaging(op *spec.Operation, request, response *normal.Schema) string {
	hasLinks := slices.ContainsFunc(Objects(response).Names(), func(name string) bool { return strings.HasSuffix(name, "links") })
	if hasLinks || slices.ContainsFunc(op.Successes(), func(r *spec.Response) bool { return slices.Contains(r.Headers, "Link") }) {
		return ""
	}
	if p := queryParametersOf(op).first(convention.PageSelectors); p != nil {
		return p.Name
	}
	for _, wire := range request.Names() {
		if convention.PageSelectors.Has(naming.Snake(wire)) {
			return wire
		}
	}
	return ""
}

// hasNextLink reports whether a response has HAL's link to its next page.
func hasNextLink(response *normal.Schema) bool { return response.Listed(convention.HALNextLink) != nil }

// mayTakeID tells GitHub's since, which takes an id, from one that takes a time.
func mayTakeID(p *spec.Parameter) bool {
	name := naming.Snake(p.Name)
	return strings.HasSuffix(name, "_id") || convention.AlwaysIDParameters.Has(name) ||
		slices.Contains(naming.Words(p.Description), "id") && !strings.HasPrefix(p.Schema.Format, "date")
}

// mayCount reports whether a parameter is an offset, and not a time to start at or a token.
func mayCount(p *spec.Parameter, hasSize bool) bool {
	if name := naming.Snake(p.Name); convention.VagueOffsetParameters.Has(name) {
		return hasSize && (name == "first" || flat.Either(p.Schema).Is(spec.Integer))
	}
	return !flat.Either(p.Schema).Is(spec.String) || hasSize && !strings.HasSuffix(naming.Snake(p.Name), "offset") || strings.Contains(p.Schema.Format, "int")
}

// countsFromOne reports whether the first item is at offset 1, as in SCIM (RFC 7644). That takes
// evidence, since counting a list from 1 that starts at 0 would skip an object.
func (p page) countsFromOne(offset *spec.Parameter) bool {
	if first := offset.Schema.Default.Or(offset.Schema.Minimum); !first.IsNull() {
		return first.Text() == "1"
	}
	isSCIM := offset.Name == convention.SCIM.Offset && slices.ContainsFunc(p.fields, func(f scalarField) bool { return f.path == convention.SCIM.Size }) && p.holder == convention.SCIM.Items
	return isSCIM || convention.OneBased.MatchString(offset.Description)
}
