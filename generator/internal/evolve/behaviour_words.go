package evolve

import (
	"reflect"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

var conventionsType = reflect.TypeFor[api.Conventions]()

// onceBuiltIn lists the conventions that a runtime of table version 2 has in its code, with the usual words.
// A lock that was written for that runtime lacks them, and gaining them changes nothing for the provider's users.
var onceBuiltIn = []string{
	"etag_suffixes", "field_error_lists", "field_error_maps", "field_error_messages", "field_error_names", "job_id_fields", "job_message_fields",
	"job_name_prefixes", "job_relations", "link_fields", "message_fields", "monitor_headers", "omitted_lists", "opaque_ids",
	"operation_result_lists", "request_id_fields", "request_id_headers", "success_codes", "total_headers", "web_pages",
}

// storedConvention returns the words that a lock's provider goes by, or null if the convention is turned off.
func storedConvention(conventions value.Value, key string) value.Value {
	if !conventions.Has(key) && slices.Contains(onceBuiltIn, key) {
		conventions = store(convention.Runtime)
	}
	if conventions.Field(key).Len() == 0 {
		return value.Null
	}
	return conventions.Field(key)
}

// diffConventions gives one difference for each word list that has changed.
func diffConventions(keys []string, before, after value.Value) (found []difference) {
	for _, key := range sorted(slices.Concat(before.Keys(), after.Keys())) {
		if old, next := storedConvention(before, key), storedConvention(after, key); !old.Equal(next) {
			found = append(found, difference{keys: append(slices.Clip(keys), key), before: old, after: next, isWordList: true})
		}
	}
	return found
}

// describeWords says how a word list has changed, as in `gains ["pin"] and loses ["pass"]`.
func describeWords(before, after value.Value) string {
	gained, lost := wordsOnlyIn(after, before), wordsOnlyIn(before, after)
	switch {
	case after.IsNull():
		return "is turned off"
	case before.IsNull():
		return "is turned on, with " + spellValue(after)
	case gained.Len() > 0 && lost.Len() > 0:
		return "gains " + spellValue(gained) + " and loses " + spellValue(lost)
	case gained.Len() > 0:
		return "gains " + spellValue(gained)
	case lost.Len() > 0:
		return "loses " + spellValue(lost)
	}
	return "now ranks its words as " + spellValue(after)
}

// wordsOnlyIn returns what a list has and the other lacks. A condition has a list for each path.
func wordsOnlyIn(words, other value.Value) value.Value {
	if words.Kind() != value.KindMap {
		isShared := func(word value.Value) bool { return slices.ContainsFunc(other.Items(), word.Equal) }
		return value.List(slices.DeleteFunc(slices.Clone(words.Items()), isShared)...)
	}
	byPath := map[string]value.Value{}
	for path, list := range words.Fields() {
		if only := wordsOnlyIn(list, other.Field(path)); only.Len() > 0 {
			byPath[path] = only
		}
	}
	return value.Map(byPath)
}
