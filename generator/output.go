package generator

import (
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/output"
)

// Output is a provider's generated files, in memory.
type Output struct {
	// Dir is the folder that they belong in.
	Dir string
	// Files has their contents by slash-separated path from Dir.
	Files map[string][]byte
	// Report lists, for people, the breaking changes that were accepted, the changes of
	// behaviour and the fields that are held back. It is empty when there are none.
	Report string
	// Warnings tell of keys in the configuration that have no effect, of guesses that need one,
	// of secrets that plans print, of new types that repeat the provider's name, and of pages that are too long for the registry.
	Warnings []string

	rules    output.Rules
	provider *model.Provider
}

// Changes lists the files that Write touched, by their paths from Dir.
type Changes struct {
	Written []string
	Removed []string
}

// Write writes the files to Dir, and removes generated files that are no longer
// wanted. It leaves unchanged files alone, never overwrites a hand-written one,
// and changes nothing when it fails. While it writes, an interrupt or SIGTERM makes it
// fail, and does not end the program.
func (o *Output) Write() (Changes, error) {
	plan, err := output.Compare(o.Dir, o.Files, o.rules)
	if err != nil {
		return Changes{}, err
	}
	if err := plan.Apply(); err != nil {
		return Changes{}, err
	}
	var changes Changes
	for _, c := range plan.Changes {
		if c.New == nil {
			changes.Removed = append(changes.Removed, c.Path)
		} else {
			changes.Written = append(changes.Written, c.Path)
		}
	}
	return changes, nil
}

// Diff returns what Write would do as a unified diff, which is empty when Dir is
// up to date.
func (o *Output) Diff() (string, error) {
	plan, err := output.Compare(o.Dir, o.Files, o.rules)
	if err != nil {
		return "", err
	}
	return plan.Diff(), nil
}

// own says where to look for generated files that are no longer wanted.
func (o *Output) own(patterns ...string) { o.rules.Owned = append(o.rules.Owned, patterns...) }

// addUnmarked adds a generated file whose format has no comments to say so.
func (o *Output) addUnmarked(name string, content []byte) {
	o.Files[name] = content
	o.rules.Unmarked = append(o.rules.Unmarked, name)
}
