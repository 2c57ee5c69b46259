// Package request builds the bodies of create and update requests from a plan.
//
// An update must change what the plan shows and lose nothing else, so it is built
// from a fresh read too. Say that the plan changes the label a and removes b, the
// server once added the label s by itself, and the spec does not know "extra":
//
//	read         {"name": "n", "labels": {"a": "1", "b": "1", "s": "1"}, "extra": 7}
//
//	PUT          {"name": "n", "labels": {"a": "2", "s": "1"}, "extra": 7}
//	PATCH        {"name": "n", "labels": {"a": "2", "s": "1"}}
//	merge patch  {"labels": {"a": "2", "b": null}}
//	JSON Patch   [{"op": "replace", "path": "/labels/a", "value": "2"},
//	              {"op": "remove", "path": "/labels/b"}]
//
// In this package, "current" is always a part of that read, in the API's own
// JSON, and null during create.
//
// These words recur:
//
//   - ext is how much of an object the body holds: everything, the configured fields, or only the changes.
//   - b.operation is create or update. A new object gets both, if some attribute is UpdateOnly.
//   - To send a value back is to copy it from the read, less its outputs, its secrets and its masks.
//   - An unlisted field is one that the read has and the schema lacks. A hidden field is one that the provider knows
//     and users do not see, such as a version token or a constant.
//   - A mask is text such as **** that a server returns in place of a secret. It is never sent. same.LooksLikeMask
//     judges by the text alone, and same.IsMask also by the place.
//   - An update mask is another thing: the parameter that lists the fields which an update changes.
//   - at is a value's place, and at.Node the schema there. at.IsInArray means inside an array, of which no request
//     sends a part. at.Without drops parts of a value, at any depth.
//   - The facts, from private state, say which keys and elements the server added by itself at an earlier write.
//   - A JSON attribute is a string that holds JSON. JSON text is JSON that a user wrote in an ordinary string. The Enter
//     methods of a place parse them, and what is inside has the kind Any.
//   - A match.Pairs pairs two versions of a list. Partner[i] is the index in Theirs for Ours[i], or match.None. Taken
//     marks those of Theirs that are paired or set aside. PairEqual pairs those with the same key or content.
//
// These come from the plan:
//
//   - A step is the plan for one attribute or element. It may have parts if it is nested: an object or a collection of objects.
//   - It is ours if the configuration, or a default that the provider's author wrote, gives its value.
//   - Its Source is Configured, Default, Cleared, or Server for a value that is left to the server.
//   - Its Role is what it is to its object's variant, one member of a union: an input, an output, or another variant's.
//   - Its Lineage is NewValue if what the server has at its place belongs to another element or variant.
//   - Its Clearing says how to remove the value. An update gets a second attempt if leaving it out did not.
//   - UpdateMustSend means that it has changed, and that this is the update's work and no other call's.
//   - The plan Withholds a value that the update would send but must leave out, such as a mask.
//   - IsSetByWriteOnlyForm means that the user set password_wo, whose field the unset password must not overwrite.
//
// A node knows where and how the API has its value:
//
//   - Wire is the field's name. WireValueIn takes its value out of an object, and PutWireValueIn puts it in.
//   - Encode converts a value from Terraform's shape to the API's, and Decode back. ToAPI is set for an encoding such as base64.
//   - An attribute IsInBody unless no body holds it, as with a path parameter or the old name of a renamed attribute.
//   - A map with a Key is an array in the API. Entries and JoinEntries convert from and to either form.
//   - A Flattened attribute lies deeper in the API, as url may at config.url. config is then its holder.
//   - A Group is an object that only Terraform has. A Rest attribute holds the fields that its object does not list.
//
// These traits recur too, which api.Attribute has in full:
//
//   - Resend means that every update must hold the value. Send limits which updates do, unless it is AsNeeded.
//   - No update takes a create-only value. UpdatedBy names an attribute's own call, such as a resize.
//   - NullInCreate and NullInUpdate mean that the request must hold it, if only as null.
//   - Reads hold a value that IsReturned. ReadMayLack covers any other, and every secret.
//   - A resource's IgnoreUnset leaves alone all that the configuration does not mention, except inside JSON text.
package request
