package operations

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// A spec often leaves out an envelope that every response has, so unwrap may name fields
// that the spec lacks. The object is first found where the spec has it, and then moved.

// listedUnwrap returns the steps of an operation's unwrap that its response's schema has.
// It is "" if there are none, which leaves the search for the object to inference.
func (l *loader) listedUnwrap(op *Operation) string {
	if op.Response == nil || trimTop(op.Config.Unwrap) == "" {
		return op.Config.Unwrap
	}
	var listed []string
	outer := protocol.Objects(op.Response)
	for _, step := range value.SplitPath(op.Config.Unwrap) {
		if inner := outer.At(value.JoinPath(step)); inner != nil {
			listed, outer = append(listed, step), protocol.Objects(inner)
		} else if _, isNear := fault.Nearest(step, outer.Names()); isNear && !convention.EnvelopeContents.Has(step) {
			return op.Config.Unwrap // It is misspelled, which the search reports.
		}
	}
	return value.JoinPath(listed...)
}

// expectEnvelope is for a response whose schema has the provider's default envelope, where inference
// would look past it or miss it. like is another schema of the object, or nil. A field of the
// object may have the envelope's name, as the data of a secret does, and is no envelope.
func (l *loader) expectEnvelope(op *Operation, inferred string, like *normal.Schema) string {
	envelope, response := trimTop(l.Config.Defaults().Unwrap), protocol.Objects(op.Response)
	inner := response.Listed(envelope)
	switch {
	case envelope == "", inner == nil, inner.IsScalar(), isWithin(inferred, envelope):
		return inferred
	case like.Listed(envelope) != nil, protocol.IsIdentified(response):
		return inferred
	}
	return envelope
}

// isWithin reports whether a wire path is another, or leads through it.
func isWithin(path, outer string) bool {
	steps, start := value.SplitPath(path), value.SplitPath(outer)
	return len(steps) >= len(start) && slices.Equal(steps[:len(start)], start)
}

// placeObjects puts what each operation returns where the configuration says that it is. An operation may be nil.
func (l *loader) placeObjects(ops ...*Operation) {
	for _, op := range ops {
		if op == nil || !slices.Contains(keyRoles["unwrap"].roles, op.Role) {
			continue
		}
		l.placeObjects(op.After...)
		op.specUnwrap = op.API.Unwrap
		envelope := l.Config.Defaults().Unwrap
		switch {
		case op.Config.Unwrap != "":
			l.move(op, trimTop(op.Config.Unwrap))
		case envelope == "" || !l.returnsObject(op):
		case isWithin(op.API.Unwrap, envelope):
			l.takeDefault("unwrap")
		default:
			l.takeDefault("unwrap")
			l.move(op, value.JoinPath(slices.Concat(value.SplitPath(envelope), value.SplitPath(op.API.Unwrap))...))
		}
	}
}

// returnsObject reports whether a response may hold the object or a list, and not a file, a bare status or a job.
func (l *loader) returnsObject(op *Operation) bool {
	switch {
	case op.API.NoContent, op.API.Download != "", op.API.AnswersInText(), op.Role == RoleRead && l.HasNoRead:
		return false
	case op.Role != RoleCreate && op.Role != RoleUpdate && op.Role != RoleFieldUpdate:
		return true
	}
	isJob := protocol.IsOperation(op.Response) || protocol.NamesJob(op.Response)
	return !isJob || l.Read.Object.HasProperties() && isSameObject(op.Object, l.Read.Object)
}

// move makes the operation take from another wire path what the spec has at its Unwrap.
func (l *loader) move(op *Operation, to string) {
	from := op.API.Unwrap
	if op.API.Unwrap = to; from != to || op.Response == nil {
		if l.SpecUnwraps == nil {
			l.SpecUnwraps = map[string]string{}
		}
		l.SpecUnwraps[op.Spec.String()] = from
	}
	if from == to {
		return
	}
	if op.Response == nil {
		op.Explain("the response of "+op.Spec.String()+" holds it at "+to, model.Configured, "unwrap: .")
		return
	}
	op.Contradict("the response of "+op.Spec.String()+" holds it at "+to, "the spec has it at "+cmp.Or(from, "the top"))

	// What lies beside the object moves along with it: from items to data.items, next becomes data.next.
	old, moved := value.SplitPath(from), value.SplitPath(to)
	for len(old) > 0 && len(moved) > 0 && old[len(old)-1] == moved[len(moved)-1] {
		old, moved = old[:len(old)-1], moved[:len(moved)-1]
	}
	op.Response = withMoved(op.Response, old, moved)
	if len(old) > 0 {
		return
	}
	op.addedEnvelope = value.JoinPath(moved...)
	if paging := op.API.Paging; paging != nil {
		own := cmp.Or(op.Config.Paging, &config.Paging{})
		paging.Next, paging.More, paging.Total = cmp.Or(own.Next, op.inEnvelope(paging.Next)), cmp.Or(own.More, op.inEnvelope(paging.More)), cmp.Or(own.Total, op.inEnvelope(paging.Total))
	}
}

// inEnvelope returns where the response really has a wire path of the spec's. An empty path stays so.
func (op *Operation) inEnvelope(path string) string {
	if path == "" || op.addedEnvelope == "" {
		return path
	}
	return op.addedEnvelope + "." + path
}

// withMoved returns a schema that has at one wire path what s has at another.
func withMoved(s *normal.Schema, from, to []string) *normal.Schema {
	outer := protocol.Objects(s)
	if len(from) > 0 && len(to) > 0 && from[0] == to[0] && outer.Property(from[0]) != nil {
		return outer.WithProperty(from[0], withMoved(outer.Property(from[0]), from[1:], to[1:]), false)
	}
	inner := s
	for _, step := range from {
		inner = cmp.Or(protocol.Objects(inner).At(value.JoinPath(step)), inner)
	}
	for _, step := range slices.Backward(to) {
		inner = normal.Holding(step, inner)
	}
	if len(from) == 0 || len(to) == 0 || !outer.HasProperties() {
		return inner
	}
	return outer.Without(from[0]).WithProperty(to[0], inner.Property(to[0]), false)
}
