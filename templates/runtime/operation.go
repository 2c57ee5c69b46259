package runtime

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Operation is one create, read, update, delete or import of a generated resource, as its hooks see it.
//
// Its values are objects with the resource's attributes. A block that stands for one object is
// that object, and a block that is not there is null.
type Operation struct {
	// Client is nil while the provider's settings are unknown.
	Client *Client
	// Config and Plan are set for a create and an update.
	Config, Plan Value
	// State is the prior state, and after Run the new one. What the hook leaves here is stored.
	// Null means that there is no object: to a read, that it is gone.
	State Value
	// ImportID is set for an import by an ID.
	ImportID string

	// objects makes the resource's calls.
	objects lifecycle.Resource
	// prior is State as it was before any hook or run.
	prior Value
	// generated is what Run does. result is the outcome of the last Run, and what was stored until there is one.
	// runSucceeded means that there has been a Run, and that the last one returned no error.
	generated    func(context.Context, *Operation) (lifecycle.Result, error)
	result       lifecycle.Result
	runSucceeded bool
}

// operationKey is the key under which a context holds its Operation.
type operationKey struct{}

// OperationOf returns the operation that a context belongs to, or nil. A Request hook always finds one in the
// request's context, a Response hook in that of the response's request, and a Plan hook in its own.
func OperationOf(ctx context.Context) *Operation {
	o, _ := ctx.Value(operationKey{}).(*Operation)
	return o
}

// addTo returns a context in which OperationOf finds o.
func (o *Operation) addTo(ctx context.Context) context.Context {
	return context.WithValue(ctx, operationKey{}, o)
}

// Run carries out the generated operation, with the values that o has now.
// It updates State even if it fails, so that an object which was made is not lost.
func (o *Operation) Run(ctx context.Context) error {
	if o.generated == nil {
		return errors.New("a plan or a query has no operation for a hook to run")
	}
	ctx, warnings := client.WithWarnings(o.addTo(ctx))
	result, err := o.generated(ctx, o)
	result.Warnings = append(result.Warnings, warnings.Notices()...)
	o.State, o.result, o.runSucceeded = result.State, result, err == nil
	return err
}

// Call sends one JSON request, such as "PATCH /repos/{owner}/{name}", and returns the reply's body.
// A placeholder is the attribute at that path, from State or else from Plan. One that has a lookup is looked
// up first, and a name that may have changed is read first. body may be null. The Request and Response hooks see none of these requests.
func (o *Operation) Call(ctx context.Context, call string, body Value) (Value, error) {
	objects, values := o.objects, fillNulls(o.State, o.Plan)
	objects.Client = objects.Client.WithHooks(client.Hooks{})
	if slices.ContainsFunc(api.Placeholders(call), objects.IsLookedUp) {
		var err error
		if values, err = objects.LookUp(ctx, values); err != nil {
			return value.Null, err
		}
	}
	// Before its create, there is no object to read the name from.
	if objectExists := !o.prior.IsNull() || o.runSucceeded; objectExists {
		var err error
		if values, err = objects.Locate(ctx, record.Stored{State: values, Record: o.result.Record}, call); err != nil {
			return value.Null, err
		}
	}
	request := o.newCall()
	request.Values = values.At
	request.Op.Call, request.Body, request.Repeatable = call, body, strings.HasPrefix(call, http.MethodGet)
	response, err := objects.Client.Do(ctx, request)
	if err != nil {
		return value.Null, err
	}
	return response.Body, nil
}

// StatusOf returns the HTTP status with which the API refused a call, or 0 for any other error.
func StatusOf(err error) int { return client.StatusOf(err) }

// newCall starts a call that knows the operation's secrets. Its kind is
// "create" so that the client does not repeat it, since nothing is known of a hook's call.
func (o *Operation) newCall() client.Call {
	root := o.objects.Shape
	return client.Call{Kind: "create", Secrets: slices.Concat(root.Secrets(o.Config), root.Secrets(o.Plan), root.Secrets(o.prior), root.Secrets(o.State))}
}

// runHookOrGenerated runs a hook, or the generated operation if there is none. It hides secrets in a hook's error.
func (o *Operation) runHookOrGenerated(ctx context.Context, hook func(context.Context, *Operation) error) error {
	if hook == nil {
		return o.Run(ctx)
	}
	err := hook(o.addTo(ctx), o)
	return o.objects.Client.HideSecrets(o.newCall(), err)
}

// stored returns what the operation would store now.
func (o *Operation) stored() record.Stored {
	return record.Stored{State: o.State.WithoutUnknowns(), Record: o.result.Record}
}

// change returns the write to make, with whatever a hook has changed in the operation's values.
func (o *Operation) change() lifecycle.Change {
	return lifecycle.Change{Config: o.Config, Planned: o.Plan, Prior: o.stored()}
}
