// Package lifecycle creates, reads, updates and deletes one object. It makes the
// calls in the right order, waits for their effects, and makes sure that an
// object which exists is never missing from state. What to send, and what to
// make of the answers, is left to the packages under reconcile.
//
// Renaming a team and changing its size, which has an operation of its own, takes
// these requests:
//
//	GET  /teams/old         a fresh read, from which the body is built
//	GET  /teams/new         404: the name is free
//	PUT  /teams/old         the update
//	GET  /teams/new         the same id: from here on the address is /teams/new
//	GET  /teams/new         a fresh read for the next update
//	POST /teams/new/resize  followed by polls, if the operation has a wait
//	GET  /teams/new         the echo, read again for a while if it has old values
//
// If the resize fails, state is stored under the new name all the same. Under the
// old one, the next refresh would find nothing and plan a second team.
//
// Most functions are methods of object, which is one object in the course of one operation. These words recur:
//
//   - The identity is the attributes that say which object is meant. A scope, such as a namespace, does so too
//     where it is set. The address, o.address, is a state that has both, from which URLs are filled.
//   - A stable id is an output that no update changes, such as id or uid. It tells this object from another that
//     has taken its name.
//   - o.mayBeAt is the address that a write has given the object, until a read finds it there.
//   - o.written means that the API has accepted a write. o.unseen means that no reply has confirmed the address
//     yet, as in an import. Either lets the object answer under another spelling of its name.
//   - A wire object is in the API's own JSON. A snapshot is one read's wire object, with the response.
//   - o.look is one read. o.read is the same, but fails with [ErrGone] only if there is proof of that. o.at
//     gives a copy of o at another address, and o.evidence judges replies: its Shown gives a wire object's
//     attribute.
//   - The echo is the read that follows a write. The record is what private state remembers of it.
//   - o.unread holds the collections that a write has changed in part, and that no read would show.
//   - o.differences lists the paths at which another address differs from o.address. o.leadingToObject notes in
//     the record the ids that a write has changed and that state cannot hold yet.
//   - r.withFiles reads the files that a write uploads. r.replan makes the plan again, and the object for it.
//   - stateKept adds to an error that the resource is still in state.
//   - A job is what an API offers for polling while a write's work goes on. An operation's Wait says how.
//
// So do these fields of the resource's operations, o.API:
//
//   - Unwrap is the path at which a response holds the object. With Match, it holds a list, and those attributes
//     pick the object out. With OneField, the object is a single field of its parent.
//   - Gone lists the statuses that mean that the object does not exist. GoneIf is a condition on a body that
//     means the same, such as "deleted": true.
//   - Before and After are further calls that belong to an operation.
//   - AttributeUpdates change single attributes. ElementUpdates add and remove a collection's elements one by one.
//   - Lock names an attribute. o.lock lets one write run at a time for each of its values.
//   - Upsert marks a create that would overwrite an existing object, and AllowsExisting one that is to be sent
//     although a read finds one. StaysReadable means that reads still find the object after its delete.
//   - A lookup is a call that finds a part of the address, such as a repository's name by its id.
package lifecycle
