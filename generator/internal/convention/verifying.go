package convention

import (
	"cmp"
	"strings"
)

// These steer verify's checks and its mock. They have no effect on a provider.
var (
	// ListKeys ranks the attributes by which an object is found among a data source's items, if those lack its identity.
	ListKeys = Words{"id", "name"}
	// JobProgressFields may say that a job is still running, so the mock leaves them out of one that has ended.
	JobProgressFields = StatusFields.With("done")
)

// IsUpdateTime matches outputs such as updatedAt, which the mock changes with each update. The name is as the spec has it.
func IsUpdateTime(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "updated") || strings.Contains(name, "modified")
}

// IsUniqueInput reports whether an API is likely to refuse two objects with the same value for an input.
func IsUniqueInput(name string) bool {
	return strings.HasSuffix(name, "name") || UniqueEndings.Ends(name)
}

// HoldsID reports whether an input's name, in the singular, says that it holds an id, which verify never makes up for a real API.
func HoldsID(name string) bool { return Words{"id"}.Ends(name) }

// ReferredNoun returns the kind of object that an input names: user, for user_id, user_name or username.
func ReferredNoun(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(name, "_id"), "name"), "_")
}

var formatSynonyms = map[string]string{
	"idn-email": "email", "emails": "email",
	"url": "uri", "urls": "uri", "iri": "uri", "uri-reference": "uri", "website": "uri",
	"idn-hostname": "hostname", "host": "hostname", "domain": "hostname",
	"ip":     "ipv4",
	"colour": "color",
}

// SampleFormat returns the format of the strings that are made up for a word, which
// is a spec's format, the end of an input's name or a word in an error: uri, for website.
func SampleFormat(word string) string { return cmp.Or(formatSynonyms[word], word) }
