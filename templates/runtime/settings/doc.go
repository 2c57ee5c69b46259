// Package settings turns a provider block and the environment into a client.
//
// A setting in the block beats its environment variable, which beats the default.
// One that is unknown takes neither: no call is made until it is known.
package settings
