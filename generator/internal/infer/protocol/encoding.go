package protocol

import (
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

var serializations = map[string]api.Serialization{
	"": api.Commas, "cookie": api.Commas, "spaceDelimited": api.Spaces, "pipeDelimited": api.Pipes, spec.TabDelimited: api.Tabs, "deepObject": api.Brackets,
}

// Serialization returns the way to write a list or an object. It is AsUsual for
// a style or a media type that the runtime cannot write.
func Serialization(e spec.Encoding) api.Serialization {
	switch as := serializations[e.Style]; {
	case e.IsJSON():
		return api.WholeJSON
	case e.Media != "":
		return api.AsUsual
	case e.Explode && (as == api.Commas || as == api.Spaces || as == api.Pipes):
		return api.Exploded
	default:
		return as
	}
}

// UsesBrackets reports whether a form has a deepObject. Its API then reads a[b]=c
// also for the fields that the spec does not describe.
func UsesBrackets(form *spec.Body) bool {
	for _, encoding := range form.Encodings {
		if Serialization(encoding) == api.Brackets {
			return true
		}
	}
	return false
}
