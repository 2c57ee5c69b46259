package model

import "github.com/providergen/providergen/templates/runtime/api"

// Provider is a whole provider. Its slices are sorted by name.
type Provider struct {
	Name        string
	Description string
	API         api.Provider
	// Reasons explain the provider's conventions.
	Reasons Reasons
	// Settings is an Object of extra settings for hand-written code, or nil.
	Settings    *Attribute
	Resources   []*Resource
	DataSources []*DataSource
	Ephemerals  []*Ephemeral
	Actions     []*Action
}

// Block is what resources, data sources and ephemeral resources share.
type Block struct {
	// Name lacks the provider's prefix.
	Name string
	// Root is an Object without a name. It holds the block's description,
	// deprecation, variants and reasons.
	Root  *Attribute
	Needs Needs
	// SpecUnwraps has an entry for each call, in the spec's spelling, whose response has another envelope
	// than the spec gives it, or a body that the spec lacks. It is the wire path at which the spec has what lies at the operation's Unwrap.
	SpecUnwraps map[string]string
	// Defaults are the keys of provider.defaults that hold for some operation of the block.
	Defaults []string
}

// Needs is what a block's operations need of the provider, besides the endpoint and the usual credentials.
type Needs struct {
	Servers     []api.Server
	Credentials []api.Credential
	// Scopes are OAuth2's. They are nil unless the spec says which ones an operation needs.
	Scopes []string
}

// Blocks returns those of all resources, data sources, ephemeral resources and actions.
func (p *Provider) Blocks() []Block {
	var blocks []Block
	for _, r := range p.Resources {
		blocks = append(blocks, r.Block)
	}
	for _, d := range p.DataSources {
		blocks = append(blocks, d.Block)
	}
	for _, e := range p.Ephemerals {
		blocks = append(blocks, e.Block)
	}
	for _, a := range p.Actions {
		blocks = append(blocks, a.Block)
	}
	return blocks
}

// Resource is a managed resource. The runtime adds its timeouts attribute.
type Resource struct {
	Block
	API     api.Resource
	History api.History
	// IsSingleton means that the object exists anyway, as a
	// repository's settings do. Creating it overwrites it, and a delete only resets it.
	IsSingleton bool
	// SpecCalls maps each Call in API to the spec's spelling of it.
	SpecCalls map[string]string
	// Doubts are the path parameters that `identity` should bind to another attribute.
	Doubts []DoubtfulBinding
}

// DoubtfulBinding is a path parameter that is bound to an input which may hold another object's
// id, such as metadata.order_id. Better is the attribute that holds this object's own.
type DoubtfulBinding struct{ Parameter, Bound, Better string }

// DataSource reads one object or many.
type DataSource struct {
	Block
	API api.DataSource
}

// Ephemeral is an ephemeral resource.
type Ephemeral struct {
	Block
	API api.Ephemeral
}

// Action is a Terraform action. All of its attributes are inputs.
type Action struct {
	Block
	API api.Action
}
