// Package example reads the example that a provider's author wrote for a resource,
// and evaluates it as Terraform would.
//
// An example is a folder of .tf files. One resource block is its subject. The blocks
// that the subject refers to, at any depth, must exist first:
//
//	resource "farm_barn" "red" { name = "red" }
//	resource "farm_cow" "example" {
//	  barn_id = farm_barn.red.id
//	  name    = "Bella"
//	}
//
// Here the cow needs the barn, and its inputs are known once the barn has a state.
// The package knows no schema: checks compares the inputs with the model.
package example
