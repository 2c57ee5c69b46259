package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/mod/module"

	"github.com/providergen/providergen/generator"
)

func newInitCommand() *cobra.Command {
	opts := generator.InitOptions{Version: installableVersion()}
	cmd := &cobra.Command{
		Use:   "init --spec FILE|URL --name NAME --module PATH DIR",
		Short: "Make a provider's repository from a spec",
		Long: `Make a provider's repository in DIR: copy the spec, list its resources in
providergen.yaml, scaffold and generate. Then "go build ." works there.

No file in DIR is overwritten.`,
		Example: `  providergen init --spec api.yaml --name acme \
    --module github.com/acme/terraform-provider-acme terraform-provider-acme`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("init takes one folder, and was given %d; use . for the current one", len(args))
			}
			return nil
		},
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			opts.Dir = args[0]
			result, err := generator.Init(opts)
			if err == nil {
				reportInit(cmd.OutOrStdout(), opts, result)
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&opts.Spec, "spec", "", "the OpenAPI, Swagger or Kubernetes CRD `FILE`, or its http(s) URL")
	flags.StringVar(&opts.Name, "name", "", "the provider's `NAME`, which starts each resource's")
	flags.StringVar(&opts.Module, "module", "", "the `PATH` of the new Go module")
	flags.StringArrayVar(&opts.Overlays, "overlay", nil, "an OpenAPI Overlay `FILE` to apply to the spec (repeatable)")
	flags.StringSliceVar(&opts.Include, "include", nil, "keep only resources whose name or path matches a `GLOB` (repeatable)")
	flags.StringSliceVar(&opts.Exclude, "exclude", nil, "leave out resources whose name or path matches a `GLOB` (repeatable)")
	flags.BoolVar(&opts.DataSources, "data-sources", false, "add data sources too")
	flags.BoolVar(&opts.Actions, "actions", false, "add Terraform actions for one-shot operations, such as a reboot")
	flags.StringVar(&opts.From, "from", "", "convert this tfplugingen-openapi configuration `FILE`, in place of discovery")
	flags.StringVar(&opts.Adopt, "adopt", "", "keep the schema of the hand-written provider in this `FILE`, from terraform providers schema -json")
	for _, name := range []string{"spec", "name", "module"} {
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
	return cmd
}

func reportInit(w io.Writer, opts generator.InitOptions, result *generator.InitResult) {
	fmt.Fprintln(w, strings.TrimSpace(result.Summary))
	for _, note := range result.Notes {
		fmt.Fprintln(w, "Note:", note)
	}
	if len(result.Refetch) > 0 {
		fmt.Fprintf(w, "\n%s\n", strings.Join(result.Refetch, "\n"))
	}
	if len(result.Kept) > 0 {
		fmt.Fprintf(w, "\nKept your %s.\n", strings.Join(result.Kept, ", "))
	}
	fmt.Fprintf(w, "\nNext, in %s:\n", opts.Dir)
	if opts.Adopt != "" {
		fmt.Fprintln(w, "  providergen diff      shows what still differs from the hand-written provider")
	}
	fmt.Fprint(w, `  go build .            builds the provider
  providergen explain   shows how each attribute is modelled
  make test             tests each resource against a mock of the API
`)
}

// installableVersion is this program's version if go install can fetch it, or empty.
func installableVersion() string {
	if v := version(); module.CanonicalVersion(v) == v {
		return v
	}
	return ""
}
