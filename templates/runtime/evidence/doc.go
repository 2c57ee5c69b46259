// Package evidence judges what an API's reply shows. A success status proves
// nothing alone. Each of these may answer GET /things/1 with 200:
//
//	{"id": "1", "size": 2}                the object
//	{"ok": false}                         an envelope that reports a failure
//	{"status": 503, "message": "busy"}    an error, in fields that things have too
//	{"id": "2", "size": 9}                another object
//
// Taking one of the last three for the object would plan a replacement, or point
// state at something that Terraform does not own. The functions here are pure,
// and their words come from the provider's conventions.
//
// These words and fields recur:
//
//   - A wire object is an object in the API's own JSON, and an envelope is the part of a body around it. An
//     operation's Unwrap is the path from the one to the other.
//   - The schema, [Object.Shape], lists a field if it has an attribute for it. Its Children are the top-level
//     attributes, and an output is one that only the server sets. Shape is nil for a hook's own call.
//   - An attribute IsReturned if reads hold it. ReadMayLack is true of every other, and of each secret.
//   - The conventions are word lists. ErrorFields hold an error, as "error" does. GenericFields are found in
//     errors and in objects, as "status" is. IDFields and DisplayNames are the attributes that identify an object
//     and that name it.
//   - A condition maps paths to values, and holds if a body has any of them. The conventions have Failed for an
//     envelope, such as {"ok": false}, and JobRunning, JobDone and JobFailed, such as {"status": "queued"}.
//   - A name is generic (isGeneric) if an error could have it: it is among the GenericFields or the ErrorFields.
//   - A job is what an API offers for polling while a write's work goes on. An operation's Wait says how. Its Status
//     is the path of the job's status, or empty if the conventions must judge.
//   - A resource name is an object's whole path, such as projects/p/topics/t.
//   - An attribute with Ref refers to another object, by its id or its name. A rewritten one comes back in a
//     form that is unrelated to what was sent. Neither can be compared with what was written.
//   - An [Object]'s Address is the attributes that pick it out, and Known its state, plan or configuration.
//   - Object.Shown gives the value that a wire object has at a Terraform path. An attribute's WireValueIn gives its
//     own, still in the API's form.
//   - api.IsSet is false for null, "", 0, false, a zero time, and a collection of only those.
//   - o.isKnownString asks whether a string in a reply is one that Known has for that attribute.
//   - isAmong compares names in any spelling, so nextLink is next_link.
//   - An attribute's Wire is its field's name, and Read where responses have it, if elsewhere.
//   - A Flattened attribute lies deeper in the wire object. The fields of a Group or a Whole one are those of the
//     object around it.
package evidence
