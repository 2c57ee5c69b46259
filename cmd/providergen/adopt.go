package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/providergen/providergen/generator"
)

func newAdoptCommand() *cobra.Command {
	var opts generator.AdoptOptions
	cmd := &cobra.Command{
		Use:   "adopt SCHEMA.json [NAME...]",
		Short: "Take over from a hand-written provider",
		Long: `Seed providergen.lock.json from a hand-written provider's schema. After it, diff
shows what the generated provider would break, and generate writes the upgraders
for the state that users have.

With names, adopt only those resources and data sources, and keep the rest of the lock.`,
		Example: `  terraform providers schema -json > schema.json
  providergen adopt schema.json
  providergen adopt schema.json acme_network`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("adopt needs the file that holds the output of terraform providers schema -json")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			opts.Schemas, opts.Names = args[0], args[1:]
			out, err := generator.Adopt(opts)
			if err != nil {
				return err
			}
			if _, err := out.Write(); err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), "The lock now describes the hand-written provider. Run providergen diff to see what would change.")
			return nil
		},
	}
	configFlag(cmd, &opts.Config)
	return cmd
}
