package mock

import (
	"cmp"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// role is what an operation does for its resource.
type role int

// The roles, in the order in which they get to answer a call that they share.
const (
	reads role = iota
	readsPart
	updates
	updatesAttribute
	addsElement
	removesElement
	deletes
	// accompanies is for a call before or after a write, whose effect the spec does not tell.
	accompanies
	reportsProgress
	creates
)

// route is one operation of one resource.
type route struct {
	api.Operation
	spec       *spec.Operation
	role       role
	collection *collection
	// attribute is the path of the attribute whose element it adds or removes.
	attribute string
	url       matcher
	// tag is what follows # in the call, such as Action=GetTeam.
	tag string
}

// matcher reads the values of a template's placeholders out of a text.
type matcher struct {
	api.Template
	pattern *regexp.Regexp
	// specificity counts the characters outside placeholders, so that /pets/mine
	// wins over /pets/{id}.
	specificity int
}

func newMatcher(text, wildcard string) matcher {
	t := api.ParseTemplate(text)
	return matcher{t, regexp.MustCompile("^" + t.Pattern(wildcard) + "$"), len(strings.Join(t.Literals, ""))}
}

// match returns each placeholder's text, and whether text matches at all.
func (m matcher) match(text string) ([]string, bool) {
	if groups := m.pattern.FindStringSubmatch(text); groups != nil {
		return groups[1:], true
	}
	return nil, false
}

// call is a request, as one route has parsed it.
type call struct {
	*route
	request *http.Request
	body    value.Value
	// bound holds the values of the route's placeholders, by attribute path.
	bound map[string]value.Value
}

// pathValues returns the request's path parameters in order, if the route matches.
func (r *route) pathValues(request *http.Request) ([]string, bool) {
	texts, ok := r.url.match(request.Method + " " + request.URL.EscapedPath())
	for i, text := range texts {
		texts[i], _ = url.PathUnescape(text) // the server has already decoded this path once
	}
	if name, wanted, hasTag := strings.Cut(r.tag, "="); hasTag {
		ok = ok && cmp.Or(request.URL.Query().Get(name), request.Header.Get(name), wanted) == wanted
	}
	return texts, ok
}

// parse checks a request against the spec, and binds the placeholders.
func (r *route) parse(request *http.Request, raw []byte) (call, error) {
	c := call{route: r, request: request, bound: map[string]value.Value{}}
	inPath, _ := r.pathValues(request)
	if err := r.checkParameters(request, inPath); err != nil {
		return c, err
	}
	var err error
	if c.body, err = r.readBody(request, raw); err != nil {
		return c, err
	}
	for i, name := range r.url.Names {
		c.bound[name] = value.String(inPath[i])
	}
	for name, text := range r.Query {
		c.bind(value.String(text), value.String(request.URL.Query().Get(name)))
	}
	for name, text := range r.Headers {
		c.bind(value.String(text), value.String(request.Header.Get(name)))
	}
	for _, cookie := range request.Cookies() {
		c.bind(value.String(r.Cookies[cookie.Name]), value.String(cookie.Value))
	}
	if r.Body != "" {
		c.bind(value.MustParse(r.Body), c.body)
	}
	if r.role == updates {
		c.bindKeys()
	}
	return c, nil
}

// bindKeys reads the parts of the identity that an update sends among the object's fields.
func (c call) bindKeys() {
	for _, path := range c.collection.API.Identity {
		a, wire := c.collection.attribute(path)
		if sent := c.attributes().Get(wire...); a.Traits.Resend && sent.IsScalar() && (a.Mode == model.Computed || a.Traits.OnChange != api.Update) {
			c.bound[path] = c.bound[path].Or(sent)
		}
	}
}

// bind reads the placeholders' values out of what was sent. The template {"id":
// "{zone}"} and the body {"id": 7} bind zone to 7.
func (c call) bind(templates, sent value.Value) {
	for name, field := range templates.Fields() {
		c.bind(field, sent.Field(name))
	}
	for i, item := range templates.Items() {
		c.bind(item, sent.Item(i))
	}
	t := newMatcher(templates.Text(), ".+")
	if len(t.Names) == 1 && t.specificity == 0 && (c.role == updatesAttribute || !sent.Equal(value.String(""))) {
		c.bound[t.Names[0]] = sent
		return
	}
	texts, _ := t.match(sent.Text())
	for i, text := range texts {
		c.bound[t.Names[i]] = value.String(text)
	}
}
