// Package hetzner fakes the Hetzner Cloud API: servers, volumes, networks with
// their subnets, and SSH keys. PUT changes names and labels; all else is an
// action, which takes effect only once it has been polled to its end.
package hetzner
