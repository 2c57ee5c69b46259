package normal

import (
	"github.com/providergen/providergen/generator/internal/fault"
)

const (
	// maxWork is how many properties and members one Reducer may copy as it merges. A few
	// lines of allOf and oneOf that refer to each other can ask for billions.
	maxWork = 3_000_000
	// maxNesting is how deep allOf, oneOf and anyOf may be inside each other.
	maxNesting = 100
)

// budget is shared by the schemas of one Reducer. Once it is spent, every merge gives
// a schema that has only the error.
type budget struct {
	work int
	err  error
}

// spend counts the work of merging schemas. It reports whether that may go on.
func (b *budget) spend(schemas ...*Schema) bool {
	if b == nil {
		return true
	}
	for _, s := range schemas {
		b.work += 1 + len(s.Properties) + len(s.Members) + len(s.required) + len(s.origins)
	}
	if b.work > maxWork && b.err == nil {
		b.fail("merging its allOf, oneOf and anyOf takes more than the limit of %d steps", maxWork)
	}
	return b.err == nil
}

func (b *budget) fail(format string, limit int) {
	b.err = fault.New(format, limit).WithFix("simplify the schemas, with an overlay if the spec is not yours")
}

func (b *budget) spent() *Schema { return &Schema{Err: b.err, budget: b} }

// Err returns the limit that reducing has passed, or nil. After one, no result can be trusted.
func (r *Reducer) Err() error { return r.budget.err }
