// Package refresh works out what state should hold after a read.
//
// Taking the server's values would turn each normalization into a diff, and
// keeping the prior ones would hide drift. So each value is also compared with
// its echo, which package record remembers:
//
//	prior state  echo   the read  new state
//	"WWW"        "www"  "www"     "WWW", since nothing has changed
//	"WWW"        "www"  "mail"    "mail", which the plan shows as drift
//	"mail"       "www"  "www"     "WWW", since the drift was undone
//	"a"          "a"    "A"       "A", since this server does not change case
//
// The same is done at every depth, for map keys and list elements that the
// server added, for empty values that it omits, and for the order of lists.
//
// These words recur:
//
//   - at is a value's place, such as rules[2].port, and at.Node the schema there. at.Step.Kind is the kind of what holds
//     it, so Object means an attribute. at.IsWithin tests its node and those around it.
//   - A node is nested if it is an object or a collection of objects. Only their parts have origins of their own.
//   - prior is a part of the prior state with its origins, which say where each value came from. It WasConfigured if the
//     configuration set it at the last apply. It has no echo if it was imported, or is Unsent: in no request so far.
//   - r.imported means that Terraform did not create the object. r.mayBeShuffled asks for more reads, which may show that
//     what looks like drift differs in each.
//   - A place IsSecret if it is sensitive, or has a name like a secret's.
//   - A mask is text such as **** that a server returns in place of a secret. same.LooksLikeMask judges by the text alone,
//     and same.IsMask also by the place. A value is blank (same.IsBlank) if a read omits, empties or masks it.
//   - Null, "", 0, false and an empty collection are empty. same.AsAbsent also takes in an object of such values,
//     since a read may leave out any of them.
//   - A JSON attribute is a string that holds JSON. JSON text is JSON that a user wrote in an ordinary string. The Enter
//     methods of a place parse them, and what is inside has the kind Any.
//   - A match.Pairs pairs two versions of a list. Partner[i] is the index in Theirs for Ours[i], or match.None.
//
// The facts, in the record, say how the echo differed from what was written. Facts.Has and Facts.Add take the written
// value and its echo, and Facts.Is asks for a fact that has neither. The kinds are these:
//
//   - Respelled: the server returned a value in another form. Facts.Same allows for that, and Facts.WrittenFor gives
//     back what was written for an echo.
//   - Dropped: it leaves out an empty object or collection.
//   - Filled: it put a value where state holds null.
//   - AddedKey: it added a key to a map.
//   - Shuffled: reads differ among themselves. A list LosesOrder if it is so, is unordered, or was reordered in an
//     echo.
//   - ShownOnce: only a write's reply held the output.
//   - WriteOnly: reads may hold a write-only value here, which must stay out of state.
//
// These traits of a node recur, which api.Attribute has in full:
//
//   - An output is set only by the server.
//   - No update takes a create-only input. Its OnChange says whether a change replaces the object, fails the plan
//     (Refuse) or is ignored. isCreateOnly and replacesOrFails leave out the last, where drift does no harm.
//   - Reads hold a value that IsReturned. One that IsRewritten comes back in an unrelated form, such as a hash. One that is
//     returned Once is only in a write's reply.
//   - A write-only attribute, such as password_wo, sets the same field as a plain one and never enters state.
//   - A resource's IgnoreUnset, and an attribute's KeepUnset, leave alone what the configuration does not set.
package refresh
