package infer

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// addWait says how to tell that a write has finished.
func (b *block) addWait(c, read *call) {
	cfg := c.cfg.Wait
	if cfg == nil {
		if poll := protocol.Wait(b.doc, &b.reducer, c.spec, read.out.Unwrap); poll != nil {
			c.out.Wait = &poll.Wait
			b.pollWith(c, poll.Operation)
			b.root().Explain("waits after "+c.spec.String(), "its response points to work that goes on", "wait: none")
		}
		return
	}
	if cfg.By == config.WaitNone {
		return
	}
	c.out.Wait = &api.Wait{
		IDs: cfg.IDs, Location: cfg.By == config.WaitLocation,
		Status: cfg.Status, Done: cfg.Done, Failed: cfg.Failed, Message: cfg.Message,
	}
	if cfg.Call != "" {
		op, err := b.doc.Operation(string(cfg.Call))
		if err != nil {
			b.fail(fault.Place(err, cfg.At("call").Position))
			return
		}
		b.pollWith(c, op)
		b.checkHolds(c.spec, cfg.At("ids"), cfg.IDs...)
		b.checkHolds(op, cfg.At("status"), cfg.Status)
	} else if cfg.By == "" && !read.isList {
		b.checkHolds(read.spec, cfg.At("status"), cfg.Status)
	}
}

// checkHolds fails if the spec describes an operation's response, and that has
// none of the wire paths. A misspelled one would end a wait at once, or never.
func (b *block) checkHolds(op *spec.Operation, pos config.Pos, paths ...string) {
	response := protocol.Objects(b.reducer.Reduce(op.Result()))
	if len(paths) == 0 || !response.HasProperties() || slices.ContainsFunc(paths, func(path string) bool { return response.At(path) != nil }) {
		return
	}
	known := response.Names()
	for _, name := range response.Names() {
		for _, inner := range response.Property(name).Names() {
			known = append(known, value.JoinPath(name, inner))
		}
	}
	b.fail(pos.Errorf("the response of %s has no %q", op, paths[0]).
		WithFix("give a path of wire names from the top of the response, or add the field with an overlay").Suggest(paths[0], known))
}

func (b *block) pollWith(c *call, op *spec.Operation) {
	if c.polls = op; op == nil {
		return
	}
	// The job's parameter may share its name with the object's, so it is bound apart.
	object := b.bound
	b.bound = maps.Clone(object)
	if slots := slotsOf(op); len(slots) > 0 && c.out.Wait.IDs != nil {
		b.bound[slots[len(slots)-1].key] = value.Any
	}
	c.out.Wait.Call, _ = b.bindPath(op, func(s slot) string { return b.held(s, s.isGeneric()) })
	b.bound = object
	poll := &call{cfg: &config.Operation{Pos: c.cfg.Pos}, spec: op}
	b.addQuery(poll)
	c.out.Wait.Query = poll.out.Query
}
