package identity

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindSteps binds the calls before and after the requests that have been bound so far, and returns them.
func (b *binder) bindSteps() []*request {
	var steps []*request
	for _, main := range slices.Clone(b.requests) {
		for _, op := range main.Steps() {
			r := b.start(op)
			r.element = main.element
			for _, path := range b.bindLaterPath(r) {
				if main == b.create && slices.Contains(main.Before, op) && b.IsOutput(path) {
					b.fail(r.Config.Errorf("%s needs %s, which is not known before the object is created", r.Spec, path).WithFix("move the call to `after`"))
				}
			}
			b.completeBody(r)
			b.bindParameters(r)
			b.bindPoll(r)
			steps = append(steps, r)
		}
	}
	return steps
}

// bindElementUpdates binds the operations that add and remove the elements of single fields.
func (b *binder) bindElementUpdates() []*request {
	updates, err := b.ops.ElementUpdates(b.Object)
	b.fail(err)
	var requests []*request
	for _, update := range updates {
		f, isList := update.Field, update.Field.Bodies.Main().Is(normal.Array)
		if !isList && (f.IsObject() || f.IsCollection()) || f.Override.Key != "" || f.IsJSON() {
			b.fail(f.Override.At("add").Errorf("%s is no list, set or single value, so it has no elements to add", f.Path).WithFix("change it as a whole, with `update`"))
			continue
		}
		if slices.Contains(b.ImportID, f.Path) {
			b.fail(f.Override.At("add").Errorf("%s addresses the object, so it cannot be removed from it", f.Path).WithFix("to rename the object, use `update`"))
			continue
		}
		add, remove := b.bindElementRequest(update.Add, f, isList), b.bindElementRequest(update.Remove, f, isList)
		a := b.use(b.candidate(f))
		a.UpdatedBy, a.ByElement = add.out.Call, true
		a.Explain("changed by "+add.Spec.String()+" and "+remove.Spec.String(), model.Configured, "")
		requests, b.ElementUpdates = append(requests, add, remove), append(b.ElementUpdates, update)
	}
	return requests
}

// bindElementRequest puts the element into a request: into a parameter of its path
// that the object's own path lacks, or else into its body.
func (b *binder) bindElementRequest(op *operations.Operation, f *fields.Field, isList bool) *request {
	r, element, remembered := b.start(op), f.Bodies.Main(), b.bound
	if r.element = f.Path; isList {
		r.element, element = f.Path+"."+value.Any, element.Items()
	}
	b.bound = maps.Clone(remembered)
	if parameters := pathParameters(op); len(parameters) > len(b.ops.Read.Path().Names) {
		last := parameters[len(parameters)-1]
		b.bound[last.position] = r.element
		if element.HasProperties() {
			b.bound[last.position] += "." + b.fieldOfElement(r, element, last.fieldNames())
		}
	}
	b.bindLaterPath(r)
	b.bound = remembered
	isSent := slices.ContainsFunc(api.Placeholders(fmt.Sprint(r.out.Call, r.body, r.Config.Query, r.Config.Headers)), func(path string) bool {
		return strings.HasPrefix(path+".", r.element+".")
	})
	if !isSent && !element.Is(normal.Boolean) {
		b.putElementInBody(r, f, element, isList)
	}
	b.completeBody(r)
	return r
}

func (b *binder) fieldOfElement(r *request, element *normal.Schema, names []string) string {
	for _, name := range names {
		if slices.ContainsFunc(element.Names(), func(wire string) bool { return naming.Snake(wire) == name }) {
			return name
		}
	}
	b.fail(r.Config.Errorf("no field of an element stands for the last parameter of %s", r.Spec).WithFix("spell that parameter in the call as the field is named"))
	return names[0]
}

func (b *binder) putElementInBody(r *request, f *fields.Field, element *normal.Schema, isList bool) {
	whole := value.String(placeholder(r.element))
	shared := slices.DeleteFunc(r.Request.Names(), func(wire string) bool { return element.Property(wire) == nil })
	property := cmp.Or(operations.PropertyFor(r.Request, naming.Singular(f.Wire())), operations.PropertyFor(r.Request, f.Wire()))
	switch {
	case r.Request.Is(normal.Array):
		r.body = value.List(whole)
	case len(shared) > 0:
		for _, wire := range shared {
			r.body = r.body.Set([]string{wire}, value.String(placeholder(r.element+"."+naming.Snake(wire))))
		}
	case r.Request.Property(property).Is(normal.Array):
		r.body = r.body.Set([]string{property}, value.List(whole))
	case property != "":
		r.body = r.body.Set([]string{property}, whole)
	case isList || r.Config != f.Override.Remove:
		b.fail(r.Config.Errorf("the spec does not show where %s takes an element of %s", r.Spec, f.Path).
			WithFix("say so with `body: {FIELD: %q}`", whole.Text()))
	}
}

// checkInElement fails for a placeholder that names a field which the element lacks.
func (b *binder) checkInElement(r *request, path string) {
	inside, isInside := strings.CutPrefix(path, r.element+".")
	list := b.Object.Find(strings.TrimSuffix(r.element, "."+value.Any))
	first, _, _ := strings.Cut(inside, ".")
	isField := func(wire string) bool { return naming.Snake(wire) == first }
	if isInside && !slices.ContainsFunc(list.Bodies.Main().Items().Names(), isField) && len(list.Overrides.AllPaths()) <= 1 {
		b.fail(r.Config.Errorf("the elements of %s have no attribute %q", list.Path, first).WithFix("name one by its Terraform path"))
	}
}
