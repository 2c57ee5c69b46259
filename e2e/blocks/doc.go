// Package blocks tests providers with Terraform blocks. It replaces a provider
// that is written with SDKv2, in testdata/sdk, by a generated one.
package blocks
