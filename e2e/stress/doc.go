// Package stress runs many resources at once, under the race detector, against
// a server that rate-limits and drops connections. Its tests have the stress build tag.
package stress
