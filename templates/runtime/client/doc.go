// Package client carries out the operations of package api over HTTP.
//
// It keeps four promises. An error's body or a web page is never passed on as a
// success, whatever its status. A call that may have worked is sent again only when
// that is safe. Credentials reach only the endpoint's own host. No secret
// appears in an error or a log. It knows nothing of Terraform's plans or state.
//
// These words recur:
//
//   - An attempt is one HTTP request, and an exchange is all the attempts of one call.
//     x.connected says whether the current attempt has got a connection, before which nothing can have been sent.
//   - A permanentError is a failure that gets no further attempt.
//   - A call is throttled if the API asks for fewer requests, as with a 429.
//   - A refusal is a reply that is no success, an [Error]. It mayBeFromProxy if it is not JSON.
//   - A call is in doubt if it may have taken effect although it failed.
//   - A page, outside of lists, is a web page.
//   - The API's hosts are those of the endpoint and of the provider's other servers. Any other host gets no
//     credentials.
//   - A reply is FromOtherPath if a redirect led away from the path that was asked, perhaps to a login.
//   - A job is what the API offers for polling while a write's work goes on, and started is that write. A monitor
//     is a URL, from a header such as Operation-Location, that only ever reports on the work.
//   - The conventions are the provider's word lists, such as the fields in which an error has its message.
//   - A condition maps paths to values, and Holds if a body has any of them.
//   - c.scrub hides every secret in a text, however a server has escaped it. c.TextForMessage also shortens it.
//   - pairs are the fields of a query or a form, or cookies, with each value escaped already. A pairWriter adds to
//     them. With keepsEmpty, it writes a null or an empty collection as name= and does not leave it out.
//   - An error that is "not wrapped" keeps only its text, so that no caller takes its status for the object's.
//   - [SaysGone] is a reply's claim that an object does not exist. Only [Client.ProveGone] is proof.
//   - api.IsSet is false for null, "", 0, false, a zero time, and a collection of only those.
//
// A [Call] has these fields:
//
//   - Op is the api.Operation, and Op.Call its method and path.
//   - Kind is create, read, invoke and so on. A create or an invoke is taken as unsafe to send twice, unless the
//     call is Repeatable or has an idempotency key.
//   - Renames marks a write that changes its own URL, so that a second one could hit another object.
//   - Values gives the value for each {placeholder}. call.fill and call.value use it. In a path, Locator comes first.
//   - Changed lists the fields that an update changes, and Cleared the attributes whose null is sent.
//   - Files holds the uploads. Body has each one's hash in its place.
//   - Object knows the resource's schema, its Read and its Known state or plan, and judges replies by them.
//
// These fields of the operation shape the request:
//
//   - Wrap and Unwrap are the paths at which a request and a response hold the object: "pool" for {"pool": {...}}.
//   - With Field, what is at that path is only that one field of the object.
//   - JSONAPI means that the object there keeps most of its fields under "attributes".
//   - Query, Headers, Cookies and Body hold templates, such as "{name}". Media is the body's content type.
//   - Mask is the parameter that lists the fields which an update changes.
//   - Encodings says how a parameter writes a list or an object: Exploded is a=1&a=2, Commas a=1,2,
//     Brackets a[0]=1&a[1]=2, and WholeJSON a=[1,2]. JSONItems is Exploded with each object as JSON. AsUsual is
//     for a parameter that the table says nothing of.
//   - A placeholder's Form says which segments of a path its value spans: shelves/* in {name=shelves/*}.
//   - Route says which server a call goes to, and which OnRequest credentials it needs besides the usual ones.
//     An Anonymous one gets none.
//   - Before and After are further calls that belong to the operation.
//
// These judge the reply:
//
//   - Gone lists the statuses that mean that the object does not exist.
//   - GoneIf is a condition on a body that means the same, such as "deleted": true.
//   - Retry is a condition on an error's body that makes it worth another attempt.
//   - Match names the attributes that pick one object out of a list.
//   - Download means that the reply is a file, and names the field that takes its hash.
//
// Its Wait says how to tell that a write's work has finished:
//
//   - Call polls the job, whose ids are at the paths in IDs. With api.FollowLink, those are whole URLs.
//   - Location polls a URL from the response's headers.
//   - Status is the path of the polled status, and Done and Failed list its final values. With none, the conventions
//     judge. Error is a path that is set if work that is done has failed, and Message that of the reason.
//
// Its Paging says how a list continues, and is described at the pager in list.go.
package client
