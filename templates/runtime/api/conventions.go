package api

import (
	"regexp"
	"slices"
	"strings"
)

// Conventions are the habits that the API is taken to have, where a spec does not
// say. The generator chooses them, and the provider's author can replace each. The few
// guesses that nobody can replace, such as where an error has its message, are beside the code that uses them.
type Conventions struct {
	// Deleted holds for an object that can still be read after the API has accepted its
	// delete. It only ends the wait. Proof that an object is gone is Operation.GoneIf.
	Deleted Condition
	// Failed holds for an envelope that reports a failure under a success status.
	Failed Condition
	// ErrorFields name the fields that hold an error, and GenericFields those that errors and
	// objects both have, such as status. They tell an error's body under a success status from the object.
	ErrorFields   []string
	GenericFields []string
	// IDFields are the Terraform paths at which a stable output is an id that no other object has.
	IDFields []string
	// Aliases are regular expressions for the words that a URL may take in place of an id, such as me.
	Aliases []string
	// MoreFields name the fields of a list's response that are set only when it has
	// more pages, and TotalFields those that count the items on all pages.
	MoreFields  []string
	TotalFields []string
	// LastPageFields name those that give the number of the last page, or are false on every other.
	LastPageFields []string
	// Masks are regular expressions for text that looks like a stand-in for a secret.
	Masks []string
	// SecretNames end the names of secrets, in snake case. A name that ends in one of HarmlessNames is no secret's.
	SecretNames   []string
	HarmlessNames []string
	// Formats are those in which the API may rewrite any string without changing its meaning.
	Formats []Format
	// JobRunning, JobDone and JobFailed judge a polled job, where its Wait names no Status.
	JobRunning Condition
	JobDone    Condition
	JobFailed  Condition
	// OperationResults are the fields in which a job names what it made.
	OperationResults []string
	// DisplayNames are the Terraform paths by which `terraform query` names an object, the best first.
	DisplayNames []string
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
func (c *Conventions) LooksLikeMask(text string) bool {
	return slices.ContainsFunc(c.Masks, func(pattern string) bool { return cachedRegexp(pattern).MatchString(text) })
}

// IsAlias reports whether a word in a URL may stand for an object that has another id.
func (c *Conventions) IsAlias(word string) bool {
	return slices.ContainsFunc(c.Aliases, func(pattern string) bool { return cachedRegexp(pattern).MatchString(word) })
}

// wordBreak matches where a name has an underscore in snake case: inside apiKey, and for the dash of api-key.
var wordBreak = regexp.MustCompile(`([a-z0-9])([A-Z])|[^A-Za-z0-9]+`)

// IsSecretName reports whether a name, in any spelling, is like a secret's: DB_PASSWORD, apiKey, X-Auth-Token.
func (c *Conventions) IsSecretName(name string) bool {
	words := "_" + strings.ToLower(wordBreak.ReplaceAllString(name, "${1}_${2}"))
	endsName := func(ending string) bool { return strings.HasSuffix(words, "_"+ending) }
	return slices.ContainsFunc(c.SecretNames, endsName) && !slices.ContainsFunc(c.HarmlessNames, endsName)
}
