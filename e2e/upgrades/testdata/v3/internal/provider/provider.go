package provider

import (
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/provider"

	"github.com/providergen/providergen/templates/runtime"
	"github.com/providergen/providergen/templates/runtime/upgrade"
	"github.com/providergen/providergen/templates/runtime/value"
)

func New(version string) provider.Provider {
	return Generated.New(version, runtime.Extensions{Hooks: map[string]runtime.Hooks{
		"network": {Upgrade: func(r upgrade.Request) (value.Value, error) {
			if r.Path != "mtu" {
				return value.Null, fmt.Errorf("no conversion for %s", r.Path)
			}
			return value.Null.With("bytes", r.Value), nil
		}},
	}})
}
