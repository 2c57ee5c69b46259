// Package validate finds the errors in a configuration that a Terraform schema
// cannot express, so that they show at plan time and not as an API error in the
// middle of an apply:
//
//	settings = "{"                           not valid JSON
//	old_name = "a", name = "b"               a former name beside the current one
//	password = "a", password_wo = "b"        one secret set in two ways
//	url = "a", host = "b"                    two that conflict
//	sink = { type = "http", bucket = "b" }   an attribute of another variant
package validate
