package driver

import (
	"errors"
	"maps"
	"slices"
)

// blame gives errors that have no address to the objects that caused them. Terraform
// gives none to the error of a destroy, which has no configuration to point at, nor to
// its own complaints about a provider's result. Without this, each would fail all the
// objects of the command.
func (l *commandLog) blame(batch []*request) {
	unexplained := maps.Clone(l.errored)
	maps.DeleteFunc(unexplained, func(name string, _ bool) bool { return len(l.results[name].Errors) > 0 })
	for _, d := range l.unaddressed {
		var named, ofType, others []string
		for _, r := range batch {
			switch name := r.object.name; {
			case d.namesObject(name):
				named = append(named, name)
			case l.errored[name] && d.namesType(r.object.resourceType):
				ofType = append(ofType, name)
			case unexplained[name]:
				others = append(others, name)
			}
		}
		suspects := slices.DeleteFunc([][]string{named, ofType, others}, func(names []string) bool { return len(names) == 0 })
		if len(suspects) == 0 {
			l.general = append(l.general, errors.New(d.String()))
			continue
		}
		for _, name := range suspects[0] {
			result := l.results[name]
			result.Errors = append(result.Errors, d)
			l.results[name] = result
		}
	}
}
