package witness

import (
	"net/http"
	"net/url"
	"regexp"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxPages ends a list that never does.
const maxPages = 1000

var nextLink = regexp.MustCompile(`<([^>]+)>[^<]*rel="?next`)

// pages returns the items of a list, given the reply that holds its first page.
func (r *Resource) pages(op api.Operation, reply Reply, at value.Value) (items []value.Value, err error) {
	var previous value.Value
	for number := 1; number <= maxPages; number++ {
		page := reply.Body.At(op.Unwrap)
		if page.Len() == 0 || page.Equal(previous) {
			break
		}
		items, previous = append(items, page.Items()...), page
		next, hasMore := nextPage(request{Operation: op, at: at}, reply, number, items)
		if !hasMore {
			break
		}
		// Many APIs refuse a page that lies past the end. After any other failure, the list may have more.
		if reply, err = r.send(next); reply.IsAboutTheCaller() || reply.Status == http.StatusInternalServerError {
			return items, &Refused{op.Call, reply}
		} else if err != nil || !reply.OK() {
			break
		}
	}
	return items, err
}

// nextPage returns the request for the page after a reply, given how many pages and which items have been read.
func nextPage(next request, reply Reply, pages int, items []value.Value) (_ request, hasMore bool) {
	p := next.Paging
	if p == nil || p.More != "" && reply.Body.At(p.More).IsEmpty() {
		return next, false
	}
	var position value.Value
	switch p.By {
	case api.ByLink:
		if found := nextLink.FindStringSubmatch(reply.Header.Get("Link")); found != nil {
			next.target = found[1]
		}
		return next, next.target != ""
	case api.ByNextURL:
		next.target = reply.Body.At(p.Next).Text()
		return next, next.target != ""
	case api.ByPage:
		position = value.Int(int64(pages + count(!p.FromZero)))
	case api.ByOffset:
		position = value.Int(int64(len(items) + count(p.FromOne)))
	case api.ByCursor:
		position = reply.Body.At(p.Next)
		if p.Last != "" {
			position = items[len(items)-1].At(p.Last)
		} else if p.NextHeader != "" {
			position = value.String(reply.Header.Get(p.NextHeader))
		}
	}
	if p.InBody {
		next.body = value.Null.With(p.Param, position)
	} else {
		next.query = url.Values{p.Param: {position.Text()}}
	}
	return next, position.Text() != ""
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
