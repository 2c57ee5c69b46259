package client

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxPages ends a list whose pages are all different and never run out.
const maxPages = 10_000

// ErrIncomplete says that a list has more items than could be fetched.
var ErrIncomplete = errors.New("the API says that there are more items, but not how to get them")

// List returns the items of every page, without those that the operation's GoneIf
// holds for. It returns some of them only together with ErrIncomplete: an object
// that is among them exists, but nothing is known of any other.
func (c *Client) List(ctx context.Context, call Call) ([]value.Value, error) {
	if err := c.CheckUsable(); err != nil {
		return nil, err
	}
	target, err := c.urlOf(call)
	if err != nil {
		return nil, err
	}
	call.Repeatable = true
	p := c.newPager(call)
	for target = p.first(target); target != nil; {
		page, at := p.request(target)
		response, err := c.doAtURL(ctx, page, at)
		if err != nil && p.pages == 0 {
			return nil, err
		}
		if err == nil {
			target, err = p.add(target, response)
		}
		switch {
		case errors.Is(err, ErrIncomplete):
			return slices.DeleteFunc(p.items, call.Op.GoneIf.Holds), fmt.Errorf("%s: %w. The provider's author can set `paging` on the operation, or `paging: none` if the list is whole", call.Op.Call, err)
		case errors.Is(err, errNoArray):
			err = fmt.Errorf("%w at %q. It %s\nThe provider's author can set `unwrap` on the operation, or `omitted_lists` under `provider.conventions.add` if that is an empty list", err, cmp.Or(call.Op.Unwrap, "."), c.DescribeReply(call, response.Body))
		}
		if err != nil {
			// Not wrapped: a later page's 404 does not mean that the list is gone.
			return nil, fmt.Errorf("%s, page %d: %s", call.Op.Call, p.pages+1, err.Error())
		}
		p.pages++
	}
	return slices.DeleteFunc(p.items, call.Op.GoneIf.Holds), nil
}

var (
	errNoArray = errors.New("the response holds no array")
	errLoops   = fmt.Errorf("a page repeats an earlier one, so the API's paging loops: %w", ErrIncomplete)
)

// pager gathers the pages of one list, as its Paging says:
//
//   - By is the way to the next page. ByPage and ByOffset count, ByCursor passes on a token, ByNextURL follows a URL in
//     the body, and ByLink, which is the default, follows a link with the relation "next".
//   - Param takes the page, offset or cursor, and SizeParam the page's Size. InBody makes both fields of the request.
//   - Pages count from 1 unless FromZero is set, and offsets from 0 unless FromOne is.
//   - Next is the path of the next cursor, URL or page in the response. In its place, NextHeader names a header, or
//     Last is the path of the cursor in a page's last item.
//   - More is the path of a boolean that is false on the last page, and Total that of the count on all pages.
//   - Whole means that there is one page, whatever the body says.
type pager struct {
	api.Paging
	conventions *api.Conventions
	call        Call
	items       []value.Value
	pages       int
	// offset is that of the first item, or the number of the first page.
	offset int
	// isLimited means that the user has asked for one page of a certain size.
	isLimited bool
	// seen holds digests of the URLs fetched and of the pages that they gave.
	seen map[[sha256.Size]byte]bool
}

// newPager starts a list. Where the operation names no way of paging, it follows Link headers.
func (c *Client) newPager(call Call) *pager {
	return &pager{Paging: *cmp.Or(call.Op.Paging, &api.Paging{}), conventions: &c.config.Conventions, call: call, seen: map[[sha256.Size]byte]bool{}}
}

// first returns the first page's URL, with the page's size and number added. It
// notes where counting starts, and whether the user has asked for only one page.
func (p *pager) first(target *url.URL) *url.URL {
	// A list that is searched for one object has no limit, or an object on a later page would count as gone.
	isSearch := len(p.call.Op.Match) > 0
	userSetsSize := p.Size == 0 && len(api.Placeholders(p.call.Op.Query[p.SizeParam])) > 0 && target.Query().Has(p.SizeParam)
	p.isLimited = !isSearch && userSetsSize
	// For the same reason, a search starts at the first page whatever page the query names.
	ignoresGiven := isSearch && p.By == api.ByPage
	countsFromOne := p.FromOne || p.By == api.ByPage && !p.FromZero
	if given, err := strconv.Atoi(target.Query().Get(p.Param)); err == nil && !ignoresGiven {
		p.offset = given
	} else if countsFromOne {
		p.offset = 1
	}
	if p.SizeParam != "" && p.Size > 0 && !target.Query().Has(p.SizeParam) {
		target = withParam(target, p.SizeParam, strconv.Itoa(p.Size))
	}
	if p.By == api.ByPage {
		target = withParam(target, p.Param, p.pageNumber(0))
	}
	return target
}

