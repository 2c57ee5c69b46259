// Package witness reads, changes and deletes objects with plain HTTP and JSON, as
// someone with curl and the API's documentation would.
//
// It shares no code with the runtime that builds a request's body or decodes a
// reply. If it did, an update that does nothing would fail in the same way when verify
// changes an object "from outside", and the provider would seem to have passed.
// Only the connection is the runtime's: its credentials, retries and rate limit.
//
// Values come in two shapes. Inputs and state are in Terraform's: {"ip_range": "10.0.0.0/8"}.
// Bodies are as they are on the wire: {"network": {"ipRange": "10.0.0.0/8"}}. [Body] and [Shown] convert between them.
package witness
