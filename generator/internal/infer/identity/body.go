package identity

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindBody applies bindTemplate to each string in a body.
func (b *binder) bindBody(r *request, body value.Value) value.Value {
	switch body.Kind() {
	case value.KindString:
		return value.String(b.bindTemplate(r, body.Text()))
	case value.KindList:
		items := make([]value.Value, body.Len())
		for i, item := range body.Items() {
			items[i] = b.bindBody(r, item)
		}
		return value.List(items...)
	case value.KindMap:
		for _, key := range body.Keys() {
			body = body.Set([]string{key}, b.bindBody(r, body.Field(key)))
		}
	}
	return body
}

// bindFieldUpdates binds the path and the body of each operation that updates
// single fields. It returns them in the order of providergen.yaml, in which they run.
func (b *binder) bindFieldUpdates() []*request {
	updates, err := b.ops.FieldUpdates(b.Object)
	b.fail(err)
	var requests []*request
	for _, update := range updates {
		r := b.start(update.Operation)
		b.bindLaterPath(r)
		for _, f := range update.Fields {
			a := b.use(b.candidate(f))
			a.UpdatedBy = r.out.Call
			a.Explain("updated by "+r.Spec.String(), model.Configured, "")
			b.putInBody(r, a)
		}
		b.completeBody(r)
		requests = append(requests, r)
	}
	slices.SortStableFunc(requests, func(x, y *request) int { return cmp.Compare(x.Config.Line, y.Config.Line) })
	for _, r := range requests {
		b.FieldUpdates = append(b.FieldUpdates, r.Operation)
	}
	return requests
}

// putInBody puts a field into the request that updates it, unless the configuration has.
func (b *binder) putInBody(r *request, a *Binding) {
	f, template := a.Field, placeholder(a.Field.Path)
	if cfg := f.Override.Update; cfg.Body != nil && cfg != r.Config {
		r.body = r.body.Merge(*cfg.Body)
	}
	property := operations.PropertyFor(r.Request, a.wire())
	sent := api.Placeholders(fmt.Sprint(r.body, r.Config.Query, r.Config.Headers))
	// The path of POST /things/{name}/rename holds the old name, so only the body can give the new one.
	isRename := naming.Snake(property) == convention.NewValuePrefix+naming.Snake(a.wire()) || property != "" && slices.Contains(b.ImportID, f.Path)
	if !isRename {
		sent = append(sent, api.Placeholders(r.out.Call)...)
	}
	if slices.ContainsFunc(sent, func(path string) bool { return strings.HasPrefix(path+".", f.Path+".") }) {
		return
	}
	switch {
	case property != "" && (!f.IsObject() || r.Request.Property(property).Is(normal.Object)):
		r.body = r.body.Set([]string{property}, value.String(template))
	case r.Request != nil && r.body.IsNull() && (f.IsObject() || f.IsCollection() && r.Request.Element != nil):
		r.body = value.String(template)
	case r.body.IsScalar() || r.Request.Is(normal.Array) || r.Request.IsScalar():
		b.fail(r.Config.Errorf("the spec does not show where %s takes %s", r.Spec, f.Path).
			WithFix("say so with `body: {FIELD: %q}`", template))
	default:
		r.body = r.body.Set([]string{a.wire()}, value.String(template))
		a.Contradict(r.Spec.String()+" takes it as "+a.wire(), "its request lacks that")
	}
}

// completeBody adds the required properties to a request that does not carry the
// object: a field update, a delete, a close or a QUERY. A delete whose body is
// optional goes without one if they have no values.
func (b *binder) completeBody(r *request) {
	if r.body.IsScalar() {
		return
	}
	isDelete := r.Spec.Method == http.MethodDelete
	for _, name := range r.Request.Names() {
		if !r.Request.Requires(name) || r.body.Has(name) || r.Request.Property(name).ReadOnly {
			continue
		}
		if v := b.requiredProperty(r, name); !v.IsNull() {
			r.body = r.body.Set([]string{name}, v)
		} else if r.Spec.RequestRequired || !r.body.IsNull() || !isDelete {
			b.fail(r.Config.Errorf("%s requires the field %q, which is no attribute", r.Spec, name).
				WithFix("give it a value with `body: {%s: VALUE}`", name))
		}
	}
	// A server must refuse a QUERY that has no content type.
	needsBody := r.Spec.RequestRequired || r.Spec.Method == spec.MethodQuery
	if r.body.IsNull() && (r.Request.Is(normal.Object) || r.Request.IsFreeForm()) && needsBody && !isDelete {
		r.body = value.Map(nil)
	}
	if r.body.IsNull() {
		r.out.Media, r.out.RepeatKeys = "", false
	}
}

// requiredProperty returns the value of a required property that the configuration
// does not give, or null. In a call whose path has no parameter, such as POST
// /things/delete, a property that ends in _id is the object's id.
func (b *binder) requiredProperty(r *request, name string) value.Value {
	schema, snake := r.Request.Property(name), naming.TopLevel(name)
	path := b.pathOf(snake)
	mayBeID := strings.HasSuffix(snake, "_id") && b.pathOf("id") != "" && len(r.Path().Names) == 0
	isID := mayBeID && (convention.CreatedIDs.Has(snake) || b.isAboutObject(strings.TrimSuffix(snake, "_id"), naming.Snake(r.Spec.Path)))
	if isID && path != "" && b.insteadOfUsersData(path, "id") != nil {
		path = ""
	}
	switch {
	case len(schema.Enum) == 1:
		return schema.Enum[0]
	case b.find(snake) != nil || path != "":
		return value.String(placeholder(cmp.Or(path, snake)))
	case mayBeID:
		if !isID {
			b.report(r.Config.At("body", name).Unconfirmed("nothing shows that %s, which %s requires, is the object's id", name, r.Spec).
				WithFix("give it a value with `body: {%s: %q}`", name, "{ATTRIBUTE}"))
		}
		return value.String(placeholder(b.pathOf("id")))
	case schema.Is(normal.Boolean):
		return schema.Default.Or(value.Bool(false))
	}
	return schema.Default
}
