package api

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Wait describes work that goes on after the call has returned. With neither
// Call nor Location, the object itself is read until its Status is done.
type Wait struct {
	// Call reads the job that tracks the work. Its placeholder {*} takes each of IDs.
	Call string
	// Query holds the templates of Call's query parameters.
	Query map[string]string
	// Route and Accept are Call's, as in an Operation.
	Route  Route
	Accept string
	// IDs are wire paths in the response of the call that started the work.
	IDs []string
	// Location polls the URL in one of Conventions.MonitorHeaders, or in the Location header of a 202.
	Location bool

	// Status is a wire path from the top of the polled response. When it is
	// empty, the provider's Conventions judge the response.
	Status string
	Done   []string
	Failed []string
	// Error is a wire path that is set when work that is done has failed.
	Error string
	// Message is the wire path of the text that explains a failure.
	Message string
}

// FollowLink is the Call of a Wait whose IDs are whole URLs.
const FollowLink = "GET {*}"

// StartsJob reports whether something other than the object itself may track the operation's work.
func (o Operation) StartsJob() bool { return o.Wait != nil && (o.Wait.Call != "" || o.Wait.Location) }

// Readiness says how the object's own status shows that a write is still at work.
// Without Final, any status that it does not list means that the object is ready.
type Readiness struct {
	// Status is a wire path in the object.
	Status string
	// Busy statuses are waited out until the timeout.
	Busy []string
	// Pending ones are waited out only for a while, since they may also wait for a person.
	Pending []string
	Failed  []string
	// Final, if it is set, lists the statuses that mean ready. Any that is in no list is then Pending.
	Final []string
}

// IsPending reports whether an object's status is one that is waited out for a while.
func (r Readiness) IsPending(object value.Value) bool {
	isAmong := func(statuses []string) bool { return Condition{r.Status: statuses}.Holds(object) }
	isUnlisted := object.At(r.Status).Text() != "" && !isAmong(slices.Concat(r.Final, r.Busy, r.Failed))
	return isAmong(r.Pending) || r.Final != nil && isUnlisted
}
