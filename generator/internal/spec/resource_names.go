package spec

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// An API in Google's style has a call for a collection, and calls that take the whole
// name of one of its objects:
//
//	POST /v1/{+parent}/topics
//	GET  /v1/{+name}
//
// The second is the same URL as GET /v1/{+parent}/topics/{topic}, which says what it reads,
// and has the shape of any other API's. A Document offers each such call in that spelling too.

// spelledOut is a call in which a whole name has become a parent, a collection and an id.
type spelledOut struct {
	// source is the call as the spec has it.
	source Call
	// collection is the call that takes the parent, or the zero Call.
	collection Call
	// isBorrowed means that the spec describes source for another kind of object. A spec can
	// hold only one GET /v1/{name}, so a conversion that has lost the patterns keeps just one of them.
	isBorrowed bool
}

// oneParameter is a call with a single placeholder, which spans segments.
type oneParameter struct {
	Call
	path api.Template
	span
}

// spellOutNames adds the spelled-out calls, which take the place of their sources in Calls.
func (d *Document) spellOutNames() {
	var named []oneParameter
	collections := map[string][]oneParameter{}
	for _, call := range d.calls {
		if path := api.ParseTemplate(call.Path); len(path.Names) == 1 && (path.Forms[0] != "" || endsInVersion(path.Literals[0]) || path.Literals[0] == "/") {
			c := oneParameter{call, path, d.spanOf(call, 0, d.items[call])}
			if c.form != "" && (path.Literals[1] == "" || path.Literals[1][0] == ':') {
				named = append(named, c)
			} else if c.form != "" {
				collections[path.Literals[1]] = append(collections[path.Literals[1]], c)
			}
		}
	}
	replaced := map[Call]bool{}
	for _, c := range named {
		if path, collection := spellOut(c, collections["/"+c.collection]); path != "" {
			replaced[c.Call] = d.addSpelledOut(Call{c.Method, path}, spelledOut{source: c.Call, collection: collection})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(collections)) {
		for _, create := range collections[name] {
			d.borrowFor(create, named)
		}
	}
	if len(d.spelledOut) > 0 {
		d.calls = slices.DeleteFunc(d.calls, func(call Call) bool { return replaced[call] })
		slices.SortFunc(d.calls, func(a, b Call) int { return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Method, b.Method)) })
	}
}

// spellOut returns the path of a call that takes a whole name, and the one of the
// collection's calls whose parent it has. The path is "" if the name's form is not known.
func spellOut(c oneParameter, collections []oneParameter) (path string, collection Call) {
	prefix, verb := c.path.Literals[0], c.path.Literals[1]
	if c.collection == "" {
		// The name of a singleton ends in a fixed segment: users/*/settings.
		if i := strings.LastIndex(string(c.form), "*/"); i >= 0 && !strings.HasSuffix(string(c.form), "*") {
			return prefix + c.form[:i+1].Placeholder("parent") + string(c.form[i+1:]) + verb, Call{}
		}
		return "", Call{}
	}
	item := "/" + c.collection + "/" + idPlaceholder(c.collection) + verb
	parent := api.Form(strings.TrimSuffix(strings.TrimSuffix(string(c.likely), c.collection+"/*"), "/"))
	fits := slices.DeleteFunc(slices.Clone(collections), func(other oneParameter) bool {
		return other.path.Literals[0] != prefix || other.form != parent && other.form != api.AnySegments && !c.isImplied
	})
	rank := func(other oneParameter) int {
		return slices.Index([]bool{other.Method == http.MethodPost, other.likely == parent, true}, true)
	}
	switch {
	case len(fits) > 0 && parent != "":
		best := slices.MinFunc(fits, func(a, b oneParameter) int { return rank(a) - rank(b) })
		return strings.TrimSuffix(best.Path, "/"+c.collection) + item, best.Call
	case !strings.Contains(string(parent), "*"):
		return strings.TrimSuffix(prefix+string(parent), "/") + item, Call{}
	case c.isImplied:
		parent = api.AnySegments
	}
	return prefix + parent.Placeholder("parent") + item, Call{}
}

func idPlaceholder(collection string) string {
	return "{" + naming.Singular(naming.Snake(collection)) + "}"
}

