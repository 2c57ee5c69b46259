package outside

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// timeout bounds a call, with all of its waiting. No call can be cancelled, so
// that clean-up still works after Ctrl-C.
const timeout = 20 * time.Minute

// Resource is the API's side of one resource. Its values are in Terraform's shape.
type Resource struct {
	Root    *shape.Node
	objects lifecycle.Resource
}

// New returns the API's side of r.
func New(c *client.Client, r *model.Resource, conventions api.Conventions) *Resource {
	root := shape.Build(bare(r.Root), r.Root.Table(), conventions)
	return &Resource{root, lifecycle.Resource{Resource: shape.Resource{Shape: root, API: r.API}, Type: r.Name, Client: c}}
}

// Handle leads to one object.
type Handle struct{ stored record.Stored }

// Locate returns the handle of an object in Terraform's state. The private state
// matters where the API has respelled the object's name.
func Locate(state value.Value, private []byte) Handle {
	var entries map[string][]byte
	_ = json.Unmarshal(private, &entries) // without it, the state's own identity is used
	return Handle{record.Stored{State: state, Record: record.Parse(entries[record.Key])}}
}

// Read returns the object as the API shows it, or null if there is none.
func (r *Resource) Read(h Handle) (value.Value, error) {
	wire, err := r.fetch(h)
	return r.Root.Decode(wire), err
}

// Deleted reports whether the object is gone, or says of itself that it is deleted.
func (r *Resource) Deleted(h Handle) (bool, error) {
	wire, err := r.fetch(h)
	return err == nil && (wire.IsNull() || r.Root.Conventions.Deleted.Holds(wire)), err
}

func (r *Resource) fetch(h Handle) (value.Value, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	wire, err := r.objects.Fetch(ctx, h.stored)
	if errors.Is(err, lifecycle.ErrGone) {
		return value.Null, nil
	}
	return wire, err
}

// Update gives the object these inputs.
func (r *Resource) Update(h Handle, inputs value.Value) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	_, err := r.objects.Update(ctx, lifecycle.Change{Config: inputs, Prior: h.stored})
	return err
}

// Delete removes the object.
func (r *Resource) Delete(h Handle) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	_, err := r.objects.Delete(ctx, h.stored)
	return err
}
