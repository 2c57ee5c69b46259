package convention

import (
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/naming"
)

// A change of a boolean that these match is ignored, so they must not match a lasting
// setting that starts alike, such as auto_renew, force_ssl or skip_tls_verify.
var (
	creationFlag = regexp.MustCompile(`^auto_?(init|initialize|mount|start|activate|generate)$` +
		`|^(start|activate)(_now|_immediately)?$|^(force|notify|validate|validate_only|dry_run)$` +
		`|^(wait|generate|init|initialize|seed|include_all)(_|$)` +
		`|^(send|skip)_(\w+_)?(invit|welcome|confirmation|activation)|^send_(e?mail|notification)$` +
		`|_(on|after|at)_creat`)
	describesCreation = regexp.MustCompile(`(?i)\b(after|on|upon|during|at|when) (its |the )?(creat|provision)|\binitial commit`)
	createsSomething  = regexp.MustCompile(`\b(?:whether|true\W?|set(?: \w+)?) to create an? ((?:[\w-]+ ?){1,3})`)
)

// SteersCreation reports whether a boolean's name or description says that it is about how the object is made, and not about what it is.
// "To create a read-only user" says what a user is, so the object's noun counts.
func SteersCreation(name, description, noun string) bool {
	made := createsSomething.FindStringSubmatch(strings.ToLower(description))
	return creationFlag.MatchString(name) || describesCreation.MatchString(description) ||
		made != nil && !slices.Contains(strings.Fields(made[1]), naming.LastWord(noun))
}
