package spec

// Flatten returns the schemas and, at any depth, the members of their allOf and those that choose
// picks from each union. Each comes once, before its members. Package flat answers questions about the result.
func Flatten(schemas []*Schema, choose func(members []*Schema) []*Schema) (flat []*Schema) {
	seen := map[*Schema]bool{nil: true}
	var add func([]*Schema)
	add = func(schemas []*Schema) {
		for _, s := range schemas {
			if seen[s] {
				continue
			}
			seen[s], flat = true, append(flat, s)
			add(s.AllOf)
			for _, members := range [][]*Schema{s.OneOf, s.AnyOf} {
				if len(members) > 0 {
					add(choose(members))
				}
			}
		}
	}
	add(schemas)
	return flat
}

// NoMembers is the choice for Flatten that leaves out unions.
func NoMembers([]*Schema) []*Schema { return nil }
