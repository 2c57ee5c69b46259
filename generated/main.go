// This program serves the example provider that it is named after:
//
//	go build -o terraform-provider-fleet ./generated
//
// The packages below it are generated from ../specs.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"

	"github.com/providergen/providergen/generated/cloudflare"
	"github.com/providergen/providergen/generated/fleet"
	"github.com/providergen/providergen/generated/hetzner"
	"github.com/providergen/providergen/generated/rancher"
	"github.com/providergen/providergen/templates/runtime"
)

//go:generate go run ../cmd/providergen generate --config ../specs/cloudflare/providergen.yaml
//go:generate go run ../cmd/providergen generate --config ../specs/fleet/providergen.yaml
//go:generate go run ../cmd/providergen generate --config ../specs/hetzner/providergen.yaml
//go:generate go run ../cmd/providergen generate --config ../specs/rancher/providergen.yaml

var examples = map[string]*runtime.Provider{
	"cloudflare": cloudflare.Generated,
	"fleet":      fleet.Generated,
	"hetzner":    hetzner.Generated,
	"rancher":    rancher.Generated,
}

func main() {
	name := strings.TrimPrefix(filepath.Base(os.Args[0]), "terraform-provider-")
	example, ok := examples[name]
	if !ok {
		log.Fatalf("there is no example %q: name this program terraform-provider-NAME, after a folder of specs/", name)
	}
	newProvider := func() provider.Provider { return example.New("dev", runtime.Extensions{}) }
	options := providerserver.ServeOpts{Address: "example.com/test/" + name}
	if err := providerserver.Serve(context.Background(), newProvider, options); err != nil {
		log.Fatal(err)
	}
}
