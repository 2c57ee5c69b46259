package spec

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/api"
)

func (d *Document) servers() []string {
	root := d.files.root
	if d.swagger {
		return swaggerServers(root.Node)
	}
	declared := root.Get("servers")
	if len(declared.Children) == 0 && len(d.calls) > 0 {
		declared = d.items[d.calls[0]].Get("servers")
	}
	return serverURLs(declared)
}

// ownServers returns the servers of an operation, or else those of its path.
func ownServers(item, operation jsontree.Node) []string {
	declared := operation.Get("servers")
	if len(declared.Children) == 0 {
		declared = item.Get("servers")
	}
	urls := serverURLs(declared)
	if len(urls) == 0 && declared.Get("0", "url").Text == "/" {
		return []string{"/"}
	}
	return urls
}

// OwnServers returns the Servers of each operation that has any, without decoding the operations.
func (d *Document) OwnServers() [][]string {
	var all [][]string
	for _, call := range d.calls {
		item := d.items[call]
		if urls := ownServers(item.Node, operationsOf(item)[call.Method].Node); urls != nil {
			all = append(all, urls)
		}
	}
	return all
}

func serverURLs(declared jsontree.Node) []string {
	var urls []string
	for _, server := range declared.Children {
		url := api.ParseTemplate(server.Get("url").Text).Fill(func(_ int, variable string) string {
			return cmp.Or(server.Get("variables", variable, "default").Text, "{"+variable+"}")
		})
		if url = strings.TrimRight(strings.TrimSpace(url), "/"); url != "" && !slices.Contains(urls, url) {
			urls = append(urls, url)
		}
	}
	return urls
}

// swaggerServers gives one URL, with HTTPS unless the spec allows only HTTP.
func swaggerServers(root jsontree.Node) []string {
	url := strings.TrimRight("/"+strings.Trim(root.Get("basePath").Text, "/"), "/")
	if host := strings.TrimRight(root.Get("host").Text, "/"); host != "" {
		scheme := "https://"
		if schemes := root.Get("schemes").Texts(); slices.Contains(schemes, "http") && !slices.Contains(schemes, "https") {
			scheme = "http://"
		}
		if strings.Contains(host, "://") {
			scheme = ""
		}
		url = scheme + host + url
	}
	if url == "" {
		return nil
	}
	return []string{url}
}
