package checks

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// rivals returns the paths of the inputs that cannot be set beside the one at a path.
func (r *Fixture) rivals(path string) (paths []string) {
	object, prefix := r.Root, path[:strings.LastIndex(path, ".")+1]
	if prefix != "" {
		object = r.Root.Find(strings.TrimSuffix(prefix, "."))
	}
	if object == nil {
		return nil
	}
	for _, name := range object.Rivals(strings.TrimPrefix(path, prefix)) {
		paths = append(paths, prefix+name)
	}
	return paths
}

// setRivals returns those of an input's rivals that have a value.
func (r *Fixture) setRivals(path string, inputs value.Value) []string {
	return slices.DeleteFunc(r.rivals(path), func(rival string) bool { return inputs.At(rival).IsNull() })
}

// changed returns inputs after a change. An input takes the place of its rivals, and those come back when it goes.
func (in *instance) changed(inputs value.Value, c change) value.Value {
	inputs = inputs.With(c.path, c.to)
	for _, rival := range in.fixture.rivals(c.path) {
		if !c.to.IsNull() {
			inputs = inputs.With(rival, value.Null)
		} else if first := in.first.At(rival); !first.IsNull() && len(in.fixture.setRivals(rival, inputs)) == 0 {
			inputs = inputs.With(rival, first)
		}
	}
	return inputs
}

// checkRivals creates, plans and destroys an object for each input that the full one lacked because of a rival.
// A real API is spared that, since no rehearsal has found values that it accepts for them.
func (s *script) checkRivals(tried value.Value) {
	var steps []func() []report.Finding
	s.fixture.Root.Walk(func(path string, _ *model.Attribute) {
		if path == "" || s.fixture.isGiven(path) || s.ctx.Err() != nil {
			return
		}
		// A path into a collection gathers what its elements have.
		isSet := func(path string) bool {
			return !tried.At(path).IsNull() && (!strings.Contains(path, model.ElementName) || tried.At(path).Len() > 0)
		}
		rivals := s.fixture.rivals(path)
		set := slices.IndexFunc(rivals, isSet)
		if set < 0 || isSet(path) {
			return
		}
		given := maps.Clone(s.fixture.values)
		for _, rival := range rivals {
			given[rival] = value.Null
		}
		if s.Real || slices.ContainsFunc(rivals, func(rival string) bool { return !s.fixture.values[rival].IsNull() }) {
			s.result.Check(report.All).AddReason(path + " cannot be set beside " + rivals[set])
			return
		}
		in := s.instance(s.fixture)
		maker := s.maker(in, given, in.name)
		maker.Wanted = path
		steps = append(steps, func() []report.Finding { return in.tryOnce(maker.Required(s.fixture.Root), path) })
	})
	for group := range slices.Chunk(steps, s.atOnce()) {
		if s.start(report.All) {
			s.record(report.All, s.together(group))
		}
	}
}
