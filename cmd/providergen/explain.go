package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/providergen/providergen/generator"
)

func newExplainCommand() *cobra.Command {
	var (
		opts   generator.ExplainOptions
		format string
	)
	cmd := &cobra.Command{
		Use:   "explain [RESOURCE[.ATTRIBUTE]]",
		Short: "Show how each attribute is modelled, and why",
		Long: `Show each attribute's type and mode, the reason for every decision, its place in
the spec, and the line of configuration that would change it.

With no argument, explain the whole provider. Name a data source as data.NAME and
an ephemeral resource as ephemeral.NAME.`,
		Example: `  providergen explain network
  providergen explain network.subnets.ip_range
  providergen explain data.network --format json`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if opts.JSON = format == "json"; !opts.JSON && format != "text" {
				return fmt.Errorf("--format is text or json, not %q", format)
			}
			if len(args) > 0 {
				opts.Subject = args[0]
			}
			return generator.Explain(cmd.OutOrStdout(), opts)
		},
	}
	configFlag(cmd, &opts.Config)
	cmd.Flags().StringVar(&format, "format", "text", "the output's `FORMAT`: text or json")
	formats := cobra.FixedCompletions([]string{"text", "json"}, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("format", formats))
	return cmd
}
