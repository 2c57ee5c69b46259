// Package features tests what lies beyond plain create, read, update and delete,
// with real Terraform and one provider, which testdata/acme describes. Each test
// serves only the part of the API that it needs.
package features
