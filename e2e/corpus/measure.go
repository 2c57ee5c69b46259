package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/hashicorp/terraform-exec/tfexec"
	tfjson "github.com/hashicorp/terraform-json"
	"go.yaml.in/yaml/v3"

	"github.com/providergen/providergen/generator"
	"github.com/providergen/providergen/generator/tfbinary"
)

const (
	providerName = "corpus"
	source       = "example.com/providergen/" + providerName
)

// measure makes a provider from a spec in dir. It returns what it has measured even when a step fails.
func measure(ctx context.Context, spec, dir string, initOnly bool) (r result, err error) {
	dir, err = filepath.Abs(dir)
	if err != nil {
		return r, err
	}
	if r.init, err = timed(func() error { return r.initialise(spec, dir) }); err != nil || initOnly {
		return r, err
	}
	binary := filepath.Join(dir, "terraform-provider-"+providerName)
	defer os.Remove(binary)
	if r.build, err = timed(func() error { return build(ctx, dir, binary) }); err != nil {
		return r, err
	}
	if r.schema, err = timed(func() error { return r.loadSchema(ctx, dir) }); err != nil {
		return r, err
	}
	r.lines, err = resourceLines(dir)
	return r, err
}

func timed(step func() error) (time.Duration, error) {
	start := time.Now()
	err := step()
	return time.Since(start), err
}

func (r *result) initialise(spec, dir string) error {
	made, err := generator.Init(generator.InitOptions{Dir: dir, Spec: spec, Name: providerName, Module: source})
	if err != nil {
		return err
	}
	r.resources, r.skipped = len(made.Resources), len(made.Skipped)
	text, err := os.ReadFile(filepath.Join(dir, "providergen.yaml"))
	if err != nil {
		return err
	}
	var config struct {
		Resources map[string]struct{ Delete yaml.Node }
	}
	err = yaml.Unmarshal(text, &config)
	for _, resource := range config.Resources {
		if !resource.Delete.IsZero() {
			r.deletable++
		}
	}
	return err
}

func build(ctx context.Context, dir, binary string) error {
	cmd := exec.CommandContext(ctx, "go", "build", "-o", binary, ".")
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
}

// loadSchema has Terraform load the provider, and counts what it sees.
func (r *result) loadSchema(ctx context.Context, dir string) error {
	terraform, err := workspace(ctx, dir)
	if err != nil {
		return err
	}
	schemas, err := terraform.ProvidersSchema(ctx)
	if err != nil {
		return fmt.Errorf("providers schema: %w", err)
	}
	provider := schemas.Schemas[source]
	if provider == nil || len(provider.ResourceSchemas) != r.resources {
		return fmt.Errorf("providers schema does not show the %d resources that init found", r.resources)
	}
	for _, resource := range provider.ResourceSchemas {
		delete(resource.Block.Attributes, "timeouts") // the runtime's, with no generated lines
		r.attributes += countAttributes(resource.Block.Attributes)
	}
	return nil
}

// workspace prepares Terraform to use the provider that is built in dir.
func workspace(ctx context.Context, dir string) (*tfexec.Terraform, error) {
	program, err := tfbinary.Find(ctx)
	if err != nil {
		return nil, err
	}
	settings := filepath.Join(dir, "cli.tfrc")
	overrides := fmt.Appendf(nil, "provider_installation {\n  dev_overrides {\n    %q = %q\n  }\n}\n", source, dir)
	versions := fmt.Appendf(nil, "terraform {\n  required_providers {\n    %s = { source = %q }\n  }\n}\n", providerName, source)
	if err := errors.Join(os.WriteFile(settings, overrides, 0o644), os.WriteFile(filepath.Join(dir, "versions.tf"), versions, 0o644)); err != nil {
		return nil, err
	}
	terraform, err := tfexec.NewTerraform(dir, program)
	if err != nil {
		return nil, err
	}
	return terraform, terraform.SetEnv(map[string]string{"TF_CLI_CONFIG_FILE": settings, "CHECKPOINT_DISABLE": "1", "PATH": os.Getenv("PATH")})
}

func countAttributes(attributes map[string]*tfjson.SchemaAttribute) int {
	count := len(attributes)
	for _, attribute := range attributes {
		if attribute.AttributeNestedType != nil {
			count += countAttributes(attribute.AttributeNestedType.Attributes)
		}
	}
	return count
}

func resourceLines(dir string) (int, error) {
	files, err := filepath.Glob(filepath.Join(dir, "internal", "provider", "*_resource_gen.go"))
	if err != nil {
		return 0, err
	}
	lines := 0
	for _, file := range files {
		code, err := os.ReadFile(file)
		if err != nil {
			return 0, err
		}
		lines += bytes.Count(code, []byte("\n"))
	}
	return lines, nil
}
