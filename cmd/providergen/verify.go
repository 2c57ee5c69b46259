package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/providergen/providergen/generator"
)

var verifyFormats = []string{"text", "json", "junit"}

func newVerifyCommand() *cobra.Command {
	var (
		opts   generator.VerifyOptions
		yes    bool
		format string
	)
	cmd := &cobra.Command{
		Use:   "verify [RESOURCE...]",
		Short: "Prove each resource with real Terraform",
		Long: `Build the provider, and take each resource through create, update, an outside
change, import and destroy with real Terraform or OpenTofu.

Without --endpoint, the API is a mock built from the spec. With it, verify makes
real objects, so it asks first; credentials come from the provider's environment
variables. It removes what it made, also after a failure or Ctrl-C.`,
		Example: `  providergen verify
  ACME_TOKEN=... providergen verify --endpoint https://staging.example.com/v1 --learn network`,
		RunE: func(cmd *cobra.Command, resources []string) error {
			if !slices.Contains(verifyFormats, format) {
				return fmt.Errorf("there is no format %q: use text, json or junit", format)
			}
			if cmd.Flags().Changed("endpoint") && opts.Endpoint == "" {
				return errors.New("--endpoint is empty: give a URL, or leave the flag out to use the mock")
			}
			if cmd.Flags().Changed("timeout") && opts.Timeout <= 0 {
				return errors.New("--timeout must be above zero, such as 90s or 10m")
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // A second Ctrl-C then ends the program at once.
			opts.Resources, opts.Progress = resources, cmd.ErrOrStderr()
			opts.Confirm = func(intent string) error { return confirm(ctx, cmd, intent, yes) }

			found, err := generator.Verify(ctx, opts)
			if found == nil {
				return err
			}
			text, renderErr := renderVerification(found, format)
			_, writeErr := cmd.OutOrStdout().Write(text)
			if err = errors.Join(err, renderErr, writeErr); err == nil && found.Failed() {
				return errFindings
			}
			return err
		},
	}
	configFlag(cmd, &opts.Config)
	cmd.Flags().StringVar(&opts.Endpoint, "endpoint", "", "verify against the real API at this `URL`")
	cmd.Flags().BoolVar(&yes, "yes", false, "do not ask before making real objects")
	cmd.Flags().BoolVar(&opts.Learn, "learn", false, "write what the real API was seen to do into the configuration")
	cmd.Flags().BoolVar(&opts.Strict, "strict", false, "exit with 2 also if a resource is unproven, or skipped without verify.skip")
	cmd.Flags().DurationVar(&opts.Timeout, "timeout", 0, "the longest `TIME` that one operation may take (default 3m, or 1m against the mock)")
	cmd.Flags().IntVar(&opts.Parallel, "parallel", 0, "check at most `N` resources at once (default 10, or all against the mock)")
	cmd.Flags().StringVar(&format, "format", "text", "the report's `FORMAT`: text, json or junit")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(verifyFormats, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}

func renderVerification(found *generator.Verification, format string) ([]byte, error) {
	switch format {
	case "json":
		return found.JSON()
	case "junit":
		return found.JUnit()
	default:
		return []byte(found.Text()), nil
	}
}

// confirm shows what verify means to do, and waits for a yes.
func confirm(ctx context.Context, cmd *cobra.Command, intent string, yes bool) error {
	fmt.Fprintln(cmd.ErrOrStderr(), intent)
	if yes {
		return nil
	}
	fmt.Fprint(cmd.ErrOrStderr(), "Type yes to go on: ")
	answer := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(cmd.InOrStdin()).ReadString('\n') // The end of input counts as a no.
		answer <- strings.TrimSpace(line)
	}()
	select {
	case text := <-answer:
		if text == "yes" {
			return nil
		}
	case <-ctx.Done():
	}
	fmt.Fprintln(cmd.ErrOrStderr())
	return errors.New("nothing was done: type yes, or pass --yes")
}
