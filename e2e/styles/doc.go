// Package styles tests APIs in Google's and Azure's styles, and writes that go on after
// their reply, with a provider that init makes from testdata/api.yaml.
package styles
