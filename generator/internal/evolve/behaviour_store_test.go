package evolve

import (
	"bytes"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/apiconst"
	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// declarations has every type of package api that inference fills in, in each place
// where the model has one.
type declarations struct {
	Provider   api.Provider
	Resource   api.Resource
	DataSource api.DataSource
	Ephemeral  api.Ephemeral
	Action     api.Action
	Rule       api.Rule

	Root, Attribute, Element, Hidden api.Attribute
}

// lock returns the lock of a provider with these declarations, as it is read from its file.
func (d declarations) lock(t *testing.T) (*Lock, []byte) {
	t.Helper()
	d.Hidden.Path = "hidden" + d.Hidden.Path
	root := &model.Attribute{Kind: model.Object, Traits: d.Root, Attributes: []*model.Attribute{
		{Name: "a", Kind: model.String, Mode: model.Optional, Traits: d.Attribute, Rule: d.Rule},
		{Name: "b", Kind: model.Map, Mode: model.Optional, Extras: []api.Attribute{d.Hidden}, Element: &model.Attribute{Name: element, Kind: model.String, Traits: d.Element}},
	}}
	block := model.Block{Name: "thing", Root: root}
	text, err := Snapshot(&model.Provider{
		Name: "acme", API: d.Provider,
		Resources:   []*model.Resource{{Block: block, API: d.Resource}},
		DataSources: []*model.DataSource{{Block: block, API: d.DataSource}},
		Ephemerals:  []*model.Ephemeral{{Block: block, API: d.Ephemeral}},
		Actions:     []*model.Action{{Block: block, API: d.Action}},
	}, &config.Config{Runtime: "in/place", Resources: map[string]*config.Resource{"thing": {}}}).Bytes()
	if err != nil {
		t.Fatal(err)
	}
	lock, err := ParseLock("lock", text)
	if err != nil {
		t.Fatal(err)
	}
	return lock, text
}

// eachChange calls visit for each scalar that a type can contain, with a value in which
// that scalar is zero and one in which it is not. The two differ in nothing else.
func eachChange(t reflect.Type, path string, visit func(path string, before, after reflect.Value)) {
	within := func(inner reflect.Type, path string, wrap func(outer, inner reflect.Value)) {
		eachChange(inner, path, func(path string, before, after reflect.Value) {
			outerBefore, outerAfter := reflect.New(t).Elem(), reflect.New(t).Elem()
			wrap(outerBefore, before)
			wrap(outerAfter, after)
			visit(path, outerBefore, outerAfter)
		})
	}
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			if isStep(field) && (strings.Contains(path, "Before") || strings.Contains(path, "After")) {
				continue // A call before or after another has none of its own.
			}
			within(field.Type, join(path, field.Name), func(outer, inner reflect.Value) { outer.FieldByIndex(field.Index).Set(inner) })
		}
	case reflect.Pointer:
		within(t.Elem(), path, func(outer, inner reflect.Value) {
			outer.Set(reflect.New(t.Elem()))
			outer.Elem().Set(inner)
		})
	case reflect.Slice:
		within(t.Elem(), path, func(outer, inner reflect.Value) { outer.Set(reflect.Append(outer, inner)) })
	case reflect.Map:
		within(t.Elem(), path, func(outer, inner reflect.Value) {
			outer.Set(reflect.MakeMap(t))
			outer.SetMapIndex(reflect.ValueOf("a").Convert(t.Key()), inner)
		})
	case reflect.String:
		visit(path, reflect.Zero(t), reflect.ValueOf("1").Convert(t))
	case reflect.Bool:
		visit(path, reflect.Zero(t), reflect.ValueOf(true).Convert(t))
	default:
		visit(path, reflect.Zero(t), reflect.ValueOf(1).Convert(t))
	}
}

