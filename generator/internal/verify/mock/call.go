package mock

import (
	"cmp"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// received is a request, with what all the routes that it is offered to would work out alike.
type received struct {
	*http.Request
	// line is the method and the path.
	line string
	raw  []byte
	json func() (value.Value, error)
}

func receive(request *http.Request) (received, error) {
	raw, err := io.ReadAll(request.Body)
	parse := sync.OnceValues(func() (value.Value, error) { return value.Parse(raw) })
	return received{request, request.Method + " " + request.URL.EscapedPath(), raw, parse}, err
}

// call is a request, as one route has parsed it.
type call struct {
	*route
	request received
	inPath  []string
	body    value.Value
	// bound holds the values of the route's placeholders, by attribute path.
	bound map[string]value.Value
	// newNames holds the body's value for a placeholder that the path has too, as in POST /things/{name}/rename. bound has the path's.
	newNames map[string]value.Value
}

// accept returns the call that a request is to the route, if its method and URL match.
func (r *route) accept(request received) (c call, ok bool) {
	texts, ok := r.url.match(request.line)
	if name, wanted, hasTag := strings.Cut(r.tag, "="); ok && hasTag {
		ok = cmp.Or(request.URL.Query().Get(name), request.Header.Get(name), wanted) == wanted
	}
	if !ok {
		return c, false
	}
	c = call{route: r, request: request, inPath: texts, bound: map[string]value.Value{}, newNames: map[string]value.Value{}}
	for i, name := range r.url.Names {
		texts[i], _ = url.PathUnescape(texts[i]) // the server has already decoded this path once
		c.bound[name] = value.String(texts[i])
	}
	return c, true
}

// parse checks the request against the spec, and binds the placeholders outside the path.
func (c *call) parse() (err error) {
	if err := c.checkParameters(c.request.Request, c.inPath); err != nil {
		return err
	}
	if c.body, err = c.readBody(c.request); err != nil {
		return err
	}
	for name, text := range c.Query {
		c.bind(value.String(text), value.String(c.request.URL.Query().Get(name)))
	}
	for name, text := range c.Headers {
		c.bind(value.String(text), value.String(c.request.Header.Get(name)))
	}
	for _, cookie := range c.request.Cookies() {
		c.bind(value.String(c.Cookies[cookie.Name]), value.String(cookie.Value))
	}
	if !c.template.IsNull() {
		c.bind(c.template, c.body)
	}
	if c.role == updates {
		c.bindKeys()
	}
	return nil
}

// attributes returns the part of the body that describes the object.
func (c call) attributes() value.Value {
	if c.Field != "" {
		return value.Map(map[string]value.Value{c.Field: c.body.At(c.Wrap)})
	}
	return c.body.At(c.Wrap).Or(value.Map(nil))
}

// isLikelyMeant reports, without the cost of validating, whether a write may be for this
// route's resource. A hundred kinds of plugin can share POST /plugins and PUT /plugins/{id}.
func (c call) isLikelyMeant() bool {
	body, _ := c.request.json() // any other body has no field to tell by
	if !body.IsNull() && !c.hasConstantsOf(body) {
		return false
	}
	if c.role != creates {
		return c.role <= readsPart || c.role >= accompanies || len(c.targets()) > 0
	}
	for name, sent := range body.At(c.Wrap).Fields() {
		if allowed := flat.Either(c.inputs().Property(name)...).Enum(); len(allowed) == 1 && sent.IsScalar() && !sent.Equal(allowed[0]) {
			return false
		}
	}
	return true
}

// hasConstantsOf reports whether a body has the values that the route's resource always sends, as type: ip among several kinds of target.
func (c call) hasConstantsOf(body value.Value) bool {
	if c.role == creates {
		return !slices.ContainsFunc(c.collection.Root.Extras, func(extra api.Attribute) bool {
			sent := body.At(c.Wrap).Field(cmp.Or(extra.Wire, extra.Path))
			return extra.Const != "" && !sent.IsNull() && !sent.Equal(value.MustParse(extra.Const))
		})
	}
	_, areSent := constantsOf(c.template, body)
	return areSent
}

// constantsOf counts the values in a body's template that are no placeholders, and reports whether what was sent has them all.
func constantsOf(template, sent value.Value) (n int, areSent bool) {
	if template.IsScalar() && len(api.Placeholders(template.Text())) == 0 {
		return 1, template.Equal(sent)
	}
	areSent = true
	add := func(more int, hasThose bool) { n, areSent = n+more, areSent && hasThose }
	for i, item := range template.Items() {
		add(constantsOf(item, sent.Item(i)))
	}
	for name, field := range template.Fields() {
		add(constantsOf(field, sent.Field(name)))
	}
	return n, areSent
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

// renames reports whether a call is an attribute's own update, and has the attribute in its path.
func (c call) renames(path string) bool {
	if c.role != updatesAttribute || !slices.Contains(c.url.Names, path) {
		return false
	}
	a, _ := c.collection.attribute(path)
	return a.Traits.UpdatedBy == c.Call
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
		if c.renames(t.Names[0]) {
			c.newNames[t.Names[0]] = sent
		} else {
			c.bound[t.Names[0]] = sent
		}
		return
	}
	texts, _ := t.match(sent.Text())
	for i, text := range texts {
		c.bound[t.Names[i]] = value.String(text)
	}
}
