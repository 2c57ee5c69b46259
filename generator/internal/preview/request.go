package preview

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/value"
)

// fixedText stands for a query's own text, which providergen.yaml may have a secret in. The rest of the report hides it likewise.
const fixedText = "***"

// addRequest adds a call to the report. Lookups that differ only in what they take make one request.
func (o *object) addRequest(call lifecycle.Preview) {
	request := evolve.Request{Call: o.requestLine(call), With: map[string]string{}, Match: map[string]string{}}
	text := func(path string) string { return asText(o.shown(call, path, call.Address.At(path))) }
	_, besideURL := api.Operation{Headers: call.Op.Headers, Cookies: call.Op.Cookies}.Arguments()
	for _, path := range slices.Concat(besideURL, call.Op.BodyArguments()) {
		if !call.Address.At(path).IsNull() {
			request.With[path] = text(path)
		}
	}
	for _, path := range call.Op.Match {
		request.Match[path] = text(path)
	}
	if call.Lookup != nil {
		for field, template := range call.Lookup.Where {
			request.Match[field] = template.Fill(text)
		}
		for i, earlier := range o.report.Requests {
			if earlier.Call == request.Call && maps.Equal(earlier.Match, request.Match) && maps.Equal(earlier.With, request.With) {
				o.report.Requests[i].LooksUp = append(earlier.LooksUp, call.Lookup.Path)
				return
			}
		}
		request.LooksUp = []string{call.Lookup.Path}
	}
	o.report.Requests = append(o.report.Requests, request)
}

// requestLine has the runtime write a call's method, path and query, from values that are fit to be shown.
func (o *object) requestLine(call lifecycle.Preview) string {
	standIns, safe := []string{hidden, fixedText}, call.Call
	inPath := api.ParseTemplate(call.Op.Call)
	safe.Values = func(path string) value.Value {
		sent := call.Values(path)
		if call.Address.At(path).IsUnknown() || slices.Contains(inPath.Names, path) && sent.Text() == "" {
			standIns = append(standIns, placeholder(path))
			return value.String(placeholder(path))
		}
		return o.shown(call, path, sent)
	}
	// A stand-in need not have the form that a placeholder such as {name=shelves/*} asks for.
	safe.Op.Call = inPath.Fill(func(i int, path string) string {
		if safe.Values(path).Equal(call.Values(path)) {
			return inPath.Forms[i].Placeholder(path)
		}
		return "{" + path + "}"
	})
	safe.Op.Query = maps.Clone(call.Op.Query)
	for name, template := range call.Op.Query {
		if api.Placeholders(template) == nil && template != "" && template != "true" && template != "false" {
			safe.Op.Query[name] = fixedText
		}
	}
	line, err := safe.RequestLine()
	if err != nil {
		o.lose(err.Error(), fixForMisfit)
		return call.Op.Call
	}
	for _, text := range standIns {
		line = strings.NewReplacer(url.PathEscape(text), text, url.QueryEscape(text), text).Replace(line)
	}
	return line
}

func placeholder(path string) string { return "<" + path + ">" }

// shown returns what the report may show of a value that a call takes for an attribute.
func (o *object) shown(call lifecycle.Preview, path string, v value.Value) value.Value {
	stored := asText(o.state.At(path))
	switch text := asText(v); {
	case call.Address.At(path).IsUnknown():
		return value.String(placeholder(path))
	case text != "" && text != stored && o.secrets.hide(stored) != stored:
		return value.String(hidden) // The server's spelling of a secret, or its encoding, is a secret too.
	case o.secrets.hide(text) != text:
		return value.String(o.secrets.hide(text))
	}
	return v
}

func asText(v value.Value) string {
	if v.IsScalar() || v.IsNull() {
		return v.Text()
	}
	return v.String()
}
