package adopt

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
)

// words are those of a name or a text, each in the singular and in one spelling.
type words []string

func wordsOf(text string) words {
	var all words
	for _, word := range naming.Words(text) {
		all = append(all, convention.Spelling(naming.Singular(word)))
	}
	return all
}

// proseOf returns the words of a description that say something.
func proseOf(text string) words {
	return wordsOf(strings.Join(slices.DeleteFunc(naming.Words(text), convention.ProseFillers.Has), " "))
}

func (w words) has(word string) bool { return slices.Contains(w, word) }

// hasLike reports whether w has a word or a synonym of it.
func (w words) hasLike(word string) bool {
	return slices.ContainsFunc(w, func(own string) bool { return own == word || convention.AreSynonyms(own, word) })
}

func (w words) without(unwanted []string) words {
	return slices.DeleteFunc(slices.Clone(w), words(unwanted).has)
}

// last returns the noun that a name is about: key in deploy_key.
func (w words) last() string {
	if len(w) == 0 {
		return ""
	}
	return w[len(w)-1]
}

// same reports whether two names have the same words, in any order or run together.
func (w words) same(other words) bool {
	return len(w) > 0 && (strings.Join(w, "") == strings.Join(other, "") || slices.Equal(slices.Sorted(slices.Values(w)), slices.Sorted(slices.Values(other))))
}

// splitLike takes apart each word that runs together some words of another name: tagrule, beside tag_rule.
func (w words) splitLike(other words) (split words) {
	for _, word := range w {
		parts := words{word}
		for from := range other {
			for to := from + 2; to <= len(other); to++ {
				if strings.Join(other[from:to], "") == word {
					parts = other[from:to]
				}
			}
		}
		split = append(split, parts...)
	}
	return split
}

// lacking returns the words of w for which other has no like.
func (w words) lacking(other words) words { return slices.DeleteFunc(slices.Clone(w), other.hasLike) }

// overlap returns the share of two texts' words that both have.
func (w words) overlap(other words) float64 {
	a, b := words(slices.Compact(slices.Sorted(slices.Values(w)))), slices.Compact(slices.Sorted(slices.Values(other)))
	shared := len(a) - len(a.without(b))
	return ratio(float64(shared), float64(len(a)+len(b)-shared), 0)
}

// ratio returns part/whole, or ifNone when there is no whole.
func ratio(part, whole, ifNone float64) float64 {
	if whole == 0 {
		return ifNone
	}
	return part / whole
}
