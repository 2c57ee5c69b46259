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
//   - To respell a value is to normalize it.
//   - A mask is text such as **** that a server returns in place of a secret.
//   - A value is blank (same.IsBlank) if a reply omits, empties or masks it.
//   - A value is same.AsAbsent if it is so empty that a read may leave it out, as "", 0, false and [] are.
//   - A JSON attribute is a string that holds JSON. JSON text is JSON that a user wrote in an ordinary string.
//   - sent means that a request of this write held the value. Only then does its echo show how the server spells it.
//   - c.before is the read before the write, and c.failures counts the values that did not take.
//   - A [Write]'s Extras came beside the object in create's response, or in its headers.
//   - A value is undecodable if the echo has another type for it. It Spoils any comparison.
//   - A match.Pairs pairs two versions of a list. Partner[i] is the index in Theirs for Ours[i], or match.None. Taken
//     marks those of Theirs that are paired or set aside.
//   - match.Fingerprint is a value without its outputs and the order of its lists. It stands for that value in a fact.
//
// These come from the plan:
//
//   - A step is the plan for one attribute or element. It has parts if it is an object or a collection of objects.
//   - It is ours if the configuration, or a default that the provider's author wrote, gives its value.
//   - Its Lineage says whether the prior value at its place was its own (Existing), or another element's or variant's.
//   - Its Clearing says how an update removes it. OmittingThenSending leaves it out, and sends an empty value in a
//     second attempt if that did not work.
//   - An update's Style SendsOnlyChanges if it is a merge patch or a JSON Patch. Even those send an array whole.
//   - The plan Withholds a value that the style would send but the update leaves out, such as a mask.
//
// The record holds each value's origin, such as the configuration. LeftEmpty is a collection that both sides left
// empty, ServerChoice a value that the server chose over the default, and Unsent a configured one that no request has
// held.
//
// It holds the facts too: c.known are the prior record's, and c.learned the new one's. c.keepFacts copies those about a
// place, alone or withParts. Facts.Has and Facts.Add take the written value and its echo, and Facts.Is asks for a fact
// that has neither. The kinds are these:
//
//   - Respelled: the server returned a value in another form. Facts.Same allows for that.
//   - Refused: it stored another value in place of a create-only one.
//   - Dropped: it leaves out an empty object or collection.
//   - Filled: it put a value where state must hold null.
//   - AddedKey and AddedItem: it added to a map or a list.
//   - Reordered and Shuffled: the echo, or each read, has another order. The list then LosesOrder.
//   - ShownOnce: only a write's reply held the output, such as a new API key.
//   - WriteOnly: reads may hold a write-only value here, which must stay out of state.
//
// These traits of a node recur, which api.Attribute has in full:
//
//   - An output is set only by the server, and no update changes a Stable one.
//   - No update takes a CreateOnly value. One with UpdatedBy has its own call, such as a resize.
//   - No body holds a Local value, such as a path parameter. Send limits which updates hold a value.
//   - Returned says whether reads hold the value: always, never, only Once in a write's reply, or rewritten into an
//     unrelated form.
//   - An attribute with Ref refers to another object, whose id and name are synonyms.
//   - A write-only attribute, such as password_wo, sets the same field as a plain one and never enters state. It is
//     that one's WriteOnlyForm.
//   - A resource's IgnoreUnset, and an attribute's KeepUnset, leave alone what the configuration does not set.
package newstate
