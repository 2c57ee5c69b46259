package convention

import (
	"regexp"
	"strings"
)

var (
	choiceList   = regexp.MustCompile(`(?i)(?:one of|should be|must be|valid \w+ are|(?:allowed|valid|supported|accepted|expected)(?: \w+)?:)[:\s]*(.+)`)
	quotedChoice = regexp.MustCompile("[\"'`]([^\"'`\\s]+)[\"'`]")
	bareChoice   = regexp.MustCompile(`[\w.*/-]*\w`)
	wholeNumber  = regexp.MustCompile(`\b\d{1,15}\b`)
)

// ChoicesInError returns up to n of the values that an API's error lists, as in
// "must be 'red' or 'blue'". Values without quotes count only if commas part them.
func ChoicesInError(message string, n int) (choices []string) {
	list := choiceList.FindStringSubmatch(message)
	if list == nil {
		return nil
	}
	for _, found := range quotedChoice.FindAllStringSubmatch(list[1], n) {
		choices = append(choices, found[1])
	}
	if choices == nil && strings.Contains(list[1], ",") {
		return bareChoice.FindAllString(list[1], n)
	}
	return choices
}

// BoundsInError returns up to n of the whole numbers in an API's error. Any may be a bound, as in "must be at least 60".
func BoundsInError(message string, n int) []string { return wholeNumber.FindAllString(message, n) }
