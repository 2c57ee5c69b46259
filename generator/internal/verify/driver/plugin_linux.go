package driver

import "syscall"

// endsWithUs keeps the provider from outliving a verify that is killed.
func endsWithUs() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
