// Package naming turns an API's names into Terraform's and Go's.
//
//	HTTPProxyURL  is the attribute http_proxy_url, and httpProxyURL in Go
//	3dSecure      is _3d_secure, since a Terraform name cannot start with a digit
//	count         is count_value at the top level, where Terraform reserves it
//
// Each name depends on its input alone, never on its neighbours or their order,
// so a change elsewhere in a spec renames nothing.
package naming
