package convention

import (
	"slices"
	"strings"
)

// These steer the values that examples and verify make up. They have no effect
// on a provider's schema.
var (
	// UniqueEndings end the name of an input that two objects may not share, as
	// does any name that ends in "name". Each run gives it a value of its own.
	UniqueEndings = Words{"id", "key", "slug", "title", "login", "email"}

	// OwnNames are the inputs that name an object, alone or after the name of its
	// resource. In an author's example, each run adds its own mark to them.
	OwnNames = Words{"name", "slug"}
	// OtherOwnNames name an object that has none of those.
	OtherOwnNames = Words{"display_name", "key", "title", "login", "username", "email"}

	// DocumentKeywords end the keys of a JSON document whose values are seldom free to change.
	DocumentKeywords = Words{"version", "type", "kind", "schema", "effect", "id"}

	// MockReferences ranks the fields by which the mock server lets a request name an object.
	MockReferences = Words{"name", "id", "value", "slug", "key"}

	// ChangingPrefixes start the name of an output that changes with the object.
	// A time in seconds may stay the same during a quick run, and must not be
	// learned as stable.
	ChangingPrefixes = Words{"updated", "modified", "last_", "etag", "revision"}

	switchPrefixes = Words{"has_", "allow_", "enable_"}
)

// IsSwitch matches flags such as has_issues. Their first made-up value is true,
// because an API often ignores related inputs while such a flag is off.
func IsSwitch(name string) bool { return switchPrefixes.IsPrefixOf(name) || SwitchFields.Ends(name) }

// Rank says which end of a range an input is.
type Rank int

// The ranks, in the order of their values.
const (
	Lower Rank = iota
	Within
	Upper
)

var (
	rankWords = map[Rank]Words{
		Lower:  {"min", "minimum", "lower", "low", "start", "starts", "begin", "begins", "from", "since", "first", "earliest", "notbefore"},
		Within: {"default", "initial", "desired"},
		Upper: {
			"max", "maximum", "upper", "high", "end", "ends", "stop", "finish", "to", "until", "last", "latest", "notafter",
			"expires", "expiry", "expiration", "due",
		},
	}
	timeWords = Words{"at", "on", "date", "time", "datetime", "timestamp"}
)

// Bound splits a name into the quantity that it is about, and its rank among the inputs
// of that quantity. token_max_ttl is the Upper of token_ttl, and expires_at that of start_date.
func Bound(name string) (quantity string, rank Rank) {
	rank = Within
	words := slices.DeleteFunc(strings.Split(strings.Replace(name, "not_", "not", 1), "_"), func(word string) bool {
		for each, known := range rankWords {
			if known.Has(word) {
				if each != Within {
					rank = each
				}
				return true
			}
		}
		return timeWords.Has(word)
	})
	return strings.Join(words, "_"), rank
}
