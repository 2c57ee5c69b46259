//go:build !linux

package driver

import "syscall"

// endsWithUs has no way to tie the provider to this process.
func endsWithUs() *syscall.SysProcAttr { return nil }
