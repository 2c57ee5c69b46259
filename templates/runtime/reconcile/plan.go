package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Plan is what one configuration asks of one object. Apply makes it again from
// the same inputs, to learn what to send and how to read the echo.
type Plan struct {
	// Value is the planned state.
	Value value.Value
	// Replace lists the attributes whose change needs a new object.
	Replace  []shape.Path
	Warnings []Notice
	Errors   []Notice

	resource Resource
	prior    Stored
	known    *ledger
	root     *step
	// actions holds the Call of each action that has work to do.
	actions map[string]bool
	// insists means that leaving a value out of a PUT did not clear it.
	insists bool
}

// NewPlan plans a configuration against what is stored.
func (r Resource) NewPlan(config value.Value, prior Stored) *Plan {
	if prior.State.IsNull() {
		// A replacement is planned with the old object's record.
		prior.Record = Record{Version: recordVersion, Salt: prior.Record.Salt}
	}
	p := &Plan{resource: r, prior: prior, known: newLedger(prior.Record.Salt, prior.Record.Facts), actions: map[string]bool{}}
	before := past{prior.State, prior.Record.Marks}
	p.root = p.configured(r.root(), config, before, before, scope{})
	p.Value = p.resolve(p.root, p.outlook())
	if len(p.Replace) > 0 {
		p.Errors, p.Warnings = nil, nil
	}
	return p
}

func (p *Plan) creates() bool { return p.prior.State.IsNull() }

// attribute plans one attribute. prior is its earlier self. twin is what state
// has at the same path, which differs in a list whose elements moved; Terraform
// lets a plan keep only the twin in place of the configured value.
func (p *Plan) attribute(at *trail, config value.Value, prior, twin past, sc scope) *step {
	node := at.node
	decides := isCreateOnly(node) && !p.creates() && !sc.locked
	sc.locked = sc.locked || decides
	sc.viaAction = sc.viaAction || node.Action != ""

	var s *step
	if config.IsNull() || node.IsOutput() {
		s = p.unconfigured(at, prior, sc)
	} else {
		s = p.configured(at, config, prior, twin, sc)
	}
	switch {
	case decides && s.changed && !sc.edited:
		p.createOnlyChanged(s, twin)
	case node.Local && node.Action == "":
		s.changed = false
	}
	p.noteAction(s)
	return s
}

// noteAction calls for the action, if any, that makes a step's change.
func (p *Plan) noteAction(s *step) {
	if node := s.at.node; s.changed && node.Action != "" && (!p.creates() || node.UpdateOnly) {
		p.actions[node.Action] = true
	}
}

func (p *Plan) configured(at *trail, config value.Value, prior, twin past, sc scope) *step {
	s := &step{at: at, intent: set, config: config, prior: prior, value: config, locked: sc.locked}
	node := at.node
	switch {
	case node.WriteOnly:
		s.value = value.Null // the object that holds it knows whether its version changed
	case config.IsNull():
		s.changed = !prior.value.IsNull()
	case config.IsUnknown():
		s.changed = true
		if !sc.locked && !p.creates() && node.Holds(replaces) {
			p.replace(at)
		}
	case node.Kind == shape.Object:
		p.object(s, twin, sc)
	case node.IsNested() && node.Kind == shape.Map:
		p.entries(s, twin, sc)
	case node.IsNested():
		p.items(s, twin, sc)
	default:
		s.changed = !p.equivalent(at, config, prior, sc.locked)
		if p.equivalent(at, config, twin, sc.locked) {
			s.value = twin.value
		}
	}
	if sc.locked && p.adopts(s) {
		s.changed = false
	}
	return s
}

func (p *Plan) warn(at *trail, summary, detail string) {
	p.Warnings = append(p.Warnings, notice(at, summary, detail))
}
