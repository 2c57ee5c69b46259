package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	initOnly := flag.Bool("init-only", false, "stop after init")
	keep := flag.String("keep", "", "make the providers in this `folder`, and keep them")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: corpus [-init-only] [-keep DIR] SPECS")
		os.Exit(1)
	}
	if err := run(flag.Arg(0), *keep, *initOnly); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(folder, work string, initOnly bool) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	specs, err := specsIn(folder)
	if err != nil {
		return err
	}
	if work == "" {
		if work, err = os.MkdirTemp("", "corpus"); err != nil {
			return err
		}
		defer os.RemoveAll(work)
	}
	fmt.Println(header)
	var total result
	var failures []error
	for _, spec := range specs {
		name := filepath.Base(spec)
		measured, err := measure(ctx, spec, filepath.Join(work, name), initOnly)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", name, err))
			name += " (failed)"
		}
		fmt.Println(measured.row(name))
		total.add(measured)
	}
	fmt.Println(total.row("all"))
	return errors.Join(failures...)
}

func specsIn(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var specs []string
	for _, entry := range entries {
		if slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(entry.Name()))) {
			specs = append(specs, filepath.Join(folder, entry.Name()))
		}
	}
	if specs == nil {
		return nil, fmt.Errorf("%s holds no .json, .yaml or .yml file", folder)
	}
	return specs, nil
}
