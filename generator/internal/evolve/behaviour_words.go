package evolve

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/value"
)

// diffConventions gives one difference for each word list that has changed.
func diffConventions(keys []string, before, after value.Value) (found []difference) {
	for _, key := range sorted(slices.Concat(before.Keys(), after.Keys())) {
		if old, next := before.Field(key), after.Field(key); !old.Equal(next) {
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
