package lifecycle

import (
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// targetNames are what operation objects commonly call the thing that they make.
var targetNames = []string{"resource", "target", "result", "response", "entity", "object"}

func (o *object) located() bool {
	return !slices.ContainsFunc(o.API.Identity, func(path string) bool { return !o.address.At(path).IsScalar() })
}

// startsOperation reports whether the id in a create's reply is also the one that is polled.
func startsOperation(create api.Operation, response *client.Response) bool {
	id, wait := response.Body.At(create.Unwrap).Field("id"), create.Wait
	if wait == nil || !id.IsScalar() {
		return false
	}
	polled, _, _ := strings.Cut(response.Header.Get("Location"), "?")
	return wait.Location && response.Status == http.StatusAccepted && strings.HasSuffix(polled, "/"+id.Text()) ||
		slices.Contains(wait.IDs, value.JoinPath(append(value.SplitPath(create.Unwrap), "id")...))
}

// locate takes the new object's identity from a response. If that may be an
// operation object, its own id is not taken: it could be another object's, which
// Terraform would then change and destroy.
func (o *object) locate(exchange *reconcile.Exchange, response *client.Response, mayBeOperation bool) {
	exchange.Reply = o.replyOf(o.API.Create, response)
	exchange.Extras = o.Shape.DecodeBeside(response.Body).Merge(exchange.Extras.Or(value.Map(nil)))
	if mayBeOperation && !o.isEcho(exchange.Reply) {
		exchange.Reply = value.Null
	}
	o.adopt(exchange, client.MatchLocation(o.API.Read, response.Header.Get("Location")))
	if !o.located() && o.API.Create.Wait != nil {
		object, named := o.target(response.Body)
		exchange.Reply = object.Or(exchange.Reply)
		o.adopt(exchange, named)
	}
}

// adopt completes the address from the reply, or else from values that a link has named.
func (o *object) adopt(exchange *reconcile.Exchange, named map[string]string) {
	reply := o.Shape.Decode(exchange.Reply).Merge(exchange.Extras)
	for _, path := range o.API.Identity {
		planned, found := o.address.At(path), reply.At(path)
		if text, ok := named[path]; ok && found.IsEmpty() {
			found = o.Shape.Find(path).Convert(value.String(text))
		}
		switch {
		case !planned.IsScalar() && found.Text() != "":
			o.address = o.address.With(path, found)
			exchange.Extras = exchange.Extras.With(path, found)
		case found.Text() != "" && o.IsAddress(path, planned, found):
			o.address = o.address.With(path, found)
		}
	}
}

// isEcho reports whether a wire object repeats any string that the create sent.
func (o *object) isEcho(wire value.Value) bool {
	decoded := o.Shape.Decode(wire)
	return slices.ContainsFunc(o.Shape.Children, func(input *shape.Node) bool {
		sent := o.address.Field(input.Name)
		return !input.IsOutput() && sent.Kind() == value.KindString && sent.Text() != "" && sent.Equal(decoded.Field(input.Name))
	})
}

// target looks in an operation object for what it makes: the object itself, a
// link to it, or its id.
func (o *object) target(operation value.Value) (object value.Value, named map[string]string) {
	_, noun, _ := strings.Cut(o.Type, "_")
	names := append([]string{plain(noun)}, targetNames...)
	last := o.API.Identity[len(o.API.Identity)-1]
	for _, key := range operation.Keys() {
		field := operation.Field(key)
		name, isID := strings.CutSuffix(plain(key), "id")
		switch {
		case isID && field.IsScalar() && slices.Contains(names, name):
			return value.Null, map[string]string{last: field.Text()}
		case field.Kind() == value.KindMap && slices.Contains(names, name) && !o.Shape.Decode(field).At(last).IsNull():
			return field, nil
		case field.Kind() == value.KindMap:
			object, named = o.target(field)
		case strings.Contains(field.Text(), "/"):
			named = client.MatchLocation(o.API.Read, field.Text())
		}
		if named != nil || !object.IsNull() {
			return object, named
		}
	}
	return value.Null, nil
}

// plain makes resource_id and resourceId the same.
func plain(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
