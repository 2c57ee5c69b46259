// Package behaviour tests what every generated provider promises about plan,
// apply and refresh, with real Terraform.
//
// One provider is generated for a small library API, from the configuration that
// init proposes. Each test gives it a server of its own, with the quirks that it
// is about.
package behaviour
