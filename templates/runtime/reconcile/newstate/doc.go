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
//   - at is a value's place, such as rules[2].port, and at.Node the schema there. at.IsInArray means inside an array in
//     the API's JSON, of which no request sends a part. at.Walk and at.Without visit or drop the parts of a value.
//   - sent means that a request of this write held the value. Only then does its echo show how the server spells it.
//   - c.before is the read before the write, and c.wasThereBefore asks whether it had a value already. An echo that did not
//     change may just be late, so c.readAgainIf asks for another. c.updateAgainIf asks for the update's second attempt.
//   - c.failures counts the values that did not take. c.warnDidNotTake adds one.
//   - refresh.StateOfPart gives what the next refresh would put in state, if it read the echo.
//   - Null, "", 0, false and an empty collection are empty. same.AsAbsent also takes in an object of such values,
//     since a read may leave out any of them.
//   - A mask is text such as **** that a server returns in place of a secret. same.LooksLikeMask judges by the text alone,
//     and same.IsMask also by the place. A value is blank (same.IsBlank) if a reply omits, empties or masks it.
//   - Two texts have the same.Meaning if they differ only in case, white space or format, as "1h" and "1h0m0s" do.
//   - A JSON attribute is a string that holds JSON. JSON text is JSON that a user wrote in an ordinary string. The Enter
//     methods of a place parse them.
//   - A value is undecodable if the echo has another type for it. It Spoils any comparison.
//   - A match.Pairs pairs two versions of a list. Partner[i] is the index in Theirs for Ours[i], or match.None. Taken
//     marks those of Theirs that are paired. PairEqual goes by key and content, and PairWithEcho allows for new spellings.
//   - match.Fingerprint is a value without its outputs and the order of its lists. It stands for that value in a fact.
//
// These come from the plan:
//
//   - A step is the plan for one attribute or element. It may have parts if it is nested: an object or a collection of objects.
//   - Its Source is Configured, Default, Cleared or Server. It is ours if it is configured, or is the author's default.
//   - Its Lineage says whether the prior value at its place was its own (Existing), or another element's or variant's.
//   - Its Clearing says how an update removes it. OmittingThenSending leaves it out, and sends an empty value in a
//     second attempt if that did not work. A second attempt also sends null for the keys of a map that TakesNullEntries.
//   - An update's Style SendsOnlyChanges if it is a merge patch or a JSON Patch.
//
// The record holds each value's origin. Written is a configured value that was sent, and Unsent one that no request has
// held. LeftEmpty is a collection that both sides left empty, and ServerChoice a value that the server chose over the
// default. A prior value HasEcho unless no write has shown how the server spells it, as after an import.
//
// It holds the facts too: c.known are the prior record's, and c.learned the new one's. c.keepFacts copies those about a
// place, alone or withParts. Facts.Has and Facts.Add take the written value and its echo, and Facts.Is asks for a fact
// that has neither. The kinds are these:
//
//   - Respelled: the server normalized a value. Facts.Same allows for that. Facts.Respelling finds the fact by the
//     written value, and Facts.IsRespelling asks whether an echo has come back for another value.
//   - Dropped: it leaves out an empty object or collection.
//   - Filled: it put a value where state must hold null.
//   - AddedKey and AddedItem: it added to a map or a list.
//   - Reordered and Shuffled: the echo, or each read, has another order. The list then LosesOrder.
//   - ShownOnce: only a write's reply held the output, such as a new API key.
//   - WriteOnly: reads may hold a write-only value here, which must stay out of state.
//
// These traits of a node recur, which api.Attribute has in full:
//
//   - An output is set only by the server, and no update changes a Stable one. No update takes a CreateOnly value.
//   - Reads hold a value that IsReturned. One that IsRewritten comes back in an unrelated form, such as a hash. One that is
//     returned Once is only in a write's reply.
//   - A write-only attribute, such as password_wo, sets the same field as a plain one and never enters state.
//   - ObjectWithFormerNames builds an object in which a renamed attribute has its value under both names.
//   - A resource's IgnoreUnset, and an attribute's KeepUnset, leave alone what the configuration does not set. That
//     never holds inside JSON text, which the user writes as a whole.
package newstate
