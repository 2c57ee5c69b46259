// Package record is what a resource remembers in Terraform's private state, so
// that a refresh can tell the server's normalizing from drift.
//
// The echo is what a read returned right after a write. Say that the user wrote
// the left column, and the echo was the right one:
//
//	name   = "WWW"              "name": "www"
//	labels = { team = "a" }     "labels": {"team": "a", "owner": "system"}
//	                            "ttl": 300
//
// The record then holds two things.
//
//   - [Origins] say where each value in state came from: name and labels were
//     Written, and ttl is the Default. If the user later removes name from the
//     configuration, its origin shows that it is theirs to clear.
//   - [Facts] say how the echo differed from what was written: the server
//     Respelled "WWW" as "www", and put an AddedKey in labels. While reads go on
//     showing just that, state keeps what the user wrote. Anything else is drift.
//
// Private state is not encrypted, so facts hold salted digests of values, and
// plain text only where [Fact] says so. Its format is a promise to users: a change
// to a stored key, to a digest or to a path needs a new format version and a migration.
//
// These words recur:
//
//   - To respell a value is to return it in another form with the same meaning.
//   - A mask is text such as **** that a server returns in place of a secret, or of the password in a URL.
//     same.LooksLikeMask judges by the text alone, and same.IsMask also by the place.
//   - A wire value is in the API's own JSON. A node's Wire and WirePath are its name and its path there, which
//     stay when the attribute is renamed in Terraform. WireValueIn takes its value out of an object.
//   - An unlisted field is one that the server returns and the schema lacks.
//   - An attribute with Ref refers to another object. That object's id and its name are synonyms.
//   - A value is Unsent if it is configured but no request has held it, as after an import. It has no echo.
//   - A list is Reordered if the echo had another order, and Shuffled if reads differ among themselves, as they
//     also do for a secret that is encrypted anew each time. An empty object or collection is Dropped if the server leaves it out.
//   - A ShownOnce output is only in a write's reply. WriteOnly marks a field whose value must stay out of state.
//   - A fact's Address is its echo in plain text, kept where URLs need it to reach the object.
//   - at is a value's place, and at.Node the schema there. at.Step.Kind is the kind of what holds the value, so Object
//     means an attribute. A node is nested if it is an object or a collection of objects.
//   - A JSON attribute is a string that holds JSON. EnterIfJSON steps into it, and what is inside has the kind Any.
package record
