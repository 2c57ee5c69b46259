package hetzner

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

// RootPassword is shown once, for a server that has no SSH keys.
const RootPassword = "shown-only-once"

var catalog = value.MustParse(`{
	"server_type": [{"id": 22, "name": "cx22", "cores": 2, "memory": 4, "disk": 40}, {"id": 32, "name": "cx32", "cores": 4, "memory": 8, "disk": 80}],
	"image": [{"id": 12, "name": "debian-12", "os_flavor": "debian"}, {"id": 24, "name": "ubuntu-24.04", "os_flavor": "ubuntu"}],
	"location": [
		{"id": 1, "name": "fsn1", "city": "Falkenstein", "network_zone": "eu-central", "latitude": 50.47612},
		{"id": 3, "name": "hel1", "city": "Helsinki", "network_zone": "eu-central", "latitude": 60.169855}
	]
}`)

// resolve replaces the name or id in each field with the object that it names.
func resolve(object value.Value, fields ...string) (value.Value, error) {
	for _, field := range fields {
		given := object.Field(field).Text()
		for _, entry := range catalog.Field(field).Items() {
			if given == entry.Field("name").Text() || given == entry.Field("id").Text() {
				object = object.With(field, entry)
			}
		}
		if object.Field(field).Kind() != value.KindMap {
			return value.Null, fmt.Errorf("%s %q not found", field, given)
		}
	}
	return object, nil
}

var serverDefaults = value.MustParse(`{
	"status": "initializing", "location": "fsn1", "locked": false, "rescue_enabled": false, "backup_window": null, "iso": null,
	"placement_group": null, "volumes": [], "load_balancers": [], "protection": {"delete": false, "rebuild": false},
	"public_net": {"ipv4": null, "ipv6": null, "firewalls": [], "floating_ips": []}
}`)

func (a *API) newServer(body value.Value) (value.Value, error) {
	host := strconv.Itoa(10 + len(a.Servers.IDs()))
	server := fake.Overlay(serverDefaults, fake.Only(body, "server_type", "image", "location"))
	if !body.At("public_net.enable_ipv4").Equal(value.Bool(false)) {
		server = server.With("public_net.ipv4", value.MustParse(`{"id": `+host+`, "ip": "203.0.113.`+host+`", "blocked": false}`))
	}
	private := fake.Each(body.Field("networks").Or(value.List()), func(network value.Value) value.Value {
		return value.Null.With("network", network).With("ip", value.String("10.0.1."+host))
	})
	return resolve(server.With("private_net", private), "server_type", "image", "location")
}

func (a *API) createServer(r *fake.Request) fake.Reply {
	status, commands := "running", []string{"create_server", "start_server"}
	if r.JSON.Field("start_after_create").Equal(value.Bool(false)) {
		status, commands = "off", commands[:1]
	}
	reply := a.provision(r, a.Servers, status, commands...)
	if !reply.Failed() && r.JSON.Field("ssh_keys").IsEmpty() {
		reply.JSON = reply.JSON.With("root_password", value.String(RootPassword))
	}
	return reply
}

func changeType(server, body value.Value) (value.Value, error) {
	if !body.Has("upgrade_disk") {
		return value.Null, errors.New("upgrade_disk is required")
	}
	return resolve(server.With("server_type", body.Field("server_type")), "server_type")
}

func attachToNetwork(server, body value.Value) (value.Value, error) {
	attached := fake.Only(body, "network").With("ip", value.String("10.0.1.99"))
	return server.With("private_net", value.List(append([]value.Value{attached}, server.Field("private_net").Items()...)...)), nil
}

func detachFromNetwork(server, body value.Value) (value.Value, error) {
	isIt := func(attached value.Value) bool { return attached.Field("network").Equal(body.Field("network")) }
	return server.With("private_net", value.List(slices.DeleteFunc(slices.Clone(server.Field("private_net").Items()), isIt)...)), nil
}

func newVolume(body value.Value) (value.Value, error) {
	defaults := value.MustParse(`{"status": "creating", "location": "fsn1", "server": null, "format": null, "protection": {"delete": false}}`)
	volume := fake.Overlay(defaults, fake.Only(body, "size", "location", "server", "format"))
	return resolve(volume.With("linux_device", value.String("/dev/disk/by-id/volume-"+body.Field("id").Text())), "location")
}

func resize(volume, body value.Value) (value.Value, error) {
	from, _ := strconv.Atoi(volume.Field("size").Text())
	if to, _ := strconv.Atoi(body.Field("size").Text()); to <= from {
		return value.Null, errors.New("a volume can only grow")
	}
	return volume.With("size", body.Field("size")), nil
}
