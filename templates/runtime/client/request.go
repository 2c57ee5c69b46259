package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// urlOf returns the URL of a call.
func (c *Client) urlOf(call Call) (*url.URL, error) {
	_, template := call.methodAndPath()
	template, fixedQuery, _ := strings.Cut(template, "?")
	path, err := call.fillPath(template)
	if err != nil {
		return nil, err
	}
	query := parseQuery(strings.ReplaceAll(fixedQuery, " ", "+"))
	for _, name := range slices.Sorted(maps.Keys(call.Op.Query)) {
		v, encoding := call.parameter(api.InQuery, name, call.Op.Query[name])
		if v.HasUnknown() {
			return nil, call.notKnownError("the query parameter " + name)
		}
		query.inURL(encoding).write(name, v, encoding.As)
	}
	call.addMask(query)
	base := c.config.Endpoint
	if setting := call.Op.Route.Server; setting != "" {
		if base = c.config.Servers[setting]; base == nil {
			return nil, fmt.Errorf("%s: the address of its server is missing: set %s in the provider block", call.Op.Call, c.config.nameOfSetting(setting))
		}
	}
	return urlBelow(base, path, query)
}

// addMask lists the fields that an update changes, joined by commas unless the parameter is an array with another style.
func (call Call) addMask(query pairs) {
	name := call.Op.Mask
	if name == "" || call.Op.MaskInBody {
		return
	}
	encoding := call.Op.Encodings[api.InQuery.Key(name)]
	w := query.inURL(encoding)
	w.keepsEmpty = true // to many APIs, no mask means every field
	delete(query, name)
	w.write(name, value.Strings(call.Changed...), cmp.Or(encoding.As, api.Commas))
}

// urlBelow returns the URL of an escaped path below a base URL. It does not
// clean the path, since a trailing slash matters to many servers.
func urlBelow(base *url.URL, path string, query pairs) (*url.URL, error) {
	bare := *base
	bare.RawQuery = ""
	target, err := url.Parse(strings.TrimRight(bare.String(), "/") + "/" + strings.TrimPrefix(path, "/"))
	if err != nil {
		return nil, err
	}
	merged := parseQuery(base.RawQuery)
	maps.Copy(merged, query)
	target.RawQuery = merged.encode()
	return target, nil
}

// newRequest builds a call's request with its body, headers and cookies, but no
// credentials. Its idempotency key is made here, so that all attempts have the same.
func newRequest(ctx context.Context, call Call, target *url.URL) (*http.Request, error) {
	body, contentType, err := call.encodeBody()
	if err != nil {
		return nil, err
	}
	method, _ := call.methodAndPath()
	request, err := http.NewRequestWithContext(ctx, method, target.String(), bytes.NewReader(body))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", call.Op.Call, withoutURL(err))
	}
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	if call.Op.IdempotencyKey != "" {
		request.Header.Set(call.Op.IdempotencyKey, newUUID())
	}
	for name, template := range call.Op.Headers {
		switch v, encoding := call.parameter(api.InHeader, name, template); {
		case v.HasUnknown():
			return nil, call.notKnownError("the header " + name)
		case !v.IsNull():
			request.Header.Set(name, headerText(v, encoding.As))
		}
	}
	if call.IfMatch != "" && request.Header.Get("If-Match") == "" {
		request.Header.Set("If-Match", call.IfMatch)
	}
	return request, call.addCookies(request.Header)
}

func (call Call) addCookies(header http.Header) error {
	w := pairWriter{pairs: pairs{}, escape: escapeCookie}
	for _, name := range slices.Sorted(maps.Keys(call.Op.Cookies)) {
		v, encoding := call.parameter(api.InCookie, name, call.Op.Cookies[name])
		if v.HasUnknown() {
			return call.notKnownError("the cookie " + name)
		}
		w.write(name, v, encoding.As)
	}
	appendCookies(header, w.pairs.join("; ", escapeCookie))
	return nil
}

// appendCookies keeps all cookies in one header, since a server need not read a second (RFC 6265).
func appendCookies(header http.Header, cookies string) {
	if cookies != "" {
		header.Set("Cookie", strings.TrimPrefix(header.Get("Cookie")+"; "+cookies, "; "))
	}
}

// accept returns the Accept header for a call that has no other.
func (call Call) accept() string { return cmp.Or(call.Op.Accept, jsonMedia+", */*;q=0.5") }

// newUUID returns a version 4 UUID, the one form of key that every API takes.
func newUUID() string {
	b := make([]byte, 16)
	_, _ = rand.Read(b) // it never fails
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
}
