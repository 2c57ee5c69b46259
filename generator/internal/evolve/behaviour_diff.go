package evolve

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// difference is one value that is not the same in two locks.
type difference struct {
	// keys lead to the value: "update", "style".
	keys          []string
	before, after value.Value
	// isWordList marks a convention. Its list is too long to show whole.
	isWordList bool
	// These mark a null that a body sends. Any other null stands for a key that is not set.
	losesNull, gainsNull bool
}

// differ finds the differences between two results of store.
type differ struct {
	// renames maps the old path of each renamed attribute to its new one.
	renames map[string]string
}

// diff compares two stored values of the Go type t, which may be nil. An operation
// or a wait that only one side has is one difference, not one for each of its keys.
func (d differ) diff(keys []string, t reflect.Type, before, after value.Value) []difference {
	before, after = before.Or(storedDefault(t)), after.Or(storedDefault(t))
	both := func(kind value.Kind) bool {
		return (before.IsNull() || before.Kind() == kind) && (after.IsNull() || after.Kind() == kind)
	}
	comesOrGoesWhole := len(keys) > 0 && (before.IsNull() || after.IsNull()) && (isStruct(t) || before.Len()+after.Len() == 0)
	switch {
	case d.same(before, after):
		return nil
	case t == conventionsType:
		return diffConventions(keys, before, after)
	case both(value.KindMap) && !comesOrGoesWhole:
		var found []difference
		for _, key := range sorted(slices.Concat(before.Keys(), after.Keys())) {
			inner, old, next := append(slices.Clip(keys), key), before.Field(key), after.Field(key)
			if old.IsNull() && next.IsNull() && before.Has(key) != after.Has(key) {
				found = append(found, difference{keys: inner, losesNull: before.Has(key), gainsNull: after.Has(key)})
			}
			found = append(found, d.diff(inner, memberType(t, key), old, next)...)
		}
		return found
	case both(value.KindList) && isStruct(memberType(t, "")):
		return d.diffElements(keys, t.Elem(), before, after)
	}
	return []difference{{keys: keys, before: before, after: after}}
}

// diffElements compares lists of structs. It sets aside the elements that both have,
// so that inserting one does not make all that follow it look changed.
func (d differ) diffElements(keys []string, t reflect.Type, before, after value.Value) (found []difference) {
	removed := slices.DeleteFunc(slices.Clone(before.Items()), func(old value.Value) bool {
		return slices.ContainsFunc(after.Items(), func(next value.Value) bool { return d.same(old, next) })
	})
	added := slices.DeleteFunc(slices.Clone(after.Items()), func(next value.Value) bool {
		return slices.ContainsFunc(before.Items(), func(old value.Value) bool { return d.same(old, next) })
	})
	if len(removed)+len(added) == 0 {
		return []difference{{keys: keys, before: before, after: after}} // Only the order changed.
	}
	for i := range max(len(removed), len(added)) {
		old, next := value.List(removed...).Item(i), value.List(added...).Item(i)
		position := slices.IndexFunc(after.Items(), next.Equal)
		if next.IsNull() {
			position = slices.IndexFunc(before.Items(), old.Equal)
		}
		found = append(found, d.diff(append(slices.Clip(keys), strconv.Itoa(position)), t, old, next)...)
	}
	return found
}

func isStruct(t reflect.Type) bool {
	return t != nil && (t.Kind() == reflect.Struct || t.Kind() == reflect.Pointer && isStruct(t.Elem()))
}

// same reports whether two values are equal but for the names of attributes.
func (d differ) same(before, after value.Value) bool {
	switch {
	case before.Equal(after):
		return true
	case before.Kind() != after.Kind() || before.Len() != after.Len():
		return false
	case before.Kind() == value.KindList:
		return slices.EqualFunc(before.Items(), after.Items(), d.same)
	case before.Kind() == value.KindMap:
		return !slices.ContainsFunc(before.Keys(), func(key string) bool { return !after.Has(key) || !d.same(before.Field(key), after.Field(key)) })
	}
	return d.isRename(before.Text(), after.Text())
}

// isRename reports whether two texts differ only because an attribute was renamed.
// Renaming id to disk_id turns "GET /disks/{id}" into "GET /disks/{disk_id}", and
// `match: id` into `match: disk_id`, but the provider sends the same requests.
func (d differ) isRename(before, after string) bool {
	for oldPath, newPath := range d.renames {
		_, oldName := splitLast(oldPath)
		_, newName := splitLast(newPath)
		if before == oldPath && after == newPath || before == oldName && after == newName {
			return true
		}
	}
	return after == api.ParseTemplate(before).Rename(func(_ int, path string) string {
		if newPath, isRenamed := d.renames[path]; isRenamed {
			path = newPath
		}
		return path
	})
}

// String says what changed, as in `update.style is "merge_patch", was "patch"`.
func (d difference) String() string {
	keys := make([]string, len(d.keys))
	for i, key := range d.keys {
		keys[i] = spellKey(key)
	}
	subject, before, after := strings.Join(keys, "."), spellValue(d.before), spellValue(d.after)
	switch {
	case d.isWordList:
		return subject + " " + describeWords(d.before, d.after)
	case d.before.IsNull() && !d.losesNull:
		before = "not set"
	case d.after.IsNull() && !d.gainsNull:
		after = "not set"
	case before == after:
		return subject + " has another value, which is not shown because it may be a secret"
	}
	return fmt.Sprintf("%s is %s, was %s", subject, after, before)
}

var plainKey = regexp.MustCompile(`^[\w-]+$`)

// spellKey quotes an unusual key. It may come from a spec, and must not bring a
// line break or a control character into a terminal.
func spellKey(key string) string {
	if plainKey.MatchString(key) {
		return key
	}
	return strconv.Quote(key)
}

// spellValue writes a stored value as one line of YAML, with *** for each digest.
func spellValue(v value.Value) string {
	var parts []string
	switch v.Kind() {
	case value.KindString:
		if v.Equal(storedNull) {
			return value.Null.String()
		}
		return strconv.Quote(digestPattern.ReplaceAllString(v.Text(), "***"))
	case value.KindList:
		for _, item := range v.Items() {
			parts = append(parts, spellValue(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case value.KindMap:
		for _, key := range v.Keys() {
			parts = append(parts, spellKey(key)+": "+spellValue(v.Field(key)))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return v.String()
}