func TestNoFieldOfPackageAPIEscapesTheLock(t *testing.T) {
	eachChange(reflect.TypeFor[declarations](), "", func(path string, before, after reflect.Value) {
		place, field, _ := strings.Cut(path, ".")
		trait, _ := reflect.TypeFor[api.Attribute]().FieldByName(field)
		switch {
		case field == "Path":
			return // The attribute's place in the model gives its path.
		case strings.HasPrefix(path, "Provider.Declared."):
			return // Each is stored as the setting that it declares, which package generator tests.
		case (place == "Root" || place == "Element") && trait.Type != nil && hasItsOwnKey(trait):
			return // These traits are set only on an attribute that has a name.
		}
		old, oldText := before.Interface().(declarations).lock(t)
		next, nextText := after.Interface().(declarations).lock(t)
		if bytes.Equal(oldText, nextText) {
			t.Errorf("%s does not reach the lock", path)
		}
		// The rules compare these by what they allow, which one made-up value does not change.
		comparedByMeaning := strings.HasPrefix(field, "Variants.") && place != "Hidden" || strings.HasPrefix(field, "Exclusive")
		isOnlyForOutputs := path == "Attribute.Stable" // The attribute here is an input.
		if len(next.CompareAndInherit(old)) == 0 && !comparedByMeaning && !isOnlyForOutputs {
			t.Errorf("a change of %s is not reported", path)
		}
	})
}

func isStep(field reflect.StructField) bool { return field.Name == "Before" || field.Name == "After" }

func hasItsOwnKey(trait reflect.StructField) bool {
	return slices.Contains([]string{"Wire", "Key", "Default", "OnChange", "Returned", "JSON", "Local", "Stable", "Unordered"}, trait.Name)
}

// collectNames maps the Go name of each field and enum constant within t, such as
// Style.MergePatch, to its line of testdata/stored-keys.txt: "Style merge_patch".
func collectNames(t reflect.Type, names map[string]string) {
	add := func(goName string) { names[t.Name()+"."+goName] = t.Name() + " " + storedName(t, goName) }
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		collectNames(t.Elem(), names)
	case reflect.Struct:
		for field := range t.Fields() {
			if add(field.Name); !isStep(field) {
				collectNames(field.Type, names)
			}
		}
	default:
		for v := reflect.New(t).Elem(); ; v.SetInt(v.Int() + 1) {
			name, isConstant := apiconst.Name(v)
			if isConstant {
				add(name)
			}
			if !isConstant || !v.CanInt() {
				return
			}
		}
	}
}

func TestStoredKeysStayTheSame(t *testing.T) {
	const file = "testdata/stored-keys.txt"
	names := map[string]string{}
	for field := range reflect.TypeFor[declarations]().Fields() {
		collectNames(field.Type, names)
	}
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	pinned, stored := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n"), slices.Sorted(maps.Values(names))
	if lost := missing(pinned, stored); len(lost) > 0 {
		t.Errorf("locks have the keys %q, which are no longer stored. After a rename, map the new Go name to the old key in storedNames", lost)
	} else if added := missing(stored, pinned); len(added) > 0 {
		t.Errorf("add these lines to %s. If a new field can contain a secret, list it in redactors too:\n%s", file, strings.Join(added, "\n"))
	}
	if len(sorted(stored)) != len(stored) {
		t.Errorf("two Go names have one key among %q", stored)
	}
	if stale := missing(slices.Concat(sortedKeys(storedNames), sortedKeys(redactors), unordered), sortedKeys(names)); len(stale) > 0 {
		t.Errorf("storedNames, redactors or unordered has %q, which package api lacks", stale)
	}
}

func TestALockOpensWithKeysThatThisReleaseLacks(t *testing.T) {
	const block = "'format': 2, 'resources': {'thing': {'api': {'read': {'call': 'GET /a'%}}, 'attributes': {}}}"
	old, next := parse(t, strings.Replace(block, "%", ", 'colour': 'red'", 1)), parse(t, strings.Replace(block, "%", "", 1))
	if changes := next.CompareAndInherit(old); len(changes) != 1 || changes[0].Message != `read.colour is not set, was "red"` {
		t.Errorf("got %+v", changes)
	}
}

func TestAKeyFromASpecStaysText(t *testing.T) {
	var before, after declarations
	before.Resource.Read.Call = "GET /a"
	after.Resource.Read = api.Operation{Call: "GET /a", Retry: map[string][]string{"\x1b[2J\n# <b>": {"@all"}}}
	old, _ := before.lock(t)
	next, _ := after.lock(t)
	got := NewReport(old, next.CompareAndInherit(old)).Markdown()
	if want := "  - read.retry.`\"\\x1b[2J\\n# <b>\"` is \\[`\"@all\"`\\], was not set"; !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant the line\n%s", got, want)
	}
}