// request returns the call and the URL that fetch a page. The pager names each page by
// a query, so for a list that is paged in its body, those parameters move there.
func (p *pager) request(target *url.URL) (Call, *url.URL) {
	if !p.InBody {
		return p.call, target
	}
	call, bare, query := p.call, *target, parseQuery(target.RawQuery)
	call.Body = value.Map(nil)
	for _, name := range []string{p.Param, p.SizeParam} {
		if text := target.Query().Get(name); text != "" {
			field, isNumber := value.Number(text)
			isCursor := name == p.Param && p.By == api.ByCursor // A cursor is a string even if it has only digits.
			if !isNumber || isCursor {
				field = value.String(text)
			}
			call.Body = call.Body.Set([]string{name}, field)
			delete(query, name)
		}
	}
	bare.RawQuery = query.encode()
	return call, &bare
}

// pageNumber returns the API's number for a page, given how many came before it.
func (p *pager) pageNumber(index int) string { return strconv.Itoa(p.offset + index) }

// add takes in a page, and returns the next one's URL, or nil after the last. It fails if the page
// holds no array, repeats an earlier one, or shows that the list goes on with no way to follow it.
func (p *pager) add(current *url.URL, response *Response) (*url.URL, error) {
	page := response.Body.At(p.call.Op.Unwrap)
	isEmptyList := page.IsNull() && p.isEmpty(response)
	if page.Kind() != value.KindList && !isEmptyList {
		return nil, errNoArray
	}
	isOverlap := p.overlaps(page)
	if isOverlap && page.Len() == 1 && p.Last != "" {
		return nil, nil // only the cursor's own item is left
	}
	// In a list of one item whose offsets start at 1, the second page is the first again, and that is no loop.
	mayEqualFirstPage := isOverlap && p.pages <= 1
	if p.repeats(current.String()) || page.Len() > 0 && p.repeats(page.String()) && !mayEqualFirstPage {
		return nil, errLoops
	}
	items := page.Items()
	if isOverlap {
		items, p.offset = items[1:], p.offset+1
	}
	// A cursor from an item must lead past all earlier items. since_id does not, in a list that has the newest first.
	if p.Last != "" && slices.ContainsFunc(items, func(item value.Value) bool { return p.repeats("item " + item.String()) }) {
		return nil, errLoops
	}
	p.items = append(p.items, items...)
	if sign := p.call.Object.SignOfFailure(response.Body); sign != "" && !p.isInParent(response) {
		return nil, fmt.Errorf("the response reports an error in %q, so its list may be incomplete. If it does not, the provider's author can set `error_fields` under `provider.conventions`", sign)
	}
	more := response.Body.At(p.More)
	if more.Equal(value.Bool(false)) || p.isLimited {
		return nil, nil
	}
	next, err := p.next(current, response, page)
	switch {
	case err != nil:
		return nil, err
	case next == nil && more.Equal(value.Bool(true)):
		return nil, ErrIncomplete
	case next == nil && p.pages == 0:
		return nil, p.checkOnlyPage(response)
	case next != nil && p.pages+1 >= maxPages:
		return nil, fmt.Errorf("the list is longer than the limit of %d pages", maxPages)
	}
	return next, nil
}

// overlaps reports whether a page starts with the item that the one before ended with. A
// cursor may include its own item, and an offset that was taken to start at 0 may start at 1.
func (p *pager) overlaps(page value.Value) bool {
	mayOverlap := p.Last != "" || p.By == api.ByOffset && p.pages == 1
	return mayOverlap && len(p.items) > 0 && page.Len() > 0 && page.Item(0).Equal(p.items[len(p.items)-1])
}

// isEmpty reports whether a response that lacks its array is an empty list all
// the same. Many servers write one as null or leave it out, but so does the body
// of an error, and every object would then count as deleted.
func (p *pager) isEmpty(response *Response) bool {
	steps := value.SplitPath(p.call.Op.Unwrap)
	switch {
	case response.FromOtherPath:
		return p.isInParent(response) // anything else may be a login service's answer
	case response.hasNoBody:
		return response.Status == http.StatusNoContent
	case len(steps) == 0:
		return true // the body is the JSON null
	case response.Body.Kind() != value.KindMap:
		return false
	}
	// Protocol buffers leave out all that is empty, and such APIs page by a token.
	isBare := response.Body.Len() == 0 && p.By == api.ByCursor
	// HAL, for one, leaves out _embedded when nothing is embedded, and still has its _links.
	isOmitted := slices.ContainsFunc(p.conventions.OmittedLists[steps[0]], response.Body.Has) && p.call.Object.SignOfFailure(response.Body) == ""
	namesNextPage := p.Next != "" && api.IsSet(response.Body.At(p.Next))
	// HasEmptyList takes a null in the array's place, a total of 0 and "ok": true.
	return isBare || isOmitted || p.isInParent(response) || namesNextPage || p.call.Object.HasEmptyList(response.Body, steps)
}

