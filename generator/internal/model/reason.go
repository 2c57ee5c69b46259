package model

import "slices"

// Reason explains one decision to a provider's author. Its texts are for
// reading only, and no code may compare them.
type Reason struct {
	// Decision is what was decided: "computed", "forces replacement".
	Decision string
	// Because is the evidence: "it is only in responses".
	Because string
	// Override is the providergen.yaml line that would change it.
	Override string
	// IsNote marks something that the spec states and the provider does not honour. init prints these.
	IsNote bool

	isForMode, isAgainstSpec bool
}

// Configured is the evidence for whatever an override decides.
const Configured = "providergen.yaml says so"

// Override spells the line of providergen.yaml that gives the attribute at path a setting.
func Override(path, setting string) string { return "attributes: {" + path + ": {" + setting + "}}" }

// Reasons are the decisions about one attribute, in the order in which they were made.
type Reasons []Reason

// Explain records a decision.
func (r *Reasons) Explain(decision, because, override string) {
	r.Append(Reason{Decision: decision, Because: because, Override: override})
}

// Note records that the provider does not honour something in the spec. what names it
// in words that are the same wherever it occurs, since init prints each such text once.
func (r *Reasons) Note(what, because, override string) {
	note := Reason{Decision: "does not honour " + what, Because: because, Override: override, IsNote: true}
	if !slices.Contains(*r, note) {
		r.Append(note)
	}
}

// Contradict records an override that goes against the spec. because says what the spec has instead.
func (r *Reasons) Contradict(decision, because string) {
	reason := Reason{Decision: decision + ", against the spec", Because: Configured + ", though " + because, isAgainstSpec: true}
	if !slices.Contains(*r, reason) {
		r.Append(reason)
	}
}

// ContradictsSpec reports whether any override among the decisions goes against the spec.
func (r Reasons) ContradictsSpec() bool {
	return slices.ContainsFunc(r, func(reason Reason) bool { return reason.isAgainstSpec })
}

// ExplainMode records why an attribute has its mode.
func (r *Reasons) ExplainMode(mode Mode, because, override string) {
	r.Append(Reason{Decision: string(mode), Because: because, Override: override, isForMode: true})
}

// Append records decisions. An attribute has one mode, so a reason for the mode
// takes the place of an earlier one. Copies of r are not affected.
func (r *Reasons) Append(more ...Reason) {
	for _, reason := range more {
		if reason.isForMode {
			*r = slices.DeleteFunc(slices.Clone(*r), func(earlier Reason) bool { return earlier.isForMode })
		}
		*r = append(slices.Clip(*r), reason)
	}
}

// Held is the Setting of a new field that is left out until an override names it.
const Held = "new_fields: hold"

// Omission is a field that the API has, and that is no attribute.
type Omission struct {
	// Name is the name that its attribute would have, and Wire its name in the API.
	Name, Wire string
	// Setting is what leaves it out, as providergen.yaml spells it: "mode: ignore".
	Setting string
	// Mark is the extension in the spec that leaves it out, if no setting does.
	Mark string
}
