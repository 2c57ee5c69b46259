package plan

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Plan is what one configuration asks of one object.
type Plan struct {
	// Value is the planned state.
	Value value.Value
	// Replace lists the attributes whose change needs a new object.
	Replace  []shape.Path
	Warnings []shape.Notice
	Errors   []shape.Notice

	Resource shape.Resource
	Prior    record.Stored
	// Facts are those of the prior record.
	Facts *record.Facts
	// Root is the step of the resource itself.
	Root *Step

	// calls holds the Call of each attribute's own update that has work to do.
	calls map[string]bool
	// nodesWithZero is for [Plan.hasZero], which makes it on first use.
	nodesWithZero map[*shape.Node]bool
}

// New plans a configuration against what is stored.
func New(r shape.Resource, config value.Value, prior record.Stored) *Plan {
	if prior.State.IsNull() {
		// Terraform plans a replacement with the old object's record, which is not true of the new one.
		prior.Record = record.Record{Version: record.Version, Salt: prior.Record.Salt}
	}
	p := &Plan{Resource: r, Prior: prior, Facts: record.NewFacts(prior.Record.Salt, prior.Record.Facts), calls: map[string]bool{}}
	p.Root = p.planConfigured(r.Root(), config, prior.Prior(), prior.Prior(), scope{})
	p.Value = p.finishWithOutputs(p.Root, p.effectsOfWrite())
	p.warnOfOmittedValues()
	if len(p.Replace) > 0 {
		p.Errors, p.Warnings = nil, nil // they are about an update, and there will be none
	}
	return p
}

// IsCreate reports whether the object does not exist yet.
func (p *Plan) IsCreate() bool { return p.Prior.State.IsNull() }

// scope is what the objects and collections around an attribute decide for it.
type scope struct {
	lineage Lineage
	// variant is that of the object which holds the attribute, and role is the attribute's in it.
	variant *api.Variant
	role    api.Role
	// createOnly becomes [Step.CreateOnly].
	createOnly bool
	// undecided means that an unknown value hides which element or variant this is.
	// The second plan may find a prior value here, so not even a default can be promised.
	undecided bool
	// keepsCreateOnly means that a list element matches no prior one as a whole,
	// but has the create-only values of one that is going. So it needs no replacement.
	keepsCreateOnly bool
}

// planAttribute plans one attribute of an object.
//
// prior is the attribute's earlier self, and samePath is what state has at the
// same path. They differ in a list whose elements have moved. Whether there is a
// change depends on prior, but only samePath may be shown in place of the configured value.
func (p *Plan) planAttribute(at *shape.Place, config value.Value, prior, samePath record.Prior, sc scope) *Step {
	node := at.Node
	// Of nested create-only attributes, the outermost one decides what a change does.
	outermostCreateOnly := node.IsCreateOnly() && !p.IsCreate() && !sc.createOnly
	sc.createOnly = sc.createOnly || outermostCreateOnly

	var s *Step
	if config.IsNull() || node.IsOutput() {
		s = p.planUnset(at, prior, sc)
	} else {
		s = p.planConfigured(at, config, prior, samePath, sc)
	}
	switch {
	case outermostCreateOnly && s.Changed && !sc.keepsCreateOnly:
		p.decideCreateOnlyChange(s, samePath)
	case node.Local && node.UpdatedBy == "":
		s.Changed = false // no request holds it, so only state changes
	}
	p.scheduleOwnCall(s)
	return s
}

// planConfigured plans an attribute or an element that the configuration sets. Where state has a value
// that means the same, the plan shows that one, so that another spelling makes no diff.
func (p *Plan) planConfigured(at *shape.Place, config value.Value, prior, samePath record.Prior, sc scope) *Step {
	s := &Step{At: at, Source: Configured, Config: config, Prior: prior, Value: config, CreateOnly: sc.createOnly}
	node := at.Node
	switch {
	case node.WriteOnly:
		s.Value = value.Null // whether it has changed is decided with its version, in [Plan.planWriteOnly]
	case config.IsNull(): // a null element of a collection
		s.Changed = !prior.Value.IsNull()
	case config.IsUnknown():
		s.Changed = true
		// The second plan cannot turn an update into a replacement, so assume the worst now.
		if !sc.createOnly && !p.IsCreate() && node.Contains(func(inner *shape.Node) bool { return inner.OnChange == api.Replace }) {
			p.requireReplacement(at)
		}
	case node.Kind == shape.Object:
		p.planObject(s, samePath, sc)
	case node.IsNested() && node.Kind == shape.Map:
		p.planEntries(s, samePath, sc)
	case node.IsNested():
		p.planItems(s, samePath, sc)
	default:
		compare := p.comparer(sc.createOnly)
		s.Changed = !compare.unchanged(at, config, prior)
		// In a list whose elements have moved, samePath is a neighbour's, and so are the extra keys that it has.
		compare.priorIsAnotherElement = !sc.undecided && !samePath.Value.Equal(prior.Value)
		if compare.unchanged(at, config, samePath) {
			s.Value = samePath.Value
		}
	}
	// State may lack a value that the object has, such as an imported server's password. That must not replace it.
	if sc.createOnly && s.Changed && p.serverMayHaveAlready(s) {
		s.Changed = false
		p.warnIfUnconfirmed(s)
	}
	return s
}

func (p *Plan) warn(at *shape.Place, summary, detail string) {
	p.Warnings = append(p.Warnings, at.Notice(summary, detail))
}
