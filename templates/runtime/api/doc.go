// Package api declares, as plain data, how a provider talks to its API: the
// operations of each resource and the table of attribute traits that a Terraform
// schema has no words for. Generated code is written in these terms.
//
// A template is text in which {path} stands for the value of the attribute at
// that Terraform path. A wire path names fields of a request or response body,
// joined by dots; * stands for every element, and a backslash escapes the
// character after it. "On the wire" means as the API spells a name or a value, where
// Terraform may spell it otherwise: the attribute max_pods is maxPods on the wire.
//
// A usual resource is four calls, and a row for each attribute that has traits:
//
//	Create: Operation{Call: "POST /pools"},
//	Read:   Operation{Call: "GET /pools/{id}", Unwrap: "pool"},
//	...
//	{Path: "max_pods", Wire: "maxPods", OnChange: Replace}
//
// These words recur:
//
//   - An attribute is in Terraform's schema, and a field is in a request or a response. An output is an
//     attribute that only the server sets.
//   - The identity is the attributes that say which object is meant. They fill its URL and make up its import ID.
//   - A resource name is an object's whole path, such as shelves/9/books/2, which some APIs use as its name.
//   - A job is what an API offers for polling while a write's work goes on.
//   - A mask is text such as **** that a server returns in place of a secret. Only [Operation.Mask] is another
//     thing.
//   - A variant is one member of a union of objects, such as a sink of type "s3" or "http".
//   - A setting is an argument of the provider block. The runtime knows it by its key, and users by its name,
//     which the provider's author may change. A shared parameter is a setting, such as account_id, that fills
//     the attribute of the same name in each resource that does not set it.
//   - A placeholder's Form says which segments of a path its value spans: shelves/* in {name=shelves/*}.
//   - A [Template]'s Names are its placeholders, and its Literals the texts before, between and after them.
//   - A server is a base URL besides the endpoint, which some operations have.
//   - A credential that is OnRequest goes only with the operations that name it. Its Fallback is the setting to use if
//     its own is not set.
package api
