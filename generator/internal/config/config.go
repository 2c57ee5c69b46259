package config

// FileName is the configuration's usual name.
const FileName = "providergen.yaml"

// Version is the version of the file's format.
const Version = 1

// Config describes one provider.
type Config struct {
	Pos
	// Heading and Hints are for Format: comments at the top and at the end of the file.
	Heading, Hints []string
	// Version is the version of this file's format: 1.
	Version int `yaml:"version,required"`
	// Spec is the OpenAPI 3, Swagger 2 or Kubernetes CRD file, relative to this one.
	Spec string `yaml:"spec,required"`
	// Overlays are OpenAPI Overlay files, applied to the spec in order.
	Overlays []string `yaml:"overlays"`
	// Output is the directory of the generated Go package. The default is internal/provider.
	Output string `yaml:"output"`
	// Package is the name of the generated Go package. The default is the last part of output.
	Package string `yaml:"package"`
	// Runtime is the import path of a runtime to use in place. Without it, the runtime is copied.
	Runtime string `yaml:"runtime"`
	// Docs is false to generate no docs/ and examples/.
	Docs *bool `yaml:"docs"`
	// NewFields says what becomes of optional fields that the lock does not know yet.
	NewFields NewFields `yaml:"new_fields"`
	// OptIn switches on ways to read the spec that would change the schema of a released provider.
	OptIn OptIns `yaml:"opt_in"`
	// Provider holds the provider's name and how it reaches the API.
	Provider Provider `yaml:"provider,required"`
	// Resources are the managed resources, by name without the provider's prefix.
	Resources map[string]*Resource `yaml:"resources"`
	// DataSources are the data sources, by name without the provider's prefix.
	DataSources map[string]*DataSource `yaml:"data_sources"`
	// Ephemerals are the ephemeral resources, by name without the provider's prefix.
	Ephemerals map[string]*Ephemeral `yaml:"ephemeral_resources"`
	// Actions are the Terraform actions, by name without the provider's prefix.
	Actions map[string]*Action `yaml:"actions"`
}

func (c *Config) hints() []string { return c.Hints }

// WantsDocs reports whether the registry's docs and examples are generated.
func (c *Config) WantsDocs() bool { return c.Docs == nil || *c.Docs }

// Provider holds what all resources share.
type Provider struct {
	Pos
	// Notes are for Format: comments above the entry.
	Notes []string
	// Name is the prefix of every resource's name.
	Name string `yaml:"name,required"`
	// Source is the provider's address in the registry, such as acme/acme. It is a guess from the module's path if it is empty.
	Source string `yaml:"source"`
	// Description replaces the spec's.
	Description string `yaml:"description"`
	// Endpoint replaces the spec's server URL as the default of the endpoint setting. The value none leaves that without a default.
	Endpoint string `yaml:"endpoint"`
	// Servers names the settings for the servers that paths and operations have. It maps a setting to the URL in the spec.
	Servers map[string]string `yaml:"servers"`
	// Headers go with every request.
	Headers map[string]string `yaml:"headers"`
	// Auth replaces the spec's security schemes. An empty mapping means no credentials.
	Auth *Auth `yaml:"auth"`
	// RateLimit is the default limit of requests per second.
	RateLimit int `yaml:"rate_limit"`
	// Parameters are attributes that many resources share, such as account_id. Each becomes a setting, and optional wherever it was required.
	Parameters []string `yaml:"parameters"`
	// Settings changes built-in settings of the provider block, and declares new ones, by name.
	Settings map[string]*Setting `yaml:"settings"`
	// Defaults hold for each operation that does not set the key itself, and on which it can have an effect.
	Defaults Defaults `yaml:"defaults"`
	// Conventions replace what the generator assumes of every API, or add to it.
	Conventions Conventions `yaml:"conventions"`
	// SchemaRef points at a schema of the spec whose properties become extra settings, for hand-written code.
	SchemaRef string `yaml:"schema_ref"`
	// Ignores are Terraform paths to leave out of schema_ref's settings.
	Ignores []string `yaml:"ignores"`
}

func (p Provider) notes() []string { return p.Notes }

// Defaults are the keys of an operation that can be set once for a whole API.
type Defaults struct {
	Pos
	// Unwrap is the wire path of an envelope around every object and list that a response holds.
	Unwrap string `yaml:"unwrap"`
	// Gone lists the statuses, and the conditions on the body, by which a read or a delete says that the object does not exist.
	Gone []Gone `yaml:"gone"`
	// Wait says how to tell that a write's work has finished.
	Wait *Wait `yaml:"wait"`
}

// Has reports whether the default with a key is set.
func (d *Defaults) Has(key string) bool {
	return map[string]bool{"unwrap": d.Unwrap != "", "gone": d.Gone != nil, "wait": d.Wait != nil}[key]
}

// NoEndpoint is the value of provider.endpoint for a provider whose users must say where their server is.
const NoEndpoint = "none"

// Auth lists the ways to authenticate.
type Auth struct {
	Pos
	// Token adds the setting token. Its default place is Authorization: Bearer.
	Token *Key `yaml:"token"`
	// APIKey adds the setting api_key.
	APIKey *Key `yaml:"api_key"`
	// Basic adds the settings username and password.
	Basic bool `yaml:"basic"`
	// OAuth2 adds the settings of the client credentials flow.
	OAuth2 *OAuth2 `yaml:"oauth2"`
}

// Key says where a secret goes. After parsing, exactly one place is set.
type Key struct {
	Pos
	// Header is the header that holds the secret.
	Header string `yaml:"header"`
	// Query is the query parameter that holds the secret.
	Query string `yaml:"query"`
	// Cookie is the cookie that holds the secret.
	Cookie string `yaml:"cookie"`
	// Prefix goes before the secret, with its trailing space.
	Prefix string `yaml:"prefix"`
}

// OAuth2 holds the defaults of the client credentials flow.
type OAuth2 struct {
	Pos
	// TokenURL is where tokens are issued.
	TokenURL string `yaml:"token_url"`
	// Scopes are asked for with each token.
	Scopes []string `yaml:"scopes"`
}
