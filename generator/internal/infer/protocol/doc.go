// Package protocol recognises an API's conventions in a single operation: the
// envelope around an object, how a body is encoded, how a list is paged and how
// long work is reported.
//
// Given a list with the query parameter cursor and the response
//
//	{success: boolean, result: [{id, name}], result_info: {next_cursor: string}}
//
// [Items] is "result", and [Paging] is by cursor, from result_info.next_cursor.
//
// Each is read from shapes that many APIs share, and from the names in package
// convention. What is not clearly there is left for providergen.yaml to say.
package protocol
