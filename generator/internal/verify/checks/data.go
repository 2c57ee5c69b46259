package checks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkData reads an object through each data source that can find it, all in one command.
func (s *script) checkData(made *instance) {
	check := s.result.Check(report.Data)
	if check.IsNotApplicable = len(s.fixture.Readers) == 0; check.IsNotApplicable || !s.start(report.Data) {
		return
	}
	var steps []func() []report.Finding
	for _, reader := range s.fixture.Readers {
		arguments, lack := reader.arguments(made)
		if lack != "" {
			check.AddReason(reader.String() + " " + lack)
			continue
		}
		in := s.dataInstance(newFixture(&model.Resource{Block: reader.Block}, ""))
		steps = append(steps, func() []report.Finding {
			findings := in.errors(in.Apply(in.arguments(arguments)))
			if len(findings) == 0 {
				findings = reader.compare(arguments, in.State(), made)
			}
			for i := range findings {
				findings[i].Fix = "check its operations under data_sources." + reader.Name
			}
			return prefixed(reader.String(), findings)
		})
	}
	if len(steps) > 0 {
		s.record(report.Data, s.together(steps))
	}
}

func (s *script) dataInstance(fixture *Fixture) *instance {
	return &instance{Object: s.Pool.NewDataSource(s.typeName(fixture.Name), fixture.toModelShape), fixture: fixture, name: s.newName(), suite: s.Suite}
}

// String names the data source, and the attributes that it searches by.
func (r Reader) String() string {
	if r.isSearch() {
		return fmt.Sprintf("the data source %s by %s", r.Name, strings.Join(r.Operation.Match, " and "))
	}
	return "the data source " + r.Name
}

func (r Reader) isSearch() bool { return r.IsList && r.API.Items == "" }

// arguments returns the configuration that leads to an object, or else what is lacking for one.
func (r Reader) arguments(made *instance) (arguments value.Value, lack string) {
	state, arguments := made.State(), value.Map(nil)
	for i, path := range api.Placeholders(r.Operation.Call) {
		arguments = arguments.With(path, state.At(r.Parameters[i]))
	}
	_, inQuery := r.Operation.Arguments()
	for _, a := range r.Root.Attributes {
		isAddress := slices.Contains(made.fixture.API.Scope, a.Name) || !r.IsList && slices.Contains(inQuery, a.Name) && slices.Contains(made.fixture.API.Identity, a.Name)
		if a.Mode == model.Required || a.Mode != model.Computed && isAddress {
			arguments = arguments.With(a.Name, arguments.Field(a.Name).Or(state.Field(a.Name)))
		}
		if a.Mode == model.Required && arguments.Field(a.Name).IsNull() {
			return value.Null, "needs " + a.Name + ", which the resource does not have"
		}
	}
	switch {
	case r.isSearch():
		isUnique := false
		for _, path := range r.Operation.Match {
			if made.fixture.isMadeByProvider(path) {
				return value.Null, "needs the API's " + path + ", which the resource does not have under that name"
			}
			arguments = arguments.With(path, state.At(path))
			isUnique = isUnique || strings.Contains(strings.ToLower(state.At(path).Text()), made.name) ||
				slices.Contains(made.fixture.API.Identity, path) && !state.At(path).IsNull()
		}
		if !isUnique {
			return value.Null, "may find other objects too"
		}
	case r.IsList && r.key(made) == "":
		return value.Null, "lists no attribute that identifies the object"
	}
	return arguments, ""
}

// isMadeByProvider reports whether the provider makes the value at a path, as it does an id from a template. The API's field of that name is another thing.
func (r *Fixture) isMadeByProvider(path string) bool {
	a := r.Root.Find(path)
	return a != nil && a.IsDerived() && a.Traits.Local
}

// key returns the path of the resource's attribute by which its object is found in a list.
func (r Reader) key(made *instance) string {
	item, identity := r.Root.Child(r.API.Items).Element, made.fixture.API.Identity
	for _, path := range slices.Concat(identity[len(identity)-1:], convention.ListKeys) {
		if item != nil && !made.fixture.isMadeByProvider(path) && made.State().At(path).IsScalar() && (item.Kind != model.Object && !item.Traits.JSON || item.Find(path) != nil) {
			return path
		}
	}
	return ""
}

// compare reports where what a data source read disagrees with an object's state.
func (r Reader) compare(arguments, read value.Value, made *instance) (findings []report.Finding) {
	root, state := r.Root, made.State()
	if r.IsList && !r.isSearch() {
		key, items := r.key(made), read.Field(r.API.Items).Items()
		i := slices.IndexFunc(items, func(item value.Value) bool {
			if !item.IsScalar() {
				item = item.At(key)
			}
			return agrees(state.At(key), item) || item.Text() != "" && agrees(made.remote.At(key), item)
		})
		if i < 0 {
			return []report.Finding{{Attribute: key, Problem: fmt.Sprintf("none of its %d items is the object", len(items)), Sent: made.format(key, state.At(key))}}
		}
		root, read = root.Child(r.API.Items).Element, items[i]
	}
	for _, a := range made.fixture.Root.Attributes {
		held, remote, got := state.Field(a.Name), made.remote.Field(a.Name), read.Field(a.Name)
		// An output may change by itself, and a list may hold only a summary of each object.
		isSettled := !made.inputs.Field(a.Name).IsNull() || a.Traits.Stable || slices.Contains(made.fixture.API.Identity, a.Name)
		if !isSettled || !isAlike(a, root.Child(a.Name)) || remote.IsNull() || arguments.Has(a.Name) || got.IsNull() && r.IsList {
			continue
		}
		if got.IsNull() || !agrees(held, got) && !agrees(remote, got) {
			findings = append(findings, made.finding([]string{a.Name}, "it disagrees with the resource's state", held, got))
		}
	}
	return findings
}

// isAlike reports whether a resource's attribute and a data source's show the same field in the same form.
func isAlike(a, b *model.Attribute) bool {
	isList := func(kind model.Kind) bool { return kind == model.List || kind == model.Set }
	switch {
	case b == nil || a.Kind != b.Kind && (!isList(a.Kind) || !isList(b.Kind)) || a.Traits.JSON != b.Traits.JSON:
		return false
	case a.Traits.Encoding != b.Traits.Encoding || a.Traits.Group != b.Traits.Group || b.IsDerived():
		return false
	case a.WireName() != b.WireName() || a.Traits.Read != b.Traits.Read || a.Sensitive || len(a.Traits.Ref) > 0 || a.Traits.Returned != b.Traits.Returned:
		return false
	case a.Element != nil:
		return isAlike(a.Element, b.Element)
	}
	return !slices.ContainsFunc(a.Attributes, func(inner *model.Attribute) bool {
		return b.Child(inner.Name) != nil && !isAlike(inner, b.Child(inner.Name))
	})
}

// agrees reports whether got contradicts nothing in held. Order does not count, and
// nor does a field that only one of them has.
func agrees(held, got value.Value) bool {
	switch held.Kind() {
	case value.KindMap:
		return !slices.ContainsFunc(held.Keys(), func(name string) bool {
			return !held.Field(name).IsNull() && !got.Field(name).IsNull() && !agrees(held.Field(name), got.Field(name))
		})
	case value.KindList:
		return !slices.ContainsFunc(held.Items(), func(item value.Value) bool {
			return !slices.ContainsFunc(got.Items(), func(other value.Value) bool { return agrees(item, other) })
		})
	}
	return held.Text() == got.Text()
}
