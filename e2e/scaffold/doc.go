// Package scaffold tests the repository that init makes, as its author would use
// it: the build, go generate, and the examples under real Terraform.
package scaffold
