// Package protocol recognises an API's conventions in a single operation: the
// envelope around an object, how a body is encoded, how a list is paged and how
// long work is reported.
//
// Each is read from shapes and names that many APIs share. What is not clearly
// there is left for providergen.yaml to say.
package protocol
