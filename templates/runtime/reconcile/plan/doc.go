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
//   - At is its place, such as rules[2].port, and At.Node the schema there. At.Step.Kind is the kind of what holds it, so
//     Object means an attribute. At.IsInArray means inside an array in the API's JSON, of which no request sends a part.
//   - Its parts are the Fields of an object or a map of objects, or the Items of a list of objects. Only those three
//     kinds of node are nested. Any other value is planned as a whole.
//   - Changed means that a request must tell the server of the value, and CreateOnly that no update can.
//   - Prior is its earlier self, and samePath is what state has at the same path. They differ in a list whose elements
//     have moved. Only samePath may be shown in place of the configured value, and only if Terraform's rules for
//     nulls and blocks allow it (CanPlanPrior).
//   - Lineage says whether the server's value there is its own (Existing), or another element's or variant's.
//   - Role is what it is to its object's variant: an input, an output, or another variant's.
//   - It is ours if the configuration, or a default that the provider's author wrote (SendDefault), gives its value.
//   - To leave it to the server is to plan it as unknown.
//
// The record, in private state, says what earlier writes showed:
//
//   - The echo is what a read returned right after the last write. A prior value HasEcho unless no write has shown how
//     the server spells it, as after an import. It WasConfigured if the configuration set it at the last apply.
//   - The record's Created is false for an imported object.
//   - p.Facts say how the echo differed from what was written. Facts.Has takes the written value and its echo.
//   - Respelled means that the server returned a value in another form. Facts.Same allows for that.
//   - Filled means that it put a value where state holds null.
//   - An origin says where a value came from. LeftEmpty is a collection that both the user and the server left empty,
//     and ServerChoice a value that the server chose over the schema's default.
//
// These words recur too:
//
//   - sc, a scope, is what the objects and collections around an attribute decide for it: its lineage, its role, and
//     whether it is create-only. It is undecided if an unknown value hides which element or variant this is.
//   - A node's Contains tests it and all that is in it. A place's IsWithin tests it and all that is around it.
//   - Null, "", 0, false and an empty collection are empty. same.AsAbsent also takes in an object of such values,
//     since a read may leave out any of them.
//   - A mask is text such as **** that a server returns in place of a secret. same.LooksLikeMask judges by the text alone,
//     and same.IsMask also by the place. IsServersMask finds one that came from state into the configuration.
//   - An update's Style is Put for the whole object, or Patch for the configured fields. A merge patch and a JSON Patch
//     send only changes.
//   - A JSON attribute is a string that holds JSON. JSON text is JSON that a user wrote in an ordinary string. The Enter
//     methods of a place parse them. Walk and Without visit or drop the parts of a value, also inside those.
//   - A match.Pairs pairs two versions of a list. Partner[i] is the index in Theirs for Ours[i], or match.None. Taken
//     marks those of Theirs that are paired. Each By method is a rule that pairs some of those that are left.
//   - match.Inputs, match.Words and match.CreateOnly say how to compare elements: by what a user can set, by its words,
//     or by the create-only values. IsSubset asks whether the second value has all that the first has.
//   - match.Fingerprint is a value without its outputs and the order of its lists. It stands for that value in a fact.
//
// So do these traits of a node, which api.Attribute has in full:
//
//   - An output is set only by the server, and no update changes a Stable one.
//   - No update takes a create-only input. Its OnChange says whether a change replaces the object, fails the plan
//     (Refuse) or is ignored.
//   - Reads hold a value that IsReturned. One that IsRewritten comes back in an unrelated form, such as a hash. One that is
//     returned Once is only in a write's reply. ReadMayLack covers what is not returned, and every secret.
//   - UpdatedBy names the attribute's own call, such as a resize. With ByElement, calls add and remove its elements.
//   - UpdateOnly means that create does not take it, and Local that no body does.
//   - Resend means that every update must hold it. Send limits which updates do, unless it is AsNeeded.
//   - NullInCreate and NullInUpdate mean that the request must hold it, if only as null.
//   - A write-only attribute, such as password_wo, sets the same field as a plain one and never enters state.
//   - A variant is one member of a union of objects. A sequence is a list or a set. An Enum has a fixed set of values.
//   - A renamed attribute's old name is its FormerNameOf. WithCurrentNames moves a configured value from the old name to
//     the new one, and ObjectWithFormerNames builds an object in which both have it.
//   - A resource's IgnoreUnset, and an attribute's KeepUnset, leave alone what the configuration does not set.
package plan
