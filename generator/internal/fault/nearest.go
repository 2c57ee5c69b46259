package fault

import (
	"strings"

	"github.com/agext/levenshtein"
)

// Nearest returns the candidate that word is most likely a misspelling of.
// The order of the candidates does not matter.
func Nearest(word string, candidates []string) (nearest string, ok bool) {
	word = strings.ToLower(word)
	best := max(2, len(word)/3)
	for _, candidate := range candidates {
		distance := levenshtein.Distance(word, strings.ToLower(candidate), nil)
		if distance < best || distance == best && (!ok || candidate < nearest) {
			nearest, best, ok = candidate, distance, true
		}
	}
	return nearest, ok
}
