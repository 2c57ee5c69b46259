// Package fields compares the request and response bodies of an object, and
// says of each field who sets it, which requests take it and how it comes back.
//
// What a field is follows from the bodies that have it. Given
//
//	POST  /networks       takes {name, ip_range}, and requires both
//	PATCH /networks/{id}  takes {name}
//	GET   /networks/{id}  returns {id, name, ip_range}
//
// the fields are
//
//	id        computed, since it is only in responses
//	ip_range  required, and forces replacement, since no update takes it
//	name      required
//
// [Of] compares the top level, and [Node.Object] a nested object when it is
// first asked for, so a schema that is huge or contains itself costs only what
// is read of it. The author's overrides are applied on the way down, since they
// change what lies below.
//
// Package identity reads the fields to bind parameters, and package attributes
// then gives them Terraform types. Neither changes them.
package fields
