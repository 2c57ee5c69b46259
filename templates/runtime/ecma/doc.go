// Package ecma reads a spec's patterns, which are regular expressions of ECMA-262.
//
// Go's are nearly the same, but not quite: its \s lacks the no-break space, it spells
// \u00e9 as \x{e9}, and it has no lookahead. [Translate] rewrites the first two and
// reports the third, so that a value is never refused for a pattern that was misread.
//
// Specs also hold patterns that were written for other languages. What has no sensible
// meaning in ECMA-262, such as \A, (?i) or [[:alpha:]], keeps the meaning that it has in Go.
package ecma
