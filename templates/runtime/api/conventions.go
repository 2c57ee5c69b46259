package api

import (
	"cmp"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// Conventions are the habits that the API is taken to have, where a spec does not say. The generator chooses
// them, and the provider's author can replace or add to each. The runtime has no word list of its own.
type Conventions struct {
	// Deleted holds for an object that can still be read after the API has accepted its
	// delete. It only ends the wait. Proof that an object is gone is Operation.GoneIf.
	Deleted Condition
	// Failed holds for an envelope that reports a failure under a success status.
	Failed Condition
	// ErrorFields name the fields that hold an error, and GenericFields those that errors and
	// objects both have, such as status. They tell an error's body under a success status from the object.
	// An entry of ErrorFields, MoreFields, TotalFields or LastPageFields that has a dot is also a wire path.
	ErrorFields   []string
	GenericFields []string
	// SuccessCodes are regular expressions for the numbers in a generic field that report no error.
	SuccessCodes []string
	// WebPages are regular expressions for a body that is a login page or a proxy's, and not the API's answer.
	WebPages []string
	// ETagSuffixes are regular expressions for what a proxy that compresses a reply adds to its ETag.
	ETagSuffixes []string

	// IDFields are the Terraform paths at which a stable output is an id that no other object has.
	IDFields []string
	// OpaqueIDs are regular expressions for an id, which the API may return in place of the name that it was sent.
	OpaqueIDs []string
	// Aliases are regular expressions for the words that a URL may take in place of an id, such as me.
	Aliases []string

	// MoreFields name the fields of a list's response that are set only when it has
	// more pages, and TotalFields those that count the items on all pages.
	MoreFields  []string
	TotalFields []string
	// TotalHeaders hold that count too. A list that is paged by number or offset ends when it is reached.
	TotalHeaders []string
	// LastPageFields name those that give the number of the last page, or are false on every other.
	LastPageFields []string
	// LinkFields name those that may hold a link to the next page. A * stands for any text.
	LinkFields []string
	// OmittedLists maps a field that the response for an empty list leaves out to those of which it still has one.
	OmittedLists map[string][]string

	// Masks are regular expressions for text that looks like a stand-in for a secret.
	Masks []string
	// SecretNames end the names of secrets, in snake case. A name that ends in one of HarmlessNames is no secret's.
	// They say where a mask may be, and which of the values that no schema lists are kept out of errors and logs.
	SecretNames   []string
	HarmlessNames []string
	// Formats are those in which the API may rewrite any string without changing its meaning.
	Formats []Format

	// JobRunning, JobDone and JobFailed judge a polled job, where its Wait names no Status.
	JobRunning Condition
	JobDone    Condition
	JobFailed  Condition
	// JobIDFields are the fields in which a job has the id or the name that it is polled by.
	// A polled body that has the first is the job itself, and no envelope around one.
	JobIDFields []string
	// JobNamePrefixes turn a job's id into the whole name that it is polled by: operations/ makes operations/7 of 7.
	JobNamePrefixes []string
	// JobRelations rank the relations by which a list of links points to a job.
	JobRelations []string
	// MonitorHeaders hold the URL of a status monitor, which answers 200 while the work goes on.
	MonitorHeaders []string
	// OperationResults are the fields in which a job names what it made.
	OperationResults []string
	// OperationResultLists are those in which it lists links to what it made. A * stands for any text.
	OperationResultLists []string

	// DisplayNames are the Terraform paths by which `terraform query` names an object, the best first.
	DisplayNames []string

	// The rest decide only how an error is worded, and never a plan, a request or state. The best place comes first.

	// MessageFields are the wire paths of an error's message.
	MessageFields []string
	// JobMessageFields are read beside the status of a job or an object that has failed.
	JobMessageFields []string
	// RequestIDHeaders and RequestIDFields hold the id by which the API's
	// support can find a request. In a header's name, a * stands for any text.
	RequestIDHeaders []string
	RequestIDFields  []string
	// FieldErrorLists are the wire paths of objects that each say what is wrong with
	// one field, as in {"errors": [{"field": "name", "message": "is taken"}]}.
	FieldErrorLists []string
	// FieldErrorNames and FieldErrorMessages are read in each of those objects.
	FieldErrorNames    []string
	FieldErrorMessages []string
	// FieldErrorMaps are the wire paths of messages by field, as in {"errors": {"name": ["is taken"]}}.
	FieldErrorMaps []string
}

// Format is a kind of text or number in which one value has several spellings.
type Format string

const (
	// Instant is an RFC 3339 timestamp, in any time zone.
	Instant Format = "instant"
	// Duration is Go's syntax, in which 60m is 1h0m0s.
	Duration Format = "duration"
	// Quantity is a number with an optional SI or binary unit, so that 0.5 is 500m.
	Quantity Format = "quantity"
	// IPAddress is an address or a CIDR range.
	IPAddress Format = "ip_address"
	// JSONText is JSON inside a string.
	JSONText Format = "json"
	// Float is a number of single precision. One with no format has double precision.
	Float Format = "float"
	// Decimal is a number in which every digit counts.
	Decimal Format = "decimal"
)

// LooksLikeMask reports whether a text looks like a stand-in for a secret. That alone does not make it one.
func (c *Conventions) LooksLikeMask(text string) bool { return MatchesAny(c.Masks, text) }

// IsAlias reports whether a word in a URL may stand for an object that has another id.
func (c *Conventions) IsAlias(word string) bool { return MatchesAny(c.Aliases, word) }

// WithoutETagSuffix returns the ETag that the API gave, before a proxy added to it: "7" for "7-gzip".
func (c *Conventions) WithoutETagSuffix(tag string) string {
	quote := ""
	if len(tag) > 1 && strings.HasPrefix(tag, `"`) && strings.HasSuffix(tag, `"`) {
		quote, tag = `"`, tag[1:len(tag)-1]
	}
	for _, suffix := range c.ETagSuffixes {
		tag = cutMatchAtEnd(tag, suffix)
	}
	return quote + tag + quote
}

// cutMatchAtEnd returns a text without the longest match of a pattern that ends it. The pattern is compiled
// as the generator checked it: with a $ appended, one such as \Q-gzip would mean something else.
func cutMatchAtEnd(text, pattern string) string {
	compiled := regexp.MustCompile(pattern)
	compiled.Longest() // Otherwise -gz|-gzip would stop short of the end. This is why the cache is not used.
	for from := 0; from < len(text); {
		match := compiled.FindStringIndex(text[from:])
		if match == nil {
			break
		}
		if from+match[1] == len(text) {
			return text[:from+match[0]]
		}
		from += match[0] + 1
	}
	return text
}

// MatchesAny reports whether one of a convention's regular expressions matches a text.
func MatchesAny(patterns []string, text string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return cachedRegexp(pattern).MatchString(text) })
}

