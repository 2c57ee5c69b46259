package witness

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// API is a connection to an API.
type API struct {
	// HTTP returns a client for a route's server and credentials. It takes URLs without a host.
	HTTP        func(api.Route) *http.Client
	Doc         *spec.Document
	Conventions api.Conventions
	// Timeout bounds each wait for the API.
	Timeout time.Duration
}

// Resource is the API's side of one resource. An object is named by its attributes, in
// Terraform's shape, of which only those in the operations' templates matter.
type Resource struct {
	*model.Resource
	api *API
}

// Of returns the API's side of r.
func (a *API) Of(r *model.Resource) *Resource { return &Resource{r, a} }

// Reply is what the API answered, whatever its status.
type Reply struct {
	Status int
	Header http.Header
	// Body is null if there is none, and a string if it is not JSON.
	Body value.Value
}

// OK reports whether the status is a success.
func (r Reply) OK() bool { return r.Status/100 == 2 || r.Status == http.StatusSeeOther }

// IsAboutTheCaller reports whether the status refuses whoever asks, or asks now, and so says nothing of an object or an input.
func (r Reply) IsAboutTheCaller() bool {
	return r.Status > http.StatusInternalServerError ||
		slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusMethodNotAllowed, http.StatusTooManyRequests}, r.Status)
}

// Refused is the error for a reply that is no success.
type Refused struct {
	Call string
	Reply
}

func (e *Refused) Error() string {
	return fmt.Sprintf("%s: %d %s %s", e.Call, e.Status, http.StatusText(e.Status), cmp.Or(e.Body.Text(), e.Body.String()))
}

// ErrUnsupported means that a request needs more than JSON or a form.
var ErrUnsupported = errors.New("verify makes its own requests only with JSON or a form")

// request is a call, with what its templates do not give.
type request struct {
	api.Operation
	at value.Value
	// outsidePath, if set, takes the place of at in each other template. An action that renames has the old name in its path only.
	outsidePath value.Value
	body        value.Value
	query       url.Values
	// target, if set, takes the place of the path and the query.
	target  string
	ifMatch string
}

