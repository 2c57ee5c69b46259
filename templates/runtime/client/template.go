package client

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// fill returns a template's value: null if it names a null, unknown if it names
// an unknown, and of the attribute's own type if it is a lone placeholder.
func (call Call) fill(template string) value.Value {
	parsed := api.ParseTemplate(template)
	for _, path := range parsed.Names {
		if v := call.value(path); v.IsNull() || v.IsUnknown() || template == "{"+path+"}" {
			return v
		}
	}
	return value.String(parsed.Fill(func(_ int, path string) string { return asText(call.value(path)) }))
}

// fillTree fills every string in a tree, and leaves out fields that come out null, unless that null clears an attribute.
func (call Call) fillTree(tree value.Value) value.Value {
	switch tree.Kind() {
	case value.KindString:
		return call.fill(tree.Text())
	case value.KindList:
		items := make([]value.Value, tree.Len())
		for i, item := range tree.Items() {
			items[i] = call.fillTree(item)
		}
		return value.List(items...)
	case value.KindMap:
		fields := map[string]value.Value{}
		for name, field := range tree.Fields() {
			if filled := call.fillTree(field); field.IsNull() || !filled.IsNull() || call.clears(field) {
				fields[name] = filled
			}
		}
		return value.Map(fields)
	}
	return tree
}

// clears reports whether a template is the placeholder of an attribute that the call clears.
func (call Call) clears(template value.Value) bool {
	return slices.ContainsFunc(call.Cleared, func(path string) bool { return template.Text() == "{"+path+"}" })
}

// fillPath returns a path template as an escaped path. No value can add a segment that
// its placeholder does not allow, or take one away and so address the collection or a parent.
func (call Call) fillPath(template string) (string, error) {
	parsed := api.ParseTemplate(template)
	var filled strings.Builder
	for i, literal := range parsed.Literals {
		filled.WriteString((&url.URL{Path: literal}).EscapedPath())
		if i == len(parsed.Names) {
			break
		}
		text, err := call.fillSegments(literal, parsed.Names[i], parsed.Forms[i])
		if err != nil {
			return "", err
		}
		filled.WriteString(text)
	}
	return filled.String(), nil
}

// fillSegments returns the escaped value of the placeholder {path}, which follows
// the text before. With a form, such as shelves/*, the value may span segments.
// Without one, a whole name such as shelves/9 after /shelves/ is cut to 9.
func (call Call) fillSegments(before, path string, form api.Form) (string, error) {
	v := call.value(path)
	if call.Locator != nil {
		v = call.Locator(call.Op, path).Or(v)
	}
	switch {
	case v.IsUnknown():
		return "", call.notKnownError(path)
	case !v.IsScalar():
		return "", fmt.Errorf("%s: %s has no value", call.Op.Call, path)
	}
	segments := []string{v.Text()}
	if form != "" {
		segments = strings.Split(strings.TrimPrefix(v.Text(), "/"), "/")
	} else if isJobID := path == value.Any; isJobID || call.Object.IsResourceName(path) {
		segments[0] = api.LastSegment(before, v.Text())
	}
	for i, segment := range segments {
		if segment == "" || segment == "." || segment == ".." {
			return "", fmt.Errorf(`%s: %s is part of the URL, so it cannot be empty, "." or ".."%s`, call.Op.Call, path, segmentAdvice(form))
		}
		segments[i] = url.PathEscape(segment)
	}
	text := strings.Join(segments, "/")
	if !form.Matches(text) {
		return "", fmt.Errorf("%s: %s must have the form %s, or the URL would lead to another kind of object", call.Op.Call, path, form)
	}
	return text, nil
}

// segmentAdvice ends the error about an empty segment, for a value that may have several.
func segmentAdvice(form api.Form) string {
	if form == "" {
		return ""
	}
	return ", or have such a segment"
}

func (call Call) notKnownError(what string) error {
	return fmt.Errorf("%s: %s is not known yet", call.Op.Call, what)
}

// MatchLocation returns the values that a URL holds for the placeholders in an
// operation's path, or nil if the URL is not one of that operation's.
func MatchLocation(op api.Operation, location string) map[string]string {
	parsed, err := url.Parse(location)
	if err != nil {
		return nil
	}
	path := op.Path()
	pattern := regexp.MustCompile("(?:^|/)" + path.Pattern("[^/]+") + "/?$")
	match := pattern.FindStringSubmatch(parsed.EscapedPath())
	if match == nil {
		return nil
	}
	values := map[string]string{}
	for i, name := range path.Names {
		values[name], _ = url.PathUnescape(match[i+1]) // EscapedPath is well formed
	}
	return values
}

// asText spells a scalar as it is, null as nothing, and anything else as JSON.
func asText(v value.Value) string {
	if v.IsScalar() || v.IsNull() {
		return v.Text()
	}
	return v.String()
}
