package operations

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// findWait says how to tell that a write has finished. The write may be nil.
func (l *loader) findWait(op *Operation) {
	if op == nil {
		return
	}
	cfg, read := op.Config.Wait, l.Read
	if cfg == nil {
		if poll := protocol.Wait(l.Doc, l.Reducer, op.Spec, read.API.Unwrap); poll != nil {
			op.API.Wait = &poll.Wait
			op.pollWith(poll.Operation)
			op.Explain("waits after "+op.Spec.String(), "its response points to work that goes on", "wait: none")
		}
		return
	}
	if cfg.By == config.WaitNone {
		op.Explain("does not wait after "+op.Spec.String(), model.Configured, "")
		return
	}
	op.Explain("waits after "+op.Spec.String()+describeWait(cfg), model.Configured, "wait: none")
	op.API.Wait = &api.Wait{
		IDs: cfg.IDs, Location: cfg.By == config.WaitLocation,
		Status: cfg.Status, Done: cfg.Done, Failed: cfg.Failed, Message: cfg.Message,
	}
	if cfg.Call != "" {
		poll, err := l.Doc.Operation(string(cfg.Call))
		if err != nil {
			l.fail(fault.Place(err, cfg.At("call").Position))
			return
		}
		op.pollWith(poll)
		l.checkHolds(op.Spec, cfg.At("ids"), cfg.IDs...)
		l.checkHolds(poll, cfg.At("status"), cfg.Status)
	} else if cfg.By == "" && !read.IsList {
		l.checkHolds(read.Spec, cfg.At("status"), cfg.Status)
	}
}

// describeWait says what a configured wait reads, and when it ends.
func describeWait(cfg *config.Wait) string {
	polled := cmp.Or(string(cfg.Call), "the object")
	if cfg.By == config.WaitLocation {
		polled = "its Location"
	}
	if cfg.Status == "" {
		return " by reading " + polled
	}
	return " by reading " + polled + " until " + cfg.Status + " is " + strings.Join(cfg.Done, " or ")
}

// checkHolds fails if the spec describes an operation's response, and that has
// none of the wire paths. A misspelled one would end a wait at once, or never.
func (l *loader) checkHolds(op *spec.Operation, pos config.Pos, paths ...string) {
	response := protocol.Objects(l.Reducer.Reduce(op.Result()))
	if len(paths) == 0 || !response.HasProperties() || slices.ContainsFunc(paths, func(path string) bool { return response.At(path) != nil }) {
		return
	}
	known := response.Names()
	for _, name := range response.Names() {
		for _, inner := range response.Property(name).Names() {
			known = append(known, value.JoinPath(name, inner))
		}
	}
	l.fail(pos.Errorf("the response of %s has no %q", op, paths[0]).
		WithFix("give a path of wire names from the top of the response, or add the field with an overlay").Suggest(paths[0], known))
}

func (op *Operation) pollWith(poll *spec.Operation) {
	if poll != nil {
		op.Poll = &Operation{Config: &config.Operation{Pos: op.Config.Pos}, Spec: poll}
	}
}