// isInParent reports whether the array is a field of the object that the URL names, as a network's
// subnets are. Such a response is no page, so its other fields say nothing of paging or of errors.
func (p *pager) isInParent(response *Response) bool {
	steps, names := value.SplitPath(p.call.Op.Unwrap), api.Placeholders(p.call.Op.Call)
	if len(steps) == 0 || len(names) == 0 || !strings.HasSuffix(strings.TrimRight(p.call.Op.Call, "/"), "}") {
		return false
	}
	// The URL ends in an id, so one of the objects on the way to the array must have that id in a field.
	for depth := range steps {
		if evidence.Mentions(response.Body.Get(steps[:depth]...), p.call.value(names[len(names)-1]).Text()) {
			return true
		}
	}
	return false
}

// checkOnlyPage fails for a response that says that the list goes on, although no next page is known.
func (p *pager) checkOnlyPage(response *Response) error {
	// A field with the cursor parameter's own name may only repeat the request, and so be empty on any first page.
	mayRepeat := p.By == api.ByCursor && strings.EqualFold(p.Next, p.Param) && !response.url.Query().Has(p.Param)
	isPagingKnown := p.By != api.ByLink && !mayRepeat
	if p.Whole || isPagingKnown || p.isInParent(response) {
		return nil
	}
	sign := p.call.Object.SignOfMore(response.Body, len(p.items))
	// Headers say the same in the same words, such as X-Total-Count and X-Next-Page.
	headers := map[string]value.Value{}
	for name := range response.Header {
		headers[strings.TrimPrefix(name, "X-")] = value.String(response.Header.Get(name))
	}
	if header := p.call.Object.SignOfMore(value.Map(headers), len(p.items)); header != "" {
		sign = header + " header"
	}
	// "Content-Range: items 0-24/90" gives the total. A 206 without one says only that this is a part.
	_, total, _ := strings.Cut(response.Header.Get("Content-Range"), "/")
	if count, err := strconv.Atoi(total); count > len(p.items) || err != nil && response.Status == http.StatusPartialContent {
		sign = cmp.Or(sign, "status or Content-Range")
	}
	if sign == "" {
		return nil
	}
	return fmt.Errorf("%w (see its %s)", ErrIncomplete, strings.Join(value.SplitPath(sign), "."))
}

// repeats remembers a URL, a page or an item, and reports whether it was seen before.
func (p *pager) repeats(text string) bool {
	digest := sha256.Sum256([]byte(text))
	seen := p.seen[digest]
	p.seen[digest] = true
	return seen
}

// next returns the URL of the page after the current one, by the
// operation's way of paging, or nil if there is none.
func (p *pager) next(current *url.URL, response *Response, page value.Value) (*url.URL, error) {
	named := response.Body.At(p.Next)
	if p.Last != "" {
		named = page.Item(page.Len() - 1).At(p.Last)
	} else if p.NextHeader != "" {
		named = value.String(response.Header.Get(p.NextHeader))
	}
	switch {
	case p.By == api.ByLink && (p.Whole || p.isInParent(response)):
		// A "next" in such a body is a field of the object, and leads to no page.
		return response.resolve(nextLink(response))
	case p.By == api.ByLink:
		return response.resolve(cmp.Or(nextLink(response), nextLinkInBody(response.Body, p.conventions.LinkFields)))
	case p.By == api.ByNextURL:
		return response.resolve(named.Text())
	case p.Next != "" || p.By == api.ByCursor:
		if named.IsEmpty() || !named.IsScalar() {
			return nil, nil
		}
		return withParam(current, p.Param, named.Text()), nil
	case p.isLast(response, page):
		return nil, nil
	case p.By == api.ByPage:
		return withParam(current, p.Param, p.pageNumber(p.pages+1)), nil
	default:
		return withParam(current, p.Param, strconv.Itoa(p.offset+len(p.items))), nil
	}
}

// isLast reports whether a page ends a list that is paged by number or offset.
// A short page proves nothing, since servers cap the size that was asked for.
func (p *pager) isLast(response *Response, page value.Value) bool {
	if page.Len() == 0 {
		return true
	}
	if nextLink(response) != "" || response.Body.At(p.More).Equal(value.Bool(true)) {
		return false
	}
	total, err := strconv.Atoi(cmp.Or(response.Body.At(p.Total).Text(), api.FirstHeader(response.Header, p.conventions.TotalHeaders)))
	// A total of the page's own size may be a count of this page alone.
	mayCountPage := total == p.Size && total == page.Len()
	return err == nil && len(p.items) >= total && !mayCountPage
}

// withParam returns a copy of a URL with one query parameter set.
func withParam(target *url.URL, name, text string) *url.URL {
	changed, query := *target, parseQuery(target.RawQuery)
	query.set(name, text)
	changed.RawQuery = query.encode()
	return &changed
}
