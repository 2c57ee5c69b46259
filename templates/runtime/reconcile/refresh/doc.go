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
//   - at is a value's place, such as rules[2].port. at.Step.Kind is the kind of what holds it, so Object means an
//     attribute.
//   - prior is a part of the prior state with its origins, which say where each value came from.
//   - A value has no echo if it was imported, or is Unsent: configured, but never in a request.
//   - A mask is text such as **** that a server returns in place of a secret.
//   - A value is blank (same.IsBlank) if a read omits, empties or masks it.
//   - A value is same.AsAbsent if it is so empty that a read may leave it out, as "", 0, false and [] are.
//   - A JSON attribute is a string that holds JSON. JSON text is JSON that a user wrote in an ordinary string.
//   - A match.Pairs pairs two versions of a list. Partner[i] is the index in Theirs for Ours[i], or match.None. Taken
//     marks those of Theirs that are paired or set aside.
//   - match.Fingerprint is a value without its outputs and the order of its lists. It stands for that value in a fact.
//   - A value is undecodable if the read has another type for it. It Spoils any comparison, so state keeps its own.
//
// The facts, in the record, say how the echo differed from what was written. Facts.Has and Facts.Add take the written
// value and its echo, and Facts.Is asks for a fact that has neither. The kinds are these:
//
//   - Respelled: the server returned a value in another form. Facts.Same allows for that.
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
//     (Refuse) or is ignored.
//   - Returned says whether reads hold the value: always, never, only Once in a write's reply, or rewritten into an
//     unrelated form.
//   - A write-only attribute, such as password_wo, sets the same field as a plain one and never enters state. It is
//     that one's WriteOnlyForm.
//   - Version is the attribute whose change sends a write-only one again.
//   - File marks the hash of an upload.
//   - A map's FlattenedKeys have attributes of their own, and so stay out of the map.
//   - A resource's IgnoreUnset, and an attribute's KeepUnset, leave alone what the configuration does not set.
package refresh
