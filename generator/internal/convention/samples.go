package convention

// These steer the values that examples and verify make up. They have no effect
// on a provider's schema.
var (
	// UniqueEndings end the name of an input that two objects may not share, as
	// does any name that ends in "name". Each run gives it a value of its own.
	UniqueEndings = Words{"id", "key", "slug", "title", "login", "email"}

	// MockReferences ranks the fields by which the mock server lets a request name an object.
	MockReferences = Words{"name", "id", "value", "slug", "key"}

	// ChangingPrefixes start the name of an output that changes with the object.
	// A time in seconds may stay the same during a quick run, and must not be
	// learned as stable.
	ChangingPrefixes = Words{"updated", "modified", "last_", "etag", "revision"}

	switchPrefixes = Words{"has_", "allow_", "enable_"}
	switchEndings  = Words{"enabled", "active"}
)

// IsSwitch matches flags such as has_issues. Their first made-up value is true,
// because an API often ignores related inputs while such a flag is off.
func IsSwitch(name string) bool { return switchPrefixes.IsPrefixOf(name) || switchEndings.Ends(name) }
