// Package client carries out the operations of package api over HTTP.
//
// It keeps four promises. An error's body or a web page is never passed on as a
// success, whatever its status. A call that may have worked is sent again only when
// that is safe. Credentials reach only the endpoint's own host. No secret
// appears in an error or a log. It knows nothing of Terraform's plans or state.
//
// A [Call] holds an api.Operation, Op. These of its fields, and these words, recur:
//
//   - Wrap and Unwrap are the paths at which a request and a response hold the object: "pool" for {"pool":
//     {...}}. With Field, what is there is only that one field of the object.
//   - Gone lists the statuses that mean that the object does not exist. GoneIf is a condition on a body that
//     means the same, such as "deleted": true.
//   - Match names the attributes that pick one object out of a list.
//   - Mask is the parameter that lists the fields which an update changes.
//   - Route says which server a call goes to, and which credentials it needs besides the usual ones.
//   - Wait says how to tell that a write's work has finished. A job is what the API offers for polling
//     meanwhile.
//   - Call.Object knows the resource's schema and the provider's conventions, and judges replies by them.
//   - An attempt is one HTTP request, and an exchange is all the attempts of one call.
//   - A refusal is a reply that is no success, an [Error]. A page, outside of lists, is a web page.
//   - The API's hosts are those of the endpoint and of the provider's other servers. Any other host gets no
//     credentials.
package client
