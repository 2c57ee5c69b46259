package api

// Paging says how to fetch the rest of a list.
type Paging struct {
	By PageBy
	// Whole means that the list has one page, even if its response seems to say that there are more.
	Whole bool
	// Param is the query parameter that takes the page, offset or cursor.
	Param string
	// InBody means that Param and SizeParam are fields of the request, and no query parameters.
	InBody bool
	// Next is the wire path, from the top of the response, of the next cursor,
	// URL or page number.
	Next string
	// NextHeader is the response's header that holds the next cursor, in the place of Next.
	NextHeader string
	// Last is the wire path, in a page's last item, of the next cursor.
	Last string
	// More is the wire path of a boolean that is false on the last page.
	More string
	// Total is the wire path of the number of items on all pages.
	Total string
	// FromZero means that the first page is page 0.
	FromZero bool
	// FromOne means that the first item is at offset 1.
	FromOne bool
	// SizeParam is the query parameter that asks for Size items a page. Without a
	// Size it is the user's limit, and a list for which it is set ends after one page.
	SizeParam string
	Size      int
}

// PageBy is a way to name the next page.
type PageBy int

const (
	// ByLink follows the link whose relation is "next", in the Link header or in the body.
	ByLink PageBy = iota
	// ByPage counts pages.
	ByPage
	// ByOffset counts items.
	ByOffset
	// ByCursor passes on a token from the page before.
	ByCursor
	// ByNextURL follows a URL in the page before.
	ByNextURL
)
