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
//   - The facts, in the record, say how the echo differed from what was written. Respelled, for one, means that
//     the server returned a value in another form. Dropped means that it leaves out an empty object or
//     collection, Filled that it put a value where state holds null, and Shuffled that reads differ among
//     themselves. Facts.Has and Facts.Add take the written value and its echo. Facts.Is asks for a fact that has
//     neither, and so was added with two nulls.
//   - A list LosesOrder if it is unordered, or if an echo or a read has shown that the server reorders it.
//   - A value is AsAbsent if it is so empty that a read may leave it out, as "", 0, false and [] are.
//   - at is a value's place. at.Step.Kind is the kind of what holds the value, so Object means an attribute.
//   - An origin says where a value in state came from. A value that was imported or never sent has no echo.
//   - A mask is text such as **** that a server returns in place of a secret.
//   - An output is set only by the server. No update takes a create-only input. Its OnChange says whether
//     a change replaces the object, fails the plan or is ignored.
//   - A node's Returned says whether reads hold the value: always, never, only once, or rewritten into an
//     unrelated form.
//   - A write-only attribute, such as password_wo, sets the same field as a plain one and never enters state.
//     Its Version is the attribute whose change sends it again.
//   - A resource's IgnoreUnset, and an attribute's KeepUnset, leave alone what the configuration does not set.
//   - A map's FlattenedKeys have attributes of their own, and so stay out of the map.
package refresh
