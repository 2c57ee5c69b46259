package evolve

import (
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// The types in this file are a stored format: locks in providers' repositories have
// these keys. They are declared apart from the model, so that a change to the model
// cannot alter the format by accident. The fields of type value.Value are filled by
// store, and testdata/stored-keys.txt pins their keys.

// Lock is the content of providergen.lock.json.
type Lock struct {
	Format   int    `json:"format"`
	Provider string `json:"provider"`
	// Runtime is the digest of the copied runtime, or empty when it is imported in place.
	Runtime     string            `json:"runtime,omitempty"`
	Settings    *Block            `json:"settings,omitempty"`
	Resources   map[string]*Block `json:"resources,omitempty"`
	DataSources map[string]*Block `json:"data_sources,omitempty"`
	Ephemerals  map[string]*Block `json:"ephemeral_resources,omitempty"`
	Actions     map[string]*Block `json:"actions,omitempty"`
	// Retired keeps removed resources, so that one that returns can still
	// upgrade its old state.
	Retired  map[string]*Block `json:"retired,omitempty"`
	Accepted []Acceptance      `json:"accepted,omitempty"`
	// Tolerated lists the keys of providergen.yaml that have no effect, and are older
	// than the check that refuses such keys.
	Tolerated []string `json:"tolerated,omitempty"`
}

// Block is a resource, a data source, an ephemeral resource, an action or the provider's settings.
type Block struct {
	Version         int64    `json:"version,omitempty"`
	OldestVersion   int64    `json:"oldest_version,omitempty"`
	IdentityVersion int64    `json:"identity_version,omitempty"`
	Was             []string `json:"was,omitempty"`
	// Adopted marks a block from a schema dump, which shows only types and modes.
	Adopted     bool     `json:"adopted,omitempty"`
	Deprecated  bool     `json:"deprecated,omitempty"`
	Identity    []string `json:"identity,omitempty"`
	IgnoreUnset bool     `json:"ignore_unset,omitempty"`
	NoDelete    bool     `json:"no_delete,omitempty"`
	// Queryable means that terraform query can list the resource.
	Queryable bool `json:"queryable,omitempty"`
	// API is the block's operations or, for the settings, how the provider reaches the API.
	API value.Value `json:"api,omitzero"`
	// TableEntry is that of the block's root object.
	TableEntry
	// Attributes and Variants are keyed by Terraform path. The root's is ".".
	Attributes map[string]*Attribute `json:"attributes"`
	Variants   map[string][]Variant  `json:"variants,omitempty"`
	Upgrades   []Step                `json:"upgrades,omitempty"`

	// inID lists the attributes that the id's template holds. lookedUp gives the arguments of each attribute's lookup.
	inID     []string
	lookedUp map[string][]string
}

// Attribute is an attribute or a collection's element.
type Attribute struct {
	Type Type `json:"type"`
	// Mode is empty for an element.
	Mode       Mode   `json:"mode,omitempty"`
	Wire       string `json:"wire,omitempty"`
	Key        string `json:"key,omitempty"`
	Default    string `json:"default,omitempty"`
	OnChange   string `json:"on_change,omitempty"`
	Returned   string `json:"returned,omitempty"`
	Local      bool   `json:"local,omitempty"`
	Stable     bool   `json:"stable,omitempty"`
	Unordered  bool   `json:"unordered,omitempty"`
	Sensitive  bool   `json:"sensitive,omitempty"`
	WriteOnly  bool   `json:"write_only,omitempty"`
	Deprecated bool   `json:"deprecated,omitempty"`
	Limits
	// Was lists the names that earlier locks had, oldest first.
	Was []string `json:"was,omitempty"`
	// DeprecatedName is the old name that `alias: true` keeps working.
	DeprecatedName string `json:"alias,omitempty"`
	// Block means that users write the attribute as a block.
	Block bool `json:"block,omitempty"`
	// EmptyIsNull means that a hand-written provider stores an empty value for "not set".
	EmptyIsNull bool `json:"empty_is_null,omitempty"`
	TableEntry

	// configuredWas is the `was:` in providergen.yaml. It is added to Was only when the
	// previous lock has that name, so that a misspelling never enters the history.
	configuredWas string
}

// TableEntry is the part of an attribute's api.Attribute that is behaviour, not schema.
type TableEntry struct {
	Traits value.Value `json:"traits,omitzero"`
	// Hidden has the traits of what users do not see inside the attribute, such as a
	// field with `const:`, or one key of a map.
	Hidden map[string]value.Value `json:"hidden,omitempty"`

	// omissions tell an attribute that an override took away from one that the API did.
	// They are not stored, since only the newer of two locks is asked.
	omissions []model.Omission
}

// Limits are an input's validators.
type Limits struct {
	OneOf        []string `json:"one_of,omitempty"`
	Min          string   `json:"min,omitempty"`
	Max          string   `json:"max,omitempty"`
	ExclusiveMin bool     `json:"exclusive_min,omitempty"`
	ExclusiveMax bool     `json:"exclusive_max,omitempty"`
	MinLength    int      `json:"min_length,omitempty"`
	MaxLength    int      `json:"max_length,omitempty"`
	Pattern      string   `json:"pattern,omitempty"`
}

// Variant is one form of a union of objects.
type Variant struct {
	Name     string              `json:"name"`
	When     map[string][]string `json:"when,omitempty"`
	Required []string            `json:"required,omitempty"`
	Optional []string            `json:"optional,omitempty"`
	Outputs  []string            `json:"outputs,omitempty"`
	Defaults map[string]string   `json:"defaults,omitempty"`
	Limits   map[string]Limits   `json:"limits,omitempty"`
}

// Step is a stored api.Step.
type Step struct {
	Version int64             `json:"version"`
	Do      string            `json:"do"`
	Path    string            `json:"path,omitempty"`
	Field   string            `json:"field,omitempty"`
	Names   map[string]string `json:"names,omitempty"`
}

// Acceptance records a breaking change that the author allowed.
type Acceptance struct {
	Rule   string `json:"rule"`
	Kind   Kind   `json:"kind"`
	Name   string `json:"name"`
	Path   string `json:"path,omitempty"`
	Change string `json:"change"`
}

// Kind is a kind of block.
type Kind string

// The kinds of block.
const (
	Provider   Kind = "provider"
	Resource   Kind = "resource"
	DataSource Kind = "data source"
	Ephemeral  Kind = "ephemeral resource"
	Action     Kind = "action"
)

// Type is an attribute's type.
type Type string

const (
	typeString Type = "string"
	typeJSON   Type = "json"
	typeInt64  Type = "int64"
	typeNumber Type = "number"
	typeBool   Type = "bool"
	typeObject Type = "object"
	typeList   Type = "list"
	typeSet    Type = "set"
	typeMap    Type = "map"
	// typeDynamic is found only in hand-written providers.
	typeDynamic Type = "dynamic"
)

// Mode says who sets an attribute.
type Mode string

const (
	required         Mode = "required"
	optional         Mode = "optional"
	optionalComputed Mode = "optional_computed"
	computed         Mode = "computed"
)

// The values of Attribute.OnChange. Empty means an update in place.
const (
	onChangeReplace = "replace"
	onChangeError   = "error"
	onChangeIgnore  = "ignore"
)

// The values of Attribute.Returned. Empty means always.
const (
	returnedNever     = "never"
	returnedOnce      = "once"
	returnedRewritten = "rewritten"
)

// rootPath is the key of a block's own variants.
const rootPath = "."
