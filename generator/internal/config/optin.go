package config

import "slices"

// OptIn is a better way to read a spec that would change the schema of a released
// provider. So it holds only where providergen.yaml lists it, as init does.
type OptIn string

// The values of OptIn.
const (
	// BodyIDs makes the attributes in a read's body part of the identity, and keeps an update from changing those by which its own body finds the object.
	BodyIDs OptIn = "body_ids"
	// ContextualSecrets finds secrets by their parents, their resource and their description too, such as a certificate's key.
	ContextualSecrets OptIn = "contextual_secrets"
	// ECMAPatterns checks the patterns that Go reads only after translation, such as one with \u00e9.
	ECMAPatterns OptIn = "ecma_patterns"
	// FileUploads sends files from a path or from content also where an operation sets `media`.
	FileUploads OptIn = "file_uploads"
	// Memberships takes a read that answers 204 to return no attribute.
	Memberships OptIn = "memberships"
	// NullableInputs lets a field that is both required and nullable be null.
	NullableInputs OptIn = "nullable_inputs"
	// OpenObjects keeps the keys that an object allows beside those it lists.
	OpenObjects OptIn = "open_objects"
	// OverlayAppend appends an Overlay 1.0 update to the array that it targets. All blocks
	// share one spec, so only the file's list can have it.
	OverlayAppend OptIn = "overlay_append"
	// ParameterInputs makes lists and maps of array and object parameters, and inputs of required cookies.
	ParameterInputs OptIn = "parameter_inputs"
	// ResourceNames reads a name that is an object's whole path, as in Google's style, as the server's to make.
	ResourceNames OptIn = "resource_names"
	// Tuples takes an array's type from prefixItems too.
	Tuples OptIn = "tuples"
	// VendorMarks follows what a spec tells other generators, in extensions such as x-ms-secret.
	VendorMarks OptIn = "vendor_marks"
)

// AllOptIns is what a new provider has.
var AllOptIns = OptIns{BodyIDs, ContextualSecrets, ECMAPatterns, FileUploads, Memberships, NullableInputs, OpenObjects, OverlayAppend, ParameterInputs, ResourceNames, Tuples, VendorMarks}

func (OptIn) choices() []string { return spell(AllOptIns...) }

// OptIns is a set of them.
type OptIns []OptIn

// Has reports whether one is switched on.
func (o OptIns) Has(one OptIn) bool { return slices.Contains(o, one) }

// WithOptIn returns a copy of the configuration in which one more is switched on.
// A block that has a list of its own keeps it.
func (c *Config) WithOptIn(one OptIn) *Config {
	with := *c
	with.OptIn = append(slices.Clip(c.OptIn), one)
	with.Resources = inheriting(c.Resources, &with)
	with.DataSources = inheriting(c.DataSources, &with)
	with.Actions = inheriting(c.Actions, &with)
	with.Ephemerals = inheriting(c.Ephemerals, &with)
	return &with
}

// inheriting returns copies of the entries that take their defaults from file.
func inheriting[E any, P interface {
	*E
	inherit(*Config)
}](entries map[string]P, file *Config) map[string]P {
	copies := make(map[string]P, len(entries))
	for name, entry := range entries {
		copies[name] = new(*entry)
		copies[name].inherit(file)
	}
	return copies
}

func (b *Block) inherit(file *Config) {
	b.fileOptIn, b.defaults = file.OptIn, file.Provider.Defaults
	b.monitorHeaders, b.addedMonitorHeaders = file.Provider.Conventions.MonitorHeaders, file.Provider.Conventions.Add.MonitorHeaders
}

// OptIns returns those that hold for the block: its own list, or else the file's.
func (b *Block) OptIns() OptIns {
	if b.OptIn != nil {
		return b.OptIn
	}
	return b.fileOptIn
}
