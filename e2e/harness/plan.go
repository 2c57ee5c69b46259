package harness

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

const planFile = "saved.tfplan"

// Plan is a saved plan. Its Result is what terraform plan printed.
type Plan struct {
	Result
	changes   map[string]Change
	workspace *Workspace
}

// Plan makes a plan, which may be empty.
func (w *Workspace) Plan(hcl ...string) *Plan {
	w.t.Helper()
	w.Configure(hcl...)
	result := w.Run("plan", "-detailed-exitcode", "-out="+planFile).Exits(0, 2)

	var shown struct {
		Resources []struct {
			Address string
			Change  struct {
				Actions       []string
				Before, After value.Value
				AfterUnknown  value.Value `json:"after_unknown"`
			}
		} `json:"resource_changes"`
	}
	must(w.t, json.Unmarshal([]byte(w.Run("show", "-json", planFile).Exits(0).Stdout), &shown))

	plan := &Plan{Result: result, changes: map[string]Change{}, workspace: w}
	for _, r := range shown.Resources {
		action := Action(strings.Join(r.Change.Actions, ","))
		if len(r.Change.Actions) == 2 {
			action = Replace
		}
		after := value.MarkUnknown(r.Change.After, r.Change.AfterUnknown)
		plan.changes[r.Address] = Change{Action: action, Before: r.Change.Before, After: after, t: w.t, address: r.Address, plan: result.Text()}
	}
	return plan
}

// Apply applies the saved plan, and requires that the next one is empty.
func (p *Plan) Apply() Result {
	p.t.Helper()
	result := p.workspace.Run("apply", planFile).Exits(0)
	p.workspace.NoChanges()
	return result
}

// Change returns what is planned for one resource.
func (p *Plan) Change(address string) Change {
	p.t.Helper()
	change, ok := p.changes[address]
	if !ok {
		p.t.Fatalf("the plan has no %s:\n%s", address, p.Text())
	}
	return change
}

// Action is what a plan does to a resource.
type Action string

// The actions.
const (
	NoOp    Action = "no-op"
	Create  Action = "create"
	Update  Action = "update"
	Replace Action = "replace"
	Delete  Action = "delete"
)

// Change is one resource in a plan. Before is the refreshed state, and After
// holds value.Unknown for whatever is known after apply.
type Change struct {
	Action        Action
	Before, After value.Value

	t             testing.TB
	address, plan string
}

// Is requires the action.
func (c Change) Is(want Action) Change {
	c.t.Helper()
	if c.Action != want {
		c.t.Fatalf("%s: the plan is %s, want %s:\n%s", c.address, c.Action, want, c.plan)
	}
	return c
}

// Changes expects an update in place that sets a new known value at exactly these paths.
func (c Change) Changes(paths ...string) Change {
	c.t.Helper()
	return c.Is(Update).expect("changed", c.Changed(), paths)
}

// LeavesUnknown expects exactly these paths to be known after apply.
func (c Change) LeavesUnknown(paths ...string) Change {
	c.t.Helper()
	return c.expect("unknown", c.Unknown(), paths)
}

// Changed lists the paths that get a new known value. A list that changes length is one path.
func (c Change) Changed() []string {
	return differences(c.Before, c.After, nil)
}

// Unknown lists the paths that are known after apply.
func (c Change) Unknown() []string { return unknowns(c.After, nil) }

func (c Change) expect(what string, got, want []string) Change {
	c.t.Helper()
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		c.t.Errorf("%s: %s paths are %q, want %q:\n%s", c.address, what, got, want, c.plan)
	}
	return c
}

func differences(before, after value.Value, path []string) (paths []string) {
	if after.IsUnknown() || before.Equal(after) {
		return nil
	}
	resized := after.Kind() == value.KindList && before.Len() != after.Len()
	if before.Kind() != after.Kind() || after.IsScalar() || resized {
		return []string{value.JoinPath(path...)}
	}
	for _, step := range slices.Compact(slices.Sorted(slices.Values(append(steps(before), steps(after)...)))) {
		paths = append(paths, differences(before.Get(step), after.Get(step), append(path, step))...)
	}
	return paths
}

func unknowns(v value.Value, path []string) (paths []string) {
	if v.IsUnknown() {
		return []string{value.JoinPath(path...)}
	}
	for _, step := range steps(v) {
		paths = append(paths, unknowns(v.Get(step), append(path, step))...)
	}
	return paths
}

// steps lists a map's keys or a list's indexes.
func steps(v value.Value) []string {
	all := v.Keys()
	for i := range v.Items() {
		all = append(all, strconv.Itoa(i))
	}
	return all
}
