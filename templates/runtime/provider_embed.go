package runtime

import (
	"fmt"
	"sync"

	"github.com/hashicorp/terraform-plugin-framework/action"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/ephemeral"
	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Embedded is the generated part of a provider, for use in a hand-written one.
type Embedded struct {
	provider *Provider
	clientOf func(providerData any) *Client
	hooks    map[string]Hooks
	// compiled holds, for each *Resource, the function that compiles it on its first call and then returns the same result.
	compiled sync.Map
}

// Embed readies the generated resources for a provider that already exists.
// clientOf finds, in that provider's data, the client that Connect returned. It
// is not called with nil, and may return nil while settings are unknown.
func (p *Provider) Embed(clientOf func(providerData any) *Client, hooks map[string]Hooks) (*Embedded, error) {
	if err := p.checkTableVersion(); err != nil {
		return nil, fmt.Errorf("the provider was built wrongly: %w", err)
	}
	if err := p.checkHooks(hooks); err != nil {
		return nil, err
	}
	return &Embedded{provider: p, clientOf: clientOf, hooks: hooks}, nil
}

// Connect returns a client for a provider that has its own settings. Credentials
// go in the connection's header, or are added by its transport, which may be nil.
func (p *Provider) Connect(connection Connection) (*Client, error) {
	connected, err := settings.Connect(settings.Connection(connection), p.API, p.userAgent())
	if err != nil {
		return nil, fmt.Errorf("the endpoint %w", err)
	}
	return newClient(connected, settings.Resolve(p.Name, p.API, value.Null)), nil
}

// Resources returns the generated resources. One with no identity,
// such as an account's settings, has no identity schema.
func (e *Embedded) Resources() []func() resource.Resource {
	var all []func() resource.Resource
	for _, def := range e.provider.Resources {
		all = append(all, func() resource.Resource {
			if len(def.API.Identity) == 0 {
				return e.managed(def)
			}
			return managedWithIdentity{e.managed(def)}
		})
	}
	return all
}

// DataSources returns the generated data sources.
func (e *Embedded) DataSources() []func() datasource.DataSource {
	var all []func() datasource.DataSource
	for _, def := range e.provider.DataSources {
		all = append(all, func() datasource.DataSource { return &dataSource{def: def, caller: e.caller(def.Name, Hooks{})} })
	}
	return all
}

// EphemeralResources returns the generated ephemeral resources.
func (e *Embedded) EphemeralResources() []func() ephemeral.EphemeralResource {
	var all []func() ephemeral.EphemeralResource
	for _, def := range e.provider.Ephemerals {
		all = append(all, func() ephemeral.EphemeralResource {
			return &ephemeralResource{def: def, caller: e.caller(def.Name, Hooks{})}
		})
	}
	return all
}

// ListResources returns a list resource for each generated resource that can be listed.
func (e *Embedded) ListResources() []func() list.ListResource {
	var all []func() list.ListResource
	for _, def := range e.provider.Resources {
		if def.API.List.Exists() && len(def.API.Identity) > 0 {
			all = append(all, func() list.ListResource { return listResource{e.managed(def)} })
		}
	}
	return all
}

// Actions returns the generated actions.
func (e *Embedded) Actions() []func() action.Action {
	var all []func() action.Action
	for _, def := range e.provider.Actions {
		all = append(all, func() action.Action { return &invoker{def: def, caller: e.caller(def.Name, Hooks{})} })
	}
	return all
}

// managed returns a resource for the framework, which asks for a new one in each
// request. All of them share one compiled shape, which is built on first use.
func (e *Embedded) managed(def *Resource) *managed {
	hooks := e.hooks[def.Name]
	// This runs several times for every resource when the provider starts. With a pointer, OnceValue sets no room aside for the large result.
	compile, _ := e.compiled.LoadOrStore(def, sync.OnceValue(func() *compiledResource {
		compiled := def.compile(e.provider.API.Conventions)
		_ = addHooks(compiled.Shape, hooks.Attributes) // checkHooks has reported any mistake.
		return &compiled
	}))
	return &managed{caller: e.caller(def.Name, hooks), def: def, hooks: hooks, compile: compile.(func() *compiledResource)}
}

// caller is what resources, data sources, ephemeral resources and actions have in common.
type caller struct {
	typeName    string
	conventions api.Conventions
	embedded    *Embedded
	callHooks   client.Hooks

	// client runs callHooks. handWrittenClient is the same client as hand-written code gets it.
	client            *client.Client
	handWrittenClient *Client
	parameters        settings.Parameters
}

// configure takes the client and the shared parameters from the provider's data.
// That is nil until the provider is configured, and the client then stays nil too.
func (c *caller) configure(providerData any) {
	c.parameters = c.embedded.parametersOf(providerData)
	if providerData == nil {
		return
	}
	if c.handWrittenClient = c.embedded.clientOf(providerData); c.handWrittenClient != nil {
		c.client = c.handWrittenClient.api.WithHooks(c.callHooks)
	}
}

func (e *Embedded) typeName(name string) string { return e.provider.Name + "_" + name }

// caller returns the caller for one resource, data source or action. It has no client until it is configured.
func (e *Embedded) caller(name string, hooks Hooks) caller {
	return caller{typeName: e.typeName(name), conventions: e.provider.API.Conventions, embedded: e, callHooks: client.Hooks{Request: hooks.Request, Response: hooks.Response}}
}
