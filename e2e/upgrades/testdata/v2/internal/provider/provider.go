package provider

import (
	"github.com/hashicorp/terraform-plugin-framework/provider"

	"github.com/providergen/providergen/templates/runtime"
)

func New(version string) provider.Provider { return Generated.New(version, runtime.Extensions{}) }
