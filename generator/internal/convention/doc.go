// Package convention holds the words from which the generator guesses what a
// spec does not state: which field is an id, which is a secret, how a list is
// paged. Other packages hold the rules, and take their words from here.
//
// Given these properties of a response,
//
//	clientSecret: {type: string}
//	nextPageToken: {type: string}
//	createdAt: {type: string}
//
// the first is made sensitive ([IsSecret]), the second is the cursor of the next
// page ([CursorFields]) and the third is the server's to set ([IsTimestamp]).
//
// Each file has one subject. Words are in snake_case, and callers convert a
// spec's name with naming.Snake first, unless a list says otherwise. Where a
// list is a ranking, its comment says so, and its order matters.
//
// To add a convention, add its word to the list whose comment describes the
// guess. The lists that are derived from that one get the word too. A new word
// can change the name, type, mode or replacement of an attribute in a provider
// that is already released, so such a word must come with a setting in
// providergen.yaml that switches it on.
package convention
