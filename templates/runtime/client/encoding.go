package client

import (
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// pairs holds the fields of a query or a form, or cookies. Unlike in url.Values, each value
// is escaped already: the comma between two items must differ from a comma inside one.
type pairs map[string][]string

// parseQuery leaves each value escaped as it is.
func parseQuery(raw string) pairs {
	parsed := pairs{}
	for pair := range strings.SplitSeq(raw, "&") {
		name, text, _ := strings.Cut(pair, "=")
		if unescaped, err := url.QueryUnescape(name); err == nil && pair != "" {
			parsed[unescaped] = append(parsed[unescaped], text)
		}
	}
	return parsed
}

// set gives a query parameter one value, which is not escaped yet.
func (p pairs) set(name, text string) { p[name] = []string{url.QueryEscape(text)} }

// join writes each pair as name=value, in the order of the names.
func (p pairs) join(separator string, escapeName func(string) string) string {
	var all []string
	for _, name := range slices.Sorted(maps.Keys(p)) {
		for _, text := range p[name] {
			all = append(all, escapeName(name)+"="+text)
		}
	}
	return strings.Join(all, separator)
}

// encode returns the text of a query or a form.
func (p pairs) encode() string { return p.join("&", url.QueryEscape) }

// pairWriter adds values to pairs.
type pairWriter struct {
	pairs  pairs
	escape func(string) string
	// keepsEmpty writes null or an empty collection as an empty field, which is how a form clears a value.
	keepsEmpty bool
}

var delimiters = map[api.Serialization]string{api.Commas: ",", api.Spaces: " ", api.Pipes: "|", api.Tabs: "\t"}

// inURL returns a writer for a query parameter or a field of a URL-encoded form.
func (p pairs) inURL(encoding api.Encoding) pairWriter {
	if encoding.AllowReserved {
		return pairWriter{pairs: p, escape: escapeAllowingReserved}
	}
	return pairWriter{pairs: p, escape: url.QueryEscape}
}

func (w pairWriter) add(name, text string) { w.pairs[name] = append(w.pairs[name], w.escape(text)) }

// write adds a value under a name, as one pair or several. as is the parameter's
// style in the spec: the list [1, 2] may become a=1&a=2, a=1,2 or a[0]=1&a[1]=2.
func (w pairWriter) write(name string, v value.Value, as api.Serialization) {
	switch {
	case as == api.WholeJSON && !v.IsNull():
		w.add(name, asJSON(v))
	case v.IsScalar():
		w.add(name, v.Text())
	case v.Len() == 0:
		if w.keepsEmpty {
			w.add(name, emptyField(v, as))
		}
	case delimiters[as] != "":
		w.pairs[name] = append(w.pairs[name], w.delimited(v, as))
	case as == api.Exploded || as == api.JSONItems:
		w.explode(name, v, as)
	default: // Brackets and AsUsual both write an object as a[k]=1, and differ only for a list.
		for i, item := range v.Items() {
			if as == api.Brackets {
				w.write(name+"["+strconv.Itoa(i)+"]", item, as)
			} else {
				w.write(name, item, as)
			}
		}
		for key, field := range v.Fields() {
			w.write(name+"["+key+"]", field, as)
		}
	}
}

// emptyField returns the text that clears a form's field: {} where
// objects are written as JSON, and otherwise the empty string, as in tags=.
func emptyField(v value.Value, as api.Serialization) string {
	if as == api.JSONItems && v.Kind() == value.KindMap {
		return v.String()
	}
	return ""
}

// explode writes a pair for each element of a list, and for each field of an object
// under the field's own name. JSONItems writes an object as one pair of JSON instead.
func (w pairWriter) explode(name string, v value.Value, as api.Serialization) {
	for _, item := range v.Items() {
		w.add(name, asText(item))
	}
	if as == api.JSONItems && v.Kind() == value.KindMap {
		w.add(name, v.String())
		return
	}
	for key, field := range v.Fields() {
		w.write(key, field, api.JSONItems)
	}
}

// delimited joins a list's items, or an object's keys and values.
func (w pairWriter) delimited(v value.Value, as api.Serialization) string {
	var parts []string
	for _, item := range v.Items() {
		parts = append(parts, w.escape(asText(item)))
	}
	for _, key := range v.Keys() {
		if field := v.Field(key); !field.IsNull() {
			parts = append(parts, w.escape(key), w.escape(asText(field)))
		}
	}
	if as == api.Commas {
		return strings.Join(parts, ",")
	}
	return strings.Join(parts, strings.ReplaceAll(w.escape(delimiters[as]), "+", "%20"))
}

// asJSON writes a value as JSON. It leaves alone a string that holds a JSON object or array,
// since an attribute for such a value is often a string that users fill with jsonencode.
func asJSON(v value.Value) string {
	if inner, err := value.Parse([]byte(v.Text())); err == nil && !inner.IsScalar() && !inner.IsNull() {
		return v.Text()
	}
	return v.String()
}

// parameter returns the value and the serialization of a parameter. Where the parameter
// is an object and its attribute a string, the string holds that object as JSON.
func (call Call) parameter(in api.RequestPart, name, template string) (value.Value, api.Encoding) {
	v, encoding := call.fill(template), call.Op.Encodings[in.Key(name)]
	if object, err := value.Parse([]byte(v.Text())); err == nil && object.Kind() == value.KindMap && encoding.As != api.AsUsual {
		v = object
	}
	return v, encoding
}

// headerText writes a value for a header, in the parameter's style. A header
// is one text, so lists and objects are joined by commas or written as JSON.
func headerText(v value.Value, as api.Serialization) string {
	w := pairWriter{pairs: pairs{}, escape: verbatim}
	switch {
	case as == api.WholeJSON:
		return asJSON(v)
	case as == api.AsUsual || v.IsScalar():
		return asText(v)
	case as == api.Exploded && v.Kind() == value.KindMap:
		w.explode("", v, as)
		return w.pairs.join(",", verbatim)
	case as == api.Exploded:
		as = api.Commas
	}
	return w.delimited(v, as)
}

// verbatim is the escape function that escapes nothing.
func verbatim(text string) string { return text }

// These match what cannot stand as it is. allowReserved does not cover the characters
// that would end a query's value or change its meaning: # & + ; = [ ].
var (
	notInReservedQuery = regexp.MustCompile(`%[[:xdigit:]]{2}|[^\w.~:/?@!$'()*,-]`)
	notInCookie        = regexp.MustCompile(`[^!-~]|[",;\\]`)
)

// escapeAllowingReserved escapes a query's value, but leaves characters such as /
// and : as they are. It also keeps an escape such as %2F, as RFC 6570 says.
func escapeAllowingReserved(text string) string {
	return notInReservedQuery.ReplaceAllStringFunc(text, func(found string) string {
		if found[0] == '%' && len(found) > 1 {
			return found
		}
		return percentEncode(found)
	})
}

func escapeCookie(text string) string { return notInCookie.ReplaceAllStringFunc(text, percentEncode) }

func percentEncode(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
