package protocol

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Readiness returns how an object's own status shows that a write is still at work, or nil.
// input is create's request. A status that it requires is the user's to set.
func Readiness(object, input *normal.Schema) *api.Readiness {
	for _, wanted := range convention.ProgressFields {
		steps, status := findSnake(object, value.SplitPath(wanted))
		if !status.Is(normal.String) || input.Requires(steps[0]) && len(steps) == 1 {
			continue
		}
		ready := byEnum(status)
		if convention.ProvisioningState.Field == naming.Snake(steps[len(steps)-1]) {
			ready = byProvisioningState(status)
		}
		if ready.Status = value.JoinPath(steps...); len(ready.Busy)+len(ready.Pending) > 0 {
			return &ready
		}
	}
	return nil
}

// findSnake returns the wire path and the schema at a path whose steps are in snake case.
func findSnake(s *normal.Schema, snake []string) (steps []string, found *normal.Schema) {
	for _, step := range snake {
		names := s.Names()
		i := slices.IndexFunc(names, func(wire string) bool { return naming.Snake(wire) == step })
		if i < 0 {
			return nil, nil
		}
		steps, s = append(steps, names[i]), s.Property(names[i])
	}
	return steps, s
}

func byEnum(status *normal.Schema) api.Readiness {
	having := func(words convention.Words) []string {
		return enumWhere(status, func(snake string) bool {
			return words.Has(strings.TrimPrefix(strings.TrimPrefix(snake, "state_"), "status_"))
		})
	}
	ready := api.Readiness{Busy: having(convention.BusyStatuses), Pending: having(convention.StartingStatuses), Failed: having(convention.BrokenStatuses)}
	isProvisioned := ready.Busy != nil || ready.Pending != nil || having(convention.ReadyStatuses) != nil || ready.Failed != nil && having(convention.Words{"active"}) != nil
	if isProvisioned && having(convention.DecisionStatuses) == nil {
		ready.Pending = append(ready.Pending, having(convention.PendingStatuses)...)
	}
	if ready.Busy == nil && having(convention.DoneStatuses) != nil {
		ready.Failed = nil // The object is itself a run or a job, which exists all the same when it fails.
	}
	return ready
}

func byProvisioningState(status *normal.Schema) api.Readiness {
	usual := convention.ProvisioningState
	if enumWhere(status, func(snake string) bool { return snake == usual.Done[0] }) == nil {
		if ready := byEnum(status); len(status.Enum) > 0 {
			return ready
		}
		return api.Readiness{Busy: usual.Busy, Failed: usual.Failed, Final: usual.Final}
	}
	return api.Readiness{
		Busy:   enumWhere(status, func(snake string) bool { return !usual.Done.Has(snake) && !convention.FailedStatuses.Ends(snake) }),
		Failed: slices.Compact(slices.Sorted(slices.Values(append(enumWhere(status, convention.FailedStatuses.Ends), usual.Failed...)))),
	}
}

// enumWhere returns the values of an enum, as the spec spells them, that pass a test in snake case.
func enumWhere(s *normal.Schema, test func(snake string) bool) []string {
	var found []string
	for _, v := range s.Enum {
		if test(naming.Snake(v.Text())) {
			found = append(found, v.Text())
		}
	}
	return found
}
