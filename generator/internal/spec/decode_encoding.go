package spec

import (
	"cmp"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// collectionStyles gives the Style for each of Swagger's collection formats.
var collectionStyles = map[string]string{
	"csv": "", "multi": "", "ssv": openapi3.SerializationSpaceDelimited, "pipes": openapi3.SerializationPipeDelimited, "tsv": TabDelimited,
}

func collectionStyle(parameter element) string {
	format := parameter.Get("collectionFormat").Text
	if style, isKnown := collectionStyles[format]; isKnown {
		return style
	}
	return format
}

func (d *Document) parameterEncoding(from *openapi3.Parameter, e element) Encoding {
	encoding := Encoding{Style: withoutDefault(from.Style), AllowReserved: from.AllowReserved}
	if method, err := from.SerializationMethod(); err == nil {
		encoding.Explode = method.Explode
	}
	if d.swagger {
		encoding.Style = collectionStyle(e)
	}
	if content := keys(e.Get("content")); len(content) > 0 {
		encoding.Media = content[0]
	}
	return encoding
}

// withoutDefault drops form and simple. Each is the default where it is allowed, and they join values alike.
func withoutDefault(style string) string {
	if style == openapi3.SerializationForm || style == openapi3.SerializationSimple {
		return ""
	}
	return style
}

// formEncodings returns nil if the spec gives no field of the body an encoding.
func (d *Document) formEncodings(media *openapi3.MediaType) map[string]Encoding {
	encodings := map[string]Encoding{}
	for name, from := range media.Encoding {
		// Any of these three keywords means that the content type is not used.
		if from.Style != "" || from.Explode != nil || from.AllowReserved {
			explode := cmp.Or(from.Explode, new(withoutDefault(from.Style) == "" || from.Style == openapi3.SerializationDeepObject))
			encodings[name] = Encoding{Style: withoutDefault(from.Style), Explode: *explode, AllowReserved: from.AllowReserved}
		} else if from.ContentType != "" {
			encodings[name] = Encoding{Media: from.ContentType}
		}
	}
	if media.Schema.Ref == "" { // These are Swagger's formData parameters.
		for name, field := range media.Schema.Value.Properties {
			if e := d.files.at(sourceOf(field.Value.Extensions)); e.Get("type").Text == string(Array) {
				encodings[name] = Encoding{Style: collectionStyle(e), Explode: e.Get("collectionFormat").Text == "multi"}
			}
		}
	}
	if len(encodings) == 0 {
		return nil
	}
	return encodings
}

// IsJSON reports whether the value is written as JSON.
func (e Encoding) IsJSON() bool { return FormatOf(e.Media) == JSON && !strings.Contains(e.Media, "*") }
