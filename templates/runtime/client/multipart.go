package client

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"mime/multipart"
	"net/textproto"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// inQuotes escapes a name in a part's header as browsers do, so that it cannot end the header.
var inQuotes = strings.NewReplacer(`"`, "%22", "\r", "%0D", "\n", "%0A", `\`, `\\`)

// encodeMultipart writes a form (RFC 7578). Files come last, since a server that streams them needs the fields first.
func (call Call) encodeMultipart(body value.Value, files []attachment) (data []byte, contentType string, err error) {
	var parts []attachment
	form := call.formFields(body, false)
	for _, name := range slices.Sorted(maps.Keys(form)) {
		for _, text := range form[name] {
			parts = append(parts, attachment{part: name, media: call.partMedia(name, body.Field(name)), data: []byte(text)})
		}
	}
	var buffer bytes.Buffer
	writer := multipart.NewWriter(&buffer)
	for _, p := range append(parts, files...) {
		disposition := `form-data; name="` + inQuotes.Replace(p.part) + `"`
		if p.filename != "" {
			disposition += `; filename="` + inQuotes.Replace(p.filename) + `"`
		}
		header := textproto.MIMEHeader{"Content-Disposition": {disposition}}
		if p.media != "" {
			header.Set("Content-Type", p.media)
		}
		if err := checkHeader(map[string][]string(header)); err != nil {
			return nil, "", fmt.Errorf("%s: in the part %q, %w", call.Op.Call, p.part, err)
		}
		part, _ := writer.CreatePart(header) // writes to a buffer never fail
		_, _ = part.Write(p.data)
	}
	err = writer.Close()
	return buffer.Bytes(), writer.FormDataContentType(), err
}

// partMedia returns the content type of a form's field, or "" for plain text.
func (call Call) partMedia(name string, field value.Value) string {
	encoding := call.Op.Encodings[api.InForm.Key(name)]
	holdsObjects := field.Kind() == value.KindMap || field.Item(0).Kind() == value.KindMap
	writesObjectsAsJSON := encoding.As == api.JSONItems || encoding.As == api.AsUsual
	if encoding.As == api.WholeJSON || holdsObjects && writesObjectsAsJSON {
		return cmp.Or(encoding.Media, jsonMedia)
	}
	return encoding.Media
}
