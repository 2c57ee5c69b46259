package discover

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
)

// index holds a spec's operations by route.
type index struct {
	doc *spec.Document
	// routes are sorted.
	routes []route
	calls  map[string]map[string]config.Call
	// shadowed holds the writes whose method and route an earlier one has.
	shadowed []config.Call
	// tooDeep holds the calls that have more than maxSegments.
	tooDeep []config.Call
}

// maxSegments bounds a path, since naming a resource looks at each of the paths above it.
const maxSegments = 100

func newIndex(doc *spec.Document) *index {
	x := &index{doc: doc, calls: map[string]map[string]config.Call{}}
	routes, variants := map[string]route{}, x.variants()
	for _, call := range doc.Calls() {
		if plain, _, ok := strings.Cut(call.String(), "?"); ok && doc.Has(plain) {
			continue
		}
		r := parseRoute(call.Path)
		if len(r.segments) > maxSegments {
			x.tooDeep = append(x.tooDeep, config.Call(call.String()))
			continue
		}
		r.variant = variants[call]
		key := r.String()
		if x.calls[key] == nil {
			routes[key], x.calls[key] = r, map[string]config.Call{}
		}
		if x.calls[key][call.Method] == "" {
			x.calls[key][call.Method] = config.Call(call.String())
		} else if earlier := x.calls[key][call.Method]; call.Method != get && !slices.Equal(api.Placeholders(string(earlier)), api.Placeholders(call.Path)) {
			x.shadowed = append(x.shadowed, config.Call(call.String()))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(routes)) {
		x.routes = append(x.routes, routes[key])
	}
	return x
}

// variants returns the form of each call's first parameter, where calls for one collection have several.
func (x *index) variants() map[spec.Call]api.Form {
	families, collides, seen := map[string][]spec.Call{}, map[string]bool{}, map[string]bool{}
	for _, call := range x.doc.Calls() {
		r := parseRoute(call.Path)
		if first := slices.IndexFunc(r.segments, varies); first >= 0 && first+1 < len(r.segments) {
			family, key := strings.Join(r.segments[:first+2], "/"), call.Method+r.String()
			families[family] = append(families[family], call)
			collides[family], seen[key] = collides[family] || seen[key], true
		}
	}
	variants := map[spec.Call]api.Form{}
	for family, calls := range families {
		if !collides[family] {
			continue
		}
		forms := map[spec.Call]api.Form{}
		for _, call := range calls {
			if parameters := x.operation(config.Call(call.String())).Parameters; len(parameters) > 0 && parameters[0].Form != "" {
				forms[call] = parameters[0].Form
			}
		}
		if len(slices.Compact(slices.Sorted(maps.Values(forms)))) > 1 {
			maps.Copy(variants, forms)
		}
	}
	return variants
}

// call returns the route's operation with the first of the methods that it has, or "".
func (x *index) call(r route, methods ...string) config.Call {
	if all := x.each(r, methods...); len(all) > 0 {
		return all[0]
	}
	return ""
}

// respell returns a call as the spec spells it, or "" if the spec lacks it.
func (x *index) respell(call config.Call) config.Call {
	r := parseRoute(call.Path())
	if found := x.call(r, call.Method()); found != "" {
		return found
	}
	if parameters := x.operation(call).Parameters; len(parameters) > 0 {
		r.variant = parameters[0].Form
	}
	return x.call(r, call.Method())
}

// each returns the route's operations with any of the methods, in their order.
func (x *index) each(r route, methods ...string) []config.Call {
	var found []config.Call
	for _, method := range methods {
		if call := x.calls[r.String()][method]; call != "" {
			found = append(found, call)
		}
	}
	return found
}

// verb returns the operation at a child of the route that is named by one of the verbs.
func (x *index) verb(r route, verbs []string, methods ...string) config.Call {
	for _, verb := range verbs {
		if call := x.call(r.child(verb), methods...); call != "" {
			return call
		}
	}
	return ""
}

// operation decodes a call. One that is broken or missing shows no evidence
// here; if a candidate uses it, inference says what is wrong.
func (x *index) operation(call config.Call) *spec.Operation {
	if call != "" {
		if op, err := x.doc.Operation(string(call)); err == nil {
			return op
		}
	}
	return &spec.Operation{}
}

// says reports whether an operation's id or summary has one of the verbs. A word
// that the path has in the plural is a noun: "Create list" at /lists does not say list.
func says(op *spec.Operation, verbs ...string) bool {
	opening, _, _ := strings.Cut(strings.TrimSpace(op.Description), " ")
	words := naming.Words(op.ID + " " + cmp.Or(op.Summary, opening))
	return slices.ContainsFunc(verbs, func(verb string) bool {
		return (slices.Contains(words, verb) || slices.Contains(words, verb+"s")) && !slices.Contains(naming.Words(op.Path), verb+"s")
	})
}

func requestOf(op *spec.Operation) *spec.Schema {
	if len(op.Request) == 0 {
		return nil
	}
	return op.Request[0].Schema
}

// properties gathers the properties of all of a schema's members.
func properties(s *spec.Schema) map[string]*spec.Schema {
	all := map[string]*spec.Schema{}
	for _, member := range flat.Either(s) {
		maps.Copy(all, member.Properties)
	}
	return all
}

func isArray(s *spec.Schema) bool {
	return slices.ContainsFunc(flat.Either(s), func(member *spec.Schema) bool { return member.Is(spec.Array) })
}

// partOf reports whether part has properties, and whole has them all.
func partOf(part, whole *spec.Schema) bool {
	some, all := properties(part), properties(whole)
	for name := range some {
		if all[name] == nil {
			return false
		}
	}
	return len(some) > 0
}
