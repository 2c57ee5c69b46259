//go:build !linux

package driver

import "syscall"

// killWithParent does nothing here: only Linux can end a process with its parent.
func killWithParent() *syscall.SysProcAttr { return nil }
