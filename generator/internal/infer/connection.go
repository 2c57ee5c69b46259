package infer

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/identity"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// connection says how the provider reaches the API. It knows all the servers and keys that
// an operation may need, and the provider gets a setting for each that a used one does.
type connection struct {
	// usual is what any provider of this spec has, whichever operations it uses.
	usual   api.Provider
	servers *servers
	// security is nil if providergen.yaml replaces the spec's schemes.
	security *security
}

func newConnection(doc *spec.Document, cfg *config.Provider) *connection {
	c := &connection{usual: api.Provider{Endpoint: cmp.Or(cfg.Endpoint, firstUsable(doc.Servers)), Headers: cfg.Headers, RequestsPerSecond: cfg.RateLimit}}
	if cfg.Endpoint == config.NoEndpoint {
		c.usual.Endpoint = ""
	}
	if cfg.Auth != nil {
		c.usual.Credentials = configuredCredentials(cfg.Auth)
	} else {
		c.security = newSecurity(doc)
		c.usual.Credentials = c.security.usual
	}
	c.servers = newServers(doc, cfg)
	return c
}

// routed returns a block's requests with their routes, what those need of the provider, and the reasons for all of its operations.
func (c *connection) routed(ops *operations.Set, id identity.Identity) (map[*operations.Operation]api.Operation, model.Needs, model.Reasons) {
	var needs model.Needs
	var reasons model.Reasons
	requests := map[*operations.Operation]api.Operation{}
	all := id.Operations(ops)
	for _, op := range all {
		request, own := id.Requests[op], id.Reasons[op]
		request.Route = c.route(op.Spec, &needs, &own)
		if op.Poll != nil && request.Wait != nil {
			request.Wait = new(*request.Wait)
			request.Wait.Route = c.route(op.Poll.Spec, &needs, &own)
		}
		requests[op] = request
		reasons.Append(own...)
	}
	for _, op := range all {
		request := requests[op]
		for _, step := range op.Before {
			request.Before = append(request.Before, requests[step])
		}
		for _, step := range op.After {
			request.After = append(request.After, requests[step])
		}
		requests[op] = request
	}
	return requests, needs, reasons
}

func (c *connection) route(op *spec.Operation, needs *model.Needs, reasons *model.Reasons) api.Route {
	var route api.Route
	if server, hasOwn := c.servers.of(op); hasOwn {
		route.Server, needs.Servers = server.Setting, append(needs.Servers, server)
		// Another host may be a third party's. At the endpoint, credentials do no harm, and specs often forget them.
		route.Anonymous = op.Security != nil && len(op.Security) == 0 && c.security != nil && !server.IsRelative()
		reasons.Explain("sends "+op.String()+" to the setting "+server.Setting, "it has a server of its own", "provider: {servers: {SETTING: URL}}")
	}
	if c.security != nil {
		route.Credentials = c.security.require(op, needs, reasons)
	}
	return route
}

// complete returns the provider's declaration with all that its blocks need, and
// an error for each entry of servers that none of them does.
func (c *connection) complete(provider *model.Provider) (api.Provider, []error) {
	whole := provider.API
	var keys []api.Credential
	var scopes []string
	hasScopes := false
	for _, block := range provider.Blocks() {
		whole.Servers, keys = append(whole.Servers, block.Needs.Servers...), append(keys, block.Needs.Credentials...)
		scopes, hasScopes = append(scopes, block.Needs.Scopes...), hasScopes || block.Needs.Scopes != nil
	}
	slices.SortFunc(whole.Servers, func(a, b api.Server) int { return cmp.Compare(a.Setting, b.Setting) })
	slices.SortFunc(keys, func(a, b api.Credential) int { return cmp.Compare(a.Setting, b.Setting) })
	whole.Servers = slices.Compact(whole.Servers)
	whole.Credentials = slices.Concat(whole.Credentials, slices.CompactFunc(keys, func(a, b api.Credential) bool { return a.Setting == b.Setting }))
	for i, credential := range whole.Credentials {
		if credential.Kind == api.OAuth2 && hasScopes {
			whole.Credentials[i].Scopes = slices.Compact(slices.Sorted(slices.Values(scopes)))
		}
	}
	return whole, c.servers.check(whole)
}
