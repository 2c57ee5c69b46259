// The demo generates a provider from a spec, and runs real Terraform with it
// against a fake of Cloudflare's API:
//
//	demo PROVIDERGEN SPEC
package main
