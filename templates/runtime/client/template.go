package client

import (
	"fmt"
	"net/url"
	"regexp"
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

// fillTree fills every string in a tree, and leaves out fields that come out null.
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
			if filled := call.fillTree(field); field.IsNull() || !filled.IsNull() {
				fields[name] = filled
			}
		}
		return value.Map(fields)
	}
	return tree
}

// fillPath returns a path template as an escaped path. No value can add a
// segment, or take one away and so address the collection or a parent.
func (call Call) fillPath(template string) (string, error) {
	parsed := api.ParseTemplate(template)
	paths := parsed.Names
	var filled strings.Builder
	for i, literal := range parsed.Literals {
		filled.WriteString((&url.URL{Path: literal}).EscapedPath())
		if i == len(paths) {
			break
		}
		switch v := call.value(paths[i]); {
		case v.IsUnknown():
			return "", call.notKnown(paths[i])
		case !v.IsScalar():
			return "", fmt.Errorf("%s: %s has no value", call.Op.Call, paths[i])
		case v.Text() == "" || v.Text() == "." || v.Text() == "..":
			return "", fmt.Errorf(`%s: %s is part of the URL, so it cannot be empty, "." or ".."`, call.Op.Call, paths[i])
		default:
			filled.WriteString(url.PathEscape(v.Text()))
		}
	}
	return filled.String(), nil
}

func (call Call) notKnown(what string) error {
	return fmt.Errorf("%s: %s is not known yet", call.Op.Call, what)
}

// MatchLocation returns the values that a URL holds for the placeholders in an
// operation's path, or nil if the URL is not one of that operation's.
func MatchLocation(op api.Operation, location string) map[string]string {
	parsed, err := url.Parse(location)
	if err != nil {
		return nil
	}
	_, template := Call{Op: op}.methodAndPath()
	template, _, _ = strings.Cut(template, "?")
	path := api.ParseTemplate(strings.Trim(template, "/"))
	pattern := regexp.MustCompile("(?:^|/)" + path.Pattern("([^/]+)") + "/?$")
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
