package evolve

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/providergen/providergen/generator/internal/apiconst"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// storedNames lists the fields and constants of package api that the lock does not
// store under their Go name in snake case. Most take the word that providergen.yaml
// uses. When you rename a field or a constant, list it here with its old key:
// otherwise every existing lock would seem to have lost the one and gained the other.
var storedNames = map[string]string{
	"Attribute.UpdatedBy":        "update",
	"Operation.JSONAPI":          "json_api",
	"Wait.IDs":                   "ids",
	"Provider.Credentials":       "auth",
	"Provider.RequestsPerSecond": "rate_limit",
	"Conventions.ETagSuffixes":   "etag_suffixes",

	"OnChange.Refuse":  onChangeError,
	"PageBy.ByLink":    "link",
	"PageBy.ByPage":    "page",
	"PageBy.ByOffset":  "offset",
	"PageBy.ByCursor":  "cursor",
	"PageBy.ByNextURL": "next_url",
}

// unordered lists the fields of package api whose order means nothing. They are stored
// sorted, as are the values of every Condition, so that another order is no change.
var unordered = []string{
	"Operation.Gone", "Wait.Done", "Wait.Failed", "Credential.Scopes",
	"Conventions.MoreFields", "Conventions.Masks", "Conventions.SecretNames", "Conventions.HarmlessNames", "Conventions.Formats",
	"Conventions.SuccessCodes", "Conventions.WebPages", "Conventions.OpaqueIDs", "Conventions.LinkFields", "Conventions.OperationResultLists",
}

// storedName returns the lock's name for a field or a constant of the type owner.
func storedName(owner reflect.Type, goName string) string {
	return cmp.Or(storedNames[owner.Name()+"."+goName], naming.Snake(goName))
}

// store turns a value of any type in package api into the JSON that the lock keeps.
// It works by reflection, so that a field which is added to one of those types is
// recorded and compared with no change here. A struct with nothing set gives null.
func store[T any](declaration T) value.Value { return storeValue(reflect.ValueOf(declaration)) }

func storeValue(v reflect.Value) value.Value {
	if v.Kind() == reflect.String && v.Len() > 0 {
		return value.String(v.String())
	}
	// An enum is stored by name, since its number changes when a constant is inserted.
	if name, isConstant := apiconst.Name(v); isConstant {
		return value.String(storedName(v.Type(), name))
	}
	switch v.Kind() {
	case reflect.Pointer:
		return storeElement(v.Elem())
	case reflect.Struct:
		return storeFields(v)
	case reflect.Slice:
		items := make([]value.Value, v.Len())
		for i := range items {
			items[i] = storeElement(v.Index(i))
		}
		return value.List(items...)
	case reflect.Map:
		entries := map[string]value.Value{}
		for key, entry := range v.Seq2() {
			entries[storeValue(key).Text()] = storeElement(entry)
		}
		return value.Map(entries)
	}
	scalar, _ := json.Marshal(v.Interface()) // A bool, a number or the empty string cannot fail.
	return value.MustParse(string(scalar))
}

// storeElement stores what a pointer or a collection contains. A struct is there
// even when nothing in it is set, and an enum in its first field is always written,
// so &Paging{By: ByLink} gives {"by": "link"} and is not mistaken for no paging.
func storeElement(v reflect.Value) value.Value {
	if v.Kind() != reflect.Struct {
		return storeValue(v)
	}
	stored := storeFields(v).Or(value.Map(nil))
	if _, isEnum := apiconst.Name(v.Field(0)); isEnum {
		return stored.With(storedName(v.Type(), v.Type().Field(0).Name), storeValue(v.Field(0)))
	}
	return stored
}

// storeFields leaves out the fields that are not set, which keeps the lock short.
func storeFields(v reflect.Value) value.Value {
	stored := value.Null
	for field, content := range v.Fields() {
		isCollection := content.Kind() == reflect.Slice || content.Kind() == reflect.Map
		// A convention that is turned off is stored as empty, since one that is absent may have its usual words. See onceBuiltIn.
		isTurnedOff := v.Type() == conventionsType && !content.IsZero()
		if content.IsZero() || isCollection && content.Len() == 0 && !isTurnedOff {
			continue
		}
		entry := storeValue(content)
		switch name := v.Type().Name() + "." + field.Name; {
		case redactors[name] != nil:
			entry = redactors[name](entry)
		case slices.Contains(unordered, name):
			entry = asSet(entry)
		case field.Type == reflect.TypeFor[api.Condition]():
			entry = entry.Each(asSet)
		}
		if !entry.IsNull() {
			stored = stored.With(storedName(v.Type(), field.Name), entry)
		}
	}
	return stored
}

// asSet sorts a list, and drops the values that it repeats.
func asSet(list value.Value) value.Value {
	byText := func(a, b value.Value) int { return cmp.Compare(a.Text(), b.Text()) }
	return value.List(slices.CompactFunc(slices.SortedFunc(slices.Values(list.Items()), byText), value.Value.Equal)...)
}

// memberType returns the Go type of what a value of type t stores under key. It is
// nil where there is none, as inside a body or for a key that this release lacks.
func memberType(t reflect.Type, key string) reflect.Type {
	switch {
	case t == nil:
	case t.Kind() == reflect.Pointer:
		return memberType(t.Elem(), key)
	case t.Kind() == reflect.Map, t.Kind() == reflect.Slice:
		return t.Elem()
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			if storedName(t, field.Name) == key {
				return field.Type
			}
		}
	}
	return nil
}

// storedDefault returns what it means that a value of type t was left out of the lock:
// false for a bool, "patch" for a Style, and null for most types.
func storedDefault(t reflect.Type) value.Value {
	if t == nil {
		return value.Null
	}
	if _, isEnum := apiconst.Name(reflect.Zero(t)); isEnum || t.Kind() == reflect.Bool {
		return storeValue(reflect.Zero(t))
	}
	return value.Null
}
