// Package request builds the bodies of create and update requests from a plan.
//
// An update must change what the plan shows and lose nothing else, so it is built
// from a fresh read too. Say that the plan changes the label a and removes b, the
// server once added the label s by itself, and the spec does not know "extra":
//
//	read         {"name": "n", "labels": {"a": "1", "b": "1", "s": "1"}, "extra": 7}
//
//	PUT          {"name": "n", "labels": {"a": "2", "s": "1"}, "extra": 7}
//	PATCH        {"name": "n", "labels": {"a": "2", "s": "1"}}
//	merge patch  {"labels": {"a": "2", "b": null}}
//	JSON Patch   [{"op": "replace", "path": "/labels/a", "value": "2"},
//	              {"op": "remove", "path": "/labels/b"}]
//
// In this package, "current" is always a part of that read, in the API's own
// JSON, and null during create.
package request
