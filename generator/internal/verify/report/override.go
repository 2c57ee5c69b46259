package report

import "strings"

// Override is a key for a resource's entry in providergen.yaml: an attribute's, an operation's, or else its own.
type Override struct {
	Attribute string `json:"attribute"`
	// Operation is a key such as read, or a path to a further call: read.after.0.
	Operation string `json:"operation,omitempty"`
	Key       string `json:"key"`
	// Value is YAML.
	Value  string `json:"value"`
	Reason string `json:"reason"`
	// HidesDrift means that with it, some change outside Terraform no longer shows in a plan.
	HidesDrift bool `json:"hides_drift,omitempty"`
	// IsDefault means that it is written once, under provider.defaults.
	IsDefault bool `json:"is_default,omitempty"`
}

// String returns the override as it is written.
func (o Override) String() string {
	if holder := o.Attribute + o.Operation; holder != "" {
		return holder + ": {" + o.Key + ": " + o.Value + "}"
	}
	return o.Key + ": " + o.Value
}

// Comment returns the reason, with a warning if the override hides drift.
func (o Override) Comment() string {
	if o.HidesDrift {
		return o.Reason + ". HIDES DRIFT: a plan no longer shows this changing outside Terraform"
	}
	return o.Reason
}

// Keys returns the keys that lead to the override from its resource's entry.
func (o Override) Keys() []string {
	switch {
	case o.Attribute != "":
		return []string{"attributes", o.Attribute, o.Key}
	case o.Operation != "":
		return append(strings.Split(o.Operation, "."), o.Key)
	}
	return []string{o.Key}
}

// SetsSameKey reports whether two overrides would take each other's place.
func (o Override) SetsSameKey(other Override) bool {
	return o.Attribute == other.Attribute && o.Operation == other.Operation && o.Key == other.Key
}
