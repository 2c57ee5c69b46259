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
anything is written, until --allow-breaking accepts the change. A change of
behaviour, such as another update style or a new runtime, is listed and does not stop it.

The lock stands for the last release. To try out changes that may not stay, use
--draft, which leaves the lock as it is.`,
		Example: `  providergen generate
  providergen generate --check
  providergen generate --draft
  providergen generate --allow-breaking
  providergen generate --allow-breaking=type-changed,attribute-removed`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("generate takes no argument, and was given %q; write --config FILE or --allow-breaking=ID", args[0])
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if slices.Contains(opts.AllowBreaking, allChanges) {
				opts.AllowBreaking, opts.AllowAllBreaking = nil, true
			}
			if check {
				return checkFiles(cmd, opts)
			}
			return writeFiles(cmd, opts)
		},
	}
	configFlag(cmd, &opts.Config)
	cmd.Flags().BoolVar(&check, "check", false, "write nothing; print the diff and exit 2 if files are stale")
	cmd.Flags().StringSliceVar(&opts.AllowBreaking, "allow-breaking", nil, "accept all breaking changes, or those listed as =`ID,...`")
	cmd.Flags().Lookup("allow-breaking").NoOptDefVal = allChanges
	cmd.Flags().BoolVar(&opts.Draft, "draft", false, "write all but the lock, whatever breaks, to try a change out")
	cmd.MarkFlagsMutuallyExclusive("draft", "check")
	cmd.MarkFlagsMutuallyExclusive("draft", "allow-breaking")
	return cmd
}

// checkFiles implements --check. It prints the diff even when a breaking change would
// stop generate, and lists that change after it.
func checkFiles(cmd *cobra.Command, opts generator.GenerateOptions) error {
	out, err := generator.Generate(opts)
	breaking, isBreaking := errors.AsType[*generator.BreakingError](err)
	if isBreaking {
		opts.AllowAllBreaking = true
		out, err = generator.Generate(opts)
	}
	if err != nil {
		return err
	}
	printWarnings(cmd, out)
	diff, err := out.Diff()
	if err != nil || diff == "" {
		return err
	}
	fmt.Fprint(cmd.OutOrStdout(), diff)
	if isBreaking {
		cmd.PrintErrln(breaking)
	} else {
		cmd.PrintErrln(out.Report + "The generated files are stale. Run providergen generate.")
	}
	return errFindings
}

func writeFiles(cmd *cobra.Command, opts generator.GenerateOptions) error {
	out, err := generator.Generate(opts)
	if breaking, ok := errors.AsType[*generator.BreakingError](err); ok {
		cmd.PrintErrln(breaking)
		return errFindings
	}
	if err != nil {
		return err
	}
	printWarnings(cmd, out)
	changes, err := out.Write()
	if err != nil {
		return err
	}
	fmt.Fprint(cmd.OutOrStdout(), out.Report)
	if len(changes.Written)+len(changes.Removed) > 0 {
		fmt.Fprintf(cmd.OutOrStdout(), "Files: %d written, %d removed, %d unchanged.\n",
			len(changes.Written), len(changes.Removed), len(out.Files)-len(changes.Written))
	}
	return nil
}

func printWarnings(cmd *cobra.Command, out *generator.Output) {
	for _, warning := range out.Warnings {
		cmd.PrintErrln("warning:", warning)
	}
}
