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
// Most functions are methods of object, which is one object in the course of one operation. These words say which
// object that is:
//
//   - The identity is the attributes that say which object is meant. A scope, such as a namespace, does so too where it
//     is set.
//   - The address, o.address, is a state that has both, from which URLs are filled.
//   - A locator is any other attribute by which a write's URL finds the object. It comes from a fresh read.
//   - A lookup is a call that finds a part of the address, such as a repository's name by its id.
//   - A stable id is an output that no update changes, such as uid. It tells this object from another that has taken
//     its name.
//   - A resource name is an object's whole path, such as projects/p/topics/t.
//   - An attribute IsAddressedByEcho if URLs need the server's spelling of it, as my-team for "My Team".
//   - o.mayBeAt is the address that a write has given the object, until a read finds it there.
//     o.moveIfSeen makes that read, and then moves o.address.
//   - o.addressDifferences lists the paths at which another address differs from o.address, and o.isAt is true if
//     there is none. o.isIdentified means that o.address has the whole identity.
//   - o.written means that the API has accepted a write, and o.unconfirmed that no reply has shown the address yet, as
//     in an import. Either lets the object answer under another spelling of its name.
//   - The record's Moved holds the ids that a write has changed and that state cannot hold yet, and MayHaveMoved those
//     of a write whose outcome was not seen. o.recordMoves notes both.
//
// These are about reads:
//
//   - A wire object is in the API's own JSON. A snapshot is one read's wire object, with the response.
//   - A call's Op is its operation. A refusal is a reply that is no success, and client.StatusOf gives its status.
//   - o.readOnce is one read, and o.at gives a copy of o at another address.
//     A reply with another object's stable id or name fails with errOtherObject, which is not ErrGone.
//   - o.read is o.readOnce, but fails with [ErrGone] only if there is proof of that. seemsGone also accepts a repeated 404
//     in plain text, and o.saysGone any reply that claims it.
//   - A response is FromOtherPath if a redirect led away from the path that was asked, perhaps to a login.
//   - o.evidence judges replies. Its Shown gives a wire object's attribute.
//     Contradicts means that a reply has a name which is unrelated to the written one. AnswersTo means that it may be
//     the object that a user asked for by a slug or a word such as "me".
//   - evidence.IsSpelledAs compares names, ignoring case and a path in front. The looser evidence.MayBecome says
//     whether a server could have made one name of another, as my-team of "My Team".
//   - The conventions are the provider's word lists, such as the statuses that mean deleted. A condition maps paths to
//     values, and Holds if a body has any of them.
//   - The echo is the read that follows a write. The record is what private state remembers of it.
//   - After a write, reads may miss the object for appearWithin, and show old values for catchUpWithin.
//
// These are about writes:
//
//   - r.withFiles reads the files that a write uploads. r.replan makes the plan again, and the object for it.
//   - A newstate.Write gathers what the API showed around a write. Its Extras came beside the object in create's reply.
//   - An update's ownCall names the operation that changes single attributes, and is empty for the resource's update.
//   - An update gets a second attempt if leaving a value out did not clear it.
//   - A plan is a tree of steps, one for each attribute. Its Value is the planned state.
//   - o.beforeWrite is the wire object as it was before o.lastWrite.
//   - o.writtenElements holds the collections that a write has changed in part, and that no read would show.
//   - A job is what an API offers for polling while a write's work goes on. An operation's Wait says how, and its Ready
//     which of the object's own statuses to wait out after that.
//   - stateKept adds to an error that the resource is still in state.
//
// These fields of the resource's operations, o.API, recur:
//
//   - Unwrap is the path at which a response holds the object.
//   - With Match, it holds a list, and those attributes pick the object out.
//   - With OneField, the object is a single field of its parent.
//   - Gone lists the statuses that mean that the object does not exist.
//   - GoneIf is a condition on a body that means the same, such as "deleted": true.
//   - Before and After are further calls that belong to an operation. Client.RunSteps sends them.
//   - AttributeUpdates change single attributes. ElementUpdates add and remove a collection's elements one by one.
//   - IsOnlyElements means that the resource is nothing but such a collection, as a team's members are.
//   - Lock names an attribute. o.lock lets one write run at a time for each of its values.
//   - Upsert marks a create that would overwrite an existing object, and AllowsExisting one that is to be sent although
//     a read finds one.
//   - StaysReadable means that reads still find the object after its delete.
//
// So do these traits of a node, which api.Attribute has in full:
//
//   - No request body holds a Local attribute, such as a path parameter. Replies hold it only if its Read says where.
//   - UpdatedBy is the ownCall that changes it. UpdateOnly means that create does not take it.
//   - One with Ref refers to another object, by its id or its name. A rewritten one comes back in an unrelated form.
//   - SendDefault marks a default that the provider's author wrote, which the server does not know.
//   - File marks the hash of an upload.
package lifecycle
