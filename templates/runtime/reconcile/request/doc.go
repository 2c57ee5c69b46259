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
//   - A step is the plan for one attribute or element. It is ours if the configuration, or a default that the
//     provider's author wrote, gives its value.
//   - ext is how much of an object the body holds: everything, the configured fields, or only the changes.
//   - To send a value back is to copy it from the read. An unlisted field is one that the read has and the
//     schema lacks. A Closed update refuses those, except in an Open object.
//   - A mask is text such as **** that a server returns in place of a secret. It is never sent. An update
//     mask is another thing: the parameter that lists the fields which an update changes.
//   - The facts, from private state, say which keys and elements the server added by itself at an earlier write.
//   - An update gets a second attempt if leaving a value out did not clear it.
//   - A variant is one member of a union of objects.
//
// So do these traits of a node, which api.Attribute has in full:
//
//   - Wire is the field's name in the API. Hidden fields are those that users do not see.
//   - Resend means that every update must hold the value. Send limits which updates do.
//   - UpdateOnly means that create does not take it. UpdatedBy names its own call, such as a resize.
//   - NullInCreate and NullInUpdate mean that the request must hold it, if only as null.
//   - A map with a Key is an array in the API. ToAPI converts a value that the API encodes, as in base64.
//   - A Flattened attribute lies deeper in the API, as url may at config.url. config is then its holder.
//   - A Group is an object that only Terraform has. A Rest attribute holds the fields that its object does not
//     list.
//   - A resource's IgnoreUnset leaves alone all that the configuration does not mention.
package request
