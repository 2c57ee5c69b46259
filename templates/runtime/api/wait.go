package api

// Wait describes work that goes on after the call has returned. With neither
// Call nor Location, the object itself is read until its Status is done.
type Wait struct {
	// Call reads an operation object. Its placeholder {*} takes each of IDs.
	Call string
	// Query holds the templates of Call's query parameters.
	Query map[string]string
	// Route and Accept are Call's, as in an Operation.
	Route  Route
	Accept string
	// IDs are wire paths in the response of the call that started the work.
	IDs []string
	// Location polls the URL in the Location header of a 202 response.
	Location bool

	// Status is a wire path from the top of the polled response. When it is
	// empty, any success but 202 means done.
	Status string
	Done   []string
	Failed []string
	// Message is the wire path of the text that explains a failure.
	Message string
}
