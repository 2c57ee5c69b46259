package learn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// findEnvelope looks for the object in the reply to an operation. If it is not where the model
// expects it, it proposes an unwrap and reports that it did.
func (x *run) findEnvelope(name string, op api.Operation, body, sent value.Value) bool {
	if op.OneField || op.NoContent || op.JSONAPI {
		return false
	}
	isList := len(op.Match) > 0 || op.Field != ""
	fit := func(v value.Value) (best likeness) {
		if op.Field != "" {
			return x.likeness(value.Null.Set([]string{op.Field}, v), sent, v.Kind() == value.KindList)
		}
		for _, item := range v.Items() {
			if l := x.likeness(item, sent, isList); l.exceeds(best) {
				best = l
			}
		}
		return cmp.Or(best, x.likeness(v, sent, !isList))
	}
	present := fit(body.At(op.Unwrap))
	best, path := present, ""
	visit(body, nil, func(at []string, v value.Value) {
		if l := fit(v); l.exceeds(best) && !slices.Contains(at, value.Any) {
			best, path = l, cmp.Or(value.JoinPath(at...), ".")
		}
	})
	if path == "" || present.values > 0 || best.values == 0 && present.names > 0 {
		return false
	}
	return x.propose(Blocking, []report.Name{report.Required}, ofOperation(name, "unwrap", quoted(path), "replies hold the object there"))
}

// findEnvelopeOfWrite gives a write the envelope that was found for the read, if its reply has that too.
func (x *run) findEnvelopeOfWrite(name string, op api.Operation, body value.Value) {
	learned := overridesOf(x.Proposals)
	i := slices.IndexFunc(learned, func(o report.Override) bool { return o.Operation == "read" && o.Key == "unwrap" })
	if envelope := x.w.API.Read.Unwrap; i >= 0 && op.Unwrap != envelope && body.At(envelope).Kind() == value.KindMap {
		x.propose(Blocking, []report.Name{report.Required}, ofOperation(name, "unwrap", learned[i].Value, learned[i].Reason))
	}
}

// findEnvelopesOfOtherReads gives the envelope that was found for the read to the list that
// `terraform query` reads, and to the reads that add to the object, where their replies have it too.
func (x *run) findEnvelopesOfOtherReads(o *object) {
	read := x.w.API.Read
	if read.Unwrap == x.Resource.API.Read.Unwrap || read.Unwrap == "" || len(read.Match) > 0 {
		return
	}
	find := func(name string, op api.Operation) {
		steps := slices.Concat(value.SplitPath(read.Unwrap), value.SplitPath(op.Unwrap))
		reply, _ := x.w.Get(strings.TrimPrefix(op.Call, "GET "), o.at) // A failure has no envelope.
		isEnclosed := reply.Body.Get(steps[:len(steps)-1]...).Has(steps[len(steps)-1])
		if isEnclosed && (op.Unwrap == "" || !reply.Body.Has(value.SplitPath(op.Unwrap)[0])) {
			x.propose(Blocking, []report.Name{report.Required}, ofOperation(name, "unwrap", quoted(value.JoinPath(steps...)), "replies have the same envelope as the read's"))
		}
	}
	if list := x.w.API.List; list.Exists() {
		find("list", list)
	}
	for i, part := range read.After {
		find("read.after."+strconv.Itoa(i), part)
	}
}

// likeness says how much a part of a reply is like the object.
type likeness struct {
	// values counts the inputs whose values it holds, and names the attributes that it has a field for.
	values, names int
}

func (l likeness) exceeds(other likeness) bool {
	return cmp.Or(l.values-other.values, l.names-other.names) > 0
}

func (x *run) likeness(v, sent value.Value, mayBeIt bool) (l likeness) {
	if !mayBeIt || v.Kind() != value.KindMap {
		return l
	}
	for _, in := range inputsIn(x.w.Root, sent) {
		if in.Kind != model.Bool && !sent.At(in.path).IsEmpty() && in.readsBack(record{sent, witness.Seen{Object: v}}) {
			l.values++
		}
	}
	for _, a := range x.w.Root.Ungrouped() {
		if path := a.ReadPath(); path != nil && v.Has(path[0]) {
			l.names++
		}
	}
	return l
}
