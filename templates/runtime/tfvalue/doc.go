// Package tfvalue converts between Terraform's values, types and paths and the
// runtime's own, so that the code which decides things needs no framework.
package tfvalue
