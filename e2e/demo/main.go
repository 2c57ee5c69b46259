package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/providergen/providergen/e2e/fakes/cloudflare"
	"github.com/providergen/providergen/generator/tfbinary"
)

const record = `resource "cloudflare_dns_record" "www" {
  zone_id = "` + cloudflare.ZoneID + `"
  type    = "A"
  name    = "www"
  content = "192.0.2.1"
}
`

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: demo PROVIDERGEN SPEC")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	terraform, err := tfbinary.Find(ctx)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "providergen-demo")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	api := cloudflare.Start()
	defer api.Close()

	s := newStage(ctx, dir, api.Env())
	generate(s, args[0], args[1])
	manage(s, terraform, api)
	return s.err
}

func generate(s *stage, providergen, spec string) {
	s.scene("Generate a provider from an OpenAPI spec, and build it")
	s.run("", 0, providergen, "init", "--spec", spec, "--name", "cloudflare", "--module", "example.com/terraform-provider-cloudflare", s.dir)
	s.run(s.dir, 0, "go", "build", "-o", filepath.Join("mirror", "example.com", "demo", "cloudflare", "1.0.0", platform)+"/", ".")
}

func manage(s *stage, terraform string, api *cloudflare.API) {
	s.scene("Create a DNS record, on a fake of the API that runs on this machine")
	s.install(terraform)
	s.write("main.tf", record)
	s.say("%s", record)
	s.run(s.dir, 0, terraform, "apply", "-auto-approve")
	if s.err != nil {
		return
	}
	id := api.Records.IDs()[0]

	s.scene("The server respelled the name. That is no change, so the plan is empty")
	s.say("We wrote \"www\", and the server holds %s.\n", api.Records.Get(id).Field("name"))
	s.run(s.dir, 0, terraform, "plan", "-detailed-exitcode")

	s.scene("Someone renames the record outside Terraform. The plan catches it")
	api.Records.Set(id, "name", `"staging.example.com"`)
	s.say("The server now holds %s.\n", api.Records.Get(id).Field("name"))
	s.run(s.dir, planHasChanges, terraform, "plan", "-detailed-exitcode")

	s.scene("Apply puts it back")
	s.run(s.dir, 0, terraform, "apply", "-auto-approve")
	s.say("The server holds %s again.", api.Records.Get(id).Field("name"))
}
