// Package unmanaged reads objects that Terraform does not manage: those of data
// sources, of ephemeral resources and of `terraform query`. With no prior state
// to compare, a result is the configuration with the API's values filled in.
//
// It also invokes actions. These fields of an operation, and these words, recur:
//
//   - Unwrap is the path at which a response holds the object. A value beside the object is outside that path.
//   - Match names the attributes that pick one object out of a list.
//   - GoneIf is a condition, such as "deleted": true, on an object that can still be read but is deleted.
//   - After holds further calls, which read the rest of the object.
//   - Wait says how to poll a job that a call has started. Client.Wait does that, and returns at once if there is
//     none. Its last argument would read the object's own status, and is nil here.
//   - A wire value is in the API's own JSON. Package evidence judges whether a reply is the object.
//   - Object.AnswersTo is false if a reply shows that it is another object than the one asked for by name.
//   - The address is the attributes by which a read picks out one object: those in its path, and its Match.
//   - A reply is FromOtherPath if a redirect led away from the path that was asked.
//   - The conventions are the provider's word lists. Their IDFields are the attributes that hold an id.
//   - A data source with Items is a list, and that attribute takes all of its objects.
//   - Undecodable gathers the attributes for which the API returned another type, for a warning.
package unmanaged
