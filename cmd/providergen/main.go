package main

import (
	"errors"
	"fmt"
	"os"
)

// The exit codes.
const (
	exitOK       = 0
	exitError    = 1
	exitFindings = 2
)

// errFindings ends a command that worked and has printed what it found.
var errFindings = errors.New("findings")

func main() { os.Exit(run()) }

func run() int {
	switch err := newRootCommand().Execute(); {
	case err == nil:
		return exitOK
	case errors.Is(err, errFindings):
		return exitFindings
	default:
		fmt.Fprintln(os.Stderr, "Error:", err)
		return exitError
	}
}
