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
//
// These words recur:
//
//   - To respell a value is to normalize it. A mask is text such as **** that a server returns in place of a
//     secret.
//   - A step is the plan for one attribute or element. It has parts if it is an object or a collection of
//     objects. Its Lineage says whether the prior value at its place was its own, or another element's or
//     variant's.
//   - An origin, which the record keeps too, says where a value in state came from, such as the configuration.
//   - c.known holds the prior record's facts, and c.learned the new record's. c.before is the read before the
//     write.
//   - sent means that a request of this write held the value. Only then does its echo show how the server spells
//     it.
//   - An update's Style SendsOnlyChanges if it is a merge patch or a JSON Patch. Even those send an array whole.
//     The plan Withholds a value that the style would send but the update leaves out, such as a mask.
//   - No update takes a CreateOnly value. One with UpdatedBy has its own call, such as a resize.
//   - An output is set only by the server. One that is shown once, such as a new API key, is only in a write's
//     reply.
//   - A rewritten attribute comes back in a form that is unrelated to what was sent, such as a hash. One with
//     Ref refers to another object, whose id and name are synonyms.
//   - A write-only attribute, such as password_wo, sets the same field as a plain one and never enters state.
//   - A resource's IgnoreUnset, and an attribute's KeepUnset, leave alone what the configuration does not set.
package newstate
