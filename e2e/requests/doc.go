// Package requests tests that a provider sends its requests as the spec describes them:
// in the parameters' styles, to each operation's server, and with its credentials.
package requests
