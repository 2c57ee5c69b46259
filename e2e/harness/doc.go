// Package harness takes a test from a spec to real Terraform, as a user would
// go: a Project runs the providergen command and builds a Provider, and a
// Workspace runs Terraform or OpenTofu with it. Whatever goes wrong fails the
// test, with the program's output.
//
//	func TestMain(m *testing.M) { harness.Main(m) }
//
//	var acme = harness.BuildOnce("testdata/acme")
//
//	func TestRename(t *testing.T) {
//		w := acme(t).Workspace(t, "ACME_ENDPOINT="+server.URL)
//		w.Apply(`resource "acme_thing" "it" { name = "a" }`)
//		things.Set("1", "name", `"b"`)
//		w.Repair().Change("acme_thing.it").Changes("name")
//	}
package harness
