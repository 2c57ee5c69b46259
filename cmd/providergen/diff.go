package main

import (
	"github.com/spf13/cobra"

	"github.com/providergen/providergen/generator"
)

func newDiffCommand() *cobra.Command {
	var opts generator.DiffOptions
	cmd := &cobra.Command{
		Use:   "diff",
		Short: "Show what a spec change means for the provider's users",
		Long: `Compare the provider that generate would make now with providergen.lock.json.
List what breaks, what is deprecated, what is added and what behaves differently,
with rule ids and the version bump; overrides that no longer match; and operations
that no resource uses.

With --state, also upgrade real state offline, and show the request that would
read each object. Sensitive values are hidden.

It writes nothing, and exits 2 on a breaking change, an override to fix, or an
object that would be lost.`,
		Example: `  providergen diff
  providergen diff --against v1.4.0 --format markdown
  providergen diff --state prod.tfstate --state staging.tfstate`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			findings, err := generator.Diff(cmd.OutOrStdout(), opts)
			if err == nil && findings {
				return errFindings
			}
			return err
		},
	}
	configFlag(cmd, &opts.Config)
	cmd.Flags().StringVar(&opts.Against, "against", "", "compare with the lock at this git `REF`")
	cmd.Flags().StringVar(&opts.Format, "format", "text", "the output's `FORMAT`: text, markdown or json")
	cmd.Flags().StringArrayVar(&opts.States, "state", nil, "check the objects in this Terraform state `FILE`; may be repeated")
	formats := cobra.FixedCompletions([]string{"text", "markdown", "json"}, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("format", formats))
	return cmd
}
