// Package servers runs real API servers for the length of a test, on loopback
// and with empty storage. Their programs must be on PATH.
package servers
