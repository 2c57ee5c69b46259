// Package plan works out what a configuration asks of an object: the planned
// state that Terraform shows, and whether the object must be replaced.
//
// The plan is a tree of steps, one for each attribute and element. Say that the
// user edits size and removes note:
//
//	attribute  prior state  config  Source      planned
//	name       "a"          "a"     Configured  "a"
//	size       1            2       Configured  2, Changed
//	note       "n"          unset   Cleared     null, Changed
//	ttl        300          unset   Default     300
//	id         "7"          output  Server      "7", since it is stable
//	updated    "Monday"     output  Server      unknown, since there is a write
//
// [New] makes two passes. The first decides each step. The second makes outputs
// unknown, which depends on whether the first found anything to write.
//
// Terraform hands apply only the planned value, so apply plans again from the same
// inputs. Packages request and newstate then walk that tree, and so cannot
// disagree with the plan that the user saw.
//
// Terraform sets two rules that shape this package. A configured attribute must
// be planned either as configured or as the prior state has it at the same path.
// And the second plan, made during apply when more values are known, may not
// change any value that the first one showed as known.
//
// A [Step] has these fields and words:
//
//   - At is its place, such as rules[2].port. At.Step.Kind is the kind of what holds it, so Object means an attribute.
//   - Its parts are the Fields of an object or a map of objects, or the Items of a list of objects.
//   - Prior is its earlier self, and samePath is what state has at the same path. They differ in a list whose elements
//     have moved. Only samePath may be shown in place of the configured value.
//   - Lineage says whether the server's value there is its own (Existing), or another element's or variant's.
//   - Role is what it is to its object's variant: an input, an output, or another variant's.
//   - AsConfigured holds the configured parts, where the plan shows the prior collection because it means the same.
//   - It is ours if the configuration, or a default that the provider's author wrote (SendDefault), gives its value.
//   - It is withheld if the update leaves it out, since sending it would lose a secret.
//
// The record, in private state, says what earlier writes showed:
//
//   - The echo is what a read returned right after the last write. A value that was imported has none.
//   - The record's Created is false for an imported object.
//   - p.Facts say how the echo differed from what was written. Facts.Has takes the written value and its echo.
//   - Respelled means that the server returned a value in another form. Facts.Same allows for that.
//   - Filled means that it put a value where state holds null.
//   - Refused means that it stored another value in place of a create-only one.
//   - A list LosesOrder if it is unordered, or the server is known to reorder it.
//   - Facts.MaskedFields gives the API's names for the fields that the last read masked.
//   - An origin says where a value came from. LeftEmpty is a collection that both the user and the server left empty,
//     and ServerChoice a value that the server chose over the schema's default.
//
// These words recur too:
//
//   - sc, a scope, is what the objects and collections around an attribute decide for it. It is undecided if an unknown
//     value hides which element or variant this is.
//   - A variant is one member of a union of objects, and its When holds the values that select it.
//   - A mask is text such as **** that a server returns in place of a secret. IsServersMask finds one that came from
//     state into the configuration, as with ignore_changes.
//   - An update's Style is Put for the whole object, or Patch for the configured fields. A merge patch and a JSON Patch
//     send only changes, but no style sends a part of an array.
//   - A value is same.AsAbsent if it is so empty that a read may leave it out, as "", 0, false and [] are.
//   - A JSON attribute is a string that holds JSON. JSON text is JSON that a user wrote in an ordinary string.
//   - A match.Pairs pairs two versions of a list. Partner[i] is the index in Theirs for Ours[i], or match.None. Taken
//     marks those of Theirs that are paired or set aside.
//   - match.Fingerprint is a value without its outputs and the order of its lists. It stands for that value in a fact.
//   - match.Inputs, match.Words and match.CreateOnly say how to compare elements: by what a user can set, by its words,
//     or by the create-only values.
//
// So do these traits of a node, which api.Attribute has in full:
//
//   - An output is set only by the server, and no update changes a Stable one.
//   - No update takes a create-only input. Its OnChange says whether a change replaces the object, fails the plan
//     (Refuse) or is ignored.
//   - Returned says whether reads hold the value: always, never, only Once in a write's reply, or rewritten into an
//     unrelated form.
//   - UpdatedBy names the attribute's own call, such as a resize. With ByElement, calls add and remove its elements.
//   - UpdateOnly means that create does not take it, and Local that no body does.
//   - Resend means that every update must hold it. Send limits which updates do.
//   - Nullable means that an update may clear it with null.
//   - NullInCreate and NullInUpdate mean that the request must hold it, if only as null.
//   - NonEmpty means that the API refuses an empty value.
//   - A write-only attribute, such as password_wo, sets the same field as a plain one and never enters state. It is
//     that one's WriteOnlyForm.
//   - Version is the attribute whose change sends a write-only one again.
//   - File marks the hash of an upload.
//   - FormerNameOf marks an attribute that keeps working for a renamed one.
//   - A map with a Key is an array in the API.
//   - A Group is an object that only Terraform has.
//   - A Rest attribute holds the fields that its object does not list.
//   - A resource's IgnoreUnset, and an attribute's KeepUnset, leave alone what the configuration does not set.
package plan
