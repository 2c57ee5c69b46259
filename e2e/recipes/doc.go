// Package recipes holds a providergen.yaml for each of three vendors' own specs,
// which are not in this repository. Its tests, under the corpus build tag, read
// the specs from the folder in SPECS and take each resource through its
// lifecycle against a fake that checks every request against the vendor's schema.
//
// testdata/gitea replaces a hand-written provider. Package live tests it against real Gitea.
package recipes
