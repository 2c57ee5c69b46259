// Package naming turns an API's names into Terraform's and Go's.
//
// Each name depends on its input alone, never on its neighbours or their order,
// so a change elsewhere in a spec renames nothing.
package naming
