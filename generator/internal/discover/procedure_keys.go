package discover

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// procedure finds how a service's calls name an object.
type procedure struct {
	*index
	noun string
	// object is what a read returns, and created what create takes.
	object, created *normal.Schema
}

// attributeFor returns the attribute that a field of a request stands for, or "": beacon_id is the beacon's id.
func (p procedure) attributeFor(wire string) string {
	name := naming.Singular(naming.Snake(wire)) // A call about several objects takes beacon_ids.
	_, afterNoun, _ := strings.Cut(name, naming.LastWord(p.noun)+"_")
	names := []string{naming.Snake(wire), name, afterNoun, p.noun + "_" + name}
	if name == p.noun {
		names = append(names, "id")
	}
	for _, holder := range []*normal.Schema{p.object, p.created} {
		if found := wireOf(holder, names...); holder.Property(found).IsScalar() {
			return naming.TopLevel(found)
		}
	}
	return ""
}

// isOwnKey reports whether an attribute may tell one object from the others, and is not a scope that they share.
func (p procedure) isOwnKey(attribute string) bool {
	stem := convention.Stem(attribute)
	return stem == p.noun || stem == naming.LastWord(p.noun) || !convention.IsScope(attribute) && !convention.IsReference(attribute)
}

// addressed returns an operation that says which object it means, and the attributes by which it does. Those are the fields that
// it requires. If these are at most a scope, the known keys are added, or without any (nil) the likeliest id.
func (p procedure) addressed(call config.Call, known []string) (op *config.Operation, keys []string) {
	if call == "" {
		return nil, nil
	}
	op, request := p.tagged(call), p.taken(call)
	needed, offered := required(request), request.Names()
	for _, parameter := range p.operation(call).Parameters {
		if parameter.In == spec.InQuery {
			if offered = append(offered, parameter.Name); parameter.Required {
				needed = append(needed, parameter.Name)
			}
		}
	}
	needed = slices.DeleteFunc(needed, func(wire string) bool { return p.attributeFor(wire) == "" })
	if !slices.ContainsFunc(needed, func(wire string) bool { return p.isOwnKey(p.attributeFor(wire)) }) {
		needed = append(needed, slices.DeleteFunc(p.likelyKeys(offered, known), convention.Words(needed).Has)...)
	}
	body := value.Map(nil)
	for _, wire := range needed {
		attribute := p.attributeFor(wire)
		if keys = append(keys, attribute); request.Property(wire).Is(normal.Array) {
			body = body.Set([]string{wire}, value.List(template(attribute)))
		} else if request.Property(wire) != nil {
			body = body.Set([]string{wire}, template(attribute))
		} else {
			op.Query = withEntry(op.Query, wire, template(attribute).Text())
		}
	}
	if request != nil && (body.Len() > 0 || call.Method() == post) {
		op.Body = &body
	}
	return op, keys
}

func withEntry(query map[string]string, name, text string) map[string]string {
	with := map[string]string{name: text}
	maps.Copy(with, query)
	return with
}

// likelyKeys picks from the fields of a request that requires none, as none from Protocol Buffers does.
func (p procedure) likelyKeys(offered, known []string) []string {
	if known != nil {
		return slices.DeleteFunc(offered, func(wire string) bool { return !slices.Contains(known, p.attributeFor(wire)) })
	}
	for _, id := range convention.ProcedureKeys(p.noun) {
		if i := slices.IndexFunc(offered, func(wire string) bool { return p.attributeFor(wire) == id }); i >= 0 {
			// A name is unique only within a scope that create takes too.
			isScope := func(wire string) bool {
				return convention.IsScope(naming.Snake(wire)) && p.created.Property(wire) != nil
			}
			return slices.DeleteFunc(slices.Clone(offered), func(wire string) bool { return wire != offered[i] && !isScope(wire) })
		}
	}
	return nil
}

// addUpdate adds the update, if there is one, or says why it cannot be used. A key that
// it takes under another name, or beside the object, goes into its body.
func (p procedure) addUpdate(entry *config.Resource, call config.Call, keys []string) error {
	request := p.taken(call)
	if call == "" {
		return nil
	}
	if request == nil {
		return fmt.Errorf("%s takes no body", call)
	}
	op, input, body := p.tagged(call), request, value.Null
	if wire := wireOf(request, p.noun); protocol.Objects(request.Property(wire)).HasProperties() && p.object.Property(wire) == nil {
		op.Wrap, input = value.JoinPath(wire), protocol.Objects(request.Property(wire))
	}
	var aliases []string
	parameters := p.operation(call).Parameters
	for _, key := range keys {
		names := request.Names()
		i := slices.IndexFunc(names, func(wire string) bool { return p.attributeFor(wire) == key && request.Property(wire).IsScalar() })
		inQuery := slices.IndexFunc(parameters, func(q *spec.Parameter) bool { return q.In == spec.InQuery && p.attributeFor(q.Name) == key })
		switch {
		case i >= 0 && (op.Wrap != "" || wireOf(input, key) == ""):
			if body = body.Set(names[i:i+1], template(key)); op.Wrap == "" {
				aliases = append(aliases, naming.TopLevel(names[i]))
			}
		case wireOf(input, key) != "":
		case inQuery >= 0:
			op.Query = withEntry(op.Query, parameters[inQuery].Name, template(key).Text())
		default:
			return fmt.Errorf("%s does not take %s", call, key)
		}
	}
	for _, alias := range aliases {
		entry.Override(alias, func(a *config.Attribute) { a.Mode = config.ModeIgnore })
	}
	if entry.Update = op; !body.IsNull() {
		op.Body = &body
	}
	return nil
}

// goneSigns returns what a read answers for a missing object, where that is more than a 404: an error code that the spec lists.
func (p procedure) goneSigns(read config.Call) []config.Gone {
	if slices.Contains(parseRoute(read.Path()).segments, convention.TwirpSegment) {
		return []config.Gone{{Status: http.StatusGone}, {If: map[string][]string{convention.TwirpCode: {convention.TwirpNotFound}}}}
	}
	codes := map[string][]string{}
	for _, schema := range p.doc.Failures(spec.Call{Method: read.Method(), Path: read.Path()}) {
		failure := protocol.Objects(reduced(schema))
		for _, wire := range failure.Names() {
			for _, code := range failure.Property(wire).Enum {
				if at := value.JoinPath(wire); convention.NotFoundCodes.Has(strings.Replace(naming.Snake(code.Text()), p.noun, "*", 1)) && !slices.Contains(codes[at], code.Text()) {
					codes[at] = append(codes[at], code.Text())
				}
			}
		}
	}
	if len(codes) == 0 {
		return nil
	}
	return []config.Gone{{If: codes}}
}
