// Package client carries out the operations of package api over HTTP.
//
// It keeps four promises. An error's body or a web page is never passed on as a
// success, whatever its status. A call that may have worked is sent again only when
// that is safe. Credentials reach only the endpoint's own host. No secret
// appears in an error or a log. It knows nothing of Terraform's plans or state.
package client
