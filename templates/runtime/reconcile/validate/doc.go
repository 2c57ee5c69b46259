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
// These words recur:
//
//   - A node is the schema of one value. Visit calls a function with each value that is not null, at any depth.
//   - A value is given if it is certainly set. An unknown one is not, since it may turn out to be null.
//   - A variant is one member of a union of objects.
//   - A Rest attribute holds the fields that its object does not list.
//   - password_wo is the WriteOnlyForm of password: it sets the same field, and stays out of state.
//   - An attribute with a File holds an upload's hash. The file comes from one of three others, its Names: a path, text
//     or base64.
//   - Needed means that one of a secret's two forms, or of a file's three, must be set.
//   - A renamed attribute's old name is its FormerNameOf, and WithCurrentNames moves a value from there to the new one.
//     RenamedRequired means that one of the two must be set.
package validate
