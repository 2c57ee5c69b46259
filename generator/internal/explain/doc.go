// Package explain shows the model to a provider's author: what each attribute
// is, why, where the spec says so, and the configuration that would change it.
//
// Inference recorded the reasons. This package picks out what was asked for as a
// Report, whose JSON form is the command's, and draws it as a tree:
//
//	└── ip_range: string, required, forces replacement
//	        api.yaml:14 #/components/schemas/Network/properties/ip_range
//	        required, because the request requires it
//	          to change it: attributes: {ip_range: {mode: optional}}
package explain
