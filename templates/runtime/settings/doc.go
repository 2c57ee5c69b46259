// Package settings turns a provider block and the environment into a client.
//
// A setting in the block beats its environment variable, which beats the default.
// One that is unknown takes neither: no call is made until it is known. [Values] holds
// the outcome, also for settings that are built from others, or read from a file.
//
// For example, in the provider acme, `provider "acme" { max_retries = 2 }` with
// ACME_TOKEN=abc gives a client for the default endpoint that sends the token, and
// retries twice. A bad value does not stop the reading: it is added to
// [Settings.Problems], so that the user sees all of them at once.
package settings
