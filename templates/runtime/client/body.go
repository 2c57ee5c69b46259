package client

import (
	"bytes"
	"fmt"
	"maps"
	"mime/multipart"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

const jsonMedia = "application/json"

// encodeBody returns the request's bytes and content type, or neither.
func (call Call) encodeBody() (data []byte, contentType string, err error) {
	body, err := call.wholeBody()
	if err != nil || body.IsNull() {
		return nil, "", err
	}
	if body.HasUnknown() {
		return nil, "", call.notKnown("part of the body")
	}
	switch media := call.Op.Media; {
	case media == "" || strings.Contains(media, "*"):
		return []byte(body.String()), jsonMedia, nil
	case strings.HasPrefix(media, "application/x-www-form-urlencoded"):
		return []byte(formFields(body, call.Op.RepeatKeys).Encode()), media, nil
	case strings.HasPrefix(media, "multipart/form-data"):
		return encodeMultipart(formFields(body, true))
	case strings.Contains(media, "json"):
		return []byte(body.String()), media, nil
	default:
		return []byte(asText(body)), media, nil
	}
}

// wholeBody wraps the attributes, and lays the operation's own fields over them.
func (call Call) wholeBody() (value.Value, error) {
	body := call.Body
	if body.Kind() == value.KindList && call.Op.Style == api.JSONPatch && call.Op.Wrap == "" {
		return body, nil
	}
	if !body.IsNull() {
		if call.Op.JSONAPI {
			body = toResourceObject(body)
		}
		body = wrap(value.SplitPath(call.Op.Wrap), body)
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

func formFields(body value.Value, repeatKeys bool) url.Values {
	form := url.Values{}
	for name, field := range body.Fields() {
		if repeatKeys {
			addRepeated(form, name, field)
		} else {
			addBracketed(form, name, field)
		}
	}
	return form
}

// addRepeated writes a list as a=1&a=2, and an object as JSON.
func addRepeated(form url.Values, name string, v value.Value) {
	switch {
	case v.Kind() != value.KindList:
		form.Add(name, asText(v))
	case v.Len() == 0:
		form.Add(name, "")
	}
	for _, item := range v.Items() {
		form.Add(name, asText(item))
	}
}

// addBracketed writes a[0]=1&b[key]=2. Null or an empty collection is an empty
// field, which is how a form clears a value.
func addBracketed(form url.Values, name string, v value.Value) {
	if v.Len() == 0 {
		form.Add(name, v.Text())
	}
	for i, item := range v.Items() {
		addBracketed(form, name+"["+strconv.Itoa(i)+"]", item)
	}
	for key, field := range v.Fields() {
		addBracketed(form, name+"["+key+"]", field)
	}
}

// addQuery writes a list as a=1&a=2 and an object as b[key]=2, without nulls.
func addQuery(query url.Values, name string, v value.Value) {
	if v.IsScalar() {
		query.Add(name, v.Text())
	}
	for _, item := range v.Items() {
		addQuery(query, name, item)
	}
	for key, field := range v.Fields() {
		addQuery(query, name+"["+key+"]", field)
	}
}

func encodeMultipart(form url.Values) (data []byte, contentType string, err error) {
	var buffer bytes.Buffer
	writer := multipart.NewWriter(&buffer)
	for _, name := range slices.Sorted(maps.Keys(form)) {
		for _, text := range form[name] {
			if err := writer.WriteField(name, text); err != nil {
				return nil, "", err
			}
		}
	}
	err = writer.Close()
	return buffer.Bytes(), writer.FormDataContentType(), err
}
