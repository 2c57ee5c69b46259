package reconcile

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// failer is what *testing.T and *rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// parse reads JSON in which the string "?" is unknown. No text is null.
func parse(text string) value.Value {
	if text == "" {
		return value.Null
	}
	return rewrite(value.MustParse(text), func(v value.Value) value.Value {
		if v.Equal(value.String("?")) {
			return value.Unknown
		}
		return v
	})
}

// rewrite applies change to every value, parts first.
func rewrite(v value.Value, change func(value.Value) value.Value) value.Value {
	switch v.Kind() {
	case value.KindList:
		items := make([]value.Value, v.Len())
		for i, item := range v.Items() {
			items[i] = rewrite(item, change)
		}
		v = value.List(items...)
	case value.KindMap:
		fields := map[string]value.Value{}
		for _, name := range v.Keys() {
			fields[name] = rewrite(v.Field(name), change)
		}
		v = value.Map(fields)
	}
	return change(v)
}

// compact leaves out null fields, as the tests' literals do.
func compact(v value.Value) value.Value {
	return rewrite(v, func(v value.Value) value.Value {
		if v.Kind() != value.KindMap {
			return v
		}
		fields := map[string]value.Value{}
		for name, field := range v.Fields() {
			if !field.IsNull() {
				fields[name] = field
			}
		}
		return value.Map(fields)
	})
}

// complete gives objects all their attributes, as Terraform does.
func complete(node *shape.Node, v value.Value) value.Value {
	if !node.IsNested() || v.IsNull() || v.IsUnknown() {
		return v
	}
	if node.IsCollection() {
		return v.Each(func(element value.Value) value.Value { return complete(node.Element, element) })
	}
	fields := map[string]value.Value{}
	for _, child := range node.Children {
		fields[child.Name] = complete(child, v.Field(child.Name))
	}
	return value.Map(fields)
}

// stored takes a record through its stored form.
func stored(t failer, s record.Stored) record.Stored {
	t.Helper()
	data, err := json.Marshal(s.Record)
	if err != nil {
		t.Fatalf("the record does not encode: %v", err)
	}
	return record.Stored{State: s.State, Record: record.Parse(data)}
}

func nothingStored() record.Stored {
	return record.Stored{Record: record.Record{Version: record.Version, Salt: "salt"}}
}

// invalidPlan says how a planned attribute breaks Terraform's rules, or returns "".
func invalidPlan(node *shape.Node, config, prior, planned value.Value, at shape.Path) string {
	switch {
	case node.WriteOnly && planned.IsNull():
		return ""
	case planned.Equal(config), node.IsOutput(), config.IsNull() && node.Computed:
		return ""
	case planned.Equal(prior) && !prior.IsNull() && !config.IsNull():
		return ""
	case node.IsNested() && planned.Kind() == config.Kind() && planned.Len() == config.Len():
		return invalidParts(node, config, prior, planned, at)
	}
	return fmt.Sprintf("%s is planned as %s, with config %s and prior %s", at, planned, config, prior)
}

func invalidParts(node *shape.Node, config, prior, planned value.Value, at shape.Path) string {
	var problems []string
	for _, child := range node.Children {
		name := child.Name
		problems = append(problems, invalidPlan(child, config.Field(name), prior.Field(name), planned.Field(name), at.Attribute(name)))
	}
	for i, item := range config.Items() {
		problems = append(problems, invalidParts(node.Element, item, prior.Item(i), planned.Item(i), at.Index(i)))
	}
	if node.Kind == shape.Map {
		for key, entry := range config.Fields() {
			problems = append(problems, invalidParts(node.Element, entry, prior.Field(key), planned.Field(key), at.Key(key)))
		}
	}
	return slices.Max(append(problems, ""))
}

// keeps reports whether later holds all that is known in earlier.
func keeps(earlier, later value.Value) bool {
	if earlier.IsUnknown() {
		return true
	}
	if earlier.Kind() != later.Kind() || earlier.Text() != later.Text() || earlier.Len() != later.Len() {
		return false
	}
	for name, field := range earlier.Fields() {
		if !keeps(field, later.Field(name)) {
			return false
		}
	}
	return slices.EqualFunc(earlier.Items(), later.Items(), keeps)
}
