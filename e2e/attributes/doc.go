// Package attributes tests, with Terraform, the attributes that an API does not have, and the hooks around operations.
package attributes
