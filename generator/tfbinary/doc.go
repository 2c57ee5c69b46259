// Package tfbinary finds the Terraform or OpenTofu program to run, and installs
// Terraform when the machine has neither.
package tfbinary
