package config

import (
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Block is what resources, data sources and ephemeral resources share.
type Block struct {
	Pos
	// Name is the block's key in the file.
	Name string
	// Notes and Hints are for Format: comments above the block and at its end.
	Notes, Hints []string
	// Description replaces the spec's.
	Description string `yaml:"description"`
	// Deprecated is a warning for everyone who uses this.
	Deprecated string `yaml:"deprecated"`
	// Identity binds path parameters to attributes: {parameter: attribute}.
	Identity map[string]string `yaml:"identity"`
	// Variant pins one member of a root union: its index from 0, or its name.
	Variant string `yaml:"variant"`
	// Query holds query parameters for all of the operations.
	Query map[string]string `yaml:"query"`
	// Headers holds headers for all of the operations.
	Headers map[string]string `yaml:"headers"`
	// Attributes holds overrides by Terraform path, in which * is any key or element.
	Attributes map[string]*Attribute `yaml:"attributes"`
	// OptIn replaces the file's opt_in for this entry.
	OptIn OptIns `yaml:"opt_in"`

	fileOptIn OptIns
	defaults  Defaults
	// monitorHeaders and addedMonitorHeaders are what the provider's conventions give for that key.
	monitorHeaders, addedMonitorHeaders []string
}

// Defaults returns those of the provider.
func (b *Block) Defaults() *Defaults { return &b.defaults }

// MonitorHeaders returns the provider's monitor_headers that are in force.
func (b *Block) MonitorHeaders() []string {
	return listInForce(convention.MonitorHeaders, b.monitorHeaders, b.addedMonitorHeaders)
}

func (b *Block) notes() []string { return b.Notes }
func (b *Block) hints() []string { return b.Hints }

// Resource is a managed resource.
type Resource struct {
	Block
	// Offered is for Format: the reason why the entry is written as a comment.
	Offered string
	// Create makes the object.
	Create *Operation `yaml:"create,required"`
	// Read fetches the object, or a list or parent that holds it. It is none if the API cannot show the object.
	Read *Operation `yaml:"read,required"`
	// Update changes the object. Without it, every change replaces the object.
	Update *Operation `yaml:"update"`
	// Delete removes the object. Without it, destroy only forgets the object.
	Delete *Operation `yaml:"delete"`
	// List finds existing objects for terraform query.
	List *Operation `yaml:"list"`
	// ID adds the string attribute id, made from this template: "{org}:{name}".
	ID string `yaml:"id"`
	// Import lists the formats of import IDs, as templates. They are tried in order, before the usual one.
	Import []string `yaml:"import"`
	// Timeouts says whether users write timeouts as an attribute, which is the default, or as a block.
	Timeouts Timeouts `yaml:"timeouts"`
	// OnChange says what a plan does when an input that no update takes changes. The default is replace.
	OnChange OnChange `yaml:"on_change"`
	// Lock is an attribute: one write runs at a time for each of its values.
	Lock string `yaml:"lock"`
	// Unset says what becomes of values that the Terraform configuration does not mention.
	Unset Unset `yaml:"unset"`
	// StaysReadable says whether reads still find the object after its delete, so that destroy does not wait for it to go.
	StaysReadable *bool `yaml:"stays_readable"`
	// Was lists former names of the resource, from which moved blocks may move state.
	Was []string `yaml:"was"`
	// NewFields replaces the file's new_fields for this resource.
	NewFields NewFields `yaml:"new_fields"`
	// Verify steers providergen verify.
	Verify Verify `yaml:"verify"`
}

// DataSource reads one object, or with only a list and no match, all of them.
type DataSource struct {
	Block
	// Read fetches one object by its path parameters.
	Read *Operation `yaml:"read"`
	// List fetches many objects. With match, it finds one by those attributes.
	List *Operation `yaml:"list"`
	// Items names the attribute that takes all of the objects. The default is items.
	Items string `yaml:"items"`
	// ID adds the string attribute id, made from this template: "{org}:{name}".
	ID string `yaml:"id"`
}

// Ephemeral is an object that lives for one Terraform run.
type Ephemeral struct {
	Block
	// Open makes or fetches the object.
	Open *Operation `yaml:"open,required"`
	// Close removes the object at the end of the run.
	Close *Operation `yaml:"close"`
}

// Action is a one-shot operation, such as a reboot, that Terraform 1.14 and later can invoke.
type Action struct {
	Block

	// Invoke is the call that the action makes.
	Invoke *Operation `yaml:"invoke,required"`
}

// Verify holds what providergen verify cannot make up.
type Verify struct {
	Pos
	// Skip is the reason to leave the resource out.
	Skip string `yaml:"skip"`
	// Values are inputs by Terraform path; null is never set. Strings may hold {resource.attribute}, {unique} and {env.NAME}.
	Values map[string]value.Value `yaml:"values"`
	// Updates are the values to update to, by Terraform path; null is never updated.
	Updates map[string]value.Value `yaml:"updates"`
}
