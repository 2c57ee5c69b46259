// Package validate finds the errors in a configuration that a Terraform schema
// cannot express, so that they show at plan time and not as an API error in the
// middle of an apply:
//
//	settings = "{"                           not valid JSON
//	old_name = "a", name = "b"               a former name beside the current one
//	password = "a", password_wo = "b"        one secret set in two ways
//	url = "a", host = "b"                    two that conflict
//	sink = { type = "http", bucket = "b" }   an attribute of another variant
//
// A variant is one member of a union of objects. A Rest attribute holds the fields that its object does not
// list. An attribute with a File holds an upload's hash, and the file comes from one of three others: a path,
// text or base64. Needed means that one of a secret's two forms, or of a file's three, must be set.
// RenamedRequired means that one of a renamed attribute's two names must be.
package validate
