// Package newstate works out what Terraform stores after a create or an update.
//
// Terraform fails an apply whose result differs from any known planned value. So
// the new state is always the plan, with its unknowns filled from the echo, the
// read that follows the write. Where the echo differs from the plan, there are
// two possibilities:
//
//	written  before  echo   verdict
//	"WWW"    "old"   "www"  normalized: a fact goes into the private record
//	"new"    "old"   "old"  did not take: a warning, and no fact
//	"a-eu"   "a"     "a"    did not take, however alike the two are
//	500      1       100    did not take: a warning, and no fact
//
// A fact makes later refreshes accept the difference. With no fact, the next
// refresh puts the server's value in state, and the next plan shows it. So what
// the server held before the write never becomes a fact, unless it certainly means the same.
package newstate
