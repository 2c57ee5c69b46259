// Package overrides tests an API that differs from its spec, with a providergen.yaml that says how.
package overrides
