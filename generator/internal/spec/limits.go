package spec

// The limits on the parts of a spec. Past them the decoder, or a later stage, would
// take far more than its share of time. Each is many times what vendors' specs need.
const (
	maxParameters     = 1000
	maxPathParameters = 50
	maxSchemes        = 200
	// maxRefs is the length of a chain in which each $ref leads straight to the next.
	maxRefs = 100
	// maxReach is how many definitions may each be first reached from inside the one before.
	maxReach = 10_000
	// maxSuggestions is how many broken references get a search for the name that was meant.
	maxSuggestions = 100
)

// maxEntries limits the length of a schema's keywords.
var maxEntries = map[string]int{
	"properties": 10_000, "patternProperties": 10_000, "required": 10_000,
	"allOf": 10_000, "anyOf": 10_000, "oneOf": 10_000, "enum": 50_000,
}

// checkLimits refuses a schema that lies too deep, or has a keyword with too many entries.
func (s *slice) checkLimits(schema element) error {
	if s.depth > maxReach {
		return s.files.errorAt(schema, "the schema is at the end of more than the limit of %d nested references", maxReach).
			WithFix("cut the chain, with an overlay if the spec is not yours")
	}
	for _, member := range schema.Members() {
		if limit, ok := maxEntries[member.Key]; ok && len(member.Children) > limit {
			return s.files.errorAt(schema.child(member.Key), "%s has more than the limit of %d entries", member.Key, limit).
				WithFix("shorten or remove it, with an overlay if the spec is not yours")
		}
	}
	return nil
}
