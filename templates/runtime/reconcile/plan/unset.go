package plan

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// planUnset plans an attribute that the configuration does not set. It keeps its
// prior value unless a case below says otherwise.
func (p *Plan) planUnset(at *shape.Place, prior record.Prior, sc scope) *Step {
	node := at.Node
	s := &Step{At: at, Prior: prior, Value: prior.Value, Role: sc.role, CreateOnly: sc.createOnly}
	if node.IsOutput() {
		s.Role = api.Output
	}
	isNew := sc.lineage != Existing
	// A stable output or a create-only value stays when the resource becomes another variant.
	sameResource := sc.lineage == NewButSameResource && !prior.Value.IsNull()
	switch {
	case !node.Computed:
		if !p.planUnsetInSetBlock(s, sc) { // there, a zero that SDKv2 stored may stay
			p.planUnsetOptional(s, sc)
		}
	case node.IsOutput():
		if isNew && (!sameResource || !node.Stable) {
			s.leaveToServer()
		}
	case sc.createOnly && (!isNew || sameResource):
		// No default and no clearing applies, since either would replace the object.
	case sc.undecided, sc.createOnly && !at.IsInArray():
		// No default can be promised: the second plan may find a prior value here, or no update holds this one.
		s.leaveToServer()
	case s.Role == api.Input:
		p.planUnsetComputed(s, sc)
	case isNew && s.Role == api.OtherVariant:
		s.Value, s.Lineage = value.Null, NewValue
	case isNew: // this variant makes it an output
		s.leaveToServer()
	}
	return s
}

// planUnsetOptional plans an attribute that is Optional but not Computed. Terraform
// requires it to be null, so the question is only whether the server is told.
func (p *Plan) planUnsetOptional(s *Step, sc scope) {
	switch {
	case s.Prior.Value.IsNull() || s.At.Node.Local: // the server has nothing to remove
	case s.Role != api.Input:
		s.Lineage = NewValue // the value was another variant's
	case s.At.Node.KeepUnset:
		p.warn(s.At, "Attribute is not cleared", "is not configured, so it leaves state. No request clears it, and the object keeps its value.")
	case s.CreateOnly && s.At.Node.NullInCreate && s.Prior.WasConfigured() && !s.At.IsWithin(ignoresChanges):
		s.Changed = true // null is a value like any other here, which only a new object can have
	case s.CreateOnly:
		p.warn(s.At, "Attribute cannot be cleared", "can be set only when the object is created, so the object keeps its value.")
	default:
		p.planClearing(s, sc)
	}
	s.Value = value.Null
}

func ignoresChanges(node *shape.Node) bool { return node.OnChange == api.Ignore }

// planUnsetComputed plans an Optional and Computed attribute, which a default or the server fills.
func (p *Plan) planUnsetComputed(s *Step, sc scope) {
	prior, defaultValue := s.Prior, defaultOf(s.At.Node, sc.variant)
	isNew := sc.lineage != Existing
	removedFromConfig := prior.WasConfigured() && !prior.Value.IsNull()
	// A Rest attribute holds the fields that its object does not list. New ones there may be fields that the API has gained.
	filledOutside := prior.Origin() == record.LeftEmpty && !prior.Value.IsEmpty() && !s.At.Node.IsRest()
	// A single value that add and remove calls manage, such as the id of an attached network, is removed even under KeepUnset.
	// The user added it, and has no empty list to write for "none".
	detachesSingleValue := removedFromConfig && s.At.Node.ByElement && !s.At.Node.IsCollection()
	switch {
	case s.At.Node.KeepUnset && !isNew && !detachesSingleValue:
		if removedFromConfig && !prior.Value.IsEmpty() {
			p.warn(s.At, "Attribute is not cleared",
				"is no longer configured. Other resources may fill it, so the object keeps its value. To empty it, set it to an empty value.")
		}
	case !defaultValue.IsNull() && (isNew || removedFromConfig || p.enforcesDefault(s)):
		p.planDefault(s, defaultValue)
	case removedFromConfig || filledOutside:
		p.planClearing(s, sc)
	case isNew:
		s.leaveToServer()
	}
}

// defaultOf returns an attribute's default in a variant, which may be nil. It is null if there is none.
func defaultOf(node *shape.Node, variant *api.Variant) value.Value {
	text := node.Default
	if variant != nil && variant.Defaults[node.Name] != "" {
		text = variant.Defaults[node.Name]
	}
	if text == "" {
		return value.Null
	}
	return node.DecodeDefault(text)
}

// enforcesDefault reports whether an attribute that has never been configured is
// put back to its default when it has another value. It is not if the server chose
// that value in place of the spec's default. A value that the server omits counts as the default.
func (p *Plan) enforcesDefault(s *Step) bool {
	switch origin := s.Prior.Origin(); {
	case p.Resource.API.IgnoreUnset || origin == record.ServerChoice && !s.At.Node.SendDefault:
		return false
	case origin == record.Default: // the server had the default at the last apply, so anything else is drift
		return true
	}
	return !s.Prior.Value.IsNull()
}

// planDefault plans the default. The spec's is sent only to undo another value,
// since the server applies it by itself to an attribute that is new. The server
// knows nothing of one that the provider's author wrote.
func (p *Plan) planDefault(s *Step, defaultValue value.Value) {
	s.Source, s.Value = Default, defaultValue
	if p.IsAtDefault(s.At, defaultValue, s.Prior) {
		s.Value = s.Prior.Value // the server's spelling of the default makes no diff
		return
	}
	s.Changed = s.IsOurs() || !s.Prior.Value.IsNull() || s.Prior.Origin() == record.Default
}
