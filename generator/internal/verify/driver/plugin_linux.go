package driver

import "syscall"

// killWithParent keeps the provider from outliving a verify that is killed.
func killWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
