package operations

import (
	"cmp"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

var pagingKinds = map[config.PageBy]api.PageBy{
	config.PageByLink: api.ByLink, config.PageByPage: api.ByPage, config.PageByOffset: api.ByOffset,
	config.PageByCursor: api.ByCursor, config.PageByNextURL: api.ByNextURL,
}

// paging returns how a list continues. What the configuration leaves out is taken
// from the spec, if that shows the same kind of paging.
func (l *loader) paging(op *Operation) *api.Paging {
	cfg := op.Config.Paging
	inferred, isShared := protocol.Paging(op.Spec, op.Response, op.API.Unwrap)
	if inferred == nil && op.Request.HasProperties() {
		inferred = op.pagingInBody()
	}
	switch {
	case cfg == nil:
		op.SharesPaging = isShared
		if name := protocol.UnusedPaging(op.Spec, op.Request, op.Response); inferred == nil && name != "" {
			op.Note("a list's paging", op.Spec.String()+" takes "+name+", but only a link to the next page is followed", "paging: {by: WAY, param: NAME}")
		}
		return inferred
	case cfg.By == config.PageByNone:
		op.checkPaging(&api.Paging{})
		return &api.Paging{Whole: true}
	case inferred == nil || inferred.By != pagingKinds[cfg.By]:
		inferred = &api.Paging{}
	case isShared:
		inferred.SizeParam = ""
	}
	paging := &api.Paging{
		By: pagingKinds[cfg.By], Param: cmp.Or(cfg.Param, inferred.Param), FromZero: cfg.FromZero || inferred.FromZero,
		FromOne: cfg.FromOne || inferred.FromOne,
		Next:    cfg.Next, Last: cfg.Last, More: cmp.Or(cfg.More, inferred.More), Total: cmp.Or(cfg.Total, inferred.Total),
		SizeParam: cmp.Or(cfg.SizeParam, inferred.SizeParam), Size: cmp.Or(cfg.Size, inferred.Size),
	}
	if cfg.Next == "" && cfg.Last == "" {
		paging.Next, paging.NextHeader, paging.Last = inferred.Next, inferred.NextHeader, inferred.Last
	}
	paging.InBody = op.Request.Listed(value.JoinPath(paging.Param)) != nil && paging.Param != "" && op.Spec.Parameter(spec.InQuery, paging.Param) == nil
	needsParam := paging.By != api.ByLink && paging.By != api.ByNextURL
	needsNext := paging.By == api.ByCursor || paging.By == api.ByNextURL
	if needsParam && paging.Param == "" || needsNext && paging.Next == "" && paging.NextHeader == "" && paging.Last == "" {
		l.fail(cfg.Errorf("the spec does not show how %s pages by %s", op.Spec, cfg.By).
			WithFix("give `param`, and for a cursor or URL also `next` or `last`"))
	}
	op.checkPaging(paging)
	return paging
}

// pagingInBody returns how a list continues whose request has the fields that others have in their query, or nil.
func (op *Operation) pagingInBody() *api.Paging {
	asQuery, request := *op.Spec, flat.Either(op.Spec.Request[0].Schema)
	asQuery.Parameters = nil
	for _, name := range request.Names() {
		if !op.Body.Has(name) {
			asQuery.Parameters = append(asQuery.Parameters, &spec.Parameter{Name: name, In: spec.InQuery, Schema: request.Property(name)[0]})
		}
	}
	paging, _ := protocol.Paging(&asQuery, op.Response, op.API.Unwrap)
	if paging == nil || paging.Param == "" {
		return nil
	}
	paging.InBody = true
	return paging
}

// checkPaging reports the keys of paging that its way of paging does not use, and the
// wire paths that lead nowhere. A misspelled next would end every list after one page.
func (op *Operation) checkPaging(paging *api.Paging) {
	cfg, by := op.Config.Paging, paging.By
	isCounted := (by == api.ByPage || by == api.ByOffset) && paging.Next == ""
	isUsed := map[string]bool{
		"by": true, "more": true, "total": isCounted, "from_zero": by == api.ByPage, "from_one": by == api.ByOffset && isCounted,
		"param": by != api.ByLink && by != api.ByNextURL,
		"next":  by != api.ByLink && paging.Last == "",
		"last":  by == api.ByCursor || by == api.ByNextURL,
		"size":  paging.SizeParam != "", "size_param": paging.Size > 0,
	}
	paths := map[string]string{"next": cfg.Next, "more": cfg.More, "total": cfg.Total}
	for _, key := range config.Keys(cfg) {
		switch {
		case cfg.By == config.PageByNone && key != "by":
			op.refuse(cfg.At(key), "remove it", "%s has no effect on a list that comes whole", key)
		case !isUsed[key] && strings.HasPrefix(key, "size"):
			op.refuse(cfg.At(key), "give both size_param and size", "%s has no effect alone", key)
		case !isUsed[key]:
			op.refuse(cfg.At(key), "remove it", "%s has no effect on paging by %s with these keys", key, cfg.By)
		case key == "last":
			op.checkPath(cfg.At(key), op.Spec, op.Object, cfg.Last)
		default:
			op.checkPath(cfg.At(key), op.Spec, op.Response, paths[key])
		}
	}
}
