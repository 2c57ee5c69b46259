package discover

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
)

// service is the calls about one kind of object, in an API that names each call by a verb.
type service struct {
	// route is the path that the objects would have in another API.
	route route
	calls byVerb
}

// procedures finds the resources of such an API.
func (x *index) procedures() []*candidate {
	services := map[string]*service{}
	for _, r := range x.routes {
		if verb, object := parseProcedure(r); verb != "" {
			s := cmp.Or(services[object.String()], &service{object, byVerb{}})
			services[object.String()], s.calls[verb] = s, cmp.Or(s.calls[verb], x.methodFor(r, verb))
		}
	}
	var found []*candidate
	for _, key := range slices.Sorted(maps.Keys(services)) {
		s := services[key]
		create, read, deletion := s.calls.first(convention.RPCCreateVerbs), s.calls.first(convention.RPCReadVerbs), s.calls.first(convention.RPCDeleteVerbs)
		list := s.calls.first(convention.ListSegments)
		if object, _ := x.returned(read, nil); x.element(read) != nil && wireOf(object, convention.ObjectMarkers.With(noun(s.route)+"_id")...) == "" {
			read, list = "", read // As DescribeBeacons does, it answers with a list.
		}
		if create == "" || read == "" && list == "" || x.hasItems(s.route.parent()) {
			continue
		}
		c := &candidate{route: s.route, call: create, creates: []config.Call{create}, read: cmp.Or(read, list), needsDelete: true}
		if entry, unusedUpdate := x.procedureEntry(s, create, read, list, deletion); entry != nil {
			c = x.drafted(s.route, entry)
			c.unusedUpdate = unusedUpdate
		}
		found = append(found, c)
	}
	return found
}

// methodFor returns the call at a route. A read may be a GET, and no write is.
func (x *index) methodFor(r route, verb string) config.Call {
	if convention.RPCReadVerbs.Has(verb) || convention.ListSegments.Has(verb) {
		return x.call(r, post, get)
	}
	return x.call(r, post, put, patch, remove)
}

// parseProcedure finds the verb and the object in /CreateBeacon, /beacons.create, /beacon/create,
// /acme.v1.BeaconService/Create and /#Action=CreateBeacon. The verb is "" for any other route.
func parseProcedure(r route) (verb string, object route) {
	name, parent := r.last(), route{segments: r.parent().segments}
	if _, tag, ok := strings.Cut(r.tag, "="); ok {
		name, parent = tag[strings.LastIndexByte(tag, '.')+1:], route{segments: r.segments}
	}
	words := strings.Split(naming.Snake(name), "_")
	switch last := len(words) - 1; {
	case varies(name):
		return "", route{}
	case convention.RPCVerbs.Has(words[0]):
		verb, words = words[0], words[1:]
	case convention.RPCVerbs.Has(words[last]):
		verb, words = words[last], words[:last]
	}
	owner := parent.last()
	if len(words) == 0 && !parent.isItem() {
		words = strings.Split(strings.TrimSuffix(naming.Snake(owner[strings.LastIndexByte(owner, '.')+1:]), convention.ServiceSuffix), "_")
		parent = parent.parent()
	}
	if verb == "" || strings.Join(words, "") == "" {
		return "", route{}
	}
	return verb, parent.child(naming.Plural(naming.Singular(strings.Join(words, "_")))).child(parameter)
}

// procedureEntry drafts a service's entry, and says why that lacks the service's update if it does.
// The entry is nil unless the delete says which object it means.
func (x *index) procedureEntry(s *service, create, read, list, deletion config.Call) (entry *config.Resource, unusedUpdate error) {
	object, _ := x.returned(read, nil)
	if read == "" {
		object, _ = x.listed(list)
	}
	p := procedure{x, noun(s.route), object, x.taken(create)}
	entry = &config.Resource{Create: x.tagged(create)}
	var deletedBy []string
	entry.Delete, deletedBy = p.addressed(deletion, nil)
	listing, scope := p.addressed(list, []string{})
	keys := deletedBy
	if read == "" {
		// Where the list takes the object's own key, that only narrows it.
		scope = slices.DeleteFunc(scope, convention.GenericParameters.Has)
		entry.Read = listing
		entry.Read.Match = slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return slices.Contains(scope, key) })
	} else {
		entry.Read, keys = p.addressed(read, deletedBy)
		if entry.Read.Gone = p.goneSigns(read); len(scope) == 0 {
			entry.List = listing
		}
	}
	// A delete that takes only a project_id might delete every object in the project, unless a project has only one.
	isAsNarrowAsRead := read != "" && !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(deletedBy, key) })
	if len(keys) == 0 || !isAsNarrowAsRead && !slices.ContainsFunc(deletedBy, p.isOwnKey) {
		return nil, nil
	}
	return entry, p.addUpdate(entry, s.calls.first(convention.RPCUpdateVerbs), keys)
}

// tagged returns an operation that sends its tag, such as #Action=GetBeacon, where the spec has no parameter for that.
func (x *index) tagged(call config.Call) *config.Operation {
	op := operation(call)
	_, tag, _ := strings.Cut(call.Path(), "#")
	name, text, ok := strings.Cut(tag, "=")
	isFixed := func(p *spec.Parameter) bool { return p != nil && p.Required && len(flat.Either(p.Schema).Enum()) == 1 }
	switch inQuery, inHeader := x.operation(call).Parameter(spec.InQuery, name), x.operation(call).Parameter(spec.InHeader, name); {
	case !ok || isFixed(inQuery) || isFixed(inHeader):
	case inHeader != nil || inQuery == nil && strings.Contains(name, "-"):
		op.Headers = map[string]string{name: text}
	default:
		op.Query = map[string]string{name: text}
	}
	return op
}
