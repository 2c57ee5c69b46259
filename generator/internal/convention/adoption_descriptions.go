package convention

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	statedDefault = regexp.MustCompile("(?i)\\bdefault(?:s to| value is| is|:) +(?:`([^`]*)`|\"([^\"]*)\"|'([^']*)'|(true|false|-?\\d+(?:\\.\\d+)?))(?:\\)?\\.(?:\\s|$)|\\)|\\s*$)")
	noLiteral     = regexp.MustCompile(`^(?:null|nil)$|^["']|<\w[^<>]*>|\{\w+\}|\$[A-Za-z{]`)
	statedID      = regexp.MustCompile("(?i)\\b(?:import|id\\b)[^.`]*\\b(?:form|format|formatted|syntax)\\b[^.`]*`([^`]+)`")
	variable      = regexp.MustCompile(`\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b`)
	environment   = regexp.MustCompile(`(?i)\benv(?:ironment)?\b`)
)

// StatedDefault returns the default that a description states once, and with no condition: x for "Defaults to `x`."
// Code without quotes is none if it only says where the value comes from, as `null`, `$HOME` and a name that isName accepts do.
func StatedDefault(description string, isName func(string) bool) (text string, ok bool) {
	matches := statedDefault.FindAllStringSubmatch(description, -1)
	if len(matches) != 1 {
		return "", false
	}
	code := matches[0][1]
	if unquoted, err := strconv.Unquote(code); err == nil && strings.HasPrefix(code, `"`) {
		return unquoted, true
	}
	return strings.Join(matches[0][1:], ""), !noLiteral.MatchString(code) && !isName(code)
}

// StatedID returns the format that a description gives an ID, or "": org:name for "Import expects the form `org:name`."
func StatedID(description string) string {
	if match := statedID.FindStringSubmatch(description); match != nil {
		return match[1]
	}
	return ""
}

// StatedVariables returns the environment variables that a setting's description names.
func StatedVariables(description string) []string {
	if !environment.MatchString(description) {
		return nil
	}
	return slices.Compact(variable.FindAllString(description, -1))
}

// StatedIDPart matches a name in a result of StatedID, with any brackets around it.
var StatedIDPart = regexp.MustCompile(`[<{\[$]*[A-Za-z][\w-]*[>}\]]*`)
