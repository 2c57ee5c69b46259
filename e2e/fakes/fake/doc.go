// Package fake holds the parts that fake APIs are made of: a Server of JSON
// handlers that records its requests, and a Collection of objects with the usual
// operations and a hook wherever real servers differ.
package fake
