package client

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
)

// target returns the URL of a call.
func (c *Client) target(call Call) (*url.URL, error) {
	_, template := call.methodAndPath()
	template, fixedQuery, _ := strings.Cut(template, "?")
	path, err := call.fillPath(template)
	if err != nil {
		return nil, err
	}
	query, err := url.ParseQuery(fixedQuery)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", call.Op.Call, err)
	}
	for name, template := range call.Op.Query {
		v := call.fill(template)
		if v.HasUnknown() {
			return nil, call.notKnown("the query parameter " + name)
		}
		addQuery(query, name, v)
	}
	maps.Copy(query, call.Query)
	return c.below(path, query)
}

// below returns the URL of an escaped path below the endpoint. It does not
// clean the path, since a trailing slash matters to many servers.
func (c *Client) below(path string, query url.Values) (*url.URL, error) {
	base := *c.config.Endpoint
	base.RawQuery = ""
	target, err := url.Parse(strings.TrimRight(base.String(), "/") + "/" + strings.TrimPrefix(path, "/"))
	if err != nil {
		return nil, err
	}
	merged := c.config.Endpoint.Query()
	maps.Copy(merged, query)
	target.RawQuery = merged.Encode()
	return target, nil
}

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
		switch v := call.fill(template); {
		case v.HasUnknown():
			return nil, call.notKnown("the header " + name)
		case !v.IsNull():
			request.Header.Set(name, asText(v))
		}
	}
	for name, values := range call.Header {
		request.Header[http.CanonicalHeaderKey(name)] = values
	}
	return request, nil
}

// newUUID returns a version 4 UUID, the one form of key that every API takes.
func newUUID() string {
	b := make([]byte, 16)
	_, _ = rand.Read(b) // it never fails
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
}
