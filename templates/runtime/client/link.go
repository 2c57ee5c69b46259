package client

import (
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

var linkHeader = regexp.MustCompile(`(?i)<([^>]*)>[^<]*?;\s*rel\s*=\s*(?:"([^"]*)"|([^\s,;]+))`)

// nextLink returns the target of the Link header's rel="next".
func nextLink(response *Response) string {
	for _, match := range linkHeader.FindAllStringSubmatch(strings.Join(response.Header.Values("Link"), ","), -1) {
		if slices.Contains(strings.Fields(strings.ToLower(match[2]+match[3])), "next") {
			return match[1]
		}
	}
	return ""
}

// resolve returns the URL that a link in the response stands for, or nil for none.
func (r *Response) resolve(reference string) (*url.URL, error) {
	if reference == "" {
		return nil, nil
	}
	target, err := r.url.Parse(reference)
	if err != nil || target.Scheme != "http" && target.Scheme != "https" {
		return nil, errors.New("the response links to something that is not an HTTP URL")
	}
	return target, nil
}

// nextLinkInBody returns the target of a link with the relation "next", as HAL
// writes it in _links, or as Atom does in a list: "links": [{"rel": "next", "href": "…"}].
// It looks in the fields that fit one of linkFields.
func nextLinkInBody(body value.Value, linkFields []string) string {
	for _, name := range body.Keys() {
		if !api.FitsAny(linkFields, name) {
			continue
		}
		links := body.Field(name)
		if href := links.Get("next", "href").Text(); href != "" {
			target, _, _ := strings.Cut(href, "{") // what follows is a template of optional parameters
			return target
		}
		if href := relatedLink(links, "next"); !href.IsNull() {
			return href.Text()
		}
	}
	return ""
}

// relatedLink returns an href from a list of {rel, href} links, or null. It tries the relations in the order given.
func relatedLink(links value.Value, relations ...string) value.Value {
	for _, relation := range relations {
		for _, link := range links.Items() {
			if strings.EqualFold(link.Field("rel").Text(), relation) {
				return link.Field("href")
			}
		}
	}
	return value.Null
}
