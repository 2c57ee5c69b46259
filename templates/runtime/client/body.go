package client

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

const jsonMedia = "application/json"

// encodeBody returns the request's bytes and content type, by the
// operation's media type. A call with no body has neither.
func (call Call) encodeBody() (data []byte, contentType string, err error) {
	body, err := call.wholeBody()
	if err != nil || body.IsNull() && len(call.Op.Files) == 0 {
		return nil, "", err
	}
	if body.HasUnknown() {
		return nil, "", call.notKnownError("part of the body")
	}
	body, files, err := call.takeFiles(body)
	switch media := call.Op.Media; {
	case err != nil:
		return nil, "", err
	case len(files) == 1 && files[0].part == "": // The file is no part of a form, but the whole body.
		return files[0].data, files[0].media, nil
	case media == "" || strings.Contains(media, "*"): // A range such as */* cannot be a Content-Type.
		return []byte(body.String()), jsonMedia, nil
	case strings.HasPrefix(media, "application/x-www-form-urlencoded"):
		return []byte(call.formFields(body, true).encode()), media, nil
	case strings.HasPrefix(media, "multipart/form-data"):
		return call.encodeMultipart(body, files)
	case strings.Contains(media, "json"):
		return []byte(body.String()), media, nil
	default:
		return []byte(asText(body)), media, nil
	}
}

// wholeBody returns all that the request holds: the attributes at Wrap, the update's Mask if that goes in the
// body, and over them the operation's own Body with its templates filled. A JSON Patch is sent as it is.
func (call Call) wholeBody() (value.Value, error) {
	body := call.Body
	if body.Kind() == value.KindList && call.Op.Style == api.JSONPatch && call.Op.Wrap == "" {
		return body, nil
	}
	if !body.IsNull() {
		if call.Op.Field != "" {
			body = body.Field(call.Op.Field).Or(value.List()) // The request is a bare array, which is empty if it is not set.
		}
		if call.Op.JSONAPI {
			body = toResourceObject(body)
		}
		body = wrap(value.SplitPath(call.Op.Wrap), body)
	}
	if call.Op.MaskInBody {
		body = body.Set([]string{call.Op.Mask}, value.String(strings.Join(call.Changed, ",")))
	}
	if call.Op.Body == "" {
		return body, nil
	}
	template, err := value.Parse([]byte(call.Op.Body))
	if err != nil {
		return value.Null, fmt.Errorf("%s: its body is %w", call.Op.Call, err)
	}
	return body.Merge(call.fillTree(template)), nil
}

// wrap puts v at a path, in which the step 0 is a list of one.
func wrap(steps []string, v value.Value) value.Value {
	for _, step := range slices.Backward(steps) {
		if step == "0" {
			v = value.List(v)
		} else {
			v = value.Map(map[string]value.Value{step: v})
		}
	}
	return v
}

// formFields returns the fields of a form. Only those of a URL-encoded one are escaped. A list with no encoding of
// its own is a[0]=1&a[1]=2, but repeats its name in a multipart form, or if the operation has RepeatKeys.
func (call Call) formFields(body value.Value, isURLEncoded bool) pairs {
	form, usual := pairs{}, api.Brackets
	if call.Op.RepeatKeys || !isURLEncoded {
		usual = api.JSONItems
	}
	for _, name := range body.Keys() {
		encoding := call.Op.Encodings[api.InForm.Key(name)]
		w := form.inURL(encoding)
		w.keepsEmpty = true
		if !isURLEncoded {
			w.escape = verbatim
		}
		w.write(name, body.Field(name), cmp.Or(encoding.As, usual))
	}
	return form
}
