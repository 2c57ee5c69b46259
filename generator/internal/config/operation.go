package config

import "github.com/providergen/providergen/templates/runtime/value"

// Operation is one HTTP call. Its short form is the call alone.
type Operation struct {
	Pos
	// Call is a method and a path as the spec spells it: GET /networks/{id}.
	Call Call `yaml:"call,required,short"`
	// Query holds query parameters, in which {path} is an attribute's value.
	Query map[string]string `yaml:"query"`
	// Headers holds headers, in which {path} is an attribute's value.
	Headers map[string]string `yaml:"headers"`
	// Media is the request's content type.
	Media string `yaml:"media"`
	// Wrap is the wire path at which the request holds the attributes; "." is the top.
	Wrap string `yaml:"wrap"`
	// Body is merged into the request. In its strings, {path} is an attribute's value.
	Body *value.Value `yaml:"body"`
	// Unwrap is the wire path at which the response holds the object; "." is the top.
	Unwrap string `yaml:"unwrap"`
	// Into is the field of the object that a read's response fills, where that holds only one, as a bare array does.
	Into string `yaml:"into"`
	// Match names the attributes that pick the object out of an array.
	Match []string `yaml:"match"`
	// Paging says how that array continues.
	Paging *Paging `yaml:"paging"`
	// Gone lists the statuses, and the conditions on the body, that mean the object does not exist. The default statuses are 404 and 410.
	Gone []Gone `yaml:"gone"`
	// Style says what an update's body holds.
	Style Style `yaml:"style"`
	// Mask is the query parameter that lists the fields an update changes, or none to send no such list.
	Mask string `yaml:"mask"`
	// Upsert says whether a create would overwrite an existing object.
	Upsert *bool `yaml:"upsert"`
	// Taken lists the success statuses with which a create hands back an object that was there before.
	Taken []int `yaml:"taken"`
	// IdempotencyKey is the header that makes the call safe to repeat.
	IdempotencyKey string `yaml:"idempotency_key"`
	// Retry maps a wire path in an error response to the values worth retrying.
	Retry map[string][]string `yaml:"retry"`
	// Wait says how to tell that the work has finished.
	Wait *Wait `yaml:"wait"`
	// Before lists calls that are made before this write.
	Before []*Operation `yaml:"before"`
	// After lists calls that are made after it. After a read, each adds to the object.
	After []*Operation `yaml:"after"`
}

// NoMask is the Mask that turns an inferred one off.
const NoMask = "none"

// Gone is one sign that an object does not exist. The file has either a status
// or a condition in its place.
type Gone struct {
	Status int
	// If maps wire paths to values. It is nil for a status.
	If map[string][]string
}

// Wait describes work that goes on after the call has returned. Without by,
// call and link, the object itself is read until its status is done.
type Wait struct {
	Pos
	// By is location to poll the URL in a header, or none not to wait.
	By WaitBy `yaml:"by,short"`
	// Call reads an operation object. Its last path parameter takes each of ids.
	Call Call `yaml:"call"`
	// Link is the wire path, in the response of the call that started the work, of the URL to poll.
	Link string `yaml:"link"`
	// IDs are wire paths in the response of the call that started the work.
	IDs []string `yaml:"ids"`
	// Status is a wire path from the top of the polled response.
	Status string `yaml:"status"`
	// Done lists the statuses that mean success.
	Done []string `yaml:"done"`
	// Failed lists the statuses that mean failure.
	Failed []string `yaml:"failed"`
	// Error is a wire path that is set when work that is done has failed.
	Error string `yaml:"error"`
	// Message is the wire path of the text that explains a failure.
	Message string `yaml:"message"`
}

// PollsObject reports whether the wait reads the object itself.
func (w *Wait) PollsObject() bool { return w.By == "" && w.Call == "" && w.Link == "" }

// Paging says how to fetch the rest of a list.
type Paging struct {
	Pos
	// By is the way to name the next page, or none for a list that comes whole.
	By PageBy `yaml:"by,required,short"`
	// Param is the query parameter that takes the page, offset or cursor.
	Param string `yaml:"param"`
	// Next is the wire path, from the top of the response, of the next cursor, URL or page.
	Next string `yaml:"next"`
	// Last is the wire path, in a page's last item, of the next cursor.
	Last string `yaml:"last"`
	// More is the wire path of a boolean that is false on the last page.
	More string `yaml:"more"`
	// Total is the wire path of the number of items on all pages.
	Total string `yaml:"total"`
	// FromZero means that the first page is page 0.
	FromZero bool `yaml:"from_zero"`
	// FromOne means that the first item is at offset 1.
	FromOne bool `yaml:"from_one"`
	// SizeParam is the query parameter that sets the size of a page.
	SizeParam string `yaml:"size_param"`
	// Size is the number of items to ask for.
	Size int `yaml:"size"`
}
