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
// These words recur:
//
//   - The echo is what a read returned right after the last write. The record, in private state, has facts about
//     how it differed from what was written, and each value's origin. Its Created is false for an imported
//     object.
//   - p.Facts holds those facts. Respelled means that the server returned a value in another form, Filled that it
//     put one where state holds null, and Refused that it stored another in place of a create-only one.
//   - prior is a value's earlier self, and samePath is what state has at the same path. They differ in a list
//     whose elements have moved. Only samePath may be shown in place of the configured value.
//   - A step is ours if the configuration, or a default that the provider's author wrote, gives its value.
//   - An output is set only by the server, and no update changes a Stable one. No update takes a create-only
//     input, and its OnChange says whether a change replaces the object, fails the plan or is ignored.
//   - A variant is one member of a union of objects, and its When holds the values that select it. An
//     attribute's role in it is an input, an output, or another variant's.
//   - A mask is text such as **** that a server returns in place of a secret. p.Facts.MaskedFields
//     gives the API's names for the fields that the last read masked.
//
// So do these traits of a node, which api.Attribute has in full:
//
//   - Returned says whether reads hold the value: always, never, only once, or rewritten into an unrelated form.
//   - UpdatedBy names the attribute's own call, such as a resize. With ByElement, calls add and remove its
//     elements.
//   - UpdateOnly means that create does not take it, and Local that no body does.
//   - Resend means that every update must hold it. Send limits which updates do.
//   - Nullable means that an update may clear it with null. NullInCreate and NullInUpdate mean that the request
//     must hold it, if only as null. NonEmpty means that the API refuses an empty value.
//   - KeepUnset means that it is never cleared while it is not configured. A resource's IgnoreUnset leaves alone
//     all that the configuration does not mention.
//   - A Group is an object that only Terraform has. A Rest attribute holds the fields that its object does not
//     list.
package plan