// borrowFor gives the objects that a call creates the standard calls that the spec has only for others.
func (d *Document) borrowFor(create oneParameter, named []oneParameter) {
	operation, _ := d.files.follow(operationsOf(d.items[create.Call])[create.Method])
	collection := strings.TrimPrefix(create.path.Literals[1], "/")
	if !create.isImplied || create.Method != http.MethodPost || strings.ContainsAny(collection, "/:") || !strings.HasSuffix(operation.Get("operationId").Text, ".create") {
		return
	}
	for _, c := range named {
		isStandard := slices.Contains([]string{http.MethodGet, http.MethodPatch, http.MethodDelete}, c.Method) && c.path.Literals[1] == ""
		if isStandard && c.isImplied && c.path.Names[0] == "name" && c.path.Literals[0] == create.path.Literals[0] {
			d.addSpelledOut(Call{c.Method, create.Path + "/" + idPlaceholder(collection)}, spelledOut{c.Call, create.Call, true})
		}
	}
}

func (d *Document) addSpelledOut(call Call, s spelledOut) (isNew bool) {
	if _, exists := d.items[call]; exists {
		return false
	}
	d.calls, d.items[call], d.spelledOut[call] = append(d.calls, call), d.items[s.source], s
	return true
}

// SpellOut returns the spelled-out call that a call which takes a whole name stands for, where
// it is about the objects that create makes. It returns any other call as it is.
func (d *Document) SpellOut(call, create string) string {
	source, maker := parseCall(call), parseCall(create)
	for _, candidate := range d.calls {
		s, isSpelledOut := d.spelledOut[candidate]
		isOwn := !s.isBorrowed && (s.collection == Call{} || maker.Method != http.MethodPost)
		if isSpelledOut && s.source == source && (isOwn || strings.HasPrefix(candidate.Path, maker.Path+"/")) {
			return candidate.String()
		}
	}
	return call
}

func (d *Document) decodeSpelledOut(call Call, s spelledOut) (*Operation, error) {
	operation, err := d.decodeOperation(s.source, d.items[s.source])
	if err != nil {
		return nil, err
	}
	var collection *Operation
	if s.collection != (Call{}) {
		if collection, err = d.decodeOperation(s.collection, d.items[s.collection]); err != nil {
			return nil, err
		}
	}
	path, name := api.ParseTemplate(call.Path), operation.Parameters[0]
	var parameters []*Parameter
	for i, placeholder := range path.Names {
		p := Parameter{Pointer: name.Pointer, Name: placeholder, In: InPath, Required: true, Schema: &Schema{Pointer: name.Pointer, Types: []Type{String}}}
		if i == 0 && collection != nil {
			parameters = append(parameters, collection.Parameters[0])
		} else {
			parameters = append(parameters, spanning(p, span{form: path.Forms[i], likely: path.Forms[i]}))
		}
	}
	operation.Source, operation.Parameters = s.source, append(parameters, operation.Parameters[1:]...)
	if s.isBorrowed {
		return borrowed(operation, collection)
	}
	return operation, nil
}

// borrowed describes a standard call for the objects that create makes, and keeps nothing that is about the other kind.
func borrowed(other, create *Operation) (*Operation, error) {
	object := create.Result()
	isLongRunning := object != nil && object.Properties[convention.LongRunning.Done] != nil
	if isLongRunning {
		object = createdObject(create)
	}
	if object == nil {
		return nil, fault.New("the spec describes %s for another kind of object, and does not show what %s makes", other.Source, create.Call)
	}
	operation := *other
	operation.ID, operation.Summary, operation.Description, operation.Deprecated, operation.IsBorrowed = "", "", "", false, true
	operation.Parameters = slices.DeleteFunc(slices.Clone(other.Parameters), func(p *Parameter) bool {
		return p.In != InPath && !convention.MaskParameters.Has(naming.Snake(p.Name))
	})
	body := []Body{{MediaType: "application/json", Schema: object}}
	operation.Request, operation.Responses = nil, []*Response{{Status: "200", Bodies: body}}
	switch {
	case other.Method != http.MethodGet && isLongRunning:
		operation.Responses = create.Responses
	case other.Method == http.MethodDelete:
		operation.Responses[0].Bodies = nil
	}
	if other.Method == http.MethodPatch {
		operation.Request = body
	}
	return &operation, nil
}

// createdObject returns the schema of the object in a create's request: all of it, or the one property that has a name.
func createdObject(create *Operation) *Schema {
	if len(create.Request) == 0 {
		return nil
	}
	request := create.Request[0].Schema
	if request.Properties["name"] != nil {
		return request
	}
	var found []*Schema
	for _, property := range request.Properties {
		// One level of allOf is how a $ref gets a description. Looking deeper would readdress the objects of released providers.
		for _, s := range append([]*Schema{property}, property.AllOf...) {
			if s.Properties["name"] != nil {
				found = append(found, s)
			}
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}
