package sample

import "slices"

// TextsFor returns strings in the formats that an API's error names, as in "must be a valid URL". They hold word where they can.
func TextsFor(words []string, word string) (texts []string) {
	for _, format := range words {
		if format == "duration" {
			texts = append(texts, "1h", "2h")
		}
		for n := 1; n <= 2 && format != "uuid" && format != "byte"; n++ {
			if text := formatted(format, word, n); text != "" && !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}
