package lifecycle

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Resource manages the objects of one type.
type Resource struct {
	reconcile.Resource
	// Type is the resource's name in Terraform, for messages.
	Type   string
	Client *client.Client
}

// Change is a planned write.
type Change struct {
	Config value.Value
	Prior  reconcile.Stored
	// Planned is what Terraform showed. Null means that it is what Config plans to.
	Planned value.Value
}

// Result is what Terraform must store after a write, also after one that
// failed. Its State is null when there is no object.
type Result struct {
	reconcile.Stored
	Warnings []reconcile.Notice
}

// object is one object in the course of one operation.
type object struct {
	Resource
	// address is a state whose identity attributes lead to the object.
	address value.Value
	secrets []string
	// justWritten means that the server may have respelled the address.
	justWritten bool
}

func (r Resource) object(stored reconcile.Stored) *object {
	return &object{Resource: r, address: r.Address(stored), secrets: r.Shape.Secrets(stored.State)}
}

// begin plans a change again, to learn what to send.
func (r Resource) begin(change Change) (*object, *reconcile.Plan) {
	plan := r.NewPlan(change.Config, salted(change.Prior))
	plan.Adopt(change.Planned.Or(plan.Value))
	o := r.object(change.Prior)
	o.secrets = append(o.secrets, r.Shape.Secrets(change.Config)...)
	o.address = o.address.Or(plan.Value)
	return o, plan
}

func salted(stored reconcile.Stored) reconcile.Stored {
	if stored.Record.Salt == "" {
		stored.Record.Salt = rand.Text()
	}
	return stored
}

func (o *object) call(kind string, op api.Operation) client.Call {
	return client.Call{Kind: kind, Op: op, Values: o.valueOf, Secrets: o.secrets}
}

// valueOf fills templates from the address.
func (o *object) valueOf(path string) value.Value {
	node := o.Shape.Find(path)
	if node == nil {
		return value.Null
	}
	return node.Encode(o.address.At(path))
}

func (o *object) lock(ctx context.Context) (unlock func(), err error) {
	if err := o.Client.Ready(); err != nil {
		return nil, err
	}
	key := o.address.At(o.API.Lock)
	if o.API.Lock == "" || !key.IsScalar() {
		return func() {}, nil
	}
	// The key leaves out the type: subnets and routes of one network must take turns too.
	return o.Client.Lock(ctx, key.Text())
}

const (
	firstPause   = 100 * time.Millisecond
	longestPause = 2 * time.Second
)

// pacer spaces out the attempts of one polling loop.
type pacer struct {
	started time.Time
	pause   time.Duration
}

func newPacer() *pacer { return &pacer{started: time.Now(), pause: firstPause} }

func (p *pacer) within(limit time.Duration) bool { return time.Since(p.started) < limit }

func (p *pacer) wait(ctx context.Context) error {
	select {
	case <-time.After(p.pause):
		p.pause = min(2*p.pause, longestPause)
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
