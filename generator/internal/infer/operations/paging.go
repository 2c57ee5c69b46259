package operations

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/templates/runtime/api"
)

var pagingKinds = map[config.PageBy]api.PageBy{
	config.PageByLink: api.ByLink, config.PageByPage: api.ByPage, config.PageByOffset: api.ByOffset,
	config.PageByCursor: api.ByCursor, config.PageByNextURL: api.ByNextURL,
}

// paging returns how a list continues. What the configuration leaves out is taken
// from the spec, if that shows the same kind of paging.
func (l *loader) paging(op *Operation) *api.Paging {
	cfg, inferred := op.Config.Paging, protocol.Paging(op.Spec, op.Response, op.API.Unwrap)
	switch {
	case cfg == nil:
		return inferred
	case cfg.By == config.PageByNone:
		return &api.Paging{Whole: true}
	case inferred == nil || inferred.By != pagingKinds[cfg.By]:
		inferred = &api.Paging{}
	}
	paging := &api.Paging{
		By: pagingKinds[cfg.By], Param: cmp.Or(cfg.Param, inferred.Param), FromZero: cfg.FromZero || inferred.FromZero,
		Next: cfg.Next, Last: cfg.Last, More: cmp.Or(cfg.More, inferred.More), Total: cmp.Or(cfg.Total, inferred.Total),
		SizeParam: cmp.Or(cfg.SizeParam, inferred.SizeParam), Size: cmp.Or(cfg.Size, inferred.Size),
	}
	if cfg.Next == "" && cfg.Last == "" {
		paging.Next, paging.Last = inferred.Next, inferred.Last
	}
	needsParam := paging.By != api.ByLink && paging.By != api.ByNextURL
	needsNext := paging.By == api.ByCursor || paging.By == api.ByNextURL
	if needsParam && paging.Param == "" || needsNext && paging.Next == "" && paging.Last == "" {
		l.fail(cfg.Errorf("the spec does not show how %s pages by %s", op.Spec, cfg.By).
			WithFix("give `param`, and for a cursor or URL also `next` or `last`"))
	}
	return paging
}
