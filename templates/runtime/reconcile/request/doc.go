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
//   - To send a value back is to copy it from the read.
//   - An unlisted field is one that the read has and the schema lacks. A Closed update refuses those, except in an Open
//     object.
//   - A mask is text such as **** that a server returns in place of a secret. It is never sent.
//   - An update mask is another thing: the parameter that lists the fields which an update changes.
//   - The facts, from private state, say which keys and elements the server added by itself at an earlier write.
//   - A variant is one member of a union of objects.
//   - A JSON attribute is a string that holds JSON. JSON text is JSON that a user wrote in an ordinary string.
//   - A match.Pairs pairs two versions of a list. Partner[i] is the index in Theirs for Ours[i], or match.None. Taken
//     marks those of Theirs that are paired or set aside.
//
// These come from the plan:
//
//   - A step is the plan for one attribute or element. It has parts if it is an object or a collection of objects.
//   - It is ours if the configuration, or a default that the provider's author wrote, gives its value.
//   - Its Source is Configured, Default, Cleared, or Server for a value that is left to the server.
//   - Its Role is what it is to its object's variant: an input, an output, or another variant's.
//   - Its Lineage is NewValue if what the server has at its place belongs to another element or variant.
//   - Its Clearing says how to remove the value. An update gets a second attempt if leaving it out did not.
//   - The plan Withholds a value that the update would send but must leave out, such as a mask.
//
// These traits of a node recur, which api.Attribute has in full:
//
//   - Wire is the field's name in the API. Hidden fields are those that users do not see, and a Const is always sent.
//   - Resend means that every update must hold the value. Send limits which updates do.
//   - UpdateOnly means that create does not take it. UpdatedBy names its own call, such as a resize.
//   - OnChange is api.Update unless the value is create-only.
//   - NullInCreate and NullInUpdate mean that the request must hold it, if only as null.
//   - Returned says whether reads hold the value: always, never, only Once in a write's reply, or rewritten into an
//     unrelated form.
//   - An attribute with Ref is sent as an id or a name, and read as the object that it refers to.
//   - A map with a Key is an array in the API. Entries and JoinEntries convert from and to either form.
//   - ToAPI converts a value that the API encodes, as in base64.
//   - A Flattened attribute lies deeper in the API, as url may at config.url. config is then its holder.
//   - A Group is an object that only Terraform has.
//   - A Rest attribute holds the fields that its object does not list.
//   - A resource's IgnoreUnset leaves alone all that the configuration does not mention.
package request
