package operations

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/templates/runtime/api"
)

// takeDefault records that a key of provider.defaults holds for some operation.
func (s *Set) takeDefault(key string) {
	if !slices.Contains(s.Defaults, key) {
		s.Defaults = append(s.Defaults, key)
	}
}

// takeDefaultGone gives the provider's gone to a read or a delete that has none of its own. op may be nil.
// The default speaks for the whole API, so what is inferred from one object's outputs still holds beside it.
func (l *loader) takeDefaultGone(op *Operation, key string) {
	signs := l.Config.Defaults().Gone
	if op == nil || op.Config.Gone != nil || signs == nil || op.Role == RoleRead && l.HasNoRead {
		return
	}
	l.takeDefault("gone")
	statuses, condition := splitGone(signs, op.API.GoneIf)
	if op.API.GoneIf = condition; op.Role != RoleLookup { // Every failure of a data source is an error.
		op.API.Gone = statuses
	}
	op.Explain(op.Spec.String()+" says that the object is gone by "+config.Inline(signs), "provider.defaults says so", key+": {gone: [404, 410]}")
}

// defaultWait returns the provider's wait if a write can start it, or else nil. Wait and Ready hold what is inferred.
func (l *loader) defaultWait(op *Operation) *config.Wait {
	wait := l.Config.Defaults().Wait
	switch {
	case wait == nil || wait.By != "":
		return wait
	case wait.PollsObject() && l.showsStatus(op, wait), !wait.PollsObject() && l.mayStartJob(op, wait):
		return wait
	}
	return nil
}

// showsStatus reports whether the object that op writes has the status for which a wait polls it.
// One that lacks it would be polled until the timeout, and so would one that is deleted.
func (l *loader) showsStatus(op *Operation, wait *config.Wait) bool {
	if l.Read == nil || op.Role == RoleDelete || op.Role == RoleStep || wait.Status == "" {
		return false
	}
	polled := l.Read.Response
	if l.Read.IsList {
		polled = l.Read.Object
	}
	status := protocol.Objects(polled).Listed(wait.Status)
	return status != nil && (len(status.Enum) == 0 || slices.ContainsFunc(wait.Done, func(done string) bool { return hasText(enumOf(status), done) }))
}

// mayStartJob reports whether the response to a write may name the job that a wait polls. If the
// spec does not say so it still may, and a response that turns out to name none is not waited for.
func (l *loader) mayStartJob(op *Operation, wait *config.Wait) bool {
	paths := wait.IDs
	if wait.Link != "" {
		paths = []string{wait.Link}
	}
	known := op.Path().Names
	if l.Read != nil {
		known = slices.Concat(known, l.Read.Path().Names)
		isObjects := func(path string) bool { return protocol.Objects(l.Read.Response).Listed(path) != nil }
		if slices.ContainsFunc(paths, isObjects) && !protocol.IsAsynchronous(op.Spec) && (op.Response == nil || isSameObject(op.Object, l.Read.Object)) {
			return false // That is the object's own id, or a reference that it holds.
		}
	}
	parents := api.Placeholders(protocol.InBraces(string(wait.Call)))
	if len(wait.IDs) > 0 && len(parents) > 0 {
		parents = parents[:len(parents)-1]
	}
	if slices.ContainsFunc(parents, func(name string) bool { return !slices.Contains(known, name) }) {
		return false
	}
	isListed := func(path string) bool { return op.Response.HasProperties() && op.Response.At(path) != nil }
	return op.API.Wait == nil || op.API.Wait.Call == "" || slices.ContainsFunc(paths, isListed)
}
