package hetzner

import (
	"crypto/md5"
	"fmt"
	"net/http"
	"strings"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

// API is a running fake.
type API struct {
	*fake.Server
	Servers, Volumes, Networks, Firewalls, SSHKeys *fake.Collection

	actions actions
}

// Start starts a fake with an empty project.
func Start() *API {
	a := &API{Server: fake.NewServer()}
	a.Intercept(fake.RequireToken("Bearer "))
	a.Intercept(nestErrors)
	a.Handle("GET /actions/{id}", a.actions.poll)

	a.Servers = a.mount("server", a.newServer)
	a.Handle("POST /servers", a.createServer)
	a.Handle("DELETE /servers/{id}", a.action(a.Servers, "delete_server", func(_, _ value.Value) (value.Value, error) { return value.Null, nil }))
	a.Handle("POST /servers/{id}/actions/change_type", a.action(a.Servers, "change_server_type", changeType))
	a.Handle("POST /servers/{id}/actions/attach_to_network", a.action(a.Servers, "attach_to_network", attachToNetwork))
	a.Handle("POST /servers/{id}/actions/detach_from_network", a.action(a.Servers, "detach_from_network", detachFromNetwork))

	a.Volumes = a.mount("volume", newVolume)
	a.Handle("POST /volumes", func(r *fake.Request) fake.Reply { return a.provision(r, a.Volumes, "available", "create_volume") })
	a.Handle("DELETE /volumes/{id}", a.Volumes.Delete)
	a.handleAttachments()
	a.Handle("POST /volumes/{id}/actions/resize", a.action(a.Volumes, "resize_volume", resize))

	a.Networks = a.mount("network", newNetwork)
	a.Handle("POST /networks", a.Networks.Create)
	a.Handle("DELETE /networks/{id}", a.Networks.Delete)
	a.Handle("POST /networks/{id}/actions/add_subnet", a.action(a.Networks, "add_subnet", addSubnet))
	a.Handle("POST /networks/{id}/actions/delete_subnet", a.action(a.Networks, "delete_subnet", deleteSubnet))

	a.serveFirewalls()

	a.SSHKeys = a.mount("ssh_key", newSSHKey)
	a.Handle("POST /ssh_keys", a.SSHKeys.Create)
	a.Handle("DELETE /ssh_keys/{id}", a.SSHKeys.Delete)
	return a
}

// Env returns the settings that point a provider named hetzner at the fake.
func (a *API) Env() []string {
	return []string{"HETZNER_ENDPOINT=" + a.URL, "HETZNER_TOKEN=" + fake.Token}
}

// firstID is past the integers that fit in 32 bits.
const firstID = 1 << 40

// mount serves the operations that all kinds share. build makes the fields that are a kind's own.
func (a *API) mount(kind string, build func(body value.Value) (value.Value, error)) *fake.Collection {
	c := &fake.Collection{
		Envelope:     kind,
		ListEnvelope: kind + "s",
		NewID:        func(n int, _ value.Value) value.Value { return value.Int(firstID + int64(n)) },
		Write: func(_ *fake.Request, old, next value.Value) (value.Value, error) {
			common := fake.Only(next, "id", "name", "labels", "expose_routes_to_vswitch")
			if old.IsNull() {
				own, err := build(next)
				return fake.Overlay(own.With("labels", value.Map(nil)).With("created", fake.Now()), common), err
			}
			return fake.Overlay(old, common), nil
		},
	}
	a.Handle("GET /"+kind+"s", c.List)
	a.Handle("GET /"+kind+"s/{id}", c.Read)
	a.Handle("PUT /"+kind+"s/{id}", c.Replace)
	return c
}

var errorCodes = map[int]string{
	http.StatusNotFound:            "not_found",
	http.StatusConflict:            "conflict",
	http.StatusUnprocessableEntity: "invalid_input",
}

func nestErrors(r *fake.Request, next fake.Handler) fake.Reply {
	reply := next(r)
	if reply.Failed() {
		reply.JSON = value.Null.With("error", reply.JSON.With("code", value.String(errorCodes[reply.Status])))
	}
	return reply
}

func newSSHKey(body value.Value) (value.Value, error) {
	key := strings.TrimSpace(body.Field("public_key").Text())
	fingerprint := strings.ReplaceAll(fmt.Sprintf("% x", md5.Sum([]byte(key))), " ", ":")
	return value.Null.With("public_key", value.String(key)).With("fingerprint", value.String(fingerprint)), nil
}
