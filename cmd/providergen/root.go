package main

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "providergen",
		Short: "Generate a Terraform provider from an OpenAPI document",
		Long: `Generate a Terraform provider from an OpenAPI document.

Start with init. After a change to the spec or to providergen.yaml, run generate.

Exit codes: 0 fine, 1 error, 2 findings (stale files, a breaking change, a
failed verification).`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
	})
	root.AddCommand(newInitCommand(), newGenerateCommand(), newExplainCommand(), newDiffCommand(), newAdoptCommand(), newVerifyCommand())
	return root
}

// configFlag adds the --config flag that every command but init has.
func configFlag(cmd *cobra.Command, file *string) {
	cmd.Flags().StringVarP(file, "config", "c", "providergen.yaml", "the provider's configuration `FILE`")
	cobra.CheckErr(cmd.MarkFlagFilename("config", "yaml", "yml"))
}

// version is the module version that the Go toolchain stamped into the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