// FitsAny reports whether a name is one of a convention's, in which a * stands for any text. Case is ignored.
func FitsAny(names []string, name string) bool {
	return slices.ContainsFunc(names, func(pattern string) bool {
		return pattern == AnyValue || matches(strings.ToLower(pattern), strings.ToLower(name))
	})
}

// HeaderValues returns the values of the headers that fit one of a convention's names, in the order of those names.
func HeaderValues(header http.Header, names []string) []string {
	var values []string
	present := slices.Sorted(maps.Keys(header))
	for _, wanted := range names {
		for _, name := range present {
			if FitsAny([]string{wanted}, name) {
				values = append(values, header[name]...)
			}
		}
	}
	return values
}

// FirstHeader returns the first of HeaderValues that is not empty, or "".
func FirstHeader(header http.Header, names []string) string {
	return cmp.Or(HeaderValues(header, names)...)
}

// wordBreak matches where a name has an underscore in snake case: inside apiKey, and for the dash of api-key.
var wordBreak = regexp.MustCompile(`([a-z0-9])([A-Z])|[^A-Za-z0-9]+`)

// IsSecretName reports whether a name, in any spelling, is like a secret's: DB_PASSWORD, apiKey, X-Auth-Token.
func (c *Conventions) IsSecretName(name string) bool {
	words := "_" + strings.ToLower(wordBreak.ReplaceAllString(name, "${1}_${2}"))
	endsName := func(ending string) bool { return strings.HasSuffix(words, "_"+ending) }
	return slices.ContainsFunc(c.SecretNames, endsName) && !slices.ContainsFunc(c.HarmlessNames, endsName)
}
