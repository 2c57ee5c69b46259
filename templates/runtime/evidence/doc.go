// Package evidence judges what an API's reply shows. A success status proves
// nothing alone. Each of these may answer GET /things/1 with 200:
//
//	{"id": "1", "size": 2}                the object
//	{"ok": false}                         an envelope that reports a failure
//	{"status": 503, "message": "busy"}    an error, in fields that things have too
//	{"id": "2", "size": 9}                another object
//
// Taking one of the last three for the object would plan a replacement, or point
// state at something that Terraform does not own. The functions here are pure,
// and their words come from the provider's conventions.
package evidence
