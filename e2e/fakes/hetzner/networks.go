package hetzner

import (
	"errors"
	"slices"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

var networkDefaults = value.MustParse(`{
	"subnets": [], "routes": [], "servers": [], "load_balancers": [], "expose_routes_to_vswitch": false, "protection": {"delete": false}
}`)

func newNetwork(body value.Value) (value.Value, error) {
	network := fake.Overlay(networkDefaults, fake.Only(body, "ip_range", "subnets", "routes"))
	return network.With("subnets", fake.Each(network.Field("subnets"), newSubnet)), nil
}

func newSubnet(body value.Value) value.Value {
	return fake.Overlay(value.MustParse(`{"gateway": "10.0.0.1", "vswitch_id": null}`), body)
}

func addSubnet(network, body value.Value) (value.Value, error) {
	subnets := network.Field("subnets").Items()
	if slices.ContainsFunc(subnets, hasRangeOf(body)) {
		return value.Null, errors.New("the network has this subnet already")
	}
	return network.With("subnets", value.List(append(slices.Clone(subnets), newSubnet(body))...)), nil
}

func deleteSubnet(network, body value.Value) (value.Value, error) {
	subnets := network.Field("subnets").Items()
	if !slices.ContainsFunc(subnets, hasRangeOf(body)) {
		return value.Null, errors.New("the network has no such subnet")
	}
	return network.With("subnets", value.List(slices.DeleteFunc(slices.Clone(subnets), hasRangeOf(body))...)), nil
}

func hasRangeOf(body value.Value) func(value.Value) bool {
	return func(subnet value.Value) bool { return subnet.Field("ip_range").Equal(body.Field("ip_range")) }
}
