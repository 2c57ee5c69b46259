package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/providergen/providergen/generator"
)

// allChanges is the value of a bare --allow-breaking.
const allChanges = "all"

func newGenerateCommand() *cobra.Command {
	var (
		opts  generator.GenerateOptions
		check bool
	)
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Regenerate a provider from its spec and configuration",
		Long: `Regenerate a provider's code, docs, examples and lock from its spec and
configuration. Hand-written files are never touched.

A change that would break the provider's users stops it with exit code 2, before
anything is written, until --allow-breaking accepts the change.`,
		Example: `  providergen generate
  providergen generate --check
  providergen generate --allow-breaking`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if slices.Contains(opts.AllowBreaking, allChanges) {
				opts.AllowBreaking, opts.AllowAllBreaking = nil, true
			}
			out, err := generator.Generate(opts)
			switch _, breaking := errors.AsType[*generator.BreakingError](err); {
			case breaking:
				cmd.PrintErrln(err)
				return errFindings
			case err != nil:
				return err
			case check:
				return reportStale(cmd, out)
			default:
				return write(cmd, out)
			}
		},
	}
	configFlag(cmd, &opts.Config)
	cmd.Flags().BoolVar(&check, "check", false, "write nothing; print the diff and exit 2 if files are stale")
	cmd.Flags().StringSliceVar(&opts.AllowBreaking, "allow-breaking", nil, "accept all breaking changes, or those listed as =`ID,...`")
	cmd.Flags().Lookup("allow-breaking").NoOptDefVal = allChanges
	return cmd
}

func reportStale(cmd *cobra.Command, out *generator.Output) error {
	diff, err := out.Diff()
	if err != nil || diff == "" {
		return err
	}
	fmt.Fprint(cmd.OutOrStdout(), diff)
	cmd.PrintErrln("The generated files are stale. Run providergen generate.")
	return errFindings
}

func write(cmd *cobra.Command, out *generator.Output) error {
	changes, err := out.Write()
	if err != nil {
		return err
	}
	if len(changes.Written)+len(changes.Removed) > 0 {
		fmt.Fprintf(cmd.OutOrStdout(), "Files: %d written, %d removed, %d unchanged.\n",
			len(changes.Written), len(changes.Removed), len(out.Files)-len(changes.Written))
	}
	return nil
}
