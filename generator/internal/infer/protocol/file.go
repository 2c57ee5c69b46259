package protocol

import (
	"cmp"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

func isBinary(s *normal.Schema) bool {
	return (s.Is(normal.String) || s.Is(normal.Any)) && (s.Format == "binary" || s.Media != "")
}

// IsFile reports whether a whole body is a file. An object that the spec describes in
// XML is none: its fields could be neither written nor read.
func IsFile(body *spec.Body, schema *normal.Schema) bool {
	media := strings.ToLower(body.MediaType)
	switch {
	case body.Format == spec.JSON:
		return schema != nil && schema.Format == "binary" && isBinary(schema)
	case body.Format != spec.OtherFormat || !strings.Contains(media, "/") || strings.HasPrefix(media, "multipart/") || strings.Contains(media, "-patch+json"):
		return false
	}
	return schema == nil || schema.Is(normal.String) || schema.IsFreeForm()
}

// IsFilePart reports whether a field of a multipart form is a file, or a list of files.
func IsFilePart(wire string, schema *normal.Schema, encoding spec.Encoding) bool {
	schema = cmp.Or(schema.Items(), schema)
	switch {
	case schema.ReadOnly:
		return false
	case isBinary(schema):
		return true
	case !schema.Is(normal.String) && !schema.Is(normal.Any) || schema.Format != "" || len(schema.Enum) > 0 || encoding.IsJSON():
		return false
	}
	return convention.IsFileField(naming.Snake(wire)) || encoding.Media != "" && !strings.HasPrefix(encoding.Media, "text/")
}

// Download returns the media type in which an operation answers with a file and nothing else, or "".
func Download(op *spec.Operation, reducer *normal.Reducer) string {
	for _, response := range op.Successes() {
		if len(response.Bodies) > 0 && IsFile(&response.Bodies[0], reducer.Reduce(response.Bodies[0].Schema)) {
			return response.Bodies[0].MediaType
		}
	}
	return ""
}

// MediaTypes splits a list such as "image/png, image/jpeg".
func MediaTypes(list string) (types []string) {
	for media := range strings.SplitSeq(list, ",") {
		if media = strings.TrimSpace(media); media != "" {
			types = append(types, media)
		}
	}
	return types
}
