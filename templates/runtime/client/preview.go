package client

import "net/url"

// RequestLine returns the method, and the path and query below the server's base URL, that a call would be sent with.
// It lacks what paging and credentials add.
func (call Call) RequestLine() (string, error) {
	// No client is configured yet, so any base URL will do. It is cut off again below.
	call.Op.Route.Server = ""
	target, err := New(Config{Endpoint: &url.URL{Scheme: "https", Host: "api"}}).urlOf(call)
	if err != nil {
		return "", err
	}
	method, _ := call.methodAndPath()
	return method + " " + target.RequestURI(), nil
}
