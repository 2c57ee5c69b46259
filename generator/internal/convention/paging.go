package convention

import "regexp"

// These rank the query parameters by which a list is paged.
var (
	// PageParameters take the number of a page.
	PageParameters = Words{"page", "page_number", "page_no", "page_num"}
	// OffsetParameters take the number of items to skip.
	OffsetParameters = Words{"offset", "page_offset", "skip", "start", "start_index", "start_at", "first"}
	// CursorParameters take a value from the page before.
	CursorParameters = Words{
		"cursor", "page_cursor", "page_token", "next_token", "next_page_token", "continuation_token", "continue", "marker", "starting_after", "after",
	}
	// SizeParameters take the number of items on a page.
	SizeParameters = Words{"per_page", "page_size", "limit", "page_limit", "size", "max_results", "max"}

	// LimitParameters take that number too, but users may also want them as a limit.
	LimitParameters = Words{"count", "top", "take", "max_items", "max_records", "max_result_count", "rows"}
	// RarerPageParameters and RarerOffsetParameters stay among a data source's arguments.
	RarerPageParameters   = Words{"page_index", "page_idx", "current_page"}
	RarerOffsetParameters = Words{"skip_count", "start_position", "start_row", "first_result", "from"}
	// KeyParameters and KeyFields are a cursor only where a list has both.
	KeyParameters = Words{"page_key", "start_key", "skip_token", "skiptoken", "next", "page_after", "start"}
	KeyFields     = Words{"next_key", "marker", "skip_token", "next_page_key"}
	// LastIDParameters take the id of the last item of the page before.
	LastIDParameters = Words{"since_id", "after_id", "id_after", "last_id", "marker", "starting_after", "after", "since"}
	// PagingGroups name an object of paging parameters, as in pagination.offset.
	PagingGroups = Words{"page", "paging", "pagination", "pageable", "pager", "page_request", "options", "query"}
)

// These rank the fields of a list's response that say how it continues.
var (
	// CursorFields hold the next page's cursor.
	CursorFields = Words{"next_cursor", "next_page_token", "next_token", "continuation_token", "continue", "next_marker", "end_cursor", "after", "cursor"}
	// NextURLFields hold the next page's URL.
	NextURLFields = Words{"next", "next_url", "next_link", "next_page_url", "next_page_uri", "odata_next_link"}
	// CursorHeaders end the name of a header that holds the next page's cursor.
	CursorHeaders = CursorFields.Without("after").With("continuation")
	// MoreFields are false on the last page.
	MoreFields = Words{"has_more", "has_next", "has_next_page", "more"}
	// TotalFields count the items on all pages.
	TotalFields = Words{"total_count", "total_entries", "total_items", "total_results", "total"}
	// RarerTotalFields do so too, but are looked for only in a list that pages in a rarer way.
	RarerTotalFields = Words{"total_elements", "odata_count"}
)

// These say what a paging parameter takes.
var (
	// VagueOffsetParameters may as well take a time, so they are an offset only beside a page size.
	VagueOffsetParameters = Words{"start", "start_at", "first"}
	// AlwaysIDParameters are the LastIDParameters that never take a time, although they do not end in _id.
	AlwaysIDParameters = Words{"marker", "starting_after"}
	// IndexEndings end the name of a page number that starts at 0.
	IndexEndings = Words{"index", "idx"}
	// OneBased matches a description which says that a parameter counts from 1.
	OneBased = regexp.MustCompile(`(?i)\b(1|one)[- ](based|indexed)|(start|begin)(s|ing|ning)? (at|from|with) (1|one)\b`)
)

var (
	// NotFilters are the query parameters that a plural data source does not offer
	// as filters, because it reads all pages. A "size" may be the objects' own.
	NotFilters = PageParameters.With(SizeParameters...).Without("size").With("ending_before")

	// PageSelectors ask for a page and can mean nothing else, so a list that has one is paged.
	PageSelectors = PageParameters.With(CursorParameters.Without("after")...).With("offset")

	// PagingWords, anywhere in a query parameter's name, tell discovery that a GET
	// returns a list and not a singleton.
	PagingWords = Words{"page", "limit", "offset", "cursor"}
)

// SCIM has the names by which a list of RFC 7644 is known, in the API's spelling. Its offset counts from 1.
var SCIM = struct{ Offset, Size, Items string }{Offset: "startIndex", Size: "itemsPerPage", Items: "Resources"}

// HALNextLink is the wire path at which a response in HAL links to its next page.
const HALNextLink = "_links.next.href"
