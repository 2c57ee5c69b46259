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
package refresh
