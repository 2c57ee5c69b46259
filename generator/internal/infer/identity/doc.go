// Package identity says how each request addresses the object. It binds every
// parameter, whether in a path, a query, a header or a body, to an attribute.
//
// It reads the operations, the fields of their bodies and the overrides, and
// returns plain data: an [Identity]. No attribute exists yet. Given
//
//	POST /zones/{id}/records              takes {name}, returns {id, name}
//	GET  /zones/{zone}/records/{record}   returns {id, name}
//
// the result is
//
//	create     POST /zones/{zone}/records
//	read       GET /zones/{zone}/records/{id}
//	zone       a new field, which users supply and which forces replacement
//	id         the output of that name, which no update changes
//	import ID  zone, id
//
// Parameters are bound in the order in which they are needed. Those of create
// must come from the user (inputs.go). A later operation reuses those, and takes
// the rest from the object's fields (path.go, guess.go) or from the response to
// create (created.go). If nothing fits, that is an error, because a wrong guess
// would address someone else's object. So is a write that would be aimed at the
// parent or the source in create's path (source.go). Optional parameters are sent
// only where they are a scope (scope.go).
//
// Whatever its place in a request, a parameter becomes a {path} placeholder in
// that request's template, and the field at the path gets a [Binding]. A new place
// for an identity therefore needs a template to put it in and a call of
// identify, and no change to package attributes.
package identity
