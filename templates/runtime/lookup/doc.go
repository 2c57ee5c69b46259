// Package lookup reads objects that Terraform does not manage: those of data
// sources, of ephemeral resources and of `terraform query`. With no prior state
// to compare, a result is the configuration with the API's values filled in.
package lookup
