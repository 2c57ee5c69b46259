package api

import (
	"regexp"
	"sync"

	"github.com/providergen/providergen/templates/runtime/ecma"
)

// These hold a *regexp.Regexp for each pattern that has been used, in Go's syntax or in that of ECMA-262.
var goPatterns, ecmaPatterns sync.Map

// cachedRegexp compiles a pattern in Go's syntax once. The generator writes only patterns that compile.
func cachedRegexp(pattern string) *regexp.Regexp {
	found, ok := goPatterns.Load(pattern)
	if !ok {
		found, _ = goPatterns.LoadOrStore(pattern, regexp.MustCompile(pattern))
	}
	return found.(*regexp.Regexp)
}

// cachedECMARegexp compiles a spec's pattern, which is in the syntax of ECMA-262, once.
func cachedECMARegexp(pattern string) *regexp.Regexp {
	found, ok := ecmaPatterns.Load(pattern)
	if !ok {
		inGo, _ := ecma.Translate(pattern)
		found, _ = ecmaPatterns.LoadOrStore(pattern, regexp.MustCompile(inGo))
	}
	return found.(*regexp.Regexp)
}