// send makes one request. No request can be cancelled, so that clean-up still works after Ctrl-C.
func (a *API) send(r request) (Reply, error) {
	method, _, _ := strings.Cut(r.Call, " ")
	target, err := r.url()
	body, media, bodyErr := r.encoded()
	if err := errors.Join(err, bodyErr); err != nil {
		return Reply{}, fmt.Errorf("%s: %w", r.Call, err)
	}
	outgoing, err := http.NewRequestWithContext(context.Background(), method, target, strings.NewReader(body))
	if err != nil {
		return Reply{}, err
	}
	for name, text := range map[string]string{"Content-Type": media, "Accept": r.Accept, "If-Match": r.ifMatch} {
		if text != "" {
			outgoing.Header.Set(name, text)
		}
	}
	for name, template := range r.Headers {
		if v := fill(template, r.outsidePath.Or(r.at)); !v.IsNull() {
			outgoing.Header.Set(name, strings.Join(texts(v), ","))
		}
	}
	for name, template := range r.Cookies {
		if v := fill(template, r.outsidePath.Or(r.at)); !v.IsNull() {
			outgoing.AddCookie(&http.Cookie{Name: name, Value: v.Text()})
		}
	}
	response, err := a.HTTP(r.Route).Do(outgoing)
	if err != nil {
		return Reply{}, fmt.Errorf("%s: %w", r.Call, cmp.Or(errors.Unwrap(err), err)) // The URL may hold a secret.
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF")))
	parsed, notJSON := value.Parse(data)
	if notJSON != nil && len(data) > 0 {
		parsed = value.String(string(data))
	}
	return Reply{response.StatusCode, response.Header, parsed}, err
}

func (r request) url() (_ string, err error) {
	if r.target != "" {
		return r.target, nil
	}
	_, call, _ := strings.Cut(r.Call, " ")
	call, _, _ = strings.Cut(call, "#")
	call, fixed, _ := strings.Cut(call, "?")
	template := api.ParseTemplate(call)
	path := template.Fill(func(i int, name string) string {
		text := lookUp(r.at, name).Text()
		// Without its last segment, a DELETE would go to the whole collection.
		if slices.ContainsFunc(strings.Split(strings.TrimPrefix(text, "/"), "/"), func(segment string) bool { return strings.Trim(segment, ".") == "" }) && !strings.Contains(text, "://") {
			err = fmt.Errorf("%s has no value that a URL can hold", name)
		}
		if template.Forms[i] != "" {
			return (&url.URL{Path: strings.TrimPrefix(text, "/")}).EscapedPath()
		}
		return url.PathEscape(api.LastSegment(template.Literals[i], text)) // Of shelves/9 in /shelves/{name}, only 9.
	})
	query, _ := url.ParseQuery(fixed) // What it cannot read is left out.
	for name, template := range r.Query {
		addPairs(query, name, fill(template, r.outsidePath.Or(r.at)), r.Encodings[api.InQuery.Key(name)].As)
	}
	maps.Copy(query, r.query)
	return strings.TrimSuffix(path+"?"+query.Encode(), "?"), err
}

func (r request) encoded() (body, media string, err error) {
	content := r.body
	if r.Body != "" && content.Kind() != value.KindList {
		content = content.Merge(fillTree(value.MustParse(r.Body), r.outsidePath.Or(r.at)))
	}
	switch media = cmp.Or(r.Media, "application/json"); {
	case content.IsNull():
		return "", "", nil
	case strings.Contains(media, "json"):
		return content.String(), media, nil
	case strings.Contains(media, "urlencoded"):
		form, usual := url.Values{}, api.Brackets
		if r.RepeatKeys {
			usual = api.JSONItems
		}
		for name, field := range content.Fields() {
			addPairs(form, name, field, cmp.Or(r.Encodings[api.InForm.Key(name)].As, usual))
		}
		return form.Encode(), media, nil
	}
	return "", "", ErrUnsupported
}

var separators = map[api.Serialization]string{api.Commas: ",", api.Spaces: " ", api.Pipes: "|", api.Tabs: "\t"}

// addPairs writes a value into a query or a form.
func addPairs(pairs url.Values, name string, v value.Value, as api.Serialization) {
	switch {
	case v.IsNull():
	case v.IsScalar():
		pairs.Add(name, v.Text())
	case as == api.WholeJSON, as == api.JSONItems && v.Kind() == value.KindMap:
		pairs.Add(name, v.String())
	case separators[as] != "":
		pairs.Add(name, strings.Join(texts(v), separators[as]))
	case as == api.Brackets:
		for i, item := range v.Items() {
			addPairs(pairs, fmt.Sprintf("%s[%d]", name, i), item, as)
		}
		for key, field := range v.Fields() {
			addPairs(pairs, name+"["+key+"]", field, as)
		}
	default:
		for _, item := range v.Items() {
			addPairs(pairs, name, item, api.WholeJSON)
		}
		for key, field := range v.Fields() {
			addPairs(pairs, key, field, as)
		}
	}
}

func texts(v value.Value) []string {
	if v.IsScalar() {
		return []string{v.Text()}
	}
	var all []string
	for _, item := range v.Items() {
		all = append(all, item.Text())
	}
	return all
}

// send makes one request about an object. A template takes a value in its encoding, as a body does.
func (r *Resource) send(w request) (Reply, error) {
	plain := w.at
	for _, path := range w.AllArguments() {
		if a := r.Root.Find(path); a != nil && a.Traits.Encoding != "" && !lookUp(plain, path).IsNull() {
			w.at = w.at.With(path, Body(a, lookUp(plain, path)))
		}
	}
	return r.api.send(w)
}
